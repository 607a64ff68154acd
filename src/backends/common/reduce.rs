//! The launches of `kernels/common/reduce.cl`.

use crate::plan::pieces::share_size;
use crate::plan::places::{flag, long, vector};
use crate::plan::{Argument, Family, Planned, Planner, Reduce};
use crate::types::Mem;

static REDUCE: Family = Family::new(c"reduce", &["common/reduce.cl"]);

/// An upper bound on the size of a `Tally`.
pub const TALLY_BYTES: usize = 32;
/// Their tallies fit the lowest scratch limit.
const MOST_GROUPS: usize = 1 << 16;
/// A longer run of additions to one sum would lose digits.
const MOST_TERMS_PER_SUM: usize = 4096;

/// How the elements are dealt out.
pub struct Shape {
    pub items: usize,
    /// The adjacent elements of one access.
    pub lanes: usize,
    /// The accesses that an item has in flight.
    pub batch: usize,
    pub groups: usize,
    /// A variant in which the last group to finish adds up the tallies, in place of a second launch.
    pub fused: Option<&'static Family>,
}

pub fn plan(reduce: &Reduce, Shape { items, lanes, batch, groups, fused }: Shape, planner: &mut Planner) -> Planned {
    let n = reduce.x.len;
    let for_accuracy = n.div_ceil(items * lanes * MOST_TERMS_PER_SUM);
    let share = share_size(n, groups.max(for_accuracy).min(MOST_GROUPS), items * lanes * batch);
    let groups = n.div_ceil(share).max(1);

    let shape = [("ITEMS", items), ("LANES", lanes), ("BATCH", batch), ("FUSED", fused.is_some().into())];
    let defines = [("OPERATION", reduce.reduction as usize)].into_iter().chain(shape);
    let program = planner.program(fused.unwrap_or(&REDUCE), items, defines);
    let tallies = match groups {
        1 => [Argument::Unused, long(0)],
        _ => [Argument::Buffer(Mem::SCRATCH), long(planner.reserve(groups * TALLY_BYTES)?)],
    };
    let counter = if groups > 1 && fused.is_some() { planner.counters(1) } else { Argument::Unused };
    let output = reduce.result.buffer;
    let result = [Argument::Buffer(output), long(reduce.result.offset), Argument::Long(reduce.index_base.into())];
    let (x, y) = (vector(reduce.x), vector(reduce.y));
    let mut launch = |count, of_tallies, groups, output| {
        let head = [long(count), long(share), flag(of_tallies)];
        planner.launch(&program, groups, output, &[&head, &x, &y, &tallies, &result, &[counter]])
    };
    if groups == 1 || fused.is_some() {
        return launch(n, false, groups, output);
    }
    launch(n, false, groups, Mem::SCRATCH)?;
    launch(groups, true, 1, output)
}
