//! The launch that makes a rotation.

use crate::plan::places::long;
use crate::plan::{Argument, Family, Planned, Planner, Rotation};
use crate::types::Mem;

static ROTG: Family = Family::new(c"rotg", &["common/rotg.cl"]);
static ROTMG: Family = Family::new(c"rotmg", &["common/rotmg.cl"]);

pub fn plan(rotation: &Rotation, planner: &mut Planner) -> Planned {
    let (family, slots) = (if matches!(rotation, Rotation::Givens(_)) { &ROTG } else { &ROTMG }, rotation.slots());
    let arguments: Vec<_> = slots.iter().flat_map(|slot| [Argument::Buffer(slot.buffer), long(slot.offset)]).collect();
    let output = slots.iter().map(|slot| slot.buffer).find(|&buffer| buffer != Mem::SCRATCH).unwrap_or(Mem::SCRATCH);
    planner.launch(&planner.program(family, 1, []), 1, output, &[&arguments])
}
