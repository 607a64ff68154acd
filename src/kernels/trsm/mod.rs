mod blocked;
mod nvidia;

use super::{Problem, Target};
use crate::runtime::{Backend, Plan};
use crate::types::{Scalar, Side, TriangularView, View};

/// `T X = alpha B`, with `X` overwriting `B`: a row for each unknown and a column for each
/// right-hand side.
#[derive(Clone, Copy)]
pub struct System {
    alpha: Scalar,
    t: TriangularView,
    x: View,
}

impl System {
    pub fn new(side: Side, alpha: Scalar, a: TriangularView, b: View) -> Self {
        match side {
            Side::Left => Self { alpha, t: a, x: b },
            Side::Right => Self { alpha, t: a.transposed(), x: b.transposed() },
        }
    }
}

impl Problem for System {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        if target.backend == Backend::Nvidia && nvidia::plan(self, target, plan).is_some() {
            return Some(());
        }
        blocked::plan(self, target, plan)
    }
}
