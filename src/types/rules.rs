//! The conventions in which the interfaces differ.

/// Whose conventions hold where the interfaces disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Empty operands are allowed, and in level 1 so is an increment of 0.
    Reference,
    /// Neither is allowed, and every routine follows a negative increment.
    Clblast,
    /// Neither is allowed, indices count from 1, and NRM2 too ignores a negative increment.
    Clblas,
}
