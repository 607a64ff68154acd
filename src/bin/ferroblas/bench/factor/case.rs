//! The factorisations that can be timed, and their usual sizes.

use std::fmt;
use std::str::FromStr;

use ferroblas::{Device, DeviceKind, Precision};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Potrf,
    Getrf,
    Geqrf,
    /// A batch of solves on the left, with a stored diagonal.
    Trsm,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Potrf, Self::Getrf, Self::Geqrf, Self::Trsm];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// `count` members of m x n, with no gaps. A solve's triangle is m x m.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    pub kind: Kind,
    pub precision: Precision,
    pub m: usize,
    pub n: usize,
    pub count: usize,
    pub is_row_major: bool,
    pub is_upper: bool,
}

impl Case {
    pub fn new(kind: Kind, precision: Precision, [m, n, count]: [usize; 3]) -> Self {
        Self { kind, precision, m, n, count, is_row_major: false, is_upper: false }
    }

    /// The 37 cases that a GPU is timed on, or the three factorisations at two sizes for a CPU.
    pub fn usual(device: &Device) -> Vec<Self> {
        let precision = if device.supports(Precision::Double) { Precision::Double } else { Precision::Single };
        let each = |kinds: &[Kind], sizes: &[[usize; 3]]| -> Vec<Self> {
            sizes.iter().flat_map(|&size| kinds.iter().map(move |&kind| Self::new(kind, precision, size))).collect()
        };
        let square = |n: usize| [n, n, 1];
        if device.kind == DeviceKind::Cpu {
            return each(&Kind::ALL[..3], &[1024, 2048].map(square));
        }
        let batches = [[8, 32768], [16, 16384], [32, 8192], [64, 4096], [128, 2048], [256, 1024]];
        [
            each(&[Kind::Potrf, Kind::Getrf], &[256, 512, 1024, 2048, 4096, 8192, 16384].map(square)),
            each(&[Kind::Geqrf], &[square(256), square(1024), square(4096), square(8192), [131_072, 256, 1]]),
            each(&[Kind::Potrf, Kind::Getrf, Kind::Trsm], &batches.map(|[n, count]| [n, n, count])),
        ]
        .concat()
    }

    pub fn routine(&self) -> String {
        format!("{}{}", self.precision.letter(), self.kind.name())
    }

    /// The name as C interfaces spell it, with a capital for the precision.
    pub fn c_name(&self) -> String {
        format!("{}{}", self.precision.letter().to_ascii_uppercase(), self.kind.name())
    }

    /// The shape of A.
    pub fn shape(&self) -> (usize, usize) {
        (self.m, if self.kind == Kind::Trsm { self.m } else { self.n })
    }

    /// The bytes of A; of the pivots, tau or B; and of `info`.
    pub fn bytes(&self) -> [u128; 3] {
        let [m, n, cols, element] = [self.m, self.n, self.shape().1, self.precision.bytes()].map(|size| size as u128);
        let second = match self.kind {
            Kind::Potrf | Kind::Getrf => 4 * m.min(n),
            Kind::Geqrf => element * m.min(n),
            Kind::Trsm => element * m * n,
        };
        [element * m * cols, second, 4].map(|each| each * self.count as u128)
    }

    /// The leading terms of LAPACK's counts.
    pub fn flops(&self) -> f64 {
        let [m, n, long, short] = [self.m, self.n, self.m.max(self.n), self.m.min(self.n)].map(|size| size as f64);
        let each = match self.kind {
            Kind::Potrf => n * n * n / 3.0,
            Kind::Getrf => short * short * (long - short / 3.0),
            Kind::Geqrf => 2.0 * short * short * (long - short / 3.0),
            Kind::Trsm => m * m * n,
        };
        each * self.count as f64 * if self.precision.is_complex() { 4.0 } else { 1.0 }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let batch = if self.count > 1 { format!(":{}", self.count) } else { String::new() };
        let options =
            [(self.is_row_major, ":row"), (self.is_upper, ":upper")].map(|(is, word)| if is { word } else { "" });
        f.pad(&format!("{}:{}x{}{batch}{}", self.routine(), self.m, self.n, options.concat()))
    }
}

/// Reads what `Display` writes. One size stands for both.
impl FromStr for Case {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let mut words = text.split(':');
            let (precision, name) = words.next()?.split_at_checked(1)?;
            let precision = precision.parse().ok().filter(|&precision| precision != Precision::Half)?;
            let kind = Kind::ALL.into_iter().find(|kind| kind.name() == name)?;
            // The peers take sizes as C `int`s.
            let size = |word: &str| word.parse().ok().filter(|size| (1..1 << 30).contains(size));
            let sizes = words.next()?;
            let (m, n) = sizes.split_once('x').unwrap_or((sizes, sizes));
            let mut case = Self::new(kind, precision, [size(m)?, size(n)?, 1]);
            for word in words {
                match word {
                    "row" => case.is_row_major = true,
                    "upper" => case.is_upper = true,
                    count => case.count = size(count)?,
                }
            }
            (kind != Kind::Potrf || case.m == case.n).then_some(case)
        };
        parse().ok_or_else(|| {
            "a case is ROUTINE:MxN[:BATCH][:row][:upper], for potrf (square), getrf, geqrf or trsm in s, d, c or z"
                .into()
        })
    }
}
