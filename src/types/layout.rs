//! How matrices lie in memory, and which side and triangle a routine takes.

/// How a matrix lies in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// The elements of a row are adjacent.
    RowMajor,
    /// The elements of a column are adjacent.
    ColumnMajor,
}

/// The side of the unknown matrix on which the triangle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// `A X`.
    Left,
    /// `X A`.
    Right,
}

/// The part of a square matrix that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Triangle {
    /// The diagonal and what lies above it.
    Upper,
    /// The diagonal and what lies below it.
    Lower,
}

/// Whether a triangle's diagonal is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Diagonal {
    /// The diagonal is read from memory.
    NonUnit,
    /// The diagonal is all ones and is not read.
    Unit,
}

impl Layout {
    pub(crate) fn transposed(self) -> Self {
        match self {
            Self::RowMajor => Self::ColumnMajor,
            Self::ColumnMajor => Self::RowMajor,
        }
    }
}

impl Triangle {
    pub(crate) fn transposed(self) -> Self {
        match self {
            Self::Upper => Self::Lower,
            Self::Lower => Self::Upper,
        }
    }
}
