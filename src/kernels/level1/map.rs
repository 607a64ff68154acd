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
        let is_bare = |view: &VectorView| view.offset == 0 && view.step == 1 && !view.conjugate;
        let is_lone = target.is_cpu() && share >= x.len && !listed;
        let compact = is_lone && self.operation <= MapOperation::Axpy && self.vectors.iter().all(is_bare);
        let defines = [
            ("OPERATION", self.operation as usize),
            ("ITEMS", items),
            ("LANES", lanes),
            ("BATCH", batch),
            ("LISTED", listed.into()),
            ("COMPACT", compact.into()),
        ];
        let program = target.program(&MAP, items, defines);
        if compact {
            let y = self.vectors.get(1).map_or(Argument::Unused, |y| Argument::Buffer(y.buffer));
            plan.launch(program, 1, &[&[long(x.len), Argument::Scalar(self.alpha), Argument::Buffer(x.buffer), y]]);
            return Some(());
        }
        let [y, z] = [1, 2].map(|index| self.vectors.get(index).map_or(NO_VECTOR, |&view| vector(view)));
        let head = [long(x.len), long(share), Argument::Scalar(self.alpha), Argument::Scalar(self.beta)];
        // Most operations do without the last two buffers.
        let rare = [z[0], if listed { Argument::Table } else { Argument::Unused }];
        let rare: &[_] = if listed || self.operation >= MapOperation::Rotm { &rare } else { &[] };
        plan.launch(program, calls * x.len.div_ceil(share), &[&head, &vector(x), &y, &z[1..], rare]);
        Some(())
    }
}
