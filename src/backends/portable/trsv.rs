//! TRSV, TBSV and TPSV, with one group for each chunk of unknowns.

use super::Extensions;
use super::substitute::{MOST_ITEMS, Sides, Substitution, Tile};
use crate::backends::common::Lines;
use crate::backends::common::matvec::{MatVecKernels, Shape};
use crate::backends::common::trsv::{block_size, in_chunks};
use crate::plan::{Planned, Planner, Target, VectorSystem};
use crate::types::Scalar;

/// One compute unit has a small share of the memory's bandwidth, so chunks are short.
const LEAST_CHUNK: usize = 384;
/// Up to this many terms, one group sums them sooner than a second launch could add up their shares.
const MOST_UNSHARED_TERMS: usize = 512;

/// The matrix-vector kernels, for products that the next chunk waits for.
struct BetweenChunks<'a>(&'a Extensions);

impl MatVecKernels for BetweenChunks<'_> {
    fn shape(&self, lines: &Lines, outputs: usize, terms: usize, target: &Target) -> Planned<Shape> {
        let shape = self.0.shape(lines, outputs, terms, target)?;
        Ok(if terms <= MOST_UNSHARED_TERMS { Shape { share: shape.share.max(terms), ..shape } } else { shape })
    }

    fn finishers(&self, target: &Target) -> Planned<(usize, usize)> {
        self.0.finishers(target)
    }
}

pub fn plan(system: &VectorSystem, extensions: &Extensions, planner: &mut Planner) -> Planned {
    let VectorSystem { a, x } = *system;
    let depth = Tile::most_depth(planner).min(1 << block_size(planner)?.ilog2());
    let tile = Tile { items: MOST_ITEMS, rows: 1, cols: 1, depth }.fitted(planner)?;
    let program = tile.program(a, true, planner);
    let x = Sides { buffer: x.buffer, offset: x.first(), row_step: x.step as i64, col_step: 0, count: 1 };
    in_chunks(system, LEAST_CHUNK, &BetweenChunks(extensions), planner, &|unknowns, planner| {
        Substitution { alpha: Scalar::ONE, t: a, x, unknowns }.launch(&tile, &program, planner)
    })
}
