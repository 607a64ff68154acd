//! The launches of the kernels that read a product's inputs in place.

use super::schedule::Schedule;
use super::tile::Kernel;
use super::{XGEMM_DIRECT, is_chosen_by_user};
use crate::plan::places::{dense, long, strided, structure};
use crate::plan::{Argument, Family, LEAST_SUM_BYTES, Planned, Planner, Product, Program};
use crate::types::{Mem, Structure, View};

static STAGED: Family = Family::new(c"gemm_staged", &["portable/gemm_staged.cl"]);
static UNSTAGED: Family = Family::new(c"gemm_unstaged", &["portable/gemm_unstaged.cl"]);
static ADD_PARTS: Family = Family::new(c"add_parts", &["portable/add_parts.cl"]);

const ADDING_ITEMS: usize = 256;

/// `structured` says that an input may be symmetric or Hermitian. It must then store its lower triangle.
pub fn plan(product: &Product, schedule: &Schedule, structured: bool, planner: &mut Planner) -> Planned {
    let (Schedule { tile, only_wanted, whole_tiles, split_tiles, parts, .. }, precision) =
        (*schedule, planner.precision);
    let shared = [("TILE_M", tile.rows), ("TILE_N", tile.cols), ("ONLY_WANTED", only_wanted.into())];
    let shared = shared.into_iter().chain(product.defines());
    let sums = [("SUMS_M", tile.sums[0]), ("SUMS_N", tile.sums[1]), ("WIDTH", tile.width(precision))];
    let defines = shared.clone().chain(sums);
    let program = match tile.kernel {
        Kernel::Staged { depth, slices, unrolled } => {
            let of = |view: View| structure(if structured { view } else { view.with_structure(Structure::General) });
            let structures = [("A_STRUCTURE", of(product.a)), ("B_STRUCTURE", of(product.b))];
            let panels = [("DEPTH", depth), ("SLICES", slices), ("UNROLLED", unrolled)];
            planner.program(&STAGED, tile.items(), defines.chain(panels).chain(structures))
        }
        Kernel::Unstaged { items, .. } => {
            let [a, b] = [product.a, product.b].map(|view| (tile.width(precision) > 1 && view.is_row_major()).into());
            planner.program(&UNSTAGED, items, defines.chain([("A_ALONG_K", a), ("B_ALONG_K", b)]))
        }
    };
    let can_shrink = tile.sum_bytes(precision) > LEAST_SUM_BYTES && !is_chosen_by_user(&XGEMM_DIRECT, planner);
    let program = Program { can_shrink, ..program };

    let (partials, offset) = match split_tiles {
        0 => (Argument::Unused, 0),
        _ => {
            (Argument::Buffer(Mem::SCRATCH), planner.reserve_array(schedule.partial_sums(), precision.number_bytes())?)
        }
    };
    let (head, c) = (product.head(planner)?, dense(product.c));
    let split = [long(whole_tiles), long(split_tiles), long(parts), long(offset), partials];
    let output = if whole_tiles > 0 { product.c.buffer } else { Mem::SCRATCH };
    let groups = schedule.workers().div_ceil(tile.workers_per_group());
    planner.launch(&program, groups, output, &[&head, &strided(product.a), &strided(product.b), &c, &split])?;
    if split_tiles == 0 {
        return Ok(());
    }
    let items = ADDING_ITEMS.min(planner.device.max_group_items);
    let groups = (split_tiles * tile.rows * tile.cols).div_ceil(items);
    planner.launch(&planner.program(&ADD_PARTS, items, shared), groups, product.c.buffer, &[&head, &c, &split])
}
