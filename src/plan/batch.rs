//! Any problem as a batch.

use super::{Planned, Planner, Problem};
use crate::types::{Batch, Member};

/// A problem whose operands a batch can move.
pub trait Batchable: Problem + Sized {
    /// The same problem on one member's operands, and with its scalars if it has its own.
    fn for_member(&self, member: Member) -> Self;

    /// A problem whose kernels can take a whole batch in one launch replaces this.
    fn plan_batch(&self, batch: Batch, planner: &mut Planner) -> Planned {
        self.plan_each(batch, planner)
    }

    /// Plans the members one after another.
    fn plan_each(&self, batch: Batch, planner: &mut Planner) -> Planned {
        batch.members().try_for_each(|member| planner.add(&self.for_member(member)))
    }
}

/// A problem for each member of a batch, which numbers the operands in the order of the problem's fields.
pub struct Batched<'a, P>(pub P, pub Batch<'a>);

impl<P: Batchable> Problem for Batched<'_, P> {
    fn plan(&self, planner: &mut Planner) -> Planned {
        match self {
            Self(problem, Batch::Strided { count: 1, .. }) => planner.add(problem),
            Self(problem, batch) => problem.plan_batch(*batch, planner),
        }
    }

    fn multiplies(&self) -> bool {
        self.0.multiplies()
    }
}
