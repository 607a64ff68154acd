//! The calls that `check` makes.

use std::fmt;

use ferroblas::{Device, Precision};

use crate::bench::Routine;
use crate::bench::case::{Case, Diag, Order, Side, Transpose, Uplo, Variant};
use crate::bench::factor;
use crate::bench::routine::{Kind, Parameter};
use crate::bench::suite::listed;

/// One routine for each family of kernels, and one for each further precision.
const QUICK: [&str; 12] =
    ["saxpy", "sdot", "sgemv", "sger", "strsv", "sgemm", "strsm", "somatcopy", "hgemm", "dgemm", "cgemm", "zdotc"];

/// The timed mix, as arguments of `bench`. It is small enough for a phone's GPU.
const MIX: [&str; 7] = [
    "sgemm --sizes 256,1024",
    "dgemm --sizes 1024",
    "sgemm --sizes 2048x32x2048 --transa t",
    "sgemmStridedBatched --sizes 64 --batch 64",
    "strsm --sizes 1024 --side left --uplo lower",
    "sgemv --sizes 2048 --transa n,t",
    "saxpy --sizes 4194304",
];

/// Any call that is checked.
#[derive(Clone, Copy)]
pub enum Subject {
    Blas(Case),
    Factor(factor::Case),
}

impl Subject {
    pub fn precision(&self) -> Precision {
        match self {
            Self::Blas(case) => case.routine().precision,
            Self::Factor(case) => case.precision,
        }
    }

    pub fn routine(&self) -> String {
        match self {
            Self::Blas(case) => case.routine().to_string(),
            Self::Factor(case) => format!("{}, strided", case.routine()),
        }
    }

    pub fn flops(&self) -> f64 {
        match self {
            Self::Blas(case) => case.flops(),
            Self::Factor(case) => case.flops(),
        }
    }

    /// How its operands lie in their buffers.
    pub fn placement(&self) -> String {
        let Self::Blas(case) = self else { return "no gaps".into() };
        let has_vector = case.routine().takes(Parameter::Vector);
        let increment = if has_vector { format!(", increment {}", case.increment) } else { String::new() };
        format!("padding {}, offset {}{increment}", case.padding, case.offset)
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blas(case) => case.fmt(f),
            Self::Factor(case) => case.fmt(f),
        }
    }
}

/// For each factorisation in each precision of the device, a batch of small members and one large matrix.
pub fn factorisations(device: &Device) -> Vec<Vec<factor::Case>> {
    let precisions = Precision::ALL[1..].iter().copied().filter(|&precision| device.supports(precision));
    let of = |precision, kind| {
        let large = if kind == factor::Kind::Potrf { [333, 333, 1] } else { [2100, 70, 1] };
        let batch =
            factor::Case { is_row_major: true, is_upper: true, ..factor::Case::new(kind, precision, [37, 37, 20]) };
        vec![batch, factor::Case::new(kind, precision, large)]
    };
    precisions.flat_map(|precision| factor::Kind::ALL.map(|kind| of(precision, kind))).collect()
}

pub fn is_quick(routine: Routine) -> bool {
    QUICK.contains(&routine.to_string().as_str())
}

pub fn mix(device: &Device) -> Vec<Case> {
    listed(&MIX, device)
}

/// A small ragged case, a larger one with every option reversed, and then aligned ones for the fastest kernels.
pub fn of(routine: Routine) -> Vec<Case> {
    let sizes: &[[usize; 3]] = match routine.kind {
        Kind::Rotation => &[[1; 3]],
        Kind::Map | Kind::Reduction if routine.is_listed() => &[[37; 3], [3001; 3], [4096; 3]],
        Kind::Map | Kind::Reduction => &[[37; 3], [30_011; 3], [1 << 20; 3]],
        Kind::Convolution => &[[5, 7, 3], [33, 19, 9], [64, 32, 16]],
        Kind::Gemm if routine.takes(Parameter::Count) => &[[19, 13, 23], [67, 45, 131], [128; 3], [4; 3]],
        // The last three are thin, deep, and one column.
        Kind::Gemm if routine.stem == "gemm" => {
            &[[19, 13, 23], [261, 197, 331], [1024; 3], [1024, 8, 1024], [32, 24, 8192], [1024, 1, 512]]
        }
        Kind::TriangleMatrix => &[[19, 13, 1], [261, 197, 1], [1024; 3], [1024, 4, 1]],
        Kind::Gemm | Kind::Symm | Kind::RankK => &[[19, 13, 23], [261, 197, 331], [768; 3]],
        _ => &[[19, 13, 1], [523, 389, 1], [1536; 3]],
    };
    sizes.iter().enumerate().map(|(index, sizes)| case(routine, index, sizes)).collect()
}

fn case(routine: Routine, index: usize, sizes: &[usize]) -> Case {
    let plain = Variant { uplo: Uplo::Lower, diag: Diag::Nonunit, ..Variant::plain(routine) };
    let transposed = if routine.precision.is_complex() { Transpose::Conj } else { Transpose::Plain };
    let wanted = match index {
        1 => Variant {
            order: Order::Row,
            transa: transposed,
            transb: Transpose::Plain,
            side: Side::Right,
            uplo: Uplo::Upper,
            diag: Diag::Unit,
            routine,
        },
        2 => Variant { uplo: Uplo::Upper, transb: transposed, ..plain },
        3 | 5 => Variant { transa: Transpose::Plain, ..plain },
        _ => plain,
    };
    let count = if routine.takes(Parameter::Count) { [3, 5, 8, 1000][index] } else { 1 };
    let tight = Case { band: [2, 37, 16][index.min(2)], count, ..Case::new(wanted.as_taken(), sizes) };
    match index {
        0 => Case { padding: 3, offset: 5, is_scaled: true, ..tight },
        1 => Case { padding: 1, offset: 1, increment: 2, is_scaled: true, ..tight },
        _ => tight,
    }
}

/// Every routine that the device has, each precision's together, since those share programs.
pub fn routines(device: &Device) -> Vec<Routine> {
    let of_precision = |precision: Precision| Routine::all().filter(move |routine| routine.precision == precision);
    Precision::ALL.into_iter().filter(|&precision| device.supports(precision)).flat_map(of_precision).collect()
}
