//! TRSV, TBSV and TPSV in one launch, in which each group waits for the blocks before its own.

use crate::backends::common::Lines;
use crate::backends::common::trsv::{block_size, launch};
use crate::plan::{Family, Planned, Planner, VectorSystem};

static TRSV: Family = Family::new(c"nvidia_trsv", &["nvidia/trsv.cl"]);

pub fn plan(system: &VectorSystem, planner: &mut Planner) -> Planned {
    // One warp substitutes, with a row or two in each lane.
    let block = if block_size(planner)? > 32 && planner.precision.bytes() <= 8 { 64 } else { 32 };
    let (lines, n) = (Lines::off_diagonal(system.a), system.x.len);
    let is_narrow = lines.bounds.diagonals() < block.min(n).saturating_sub(1);
    let defines = [("LANES", 1), ("BLOCK", block), ("UNIT", system.a.is_unit().into()), ("NARROW", is_narrow.into())];
    let program = planner.program(&TRSV, 4 * block, defines.into_iter().chain(lines.defines()));
    // The kernel's `Relay` has four counters, and a letter of twice an element's size for each unknown.
    let relay = planner.counters(4 + block * 2 * planner.precision.bytes() / size_of::<u32>());
    launch(system, &program, n.div_ceil(block), 0..n, &[relay], planner)
}
