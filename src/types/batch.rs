//! Many calls of one shape, on one buffer per operand.

use super::{Scalar, VectorView, View};

/// The members of a batch that each have their own offsets and scalars. They are read where the caller keeps them.
pub trait MemberList {
    fn count(&self) -> usize;

    /// What a member adds to the offset of an operand.
    fn offset(&self, member: usize, operand: usize) -> usize;

    /// A member's alpha and beta, or `None` if it has those of the problem.
    fn scalars(&self, member: usize) -> Option<[Scalar; 2]>;
}

/// Where each member's operands lie. Operands are numbered in the routine's order, and there may be any number.
#[derive(Clone, Copy)]
pub enum Batch<'a> {
    /// The members share their scalars, and each operand lies its stride after the last member's.
    Strided {
        count: usize,
        strides: &'a [usize],
    },
    Listed(&'a dyn MemberList),
}

impl<'a> Batch<'a> {
    pub const SINGLE: Self = Self::Strided { count: 1, strides: &[] };

    pub fn count(&self) -> usize {
        match self {
            Self::Strided { count, .. } => *count,
            Self::Listed(list) => list.count(),
        }
    }

    /// Whether it is just the problem itself.
    pub fn is_single(&self) -> bool {
        matches!(self, Self::Strided { count: 1, .. })
    }

    pub fn member(self, index: usize) -> Member<'a> {
        Member { batch: self, index }
    }

    pub fn members(self) -> impl ExactSizeIterator<Item = Member<'a>> + Clone {
        (0..self.count()).map(move |index| self.member(index))
    }

    /// The largest offset of an operand, or `usize::MAX` if that overflows.
    pub fn reach(&self, operand: usize) -> usize {
        match self {
            Self::Strided { count, .. } => self.member(count.saturating_sub(1)).offset(operand),
            Self::Listed(_) => self.members().map(|member| member.offset(operand)).max().unwrap_or(0),
        }
    }

    /// Whether all of an operand's offsets are multiples of `unit`.
    pub fn keeps_alignment(&self, operand: usize, unit: usize) -> bool {
        match self {
            Self::Strided { count, .. } => *count <= 1 || self.member(1).offset(operand).is_multiple_of(unit),
            Self::Listed(_) => self.members().all(|member| member.offset(operand).is_multiple_of(unit)),
        }
    }
}

/// One call of a batch.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    batch: Batch<'a>,
    index: usize,
}

impl Member<'_> {
    /// An operand that has no stride is the same for every member.
    pub fn offset(&self, operand: usize) -> usize {
        match self.batch {
            Batch::Strided { strides, .. } => {
                strides.get(operand).map_or(0, |stride| stride.saturating_mul(self.index))
            }
            Batch::Listed(list) => list.offset(self.index, operand),
        }
    }

    /// Its alpha and beta, given those of the problem.
    pub fn scalars(&self, shared: [Scalar; 2]) -> [Scalar; 2] {
        match self.batch {
            Batch::Strided { .. } => shared,
            Batch::Listed(list) => list.scalars(self.index).unwrap_or(shared),
        }
    }

    pub fn alpha(&self, shared: Scalar) -> Scalar {
        self.scalars([shared; 2])[0]
    }

    /// This member's copy of the operand that `view` stands for.
    pub fn matrix(&self, operand: usize, view: View) -> View {
        view.shifted(self.offset(operand))
    }

    /// The same for a vector.
    pub fn vector(&self, operand: usize, view: VectorView) -> VectorView {
        view.shifted(self.offset(operand))
    }
}
