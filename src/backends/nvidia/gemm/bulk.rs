//! One large product of halves on Hopper's bulk copies.

use super::candidates::BULK;
use super::schedule::Scheduler;
use crate::backends::nvidia::retarget::retargeted;
use crate::backends::nvidia::tile::{Modes, Tile, is_aligned};
use crate::plan::places::{dense, long};
use crate::plan::{Argument, Family, Form, Planned, Planner, Product};
use crate::types::{Mem, Precision};

static KERNEL: Family =
    Family { rewrite: Some(retargeted), ..Family::new(c"nvidia_bulk_gemm", &["nvidia/bulk_gemm.cl"]) };

/// What a group spends on its maps, and what it saves on each later tile by copying ahead. Fitted on an H100.
const STARTING_MICROSECONDS: f64 = 0.5;
const SAVED_MICROSECONDS: f64 = 2.3;
/// Each group has a tensor map for each input.
const SCRATCH_BYTES_PER_GROUP: usize = 256;
/// A box's place is a signed 32-bit number, and the bytes from line to line must fit 40 bits.
const MOST_EXTENT: usize = 1 << 30;

/// Whether the kernel can make this product, given that its inputs are aligned.
pub fn takes(product: &Product, planner: &Planner) -> bool {
    let (device, [m, n, k]) = (planner.device, product.sizes());
    (planner.precision, device.sm, planner.is_fallback) == (Precision::Half, Some(90), false)
        && product.form == Form::Plain
        && product.is_single()
        && !product.plus_transpose
        && is_aligned(product.c, Precision::Half)
        && [m, n, k, product.a.ld, product.b.ld].iter().all(|extent| (1..=MOST_EXTENT).contains(extent))
        && planner.room() >= device.compute_units * SCRATCH_BYTES_PER_GROUP
        && device.makes_tensor_maps()
}

pub fn microseconds(scheduler: &Scheduler) -> f64 {
    let rounds =
        scheduler.product.tiles(BULK.tile.rows, BULK.tile.cols).div_ceil(scheduler.target.device.compute_units);
    scheduler.whole(&BULK).microseconds + STARTING_MICROSECONDS - SAVED_MICROSECONDS * (rounds - 1) as f64
}

pub fn plan(product: &Product, planner: &mut Planner) -> Planned {
    // The kernel makes the transposed product, whose C is row-major.
    let tile = Tile { rows: BULK.tile.cols, cols: BULK.tile.rows, ..BULK.tile };
    let ([n, m, k], [a, b]) = (product.sizes(), [product.b, product.a]);
    let defines = tile.defines(planner, Modes::of([a, b], Precision::Half), true, true);
    let program = planner.program(&KERNEL, tile.items() + 32, defines);
    let groups = product.tiles(tile.cols, tile.rows).min(planner.device.compute_units);
    let maps = planner.reserve(groups * SCRATCH_BYTES_PER_GROUP)?;
    let (scalars, sizes) = ([product.alpha, product.beta].map(Argument::Scalar), [m, n, k].map(long));
    let tail = [long(maps), Argument::Buffer(Mem::SCRATCH)];
    planner.launch(
        &program,
        groups,
        product.c.buffer,
        &[&scalars, &sizes, &dense(a), &dense(b), &dense(product.c), &tail],
    )
}
