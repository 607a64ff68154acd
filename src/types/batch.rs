//! Many calls of one shape, on one buffer per operand.

use super::Scalar;

/// One call of a batch. The offsets follow the order of the routine's operands, and are added to
/// those of its views.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Member {
    pub offsets: [usize; 3],
    pub alpha: Scalar,
    pub beta: Scalar,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Batch<'a> {
    /// The calls share their scalars, and each operand lies one stride after the last call's.
    Strided {
        count: usize,
        strides: [usize; 3],
    },
    Listed(&'a [Member]),
}

impl Batch<'_> {
    pub const SINGLE: Self = Self::Strided { count: 1, strides: [0; 3] };

    pub fn count(&self) -> usize {
        match self {
            Self::Strided { count, .. } => *count,
            Self::Listed(members) => members.len(),
        }
    }

    /// The largest offset of an operand, or `usize::MAX` if that overflows.
    pub fn reach(&self, operand: usize) -> usize {
        match self {
            Self::Strided { count, strides } => strides[operand].saturating_mul(count.saturating_sub(1)),
            Self::Listed(members) => members.iter().map(|member| member.offsets[operand]).max().unwrap_or(0),
        }
    }

    /// Whether all of an operand's offsets are multiples of `unit`.
    pub fn keeps_alignment(&self, operand: usize, unit: usize) -> bool {
        match self {
            Self::Strided { strides, .. } => strides[operand].is_multiple_of(unit),
            Self::Listed(members) => members.iter().all(|member| member.offsets[operand].is_multiple_of(unit)),
        }
    }

    /// The call at `index`, given the scalars that a strided batch shares.
    pub fn member(&self, index: usize, alpha: Scalar, beta: Scalar) -> Member {
        match self {
            Self::Strided { strides, .. } => Member { offsets: strides.map(|stride| stride * index), alpha, beta },
            Self::Listed(members) => members[index],
        }
    }
}
