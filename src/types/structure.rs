//! Which entries of a matrix are stored, and how.

use super::{Diagonal, Triangle};

/// How the stored entries lie in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Dense,
    /// The diagonals below and above the main one, as BLAS stores bands.
    Band {
        below: usize,
        above: usize,
    },
    /// The lines of one triangle, with no gaps.
    Packed,
}

/// What the entries that are not stored stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Structure {
    General,
    Symmetric(Triangle),
    Hermitian(Triangle),
    Triangular(Triangle, Diagonal),
}

impl Storage {
    pub fn transposed(self) -> Self {
        match self {
            Self::Band { below, above } => Self::Band { below: above, above: below },
            other => other,
        }
    }
}

impl Structure {
    pub fn transposed(self) -> Self {
        match self {
            Self::General => self,
            Self::Symmetric(triangle) => Self::Symmetric(triangle.transposed()),
            Self::Hermitian(triangle) => Self::Hermitian(triangle.transposed()),
            Self::Triangular(triangle, diagonal) => Self::Triangular(triangle.transposed(), diagonal),
        }
    }

    pub fn triangle(self) -> Option<Triangle> {
        match self {
            Self::General => None,
            Self::Symmetric(triangle) | Self::Hermitian(triangle) | Self::Triangular(triangle, _) => Some(triangle),
        }
    }
}

/// The diagonals on which a row's index minus a column's lies from `lowest` to `highest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lowest: i64,
    pub highest: i64,
}

impl Bounds {
    /// Past any index, yet safe to add to one.
    pub const FAR: i64 = 1 << 60;
    pub const ALL: Self = Self { lowest: -Self::FAR, highest: Self::FAR };

    pub fn of(storage: Storage, triangle: Option<Triangle>) -> Self {
        let near = |diagonals: usize| i64::try_from(diagonals).map_or(Self::FAR, |count| count.min(Self::FAR));
        let band = match storage {
            Storage::Band { below, above } => Self { lowest: -near(above), highest: near(below) },
            _ => Self::ALL,
        };
        match triangle {
            None => band,
            Some(Triangle::Upper) => Self { highest: 0, ..band },
            Some(Triangle::Lower) => Self { lowest: 0, ..band },
        }
    }

    pub fn transposed(self) -> Self {
        Self { lowest: -self.highest, highest: -self.lowest }
    }

    /// The same diagonals, as the block whose corner is (row, col) sees them.
    pub fn within(self, row: usize, col: usize) -> Self {
        let shift = col as i64 - row as i64;
        Self { lowest: self.lowest + shift, highest: self.highest + shift }
    }

    pub fn diagonals(self) -> usize {
        usize::try_from((self.highest - self.lowest + 1).max(0)).unwrap_or(usize::MAX)
    }
}
