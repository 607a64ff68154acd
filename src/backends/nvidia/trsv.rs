//! TRSV, TBSV and TPSV in one launch, in which each group waits for the blocks before its own.

use crate::backends::common::Lines;
use crate::backends::common::trsv::{block_size, launch};
use crate::plan::{Family, Planned, Planner, VectorSystem};

static TRSV: Family = Family::new(c"nvidia_trsv", &["nvidia/trsv.cl"]);

pub fn plan(system: &VectorSystem, planner: &mut Planner) -> Planned {
    // One warp substitutes, with a row or two in each lane.
    let block = if block_size(planner)? > 32 && planner.precision.bytes() <= 8 { 64 } else { 32 };
    let defines = [("LANES", 1), ("BLOCK", block)].into_iter().chain(Lines::off_diagonal(system.a).defines());
    let (program, n) = (planner.program(&TRSV, 4 * block, defines), system.x.len);
    launch(system, &program, n.div_ceil(block), 0..n, &[planner.counters(2)], planner)
}
