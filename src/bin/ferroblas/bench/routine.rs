//! The routines, and the arguments that all three interfaces give them in the same order.

use std::fmt;
use std::str::FromStr;

use ferroblas::Precision;

use Parameter::*;

/// An argument, or for an operand the group that describes it. Operands are numbered in the order of their mention.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parameter {
    Layout,
    Side,
    Uplo,
    TransA,
    TransB,
    Diag,
    M,
    N,
    K,
    /// The diagonals on one side of the main one.
    Band,
    Alpha,
    Beta,
    RealAlpha,
    RealBeta,
    Cos,
    Sin,
    /// A convolution's mode and sizes.
    Geometry,
    Count,
    Matrix,
    Vector,
    /// An operand with neither a leading dimension nor an increment.
    Array,
    /// The result of a reduction.
    Answer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Rotation,
    Map,
    Reduction,
    MatVec,
    TriangleVector,
    RankUpdate,
    Gemm,
    Symm,
    RankK,
    TriangleMatrix,
    Omatcopy,
    Convolution,
}

const TRIANGLE_VECTOR: &[Parameter] = &[Layout, Uplo, TransA, Diag, N, Matrix, Vector];
const BAND_VECTOR: &[Parameter] = &[Layout, Uplo, TransA, Diag, N, Band, Matrix, Vector];
const PACKED_VECTOR: &[Parameter] = &[Layout, Uplo, TransA, Diag, N, Array, Vector];
const TRIANGLE_MATRIX: &[Parameter] = &[Layout, Side, Uplo, TransA, Diag, M, N, Alpha, Matrix, Matrix];

/// Names, each after the letters of its precisions.
#[rustfmt::skip]
const TABLE: &[(&str, Kind, &[Parameter])] = &[
    ("sd:rotg", Kind::Rotation, &[Array, Array, Array, Array]),
    ("sd:rotmg", Kind::Rotation, &[Array, Array, Array, Array, Array]),
    ("sd:rot", Kind::Map, &[N, Vector, Vector, Cos, Sin]),
    ("sd:rotm", Kind::Map, &[N, Vector, Vector, Array]),
    ("hsdcz:swap hsdcz:copy", Kind::Map, &[N, Vector, Vector]),
    ("hsdcz:scal", Kind::Map, &[N, Alpha, Vector]),
    ("hsdcz:axpy", Kind::Map, &[N, Alpha, Vector, Vector]),
    ("hsdcz:axpyBatched", Kind::Map, &[N, Alpha, Vector, Vector, Count]),
    ("hsdcz:had", Kind::Map, &[N, Alpha, Vector, Vector, Beta, Vector]),
    ("hsd:dot cz:dotu cz:dotc", Kind::Reduction, &[N, Answer, Vector, Vector]),
    ("hsdcz:nrm2 hsdcz:asum hsdcz:sum hsdcz:amax hsdcz:amin hsdcz:max hsdcz:min", Kind::Reduction, &[N, Answer, Vector]),
    ("hsdcz:gemv", Kind::MatVec, &[Layout, TransA, M, N, Alpha, Matrix, Vector, Beta, Vector]),
    ("hsdcz:gbmv", Kind::MatVec, &[Layout, TransA, M, N, Band, Band, Alpha, Matrix, Vector, Beta, Vector]),
    ("hsd:symv cz:hemv", Kind::MatVec, &[Layout, Uplo, N, Alpha, Matrix, Vector, Beta, Vector]),
    ("hsd:sbmv cz:hbmv", Kind::MatVec, &[Layout, Uplo, N, Band, Alpha, Matrix, Vector, Beta, Vector]),
    ("hsd:spmv cz:hpmv", Kind::MatVec, &[Layout, Uplo, N, Alpha, Array, Vector, Beta, Vector]),
    ("hsdcz:trmv sdcz:trsv", Kind::TriangleVector, TRIANGLE_VECTOR),
    ("hsdcz:tbmv sdcz:tbsv", Kind::TriangleVector, BAND_VECTOR),
    ("hsdcz:tpmv sdcz:tpsv", Kind::TriangleVector, PACKED_VECTOR),
    ("hsd:ger cz:geru cz:gerc", Kind::RankUpdate, &[Layout, M, N, Alpha, Vector, Vector, Matrix]),
    ("hsd:syr cz:her", Kind::RankUpdate, &[Layout, Uplo, N, RealAlpha, Vector, Matrix]),
    ("hsd:spr cz:hpr", Kind::RankUpdate, &[Layout, Uplo, N, RealAlpha, Vector, Array]),
    ("hsd:syr2 cz:her2", Kind::RankUpdate, &[Layout, Uplo, N, Alpha, Vector, Vector, Matrix]),
    ("hsd:spr2 cz:hpr2", Kind::RankUpdate, &[Layout, Uplo, N, Alpha, Vector, Vector, Array]),
    ("hsdcz:gemm hsdcz:gemmWithTempBuffer", Kind::Gemm, &[Layout, TransA, TransB, M, N, K, Alpha, Matrix, Matrix, Beta, Matrix]),
    ("hsdcz:gemmBatched hsdcz:gemmStridedBatched", Kind::Gemm, &[Layout, TransA, TransB, M, N, K, Alpha, Matrix, Matrix, Beta, Matrix, Count]),
    ("hsdcz:symm cz:hemm", Kind::Symm, &[Layout, Side, Uplo, M, N, Alpha, Matrix, Matrix, Beta, Matrix]),
    ("hsdcz:syrk", Kind::RankK, &[Layout, Uplo, TransA, N, K, Alpha, Matrix, Beta, Matrix]),
    ("cz:herk", Kind::RankK, &[Layout, Uplo, TransA, N, K, RealAlpha, Matrix, RealBeta, Matrix]),
    ("hsdcz:syr2k", Kind::RankK, &[Layout, Uplo, TransA, N, K, Alpha, Matrix, Matrix, Beta, Matrix]),
    ("cz:her2k", Kind::RankK, &[Layout, Uplo, TransA, N, K, Alpha, Matrix, Matrix, RealBeta, Matrix]),
    ("hsdcz:trmm sdcz:trsm", Kind::TriangleMatrix, TRIANGLE_MATRIX),
    ("hsdcz:omatcopy", Kind::Omatcopy, &[Layout, TransA, M, N, Alpha, Matrix, Matrix]),
    ("hsdcz:im2col hsdcz:col2im", Kind::Convolution, &[Geometry, Array, Array]),
    ("hsd:convgemm", Kind::Convolution, &[Geometry, M, Count, Array, Array, Array]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Routine {
    pub stem: &'static str,
    pub precision: Precision,
    pub kind: Kind,
    pub parameters: &'static [Parameter],
}

impl Routine {
    pub fn all() -> impl Iterator<Item = Self> {
        let names =
            TABLE.iter().flat_map(|row| row.0.split(' ').filter_map(move |name| Some((name.split_once(':')?, row))));
        names.flat_map(|((letters, stem), &(_, kind, parameters))| {
            let precisions = Precision::ALL.into_iter().filter(move |&precision| letters.contains(precision.letter()));
            precisions.map(move |precision| Self { stem, precision, kind, parameters })
        })
    }

    pub fn of(stem: &str, precision: Precision) -> Option<Self> {
        Self::all().find(|routine| (routine.stem, routine.precision) == (stem, precision))
    }

    pub fn takes(self, parameter: Parameter) -> bool {
        self.parameters.contains(&parameter)
    }

    pub fn is_search(self) -> bool {
        self.stem.ends_with("max") || self.stem.ends_with("min")
    }

    pub fn solves(self) -> bool {
        self.stem.ends_with("sv") || self.stem == "trsm"
    }

    /// Whether each call of its batch has its own scalars and offsets.
    pub fn is_listed(self) -> bool {
        matches!(self.stem, "axpyBatched" | "gemmBatched")
    }

    /// The name as CLBlast spells it after its prefix: `Dtrsm`, `iSamax` or `Scnrm2`.
    pub fn spelling(self) -> String {
        let capital = |precision: Precision| precision.letter().to_ascii_uppercase();
        let Self { stem, precision, .. } = self;
        match stem {
            _ if self.is_search() => format!("i{}{stem}", capital(precision)),
            "nrm2" | "asum" | "sum" if precision.is_complex() => {
                format!("{}{}{stem}", capital(precision.real()), precision.letter())
            }
            _ => format!("{}{stem}", capital(precision)),
        }
    }
}

impl fmt::Display for Routine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spelling().to_lowercase())
    }
}

impl FromStr for Routine {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let wanted = name.to_lowercase().replace(['-', '_'], "");
        Self::all().find(|routine| routine.to_string() == wanted).ok_or_else(|| {
            let names: Vec<String> = Self::all().map(|routine| routine.to_string()).collect();
            format!("the routines are {}", names.join(", "))
        })
    }
}
