//! Columns of a Cholesky factor on tensor cores in one launch, in which each group waits for the tiles before its own.

use super::cards::Doubles;
use super::tile::{Modes, Tile, are_aligned, local_limit, suits_tensor_cores};
use crate::plan::places::{arrays, dense, long};
use crate::plan::{Argument, Family, Planned, Planner, Target, require};
use crate::types::{Arrays, Stack};

static KERNEL: Family = Family::new(c"nvidia_cholesky", &["nvidia/cholesky.cl"]);

/// Its short pipeline lets many groups share a multiprocessor, and hide each other's waits.
const TILE: Tile = Tile::new([32, 32, 2, 2, 8, 3]);
/// Any trapezoid of this width is taken, so that none is left for kernels that keep their squares.
const LEAST_WIDTH: usize = 256;
/// With more entries in the trapezoids, the small tiles' products take longer than the chain of diagonal ones, and
/// GEMM's are the faster.
const MOST_ENTRIES: usize = 8 << 20;
/// A first column with at most this many tiles for each multiprocessor leaves the card waiting on that chain.
const FEW_TILES_PER_UNIT: usize = 2;
/// More counters would be a large buffer, and their members are enough for the portable kernels to fill the card.
const MOST_COUNTERS: usize = 1 << 20;

/// Where the first column has few `tiles`, the time is that of the chain of diagonal ones, which any other group on the
/// same multiprocessor slows. A pipeline that takes most of the local memory keeps them away.
fn tile_for(tiles: usize, target: &Target) -> Tile {
    if tiles > FEW_TILES_PER_UNIT * target.device.compute_units || Doubles::of(target.device) == Doubles::Slow {
        return TILE;
    }
    let stage = Tile { depth: TILE.cols / target.precision.parts(), stages: 1, ..TILE };
    Tile { stages: 2 * local_limit(target) / 3 / stage.pipeline_bytes(target.precision, true, true), ..stage }
}

pub fn plan(a: Stack, count: usize, first_column: usize, info: Arrays, planner: &mut Planner) -> Planned {
    let (target, (m, n)) = (&{ **planner }, a.view.shape());
    let [down, across] = [m, n].map(|size| size.div_ceil(TILE.rows));
    let tile = tile_for(count * down, target);
    require(suits_tensor_cores(target.device, target.precision) && count * (down + 1) < MOST_COUNTERS)?;
    require(m == n || n.is_multiple_of(tile.cols))?;
    require(n <= LEAST_WIDTH || count.saturating_mul(n * (m - n / 2)) <= MOST_ENTRIES)?;

    let modes = Modes::of([a.view, a.adjoint().transposed().view], target.precision);
    let defines = tile.defines(target, modes, are_aligned(&[a], count, target.precision), true);
    let program = target.program(&KERNEL, tile.items(), defines.into_iter().chain([("UPPER", 0), ("UNIT", 0)]));
    let counters = planner.counters(1 + count * (down + 1));
    let head = [count, m, n, first_column].map(long);
    let arguments: [&[Argument]; 5] = [&head, &dense(a.view), &[long(a.stride)], &arrays(info), &[counters]];
    planner.launch(&program, count * (down * across - across * (across - 1) / 2), a.view.buffer, &arguments)
}
