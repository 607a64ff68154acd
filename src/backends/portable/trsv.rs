//! TRSV, TBSV and TPSV, with one group for each chunk of unknowns.

use super::Extensions;
use crate::backends::common::Lines;
use crate::backends::common::trsv::{MOST_ITEMS, block_size, in_chunks};
use crate::plan::{Family, Planned, Planner, VectorSystem};

static TRSV: Family = Family::new(c"trsv", &["portable/trsv.cl"]);

pub fn plan(system: &VectorSystem, extensions: &Extensions, planner: &mut Planner) -> Planned {
    let block = block_size(planner)?;
    let fallback_items = if planner.device.suits_single_items() { 1 } else { block };
    let items = if planner.is_fallback { fallback_items } else { MOST_ITEMS }.min(planner.device.max_group_items);
    let shape = [("LANES", 1), ("BLOCK", block), ("ITEMS", items)];
    let program = planner.program(&TRSV, items, shape.into_iter().chain(Lines::off_diagonal(system.a).defines()));
    in_chunks(system, &program, extensions, planner)
}
