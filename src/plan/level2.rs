//! The problems on a matrix and vectors. The matrix may have any storage and structure.

use super::batch::Batchable;
use super::{Planned, Planner, Primitive, Problem};
use crate::types::{Member, Scalar, VectorView, View};

/// `y = alpha A x + beta y`. If `A` is triangular, it is `x = A x`.
#[derive(Clone, Copy)]
pub struct MatVec {
    pub alpha: Scalar,
    pub a: View,
    pub x: VectorView,
    pub beta: Scalar,
    pub y: VectorView,
}

impl Problem for MatVec {
    fn plan(&self, planner: &mut Planner) -> Planned {
        Primitive::MatVec(self).plan(planner)
    }
}

impl Batchable for MatVec {
    fn for_member(&self, member: Member) -> Self {
        let [alpha, beta] = member.scalars([self.alpha, self.beta]);
        Self { alpha, a: member.matrix(0, self.a), x: member.vector(1, self.x), beta, y: member.vector(2, self.y) }
    }
}

/// `A += alpha u vᵀ` on the stored entries of `A`.
#[derive(Clone, Copy)]
pub struct RankUpdate {
    pub alpha: Scalar,
    pub u: VectorView,
    pub v: VectorView,
    /// Adds the transpose of that too, conjugated if `A` is Hermitian.
    pub twice: bool,
    pub a: View,
}

impl Problem for RankUpdate {
    fn plan(&self, planner: &mut Planner) -> Planned {
        Primitive::RankUpdate(self).plan(planner)
    }
}

impl Batchable for RankUpdate {
    fn for_member(&self, member: Member) -> Self {
        let (u, v, a) = (member.vector(0, self.u), member.vector(1, self.v), member.matrix(2, self.a));
        Self { alpha: member.alpha(self.alpha), u, v, a, ..*self }
    }
}

/// `A x = b` for a triangular `A`, with `x` overwriting `b`.
#[derive(Clone, Copy)]
pub struct VectorSystem {
    pub a: View,
    pub x: VectorView,
}

impl Problem for VectorSystem {
    fn plan(&self, planner: &mut Planner) -> Planned {
        Primitive::VectorSystem(self).plan(planner)
    }
}

impl Batchable for VectorSystem {
    fn for_member(&self, member: Member) -> Self {
        Self { a: member.matrix(0, self.a), x: member.vector(1, self.x) }
    }
}
