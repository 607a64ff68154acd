use crate::kernels::arguments::{flag, long, vector};
use crate::kernels::pieces::share_size;
use crate::kernels::{Problem, Target};
use crate::params::{TALLY_BYTES, Tunable};
use crate::runtime::{Argument, Backend, Family, Plan};
use crate::types::{Mem, Precision, VectorView};

static REDUCE: Family = family!(c"reduce": "common/lanes.cl", "common/vector.cl", "level1/reduce.cl");
static FUSED: Family = family!(c"reduce": "common/lanes.cl", "common/vector.cl", "nvidia/await.cl", "nvidia/shuffle.cl", "level1/reduce.cl");

/// Their tallies fit the lowest scratch limit.
const MOST_GROUPS: usize = 1 << 16;
/// A longer run of additions to one sum would lose digits.
const MOST_TERMS_PER_SUM: usize = 4096;
/// The bytes that an item loads in a round, and the rounds that cost as much as adding up several groups' tallies.
const PACE: (usize, usize) = (32, 4);
const FUSED_PACE: (usize, usize) = (64, 2);

/// The operations of `kernels/level1/reduce.cl`, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Reduction {
    Dot,
    Sum,
    Asum,
    Nrm2,
    Amax,
    Amin,
    Max,
    Min,
}

impl Reduction {
    pub fn is_search(self) -> bool {
        self >= Self::Amax
    }

    pub fn result_bytes(self, precision: Precision) -> usize {
        match self {
            Self::Dot | Self::Sum => precision.bytes(),
            Self::Asum | Self::Nrm2 => precision.real().bytes(),
            _ => size_of::<u32>(),
        }
    }
}

/// Reduces x, which may be empty, to one value. Only a dot product reads y.
#[derive(Clone, Copy)]
pub struct Reduce {
    pub reduction: Reduction,
    pub x: VectorView,
    pub y: VectorView,
    /// Its offset counts values of the result's own type.
    pub result: VectorView,
    /// The index of the first element.
    pub index_base: i32,
}

impl Problem for Reduce {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let (n, fused) = (self.x.len, target.backend == Backend::Nvidia);
        let (items, lanes, batch, groups) = if target.is_cpu() {
            (1, if self.reduction.is_search() { 1 } else { target.lanes() }, 4, target.threads_for(n))
        } else {
            let [items, finishers] = target.parameters(Tunable::Xdot, ["WGS1", "WGS2"])?;
            let (bytes, lone_rounds) = if fused { FUSED_PACE } else { PACE };
            let batch = (bytes / target.precision.number_bytes()).max(4);
            (items, 1, batch, if n <= lone_rounds * items * batch { 1 } else { 2 * finishers })
        };
        let for_accuracy = n.div_ceil(items * lanes * MOST_TERMS_PER_SUM);
        let share = share_size(n, groups.max(for_accuracy).min(MOST_GROUPS), items * lanes * batch);
        let groups = n.div_ceil(share).max(1);

        let defines = [("OPERATION", self.reduction as usize), ("ITEMS", items), ("LANES", lanes), ("BATCH", batch)];
        let program = target.program(
            if fused { &FUSED } else { &REDUCE },
            items,
            defines.into_iter().chain([("FUSED", fused.into())]),
        );
        let (result, mut tallies, mut counter) =
            (Argument::Buffer(self.result.buffer), Argument::Unused, Argument::Unused);
        if groups > 1 {
            tallies = Argument::Buffer(Mem::SCRATCH);
            plan.need_scratch(groups * TALLY_BYTES);
        }
        if groups > 1 && fused {
            counter = Argument::Counters;
            plan.need_counters(1);
        }
        let tail = [tallies, result, long(self.result.offset), Argument::Long(self.index_base.into()), counter];
        let (x, y) = (vector(self.x), vector(self.y));
        plan.launch(program.clone(), groups, &[&[long(n), long(share), flag(false)], &x, &y, &tail]);
        if groups > 1 && !fused {
            plan.wrote_to(Mem::SCRATCH);
            plan.launch(program, 1, &[&[long(groups), long(share), flag(true)], &x, &y, &tail]);
        }
        Some(())
    }
}
