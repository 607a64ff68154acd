mod candidates;
mod schedule;

use self::candidates::{Candidate, UNALIGNED_HALF, candidates};
use self::schedule::{Schedule, Scheduler, Sharing};
use super::Product;
use crate::kernels::arguments::{dense, long};
use crate::kernels::nvidia_tile::{Tile, is_aligned, local_limit, suits_tensor_cores};
use crate::kernels::{MatrixCopy, Problem, Target};
use crate::params::Tunable;
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Batch, Layout, Mem, Precision, Scalar, View};

macro_rules! with_multiplier {
    ($($multiplier:literal),*) => {
        family!(c"nvidia_gemm":
            "common/member.cl", "common/product.cl", "nvidia/await.cl", "nvidia/ptx.cl", "nvidia/shuffle.cl",
            "nvidia/tile.cl", "nvidia/feed.cl", $($multiplier,)* "nvidia/main_loop.cl", "nvidia/window.cl",
            "nvidia/share.cl", "nvidia/gemm.cl",
        )
    };
}

static ON_TENSOR_CORES: Family = with_multiplier!("nvidia/tensor_layout.cl", "nvidia/multiply_tensor.cl");
static HALF: Family = with_multiplier!("nvidia/tensor_layout.cl", "nvidia/multiply_half.cl", "nvidia/half_window.cl");
static WARP_GROUPS: Family = with_multiplier!(
    "nvidia/tensor_layout.cl",
    "nvidia/warp_group_ptx.cl",
    "nvidia/multiply_warp_group.cl",
    "nvidia/half_window.cl"
);
static PLAIN: Family = with_multiplier!("nvidia/multiply_plain.cl");

// What an aligned copy of halves costs, as the m n k over which the faster main loop wins that back. Fitted on an H100.
const VOLUME_PER_COPY: usize = 1 << 28;
const VOLUME_PER_COPIED_ELEMENT: usize = 192;
/// Lost between the two copies.
const ALIGNMENT_SLACK: usize = 512;

pub fn plan(product: &Product, target: &Target, plan: &mut Plan) -> Option<()> {
    let (is_half, inputs) = (target.precision == Precision::Half, [product.a, product.b]);
    let aligned = [0, 1].iter().all(|&input| product.batch.keeps_alignment(input, 16 / target.precision.bytes()));
    let aligned = aligned && inputs.iter().all(|&input| is_aligned(input, target.precision));
    if is_half && !aligned && should_copy(product, target) {
        return on_aligned_copies(product, target, plan);
    }
    plan_on(product, inputs, aligned, target, plan)
}

fn should_copy(product: &Product, target: &Target) -> bool {
    let [m, n, k] = product.sizes();
    let bytes = (target.aligned_ld(m) + target.aligned_ld(n)).saturating_mul(k * target.precision.bytes());
    let copied = [product.a, product.b].into_iter().filter(|&input| !is_aligned(input, target.precision));
    let cost = |input: View| VOLUME_PER_COPY + VOLUME_PER_COPIED_ELEMENT * input.rows * k;
    product.batch == Batch::SINGLE
        && bytes <= target.room().saturating_sub(ALIGNMENT_SLACK)
        && m.saturating_mul(n).saturating_mul(k) >= copied.map(cost).sum()
}

/// Copies the inputs that are not aligned. Their lines then run along the outer index, where what
/// lies past the end reaches only unused sums.
fn on_aligned_copies(product: &Product, target: &Target, plan: &mut Plan) -> Option<()> {
    let mut target = *target;
    let mut aligned = |input: View| {
        if is_aligned(input, target.precision) {
            return Some([input; 2]);
        }
        let copy = target.reserve_matrix(Layout::ColumnMajor, input.shape(), plan);
        MatrixCopy { alpha: Scalar::ONE, a: input, corner: (0, 0), b: copy }.plan(&target, plan)?;
        Some([copy, View { rows: copy.ld, ..copy }])
    };
    let ([a, whole_a], [b, whole_b]) = (aligned(product.a)?, aligned(product.b)?);
    plan_on(&Product { a, b, ..*product }, [whole_a, whole_b], true, &target, plan)
}

/// `inputs` are what may be read of the product's own.
fn plan_on(product: &Product, inputs: [View; 2], aligned: bool, target: &Target, plan: &mut Plan) -> Option<()> {
    if product.mirrored && product.a.layout != product.b.layout {
        return None;
    }
    let is_half = target.precision == Precision::Half;
    // Halves that are not aligned pass through registers, which a tile tuned without them may not have left.
    let holds_pieces = is_half && !aligned;
    let chosen = target.tuning.get(Tunable::NvidiaGemm).filter(|_| !holds_pieces);
    let on_tensor_cores = chosen.map_or(suits_tensor_cores(target), |set| is_half || set.get(["DOUBLE_SUMS"]) == [1]);
    let sum_bytes = target.precision.parts() * if on_tensor_cores && !is_half { 8 } else { 4 };
    let scheduler = Scheduler { product, target, sum_bytes };
    let fits = |each: &&Candidate| each.tile.pipeline_bytes(target.precision, on_tensor_cores) <= local_limit(target);
    let Schedule { tile, sharing, .. } = match chosen {
        Some(set) => scheduler.fastest([Candidate::unmeasured(Tile::from_parameters(set))].iter()),
        None if holds_pieces => scheduler.fastest(UNALIGNED_HALF.iter().filter(fits)),
        None => scheduler.fastest(candidates(target).iter().filter(fits)),
    }?;
    let family = match (is_half, on_tensor_cores) {
        _ if tile.suits_warp_groups(target) => &WARP_GROUPS,
        _ if !tile.rows.is_power_of_two() => return None,
        (true, _) => &HALF,
        (false, true) => &ON_TENSOR_CORES,
        (false, false) => &PLAIN,
    };
    let wanted = product.wanted_tiles(tile.rows, tile.cols);
    let forms =
        [("ONLY_WANTED", wanted.is_some().into()), product.real_diagonal(target), ("SHARED", sharing.is_some().into())];
    let defines = tile.defines(target, inputs, aligned, on_tensor_cores).into_iter().chain(product.defines());
    let program = target.program(family, tile.items(), defines.chain(forms));
    let tiles = wanted.unwrap_or_else(|| product.tiles(tile.rows, tile.cols));
    let (head, [a, b, c]) = (product.head(target, plan), [product.a, product.b, product.c].map(dense));
    if let Some(Sharing { tiles: shared, parts, depth }) = sharing {
        let offset = { *target }.reserve(shared * parts * scheduler.slot_bytes(tile), plan);
        plan.need_counters(shared * parts);
        let sharing = [tiles - shared, shared, parts, depth, offset].map(long);
        let buffers = [Argument::Buffer(Mem::SCRATCH), Argument::Counters];
        plan.launch(program, tiles + shared * (parts - 1), &[&head, &a, &b, &c, &sharing, &buffers]);
    } else {
        plan.launch(program, tiles, &[&head, &a, &b, &c]);
    }
    plan.wrote_to(product.c.buffer);
    Some(())
}
