use crate::kernels::arguments::{NO_VECTOR, long, table, vector};
use crate::kernels::pieces::share_size;
use crate::kernels::{Problem, Target};
use crate::params::Tunable;
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Member, Scalar, VectorView};

static MAP: Family = family!(c"map": "common/lanes.cl", "common/vector.cl", "common/member.cl", "level1/map.cl");

/// Keeps a launch within what 32-bit devices can index.
const MOST_GROUPS: usize = 1 << 20;
const CPU_BATCH: usize = 2;

/// The operations of `kernels/level1/map.cl`, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum MapOperation {
    Clear,
    Scal,
    Copy,
    Swap,
    Axpy,
    Rot,
    Rotm,
    Had,
}

impl MapOperation {
    /// Whether it writes x, y and z.
    pub fn writes(self) -> [bool; 3] {
        match self {
            Self::Clear | Self::Scal => [true, false, false],
            Self::Copy | Self::Axpy => [false, true, false],
            Self::Swap | Self::Rot | Self::Rotm => [true, true, false],
            Self::Had => [false, false, true],
        }
    }
}

/// An operation on each index of some vectors.
#[derive(Clone, Copy)]
pub struct Map<'a> {
    pub operation: MapOperation,
    pub alpha: Scalar,
    pub beta: Scalar,
    /// x, then y and z if the operation has them.
    pub vectors: &'a [VectorView],
    /// Empty unless this is a batch.
    pub members: &'a [Member],
}

impl<'a> Map<'a> {
    pub fn new(operation: MapOperation, alpha: Scalar, vectors: &'a [VectorView]) -> Self {
        Self { operation, alpha, beta: Scalar::ZERO, vectors, members: &[] }
    }
}

impl Problem for Map<'_> {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let (x, calls) = (self.vectors[0], self.members.len().max(1));
        let writes_one_place =
            self.vectors.iter().zip(self.operation.writes()).any(|(v, writes)| writes && v.step == 0);
        let ([lanes, items, batch], most_groups) = if writes_one_place {
            ([1; 3], 1)
        } else if target.is_cpu() {
            ([target.lanes(), 1, CPU_BATCH], target.threads_for(x.len).div_ceil(calls))
        } else {
            (target.parameters(Tunable::Xaxpy, ["VW", "WGS", "WPT"])?, MOST_GROUPS.div_ceil(calls))
        };
        let share = share_size(x.len, most_groups, items * lanes * batch);

        let listed = !self.members.is_empty();
        if listed {
            plan.table = table(self.members.iter().copied(), target.precision);
        }
        let defines = [("OPERATION", self.operation as usize), ("ITEMS", items), ("LANES", lanes), ("BATCH", batch)];
        let is_conjugated = |view: &VectorView| view.conjugate && target.precision.is_complex();
        let conjugated = self.vectors.iter().rev().fold(0, |bits, view| 2 * bits + usize::from(is_conjugated(view)));
        let program = target.program(
            &MAP,
            items,
            defines.into_iter().chain([("LISTED", listed.into()), ("CONJUGATED", conjugated)]),
        );
        let [y, z] = [1, 2].map(|index| self.vectors.get(index).map_or(NO_VECTOR, |&view| vector(view)));
        let ([x_buffer, x_offset, x_step, _], [y_buffer, y_offset, y_step, _], [z_buffer, z_offset, z_step, _]) =
            (vector(x), y, z);
        let places =
            [Argument::EightLongs, long(x.len), long(share), x_offset, x_step, y_offset, y_step, z_offset, z_step];
        let members = if listed { Argument::Table } else { Argument::Unused };
        let (usual, rare) =
            ([Argument::Scalar(self.alpha), x_buffer, y_buffer], [Argument::Scalar(self.beta), z_buffer, members]);
        let rare: &[_] = if listed || self.operation > MapOperation::Axpy { &rare } else { &[] };
        plan.launch(program, calls * x.len.div_ceil(share), &[&places, &usual, rare]);
        Some(())
    }
}
