//! One call to be timed. The enums' names are those of the clBLAS benchmark CSV.

use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;
use ferroblas::Precision;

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Gemm,
    Trsm,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Routine {
    pub operation: Operation,
    pub precision: Precision,
}

impl Routine {
    pub fn letter(self) -> char {
        match self.precision {
            Precision::Half => 'h',
            Precision::Single => 's',
            Precision::Double => 'd',
            Precision::ComplexSingle => 'c',
            Precision::ComplexDouble => 'z',
        }
    }

    pub fn stem(self) -> &'static str {
        match self.operation {
            Operation::Gemm => "gemm",
            Operation::Trsm => "trsm",
        }
    }

    /// The name with a capital precision letter, as in `Dtrsm`.
    pub fn capitalised(self) -> String {
        format!("{}{}", self.letter().to_ascii_uppercase(), self.stem())
    }

    fn all() -> impl Iterator<Item = Self> {
        let of = |operation| Precision::ALL.map(|precision| Self { operation, precision });
        let solves = of(Operation::Trsm).into_iter().filter(|routine| routine.precision != Precision::Half);
        of(Operation::Gemm).into_iter().chain(solves)
    }
}

impl fmt::Display for Routine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.stem())
    }
}

impl FromStr for Routine {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|routine| routine.to_string().eq_ignore_ascii_case(name)).ok_or_else(|| {
            format!(
                "the routines are {}",
                Self::all().map(|routine| routine.to_string()).collect::<Vec<_>>().join(", ")
            )
        })
    }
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

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |transpose| name_of(transpose)[..1].to_uppercase();
        let order = if self.order == Order::Row { "row" } else { "col" };
        write!(f, "{} {order} {}", self.routine, letter(self.transa))?;
        match self.routine.operation {
            Operation::Gemm => write!(f, "{}", letter(self.transb)),
            Operation::Trsm => write!(f, " {} {} {}", name_of(self.side), name_of(self.uplo), name_of(self.diag)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub m: usize,
    pub n: usize,
    pub k: usize,
}

impl Size {
    pub fn square(n: usize) -> Self {
        Self { m: n, n, k: n }
    }
}

/// How an operand is stored: `lines` contiguous runs of `length` elements.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Storage {
    pub lines: usize,
    pub length: usize,
    pub ld: usize,
    pub offset: usize,
}

impl Storage {
    pub fn elements(&self) -> usize {
        self.offset + self.lines * self.ld
    }
}

#[derive(Clone, Copy)]
pub struct Case {
    pub variant: Variant,
    pub size: Size,
    /// Elements added to every leading dimension.
    pub padding: usize,
    pub offset: usize,
}

impl Case {
    pub fn routine(&self) -> Routine {
        self.variant.routine
    }

    pub fn unknowns(&self) -> usize {
        if self.variant.side == Side::Left { self.size.m } else { self.size.n }
    }

    /// A, B and for GEMM C. The last is the output.
    pub fn operands(&self) -> Vec<Storage> {
        let Size { m, n, k } = self.size;
        let stored = |rows, cols, transpose| {
            let (lines, length) = if self.lines_are_rows(transpose) { (rows, cols) } else { (cols, rows) };
            Storage { lines, length, ld: length + self.padding, offset: self.offset }
        };
        let output = stored(m, n, Transpose::None);
        match self.routine().operation {
            Operation::Gemm => vec![stored(m, k, self.variant.transa), stored(k, n, self.variant.transb), output],
            Operation::Trsm => vec![stored(self.unknowns(), self.unknowns(), self.variant.transa), output],
        }
    }

    /// Whether a stored line is a row of the operand once `transpose` is applied.
    pub fn lines_are_rows(&self, transpose: Transpose) -> bool {
        (self.variant.order == Order::Row) == (transpose == Transpose::None)
    }

    /// The sizes of the operands' buffers.
    pub fn bytes(&self) -> Vec<u128> {
        let element = self.routine().precision.bytes() as u128;
        self.operands().iter().map(|storage| storage.elements() as u128 * element).collect()
    }

    pub fn flops(&self) -> f64 {
        let [m, n, k] = [self.size.m, self.size.n, self.size.k].map(|size| size as f64);
        let real = match self.routine().operation {
            Operation::Gemm => 2.0 * m * n * k,
            Operation::Trsm => m * n * (self.unknowns() + 1) as f64,
        };
        if self.routine().precision.is_complex() { 4.0 * real } else { real }
    }

    pub fn size_label(&self) -> String {
        let Size { m, n, k } = self.size;
        match self.routine().operation {
            Operation::Gemm if m != n || n != k => format!("{m}x{n}x{k}"),
            Operation::Trsm if m != n => format!("{m}x{n}"),
            _ => m.to_string(),
        }
    }

    /// The side of a square or cube as large as this case.
    pub fn mean_size(&self) -> f64 {
        let [m, n, k] = [self.size.m, self.size.n, self.size.k].map(|size| size as f64);
        if self.routine().operation == Operation::Gemm { (m * n * k).cbrt() } else { (m * n).sqrt() }
    }
}
