//! One call to be timed. The enums' names are those of the clBLAS benchmark CSV.

use std::fmt;

use clap::ValueEnum;
use ferroblas::{Complex64, Precision};

use super::routine::{Kind, Parameter, Routine};

// The values are the ones that CLBlast and CBLAS share.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Order {
    Row = 101,
    Column = 102,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Transpose {
    #[value(alias = "n")]
    None = 111,
    #[value(name = "transpose", alias = "t")]
    Plain = 112,
    #[value(alias = "c")]
    Conj = 113,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Uplo {
    Upper = 121,
    Lower = 122,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Diag {
    Nonunit = 131,
    Unit = 132,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Side {
    Left = 141,
    Right = 142,
}

pub fn name_of(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// What distinguishes the curves of one routine.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Variant {
    pub routine: Routine,
    pub order: Order,
    pub transa: Transpose,
    pub transb: Transpose,
    pub side: Side,
    pub uplo: Uplo,
    pub diag: Diag,
}

impl Variant {
    pub fn plain(routine: Routine) -> Self {
        let (transa, transb) = (Transpose::None, Transpose::None);
        Self { routine, order: Order::Column, transa, transb, side: Side::Left, uplo: Uplo::Upper, diag: Diag::Unit }
    }

    /// With the options that the routine lacks as in [`Self::plain`], and with a rank-k update's own transposition.
    pub fn as_taken(self) -> Self {
        let (routine, plain) = (self.routine, Self::plain(self.routine));
        let from = |parameter| if routine.takes(parameter) { self } else { plain };
        let transa = match (routine.kind, from(Parameter::TransA).transa) {
            (_, Transpose::None) => Transpose::None,
            (Kind::RankK, _) if routine.stem.starts_with('h') => Transpose::Conj,
            (Kind::RankK, _) => Transpose::Plain,
            (_, op) => op,
        };
        Self {
            routine,
            order: from(Parameter::Layout).order,
            transa,
            transb: from(Parameter::TransB).transb,
            side: from(Parameter::Side).side,
            uplo: from(Parameter::Uplo).uplo,
            diag: from(Parameter::Diag).diag,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |transpose| name_of(transpose)[..1].to_uppercase();
        let words = [
            (Parameter::Layout, if self.order == Order::Row { " row" } else { " col" }.to_owned()),
            (Parameter::TransA, format!(" {}", letter(self.transa))),
            (Parameter::TransB, letter(self.transb)),
            (Parameter::Side, format!(" {}", name_of(self.side))),
            (Parameter::Uplo, format!(" {}", name_of(self.uplo))),
            (Parameter::Diag, format!(" {}", name_of(self.diag))),
        ];
        write!(f, "{}", self.routine)?;
        words.iter().filter(|(parameter, _)| self.routine.takes(*parameter)).try_for_each(|(_, word)| f.write_str(word))
    }
}

/// A convolution has m filters of 3 x 3, on n x n images of k channels with a padding of 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub m: usize,
    pub n: usize,
    pub k: usize,
}

pub const FILTER_SIDE: usize = 3;

/// Which of m, n and k a routine has.
fn dimensions(routine: Routine) -> [bool; 3] {
    let has = |size| routine.takes(size) || routine.kind == Kind::Convolution;
    [routine.takes(Parameter::M), has(Parameter::N), has(Parameter::K)]
}

impl Size {
    /// Gives `numbers` to the routine's sizes in turn. Those left over get the first.
    pub fn of(routine: Routine, numbers: &[usize]) -> Self {
        let mut given = numbers.iter().copied();
        let [m, n, k] = dimensions(routine).map(|has| has.then(|| given.next()).flatten().unwrap_or(numbers[0]));
        Self { m, n, k }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Case {
    pub variant: Variant,
    pub size: Size,
    /// Elements added to every leading dimension.
    pub padding: usize,
    pub offset: usize,
    /// The diagonals on each stored side of a band.
    pub band: usize,
    /// The calls of a batch, or the images of a convolution; otherwise 1.
    pub count: usize,
    /// The step between a vector's elements. Only libraries with CLBlast's interface are given any but 1.
    pub increment: usize,
    /// Whether alpha and beta are ordinary numbers, as suits one call, instead of those that suit many in a row.
    pub is_scaled: bool,
}

impl Case {
    /// Tight operands at the start of their buffers.
    pub fn new(variant: Variant, numbers: &[usize]) -> Self {
        Self {
            variant,
            size: Size::of(variant.routine, numbers),
            padding: 0,
            offset: 0,
            band: 0,
            count: 1,
            increment: 1,
            is_scaled: false,
        }
    }

    pub fn routine(&self) -> Routine {
        self.variant.routine
    }

    /// For an HGEMM, the same call in single precision.
    pub fn sgemm_of_same_shape(&self) -> Option<Self> {
        let routine = Routine { precision: Precision::Single, ..self.routine() };
        (routine.kind == Kind::Gemm && self.routine().precision == Precision::Half)
            .then_some(Self { variant: Variant { routine, ..self.variant }, ..*self })
    }

    /// The order of the matrix that has a side.
    pub fn order_of_a(&self) -> usize {
        if self.variant.side == Side::Left { self.size.m } else { self.size.n }
    }

    /// Unless the case is scaled, any number of calls in a row leave the output's size about the same.
    pub fn scalar(&self, parameter: Parameter) -> Complex64 {
        let imaginary = if self.routine().precision.is_complex() { 0.25 } else { 0.0 };
        match parameter {
            Parameter::Alpha if self.is_scaled => return Complex64::new(0.75, imaginary),
            Parameter::Beta if self.is_scaled => return Complex64::new(-0.5, imaginary),
            Parameter::RealAlpha if self.is_scaled => return 0.75.into(),
            Parameter::RealBeta if self.is_scaled => return (-0.5).into(),
            _ => (),
        }
        Complex64::from(match parameter {
            // Libraries skip a scaling by 1.
            Parameter::Alpha if self.routine().stem == "scal" => -1.0,
            Parameter::Alpha | Parameter::RealAlpha => 1.0,
            Parameter::Cos => 0.6,
            Parameter::Sin => 0.8,
            _ => 0.0,
        })
    }

    /// Alpha and beta, or 1 and 0 where the routine has none.
    pub fn scalars(&self) -> [Complex64; 2] {
        let given = |either: [Parameter; 2]| either.into_iter().find(|&one| self.routine().takes(one));
        [
            given([Parameter::Alpha, Parameter::RealAlpha]).map_or(Complex64::ONE, |alpha| self.scalar(alpha)),
            given([Parameter::Beta, Parameter::RealBeta]).map_or(Complex64::ZERO, |beta| self.scalar(beta)),
        ]
    }

    /// The value of a parameter that is an enum or a size.
    pub fn number(&self, parameter: Parameter) -> usize {
        match parameter {
            Parameter::Layout => self.variant.order as usize,
            Parameter::Side => self.variant.side as usize,
            Parameter::Uplo => self.variant.uplo as usize,
            Parameter::TransA => self.variant.transa as usize,
            Parameter::TransB => self.variant.transb as usize,
            Parameter::Diag => self.variant.diag as usize,
            Parameter::M => self.size.m,
            Parameter::N => self.size.n,
            Parameter::K => self.size.k,
            Parameter::Band => self.band,
            _ => self.count,
        }
    }

    /// As clBLAS counts them. A routine that only moves elements counts one for each.
    pub fn flops(&self) -> f64 {
        let (routine, operands) = (self.routine(), self.operands());
        let [m, n, k, order] = [self.size.m, self.size.n, self.size.k, self.order_of_a()].map(|size| size as f64);
        let stored = |index: usize| operands[index].entries();
        let real = match (routine.kind, routine.stem) {
            (Kind::Rotation, _) => 10.0,
            (Kind::Map, "swap" | "copy") => return n,
            (Kind::Omatcopy, _) => return m * n,
            (Kind::Convolution, "im2col" | "col2im") => return stored(0).max(stored(1)),
            (Kind::Map, "rot" | "rotm") => 6.0 * n,
            (Kind::Map, "scal") => n,
            (Kind::Map | Kind::Reduction, _) => 2.0 * n,
            (Kind::MatVec, _) if routine.takes(Parameter::Uplo) => 4.0 * stored(0) - 2.0 * n,
            (Kind::MatVec | Kind::TriangleVector, _) => 2.0 * stored(0),
            (Kind::RankUpdate, stem) => stored(operands.len() - 1) * if stem.ends_with('2') { 4.0 } else { 2.0 },
            (Kind::Gemm, _) => 2.0 * m * n * k,
            (Kind::Symm, _) => 2.0 * m * n * order,
            (Kind::RankK, "syrk" | "herk") => n * (n + 1.0) * k,
            (Kind::RankK, _) => 2.0 * k * n * n + n,
            (Kind::TriangleMatrix, _) => m * n * (order + 1.0),
            (Kind::Convolution, _) => 2.0 * n * n * stored(1),
        };
        real * self.count as f64 * if routine.precision.is_complex() { 4.0 } else { 1.0 }
    }

    /// The bytes that a call cannot avoid reading or writing.
    pub fn traffic(&self) -> f64 {
        let entries = self
            .operands()
            .iter()
            .map(|operand| operand.entries() * operand.passes() * operand.count as f64)
            .sum::<f64>();
        entries * self.routine().precision.bytes() as f64
    }

    fn sizes(&self) -> Vec<usize> {
        let all = [self.size.m, self.size.n, self.size.k].into_iter().zip(dimensions(self.routine()));
        all.filter_map(|(size, has)| has.then_some(size)).collect()
    }

    pub fn size_label(&self) -> String {
        let mut sizes: Vec<String> = self.sizes().iter().map(usize::to_string).collect();
        if sizes.iter().all(|size| *size == sizes[0]) {
            sizes.truncate(1);
        }
        let label = if sizes.is_empty() { "-".into() } else { sizes.join("x") };
        if self.count > 1 { format!("{}*{label}", self.count) } else { label }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.variant, self.size_label())
    }
}

/// The side of a square or cube as large as a routine's m, n and k.
pub fn mean_size(routine: Routine, sizes: [f64; 3]) -> f64 {
    let own: Vec<f64> =
        sizes.into_iter().zip(dimensions(routine)).filter_map(|(size, has)| has.then_some(size)).collect();
    own.iter().product::<f64>().powf(1.0 / own.len().max(1) as f64)
}
