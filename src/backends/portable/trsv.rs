//! TRSV, TBSV and TPSV, with one group for each chunk of unknowns.

use super::Extensions;
use super::substitute::{MOST_ITEMS, Sides, Substitution, Tile};
use crate::backends::common::trsv::{block_size, in_chunks};
use crate::plan::{Planned, Planner, VectorSystem};
use crate::types::Scalar;

/// One compute unit has a small share of the memory's bandwidth, so chunks are short.
const LEAST_CHUNK: usize = 384;

pub fn plan(system: &VectorSystem, extensions: &Extensions, planner: &mut Planner) -> Planned {
    let VectorSystem { a, x } = *system;
    let depth = Tile::most_depth(planner).min(1 << block_size(planner)?.ilog2());
    let tile = Tile { items: MOST_ITEMS, rows: 1, cols: 1, depth }.fitted(planner)?;
    let program = tile.program(a, true, planner);
    let x = Sides { buffer: x.buffer, offset: x.first(), row_step: x.step as i64, col_step: 0, count: 1 };
    in_chunks(system, LEAST_CHUNK, extensions, planner, &|unknowns, planner| {
        Substitution { alpha: Scalar::ONE, t: a, x, unknowns }.launch(&tile, &program, planner)
    })
}
