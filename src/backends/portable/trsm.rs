//! TRSM as diagonal blocks, in which each item solves one right-hand side.

use crate::plan::places::{flag, long, stepped};
use crate::plan::{Argument, Family, Planned, Planner, System, Unsupported};

static BLOCK: Family = Family::new(c"trsm_block", &["portable/trsm_block.cl"]);

pub fn plan(system: &System, planner: &mut Planner) -> Planned {
    let most_items = if planner.is_fallback { 1 } else { planner.device.max_group_items };
    // Local memory holds the triangle, its pivots and the group's right-hand sides.
    let fits = |&(block, items): &(usize, usize)| {
        let local_bytes = block * (block.div_ceil(2) + 3 + items) * planner.precision.number_bytes();
        items <= most_items && local_bytes <= planner.device.local_bytes
    };
    let (block, items) = [(32, 64), (32, 32), (16, 16), (16, 1), (4, 1)].into_iter().find(fits).ok_or(Unsupported)?;
    let program = planner.program(&BLOCK, items, [("BLOCK", block), ("ITEMS", items)]);

    system.plan_in_blocks(block, planner, &|&System { alpha, t, x }, planner| {
        let (upper, head) = (t.is_upper(), [long(x.rows), long(x.cols), Argument::Scalar(alpha), flag(t.is_unit())]);
        let arguments: [&[Argument]; 4] =
            [&head, &stepped(t, upper, upper), &[flag(t.conjugate)], &stepped(x, upper, false)];
        planner.launch(&program, x.cols.div_ceil(items), x.buffer, &arguments)
    })
}
