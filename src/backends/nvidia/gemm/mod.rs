//! GEMM in one launch of the main loop, with the multiplier and tile that suit the card, precision and shape.

mod bulk;
mod candidates;
mod schedule;
mod thin;

use self::candidates::{Candidate, candidates, for_unaligned_halves};
use self::schedule::{Schedule, Scheduler, Sharing};
use super::cards::flops_per_microsecond;
use super::tile::{Modes, Tile, chosen, is_aligned, local_limit, suits_tensor_cores};
use super::{GEMM, PORTABLE, retarget};
use crate::backends::common::tiny_products;
use crate::backends::portable::Extensions;
use crate::plan::places::{dense, long};
use crate::plan::{
    Argument, Family, MatrixCopy, Planned, Planner, Primitive, Product, SCRATCH_ALIGNMENT, Target, Unsupported,
};
use crate::types::{Layout, Mem, Precision, Scalar, View};

static ON_TENSOR_CORES: Family =
    Family::new(c"nvidia_gemm", &["nvidia/multiply_tensor.cl", "nvidia/update_direct.cl", "nvidia/gemm.cl"]);
static PLAIN: Family =
    Family::new(c"nvidia_gemm", &["nvidia/multiply_plain.cl", "nvidia/update_direct.cl", "nvidia/gemm.cl"]);
static HALF: Family =
    Family::new(c"nvidia_gemm", &["nvidia/multiply_half.cl", "nvidia/update_staged.cl", "nvidia/gemm.cl"]);
static WARP_GROUPS: Family = Family {
    rewrite: Some(retarget::retargeted),
    ..Family::new(c"nvidia_gemm", &["nvidia/multiply_warp_group.cl", "nvidia/update_staged.cl", "nvidia/gemm.cl"])
};

// The switches of `kernels/nvidia/gemm.cl`.
const PLUS_TRANSPOSE: usize = 16;
const REAL_DIAGONAL: usize = 32;
const ONLY_WANTED: usize = 64;

/// An upper bound on the local memory that `kernels/nvidia/gemm.cl` declares besides its pipeline.
const BYTES_BESIDE_PIPELINE: usize = 256;

// An aligned copy of halves pays once m n k reaches this much for each copy and for each element. Fitted on an H100.
const VOLUME_PER_COPY: usize = 1 << 28;
const VOLUME_PER_COPIED_ELEMENT: usize = 192;

pub fn plan(product: &Product, planner: &mut Planner) -> Planned {
    let (precision, inputs) = (planner.precision, [product.a, product.b]);
    if !planner.is_fallback && !planner.tuning.is_overridden(&GEMM) && without_tiles(product, planner).is_ok() {
        return Ok(());
    }
    let unaligned = inputs.map(|input| !is_aligned(input, precision));
    // Each input's orientation stays with its place, and the transposed product passes each for the other.
    let must_match = product.plus_transpose && inputs.iter().any(View::is_row_major);
    if must_match && product.a.layout != product.b.layout {
        return match has_room_for_copies(product, planner) {
            true => on_copies(product, [true; 2], planner),
            false => PORTABLE.plan(Primitive::Product(product), planner),
        };
    }
    if precision == Precision::Half && unaligned.contains(&true) {
        let copied = if must_match { [true; 2] } else { unaligned };
        if copies_pay(product, copied) && has_room_for_copies(product, planner) {
            return on_copies(product, copied, planner);
        }
    }
    let aligned = !unaligned.contains(&true) && product.batch_keeps_alignment(16 / precision.bytes());
    launch(product, inputs, aligned, planner)
}

/// Takes a product that would leave most of any tile idle, with sums as wide as a tile's.
fn without_tiles(product: &Product, planner: &mut Planner) -> Planned {
    let precision = planner.precision;
    let double_sums = precision.real() == Precision::Single && suits_tensor_cores(planner.device, precision);
    // The tensor cores take a column of halves as fast as the memory gives it.
    let Some(matvec) = product.as_matvec().filter(|_| precision != Precision::Half) else {
        return thin::plan(product, planner).or_else(|_| tiny_products::plan(product, double_sums, planner));
    };
    planner.attempt(|planner| Extensions { double_sums, ..PORTABLE }.plan(Primitive::MatVec(&matvec), planner))
}

/// The values of `GEMM` that stand for the tiles which this card chooses from.
pub fn starts(target: &Target) -> Vec<Vec<usize>> {
    let Target { device, precision, .. } = *target;
    let on_tensor_cores = suits_tensor_cores(device, precision);
    let double_sums = usize::from(on_tensor_cores && precision != Precision::Half);
    let tiles = candidates(device, precision).iter().map(|candidate| candidate.tile);
    let fitting = tiles.filter(|tile| fits(tile, true, on_tensor_cores, target));
    fitting.map(|tile| [tile.values(), vec![double_sums]].concat()).collect()
}

fn fits(tile: &Tile, aligned: bool, on_tensor_cores: bool, target: &Target) -> bool {
    tile.pipeline_bytes(target.precision, aligned, on_tensor_cores) + BYTES_BESIDE_PIPELINE <= local_limit(target)
}

fn copies_pay(product: &Product, copied: [bool; 2]) -> bool {
    let [m, n, k] = product.sizes();
    let cost = |(rows, _): (usize, bool)| VOLUME_PER_COPY + VOLUME_PER_COPIED_ELEMENT * rows * k;
    m.saturating_mul(n).saturating_mul(k) >= [m, n].into_iter().zip(copied).filter(|input| input.1).map(cost).sum()
}

fn has_room_for_copies(product: &Product, planner: &Planner) -> bool {
    let [m, n, k] = product.sizes();
    let bytes = (planner.aligned_ld(m) + planner.aligned_ld(n)).saturating_mul(k * planner.precision.bytes());
    product.is_single() && bytes <= planner.room().saturating_sub(2 * SCRATCH_ALIGNMENT)
}

/// Makes aligned copies of some inputs. Their lines then run along the outer index, where what lies past the end
/// reaches only unused sums.
fn on_copies(product: &Product, copied: [bool; 2], planner: &mut Planner) -> Planned {
    let mut aligned = |input: View, is_copied: bool| {
        if !is_copied {
            return Ok([input; 2]);
        }
        let copy = planner.reserve_matrix(Layout::ColumnMajor, input.shape())?;
        planner.add(&MatrixCopy { alpha: Scalar::ONE, a: input, corner: (0, 0), b: copy })?;
        Ok([copy, View { rows: copy.ld, ..copy }])
    };
    let ([a, whole_a], [b, whole_b]) = (aligned(product.a, copied[0])?, aligned(product.b, copied[1])?);
    launch(&product.with_inputs([a, b]), [whole_a, whole_b], true, planner)
}

/// `inputs` are what may be read of the product's own.
fn launch(product: &Product, inputs: [View; 2], aligned: bool, planner: &mut Planner) -> Planned {
    let (target, precision) = (&{ **planner }, planner.precision);
    let is_half = precision == Precision::Half;
    // Halves that are not aligned pass through registers, which a tile tuned without them may not have left.
    let holds_pieces = is_half && !aligned;
    let (device, [m, n, _]) = (target.device, product.sizes());
    let fills_card = |tile: Tile| {
        m >= tile.rows && n >= tile.cols && product.tiles(tile.rows, tile.cols) >= device.compute_units / 2
    };
    let chosen = chosen(target, &GEMM, fills_card).filter(|_| !holds_pieces);
    let on_tensor_cores =
        chosen.map_or_else(|| suits_tensor_cores(device, precision), |set| is_half || set.get(["DOUBLE_SUMS"]) == [1]);
    let sum_bytes = precision.parts() * if on_tensor_cores && !is_half { 8 } else { 4 };
    let flops_per_microsecond = flops_per_microsecond(device, precision);
    let scheduler = Scheduler { product, target, sum_bytes, flops_per_microsecond, room: planner.room() };
    let fits = |each: &&Candidate| fits(&each.tile, aligned, on_tensor_cores, target);
    let schedule = match chosen {
        Some(values) => scheduler.fastest([Candidate::unmeasured(Tile::from_values(values))].iter()),
        None if holds_pieces => scheduler.fastest(for_unaligned_halves(device).iter().filter(fits)),
        None => scheduler.fastest(candidates(device, precision).iter().filter(fits)),
    };
    let Schedule { tile, sharing, microseconds } = schedule.ok_or(Unsupported)?;
    let may_be_bulk = aligned && chosen.is_none() && bulk::takes(product, planner);
    if may_be_bulk && bulk::microseconds(&scheduler) < microseconds {
        return bulk::plan(product, planner);
    }
    let family = match (is_half, on_tensor_cores) {
        _ if tile.suits_warp_groups(target) => &WARP_GROUPS,
        _ if !tile.rows.is_power_of_two() => return Err(Unsupported),
        (true, _) => &HALF,
        (false, true) => &ON_TENSOR_CORES,
        (false, false) => &PLAIN,
    };
    let wanted = product.wanted_tiles(tile.rows, tile.cols);
    let modes = Modes::of(inputs, precision);
    // Only the multiplier in double precision reads every mode with the same instructions. That costs the largest tiles
    // a few percent, and those serve calls long enough to repay a program of their own.
    let is_open = on_tensor_cores && !is_half && tile.rows * tile.cols * precision.parts() < 128 * 128;
    let compiled = if is_open { modes.opened(0, precision).opened(1, precision) } else { modes };
    let program = target.program(family, tile.items(), tile.defines(target, compiled, aligned, on_tensor_cores));

    let tiles = wanted.unwrap_or_else(|| product.tiles(tile.rows, tile.cols));
    let Sharing { tiles: shared, parts, depth } = sharing.unwrap_or(Sharing { tiles: 0, parts: 1, depth: 0 });
    let (offset, buffers) = match shared * parts {
        0 => (0, [Argument::Unused; 2]),
        slots => (
            planner.reserve(slots * scheduler.slot_bytes(tile))?,
            [Argument::Buffer(Mem::SCRATCH), planner.counters(slots)],
        ),
    };
    let switches = [
        (PLUS_TRANSPOSE, product.plus_transpose),
        (REAL_DIAGONAL, product.c.is_hermitian()),
        (ONLY_WANTED, wanted.is_some()),
    ];
    let switches = modes.bits() + switches.iter().map(|&(bit, is_on)| bit * usize::from(is_on)).sum::<usize>();
    let (head, [a, b, c]) = (product.head(planner)?, [product.a, product.b, product.c].map(dense));
    let tail =
        [tiles - shared, shared, parts, depth, offset, product.form as usize, product.batch_kind(), switches].map(long);
    planner.launch(&program, tiles + shared * (parts - 1), product.c.buffer, &[&head, &a, &b, &c, &tail, &buffers])
}
