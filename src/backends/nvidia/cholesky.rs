//! Columns of a Cholesky factor on tensor cores in one launch, in which each group waits for the tiles before its own.

use super::tile::{Modes, Tile, are_aligned, suits_tensor_cores};
use crate::plan::places::{arrays, dense, long};
use crate::plan::{Argument, Family, Planned, Planner, require};
use crate::types::{Arrays, Stack};

static KERNEL: Family = Family::new(c"nvidia_cholesky", &["nvidia/cholesky.cl"]);

const REAL: Tile = Tile::new([32, 32, 2, 2, 16, 3]);
const COMPLEX: Tile = Tile::new([32, 32, 2, 2, 8, 3]);
/// Any trapezoid of this width is taken, so that none is left for kernels that keep their squares.
const LEAST_WIDTH: usize = 256;
/// Beyond this, the small tiles' products take longer than the chain of diagonal ones, and GEMM's are the faster.
const MOST_ENTRIES: usize = 8 << 20;
/// More counters would be a large buffer, and their members are enough for the portable kernels to fill the card.
const MOST_COUNTERS: usize = 1 << 20;

pub fn plan(a: Stack, count: usize, first_column: usize, info: Arrays, planner: &mut Planner) -> Planned {
    let (target, (m, n)) = (&{ **planner }, a.view.shape());
    let tile = if target.precision.is_complex() { COMPLEX } else { REAL };
    let [down, across] = [m, n].map(|size| size.div_ceil(tile.rows));
    require(suits_tensor_cores(target.device, target.precision) && count * (down + 1) < MOST_COUNTERS)?;
    require(m == n || n.is_multiple_of(tile.cols))?;
    require(n <= LEAST_WIDTH || count.saturating_mul(m * n) <= MOST_ENTRIES)?;

    let modes = Modes::of([a.view, a.adjoint().transposed().view], target.precision);
    let defines = tile.defines(target, modes, are_aligned(&[a], count, target.precision), true);
    let program = target.program(&KERNEL, tile.items(), defines.into_iter().chain([("UPPER", 0), ("UNIT", 0)]));
    let counters = planner.counters(1 + count * (down + 1));
    let head = [count, m, n, first_column].map(long);
    let arguments: [&[Argument]; 5] = [&head, &dense(a.view), &[long(a.stride)], &arrays(info), &[counters]];
    planner.launch(&program, count * (down * across - across * (across - 1) / 2), a.view.buffer, &arguments)
}
