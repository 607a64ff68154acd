//! TRSM, and its recursion into diagonal blocks with products in between.

use super::batch::Batchable;
use super::{Planned, Planner, Primitive, Problem, Product};
use crate::types::{Member, Scalar, View};

/// `T X = alpha B`, with `X` overwriting `B`: a row for each unknown and a column for each right-hand side.
#[derive(Clone, Copy)]
pub struct System {
    pub alpha: Scalar,
    pub t: View,
    pub x: View,
}

impl System {
    /// Bisects the system until `substitute` can take its diagonal blocks, which have at most `block` unknowns.
    pub fn plan_in_blocks(
        &self,
        block: usize,
        planner: &mut Planner,
        substitute: &dyn Fn(&Self, &mut Planner) -> Planned,
    ) -> Planned {
        let Self { alpha, t, x } = *self;
        let unknowns = x.rows;
        if unknowns <= block {
            return substitute(self, planner);
        }
        let middle = unknowns.div_ceil(2 * block) * block;
        let (first, second) = if t.is_upper() { (middle..unknowns, 0..middle) } else { (0..middle, middle..unknowns) };
        let [earlier, later] = [(alpha, &first), (Scalar::ONE, &second)].map(|(alpha, rows)| Self {
            alpha,
            t: t.block(rows.clone(), rows.clone()),
            x: x.block(rows.clone(), 0..x.cols),
        });
        earlier.plan_in_blocks(block, planner, substitute)?;
        planner.add(&Product::new(-Scalar::ONE, t.block(second, first), earlier.x, alpha, later.x))?;
        later.plan_in_blocks(block, planner, substitute)
    }
}

impl Problem for System {
    fn plan(&self, planner: &mut Planner) -> Planned {
        Primitive::System(self).plan(planner)
    }

    fn multiplies(&self) -> bool {
        true
    }
}

impl Batchable for System {
    fn for_member(&self, member: Member) -> Self {
        Self { alpha: member.alpha(self.alpha), t: member.matrix(0, self.t), x: member.matrix(1, self.x) }
    }
}
