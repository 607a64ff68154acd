//! Copying and scaling a dense matrix.

use super::batch::Batchable;
use super::{Planned, Planner, Primitive, Problem};
use crate::types::{Member, Scalar, View};

/// `B = alpha` times the block of `A` that starts at `corner`, with what its structure implies filled in.
pub struct MatrixCopy {
    pub alpha: Scalar,
    pub a: View,
    pub corner: (usize, usize),
    pub b: View,
}

impl Problem for MatrixCopy {
    fn plan(&self, planner: &mut Planner) -> Planned {
        Primitive::MatrixCopy(self).plan(planner)
    }
}

impl Batchable for MatrixCopy {
    fn for_member(&self, member: Member) -> Self {
        Self { alpha: member.alpha(self.alpha), a: member.matrix(0, self.a), b: member.matrix(1, self.b), ..*self }
    }
}

/// `C = factor C` on the stored entries of `C`, where a factor of 0 does not read them.
pub struct Scaling {
    pub factor: Scalar,
    pub c: View,
}

impl Problem for Scaling {
    fn plan(&self, planner: &mut Planner) -> Planned {
        Primitive::Scaling(self).plan(planner)
    }
}

impl Batchable for Scaling {
    fn for_member(&self, member: Member) -> Self {
        Self { factor: member.alpha(self.factor), c: member.matrix(0, self.c) }
    }
}
