use super::{Form, Product, split};
use crate::kernels::arguments::dense;
use crate::kernels::nvidia_tile::{Tile, is_aligned, local_limit, suits_tensor_cores};
use crate::kernels::{MatrixCopy, Problem, Target};
use crate::params::Tunable;
use crate::runtime::{Family, Plan};
use crate::types::{Batch, Layout, Precision, Scalar, View};

macro_rules! with_multiplier {
    ($($multiplier:literal),*) => {
        family!(c"nvidia_gemm":
            "common/member.cl", "common/product.cl", "nvidia/await.cl", "nvidia/ptx.cl", "nvidia/shuffle.cl",
            "nvidia/tile.cl", "nvidia/feed.cl", $($multiplier,)* "nvidia/main_loop.cl", "nvidia/window.cl", "nvidia/gemm.cl",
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

/// A tile, and the share of full speed that its main loop reaches when the cache keeps up.
type Candidate = (Tile, f64);

const REAL_TENSOR: &[Candidate] = &[
    (Tile::new([128, 128, 4, 2, 16, 4]), 1.0),
    (Tile::new([128, 64, 4, 2, 16, 4]), 0.97),
    (Tile::new([64, 64, 2, 2, 16, 4]), 0.93),
    (Tile::new([128, 32, 4, 1, 16, 4]), 0.85),
    (Tile::new([32, 128, 1, 4, 16, 4]), 0.85),
    (Tile::new([32, 32, 2, 2, 16, 4]), 0.6),
];
const COMPLEX_TENSOR: &[Candidate] = &[
    (Tile::new([128, 64, 4, 2, 16, 3]), 1.0),
    (Tile::new([64, 64, 2, 2, 8, 3]), 0.96),
    (Tile::new([128, 32, 4, 1, 8, 3]), 0.92),
    (Tile::new([32, 128, 1, 4, 8, 3]), 0.92),
    (Tile::new([64, 32, 2, 2, 8, 4]), 0.88),
    (Tile::new([32, 32, 2, 2, 8, 3]), 0.9),
];
const REAL_PLAIN: &[Candidate] = &[(Tile::new([128, 128, 2, 4, 8, 4]), 0.83), (Tile::new([64, 64, 2, 2, 8, 4]), 0.68)];
const COMPLEX_PLAIN: &[Candidate] = &[(Tile::new([128, 128, 2, 4, 8, 4]), 0.8), (Tile::new([64, 64, 2, 2, 8, 4]), 0.7)];

const HALF_TENSOR: &[Candidate] = &[
    (Tile::new([256, 128, 4, 2, 64, 3]), 1.0),
    (Tile::new([128, 128, 2, 2, 64, 3]), 0.9),
    (Tile::new([128, 64, 2, 2, 64, 3]), 0.55),
    (Tile::new([64, 64, 2, 2, 32, 4]), 0.4),
];

/// Warp groups, and for want of local memory the smallest of the others.
const HALF_ON_SM90: &[Candidate] = &[
    (Tile::new([128, 256, 8, 1, 64, 4]), 1.45),
    (Tile::new([192, 192, 12, 1, 64, 4]), 1.38),
    (Tile::new([128, 128, 8, 1, 64, 6]), 1.28),
    (Tile::new([192, 128, 12, 1, 64, 4]), 1.27),
    (Tile::new([64, 128, 4, 1, 64, 4]), 1.05),
    (Tile::new([64, 64, 4, 1, 64, 6]), 0.8),
    (Tile::new([64, 64, 2, 2, 32, 4]), 0.4),
];

/// What a split's second launch costs.
const SPLIT_MICROSECONDS: f64 = 8.0;
/// Each part also fills and drains its own pipeline.
const SPLIT_SLOWDOWN: f64 = 1.05;
/// Below both of these the portable kernel is done sooner than two copies.
const LEAST_COPIED_VOLUME: usize = 1 << 25;
const LEAST_COPIED_DEPTH: usize = 192;
/// Lost between the two copies.
const ALIGNMENT_SLACK: usize = 512;

pub fn plan(product: &Product, target: &Target, plan: &mut Plan) -> Option<()> {
    let (is_half, inputs) = (target.precision == Precision::Half, [product.a, product.b]);
    let aligned = [0, 1].iter().all(|&input| product.batch.keeps_alignment(input, 16 / target.precision.bytes()));
    // No asynchronous copy is as small as one half.
    if is_half && !(aligned && inputs.iter().all(|&input| is_aligned(input, target.precision))) {
        return on_aligned_copies(product, target, plan);
    }
    plan_on(product, inputs, aligned, target, plan)
}

/// Copies the inputs that are not aligned. Their lines then run along the outer index, where what
/// lies past the end reaches only unused sums.
fn on_aligned_copies(product: &Product, target: &Target, plan: &mut Plan) -> Option<()> {
    let ([m, n, k], mut target) = (product.sizes(), *target);
    let bytes = (target.aligned_ld(m) + target.aligned_ld(n)).checked_mul(k * target.precision.bytes())?;
    let is_large = m.saturating_mul(n).saturating_mul(k) >= LEAST_COPIED_VOLUME || k >= LEAST_COPIED_DEPTH;
    if !is_large || product.batch != Batch::SINGLE || bytes > target.room().saturating_sub(ALIGNMENT_SLACK) {
        return None;
    }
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
    let ((tile, parts), on_tensor_cores) = match target.tuning.get(Tunable::NvidiaGemm) {
        Some(set) => ((Tile::from_parameters(set), 1), is_half || set.get(["DOUBLE_SUMS"]) == [1]),
        None => (fastest_tile(product, target)?, suits_tensor_cores(target)),
    };
    let family = match (is_half, on_tensor_cores) {
        _ if tile.suits_warp_groups(target) => &WARP_GROUPS,
        _ if !tile.rows.is_power_of_two() => return None,
        (true, _) => &HALF,
        (false, true) => &ON_TENSOR_CORES,
        (false, false) => &PLAIN,
    };
    let multiply = |product: &Product, plan: &mut Plan| {
        let wanted = product.wanted_tiles(tile.rows, tile.cols);
        let forms = [("ONLY_WANTED", wanted.is_some().into()), product.real_diagonal(target)];
        let defines = tile.defines(target, inputs, aligned, on_tensor_cores).into_iter().chain(product.defines());
        let groups = wanted.unwrap_or_else(|| product.tiles(tile.rows, tile.cols));
        let arguments: [&[_]; 4] =
            [&product.head(target, plan), &dense(product.a), &dense(product.b), &dense(product.c)];
        plan.launch(target.program(family, tile.items(), defines.chain(forms)), groups, &arguments);
        plan.wrote_to(product.c.buffer);
    };
    if parts > 1 {
        split::plan(product, parts, target, plan, multiply);
    } else {
        multiply(product, plan);
    }
    Some(())
}

/// The tile, and the parts of k, with which the busiest multiprocessor finishes first.
fn fastest_tile(product: &Product, target: &Target) -> Option<(Tile, usize)> {
    let (on_tensor_cores, precision, units) =
        (suits_tensor_cores(target), target.precision, target.device.compute_units);
    let candidates = match (on_tensor_cores, precision.is_complex()) {
        _ if precision == Precision::Half && target.device.sm == Some(90) => HALF_ON_SM90,
        _ if precision == Precision::Half => HALF_TENSOR,
        (true, false) => REAL_TENSOR,
        (true, true) => COMPLEX_TENSOR,
        (false, false) => REAL_PLAIN,
        (false, true) => COMPLEX_PLAIN,
    };
    let most_parts = split::most_parts(product, target);
    let terms = product.a.cols.max(1) * if product.mirrored { 2 } else { 1 };
    let timed = |&(tile, speed): &Candidate| {
        let mut tiles = product.tiles(tile.rows, tile.cols);
        if product.form == Form::TriangleOfC {
            let about_half = (tiles + product.c.rows.div_ceil(tile.rows.min(tile.cols))) / 2;
            tiles = product.wanted_tiles(tile.rows, tile.cols).unwrap_or(about_half);
        }
        // More parts either fill the device, or even out its last round.
        let filling = units / tiles;
        let choices = [1, filling, 2 * units / tiles, filling.max(2), filling.max(3), filling.max(4)];
        choices.into_iter().take(if most_parts > 1 { choices.len() } else { 1 }).map(move |parts| {
            let parts = parts.clamp(1, most_parts);
            let each = (tiles * parts) as f64 / units as f64;
            let arithmetic = (tiles * parts).div_ceil(units) as f64 * tile.arithmetic_time(precision) / speed;
            let per_k = arithmetic.max(each * tile.traffic_time(precision)).max(tile.waiting_time());
            // The partial sums are written and read again.
            let adding = SPLIT_MICROSECONDS
                + each * tile.traffic_time(precision) * (2 * tile.rows * tile.cols / (tile.rows + tile.cols)) as f64;
            let multiplying = per_k * terms as f64 / parts as f64;
            (if parts > 1 { SPLIT_SLOWDOWN * (multiplying + adding) } else { multiplying }, tile, parts)
        })
    };
    let fitting =
        candidates.iter().filter(|(tile, _)| tile.pipeline_bytes(precision, on_tensor_cores) <= local_limit(target));
    fitting.flat_map(timed).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tile, parts)| (tile, parts))
}
