//! TRSM as large diagonal blocks, in which each group solves a few right-hand sides, with products in between.

use super::gemm::Profile;
use super::substitute::{MOST_ITEMS, Sides, Substitution, Tile, has_many_registers};
use crate::backends::common::trsv::SHORT_CHUNK;
use crate::plan::{Planned, Planner, System, Target};
use crate::types::Precision;

/// At about this many unknowns, two launches with a product between them become faster than one.
const BLOCK: usize = 512;
/// Diagonal blocks are multiples of this, so that the products between them have whole tiles.
const BLOCK_GRAIN: usize = 128;
/// A smaller group would leave lanes of most GPUs empty.
const LEAST_ITEMS: usize = 32;
/// The shortest step that holds an item's rows.
const SHORT_DEPTH: usize = 4;

pub fn plan(system: &System, planner: &mut Planner) -> Planned {
    let (unknowns, tile) = (system.x.rows, tile_for(system, planner).fitted(planner)?);
    let program = tile.program(system.t, false, planner);
    let block = match (unknowns + BLOCK / 2) / BLOCK {
        _ if planner.device.cuts_loops_short() => SHORT_CHUNK,
        // A small remainder is not worth two launches of its own.
        blocks @ ..=3 => unknowns.div_ceil(blocks.max(1)).next_multiple_of(BLOCK_GRAIN),
        _ => BLOCK,
    };
    system.plan_in_blocks(block, planner, &|&System { alpha, t, x }, planner| {
        let (row_step, col_step) = x.steps();
        let (row_step, col_step) = (row_step as i64, col_step as i64);
        let sides = Sides { buffer: x.buffer, offset: x.offset, row_step, col_step, count: x.cols };
        Substitution { alpha, t, x: sides, unknowns: 0..x.rows }.launch(&tile, &program, planner)
    })
}

/// Every group reads the whole triangle, so groups are as wide as they can be while each core still has one.
fn tile_for(system: &System, target: &Target) -> Tile {
    let (unknowns, sides) = system.x.shape();
    let (most_rows, cols) = match target.precision {
        Precision::ComplexDouble if has_many_registers(target) => (4, 2),
        Precision::ComplexDouble => (2, 2),
        _ => (4, 4),
    };
    let (per_core, depth) = (sides.div_ceil(Profile::of(target.device).cores(target.device)), Tile::most_depth(target));
    // Where groups share a core, smaller ones leave fewer items idle while a corner is solved.
    let items = match unknowns {
        _ if per_core <= most_rows * cols => MOST_ITEMS,
        ..=LEAST_ITEMS => LEAST_ITEMS,
        _ => MOST_ITEMS / 2,
    };
    let rows = per_core.div_ceil(cols).next_power_of_two().min(most_rows);
    // In a smaller group each item fetches more of a step, for which most devices lack the registers.
    let has_room = items == MOST_ITEMS || (items > LEAST_ITEMS && target.precision == Precision::Single);
    let depth = if has_room || has_many_registers(target) { depth } else { SHORT_DEPTH };
    Tile { items, rows, cols: if per_core == 1 { 1 } else { cols }, depth }
}
