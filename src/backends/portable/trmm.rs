//! A small TRMM in one launch, where the three more that filling the triangle in takes would be most of the cost.

use super::gemm::Profile;
use crate::plan::places::{flag, long, stepped, strided};
use crate::plan::{Argument, Family, Planned, Planner, TriangularProduct, require};

static DIRECT: Family = Family::new(c"trmm_direct", &["portable/trmm_direct.cl"]);

/// The kernel's shapes, as the most rows and the items. The small one makes do with fewer items.
const SMALL_SHAPE: (usize, usize) = (96, 256);
const LARGE_SHAPE: (usize, usize) = (512, 1024);
const TEAM: usize = 8;
/// The size of one row of a group's columns.
const ROW_BYTES: usize = 32;
/// Starting a group costs as much as multiplying by a triangle of this size.
const GROUP_SIDE: usize = 96;
/// Three more launches cost as much as a triangle of this size.
const LAUNCHES_SIDE: usize = 480;

pub fn plan(&TriangularProduct { alpha, t, x }: &TriangularProduct, planner: &mut Planner) -> Planned {
    let device = planner.device;
    let small = (SMALL_SHAPE.0, (1 << device.max_group_items.ilog2()).clamp(TEAM, SMALL_SHAPE.1));
    let (most_rows, items) = if t.rows <= small.0 { small } else { LARGE_SHAPE };
    require(t.rows <= most_rows && !planner.is_fallback && Profile::of(device).stages)?;
    require(items <= device.max_group_items && (most_rows + items) * ROW_BYTES <= device.local_bytes)?;
    let cols = ROW_BYTES / planner.precision.number_bytes();
    let groups = x.cols.div_ceil(cols);
    let cost = groups.div_ceil(device.compute_units).saturating_mul(t.rows.pow(2) + GROUP_SIDE.pow(2));
    require(cost <= LAUNCHES_SIDE.pow(2))?;

    let batch = if cols > 2 { 8 } else { 4 };
    let defines = [("ITEMS", items), ("TEAM", TEAM), ("MOST_ROWS", most_rows), ("COLS", cols), ("BATCH", batch)];
    let head = [long(t.rows), long(x.cols), Argument::Scalar(alpha), flag(t.is_upper()), flag(t.is_unit())];
    let arguments: [&[Argument]; 3] = [&head, &strided(t), &stepped(x, false, false)];
    planner.launch(&planner.program(&DIRECT, items, defines), groups, x.buffer, &arguments)
}
