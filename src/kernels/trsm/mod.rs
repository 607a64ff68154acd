mod blocked;
mod nvidia;

use super::{Problem, Target};
use crate::runtime::{Backend, Plan};
use crate::types::{Scalar, View};

/// `T X = alpha B`, with `X` overwriting `B`: a row for each unknown and a column for each
/// right-hand side.
#[derive(Clone, Copy)]
pub struct System {
    pub alpha: Scalar,
    pub t: View,
    pub x: View,
}

impl Problem for System {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        if target.backend == Backend::Nvidia && nvidia::plan(self, target, plan).is_some() {
            return Some(());
        }
        blocked::plan(self, target, plan)
    }

    fn multiplies(&self) -> bool {
        true
    }
}
