//! One product of halves with a short side, whose inputs both run along k.

use crate::backends::nvidia::tile::is_aligned;
use crate::plan::places::{dense, long};
use crate::plan::{Argument, Family, Form, Planned, Planner, Product, require};
use crate::types::Precision;

static KERNEL: Family = Family::new(c"nvidia_thin_gemm", &["nvidia/thin_gemm.cl"]);

/// `TILE` of the kernel.
const TILE: usize = 32;
const WARPS: usize = 8;
/// With less, a group spends longer on adding up its warps' sums than on making them.
const LEAST_DEPTH: usize = 512;
/// With more, a few tiles are better shared among groups.
const MOST_DEPTH_OF_FEW: usize = 4096;
/// The kernel counts k in 32 bits.
const MOST_DEPTH: usize = 1 << 30;

pub fn plan(product: &Product, planner: &mut Planner) -> Planned {
    let ([m, n, k], inputs) = (product.sizes(), [product.a, product.b]);
    require(planner.precision == Precision::Half && m.min(n) <= TILE)?;
    require(product.form == Form::Plain && product.is_single() && !product.plus_transpose)?;
    require(inputs.iter().all(|&input| input.is_row_major() && is_aligned(input, Precision::Half)))?;
    let (tiles, units) = (product.tiles(TILE, TILE), planner.device.compute_units);
    // A group takes a whole multiprocessor, so in further rounds nothing would hide its start and end.
    require(tiles <= units)?;
    let most_depth = if 2 * tiles < units { MOST_DEPTH_OF_FEW } else { MOST_DEPTH };
    require((LEAST_DEPTH..=most_depth).contains(&k))?;
    let program = planner.program(&KERNEL, 32 * WARPS, [("WARPS", WARPS)]);
    let (scalars, sizes) = ([product.alpha, product.beta].map(Argument::Scalar), [m, n, k].map(long));
    let [a, b, c] = [product.a, product.b, product.c].map(dense);
    planner.launch(&program, tiles, product.c.buffer, &[&scalars, &sizes, &a, &b, &c])
}
