//! TRSM as diagonal blocks, each solved in register tiles of right-hand sides.

use super::GEMM;
use crate::plan::places::{flag, long, stepped};
use crate::plan::{Argument, Family, Planned, Planner, System, Unsupported};

static BLOCK: Family = Family::new(c"cpu_trsm_block", &["cpu/trsm_block.cl"]);

pub fn plan(system: &System, planner: &mut Planner) -> Planned {
    let [lanes, vectors, columns] = planner.get(&GEMM, ["LANES", "VECTORS", "COLUMNS"])?;
    let strip = lanes * vectors;
    // Local memory holds the triangle, its pivots and a strip of right-hand sides.
    let fits = |&size: &usize| {
        size * (size.div_ceil(2) + 2 + strip + columns) * planner.precision.number_bytes() <= planner.device.local_bytes
    };
    let mut sizes = [192, 96, 48, 24, 6].into_iter().map(|size: usize| size.next_multiple_of(columns));
    let block = sizes.find(fits).ok_or(Unsupported)?;
    let defines = [("LANES", lanes), ("VECTORS", vectors), ("COLUMNS", columns), ("BLOCK", block)];
    let program = planner.program(&BLOCK, 1, defines);
    let group_sides = system.x.cols.div_ceil(planner.device.compute_units).next_multiple_of(strip);

    system.plan_in_blocks(block, planner, &|&System { alpha, t, x }, planner| {
        let (upper, head) = (t.is_upper(), [long(x.rows), long(x.cols), Argument::Scalar(alpha), flag(t.is_unit())]);
        let arguments: [&[Argument]; 5] =
            [&head, &stepped(t, upper, upper), &[flag(t.conjugate)], &stepped(x, upper, false), &[long(group_sides)]];
        planner.launch(&program, x.cols.div_ceil(group_sides), x.buffer, &arguments)
    })
}
