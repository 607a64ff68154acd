use once_cell::sync::Lazy;

use super::{Form, Product};
use crate::kernels::arguments::{dense, long, strided, structure};
use crate::kernels::pieces::{piece_size, pieces};
use crate::kernels::{Problem, Target};
use crate::params::{ParameterSet, Tunable};
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Batch, Mem, Member, Precision, Scalar, View};

static DIRECT: Family = family!(c"gemm_direct":
    "common/strided.cl", "common/structured.cl", "common/member.cl", "common/product.cl", "portable/gemm_direct.cl",
);
static TILED: Family = family!(c"gemm_tiled": "common/member.cl", "common/product.cl", "portable/gemm_tiled.cl");
static PAD_TRANSPOSE: Family =
    family!(c"pad_transpose": "common/strided.cl", "common/square.cl", "portable/pad_transpose.cl");

/// Deeper copies would leave too few rows in scratch memory to fill a device.
const MOST_COPIED_DEPTH: usize = 4096;
/// Bounds the kernel's 32-bit index within one tile's depth.
const MOST_COPIED_ROWS: usize = 1 << 20;
/// What a driver that cuts long loops short can sum in one launch, at about one turn for each term.
const SHORT_DEPTH: usize = 1 << 15;
/// The tile for a half-stored input. With one sum per item, even a small product spreads over the device.
static SMALL_TILE: Lazy<ParameterSet> =
    Lazy::new(|| ParameterSet::from_values(Tunable::XgemmDirect, &[4, 16, 16, 16, 16, 1, 1, 1, 1, 16]));
/// The terms that such a group can sum in the time of a second launch, with two groups to a compute unit.
const MOST_SMALL_TERMS: usize = 224;
/// Lost between the two copies.
const ALIGNMENT_SLACK: usize = 256;

pub fn plan(product: &Product, target: &Target, plan: &mut Plan) -> Option<()> {
    let mut members = (0..product.batch.count()).map(|index| product.member(index));
    if target.device.cuts_loops_short() && product.a.cols > SHORT_DEPTH {
        return members.try_for_each(|member| in_short_sums(&alone(product, member), target, plan));
    }
    let can_tile = !product.mirrored && product.a.cols > 0 && prefers_tiled(product, target);
    // The members have one shape, so only the first can fail.
    if can_tile
        && members.clone().all(|member| member.alpha != Scalar::ZERO)
        && members.all(|member| tiled(&alone(product, member), target, plan).is_some())
    {
        return Some(());
    }
    direct(product, target.tuning.get(Tunable::XgemmDirect)?, &[], target, plan);
    Some(())
}

pub fn half_stored(product: &Product, target: &Target, plan: &mut Plan) -> Option<()> {
    let (device, [side]) = (target.device, SMALL_TILE.of(Tunable::XgemmDirect, ["WGD"]));
    let rounds = product.tiles(side, side).div_ceil(2 * device.compute_units);
    let is_small = rounds.saturating_mul(product.a.cols) <= MOST_SMALL_TERMS;
    (is_small && side * side <= device.max_group_items && !target.is_cpu() && !target.frugal).then(|| {
        let inputs = [product.a, product.b];
        let [a, b] = inputs.map(|x| if x.is_upper() { x.transposed().conjugated_if(x.is_hermitian()) } else { x });
        direct(&Product { a, b, ..*product }, &SMALL_TILE, &inputs.map(structure).map(long), target, plan);
    })
}

/// `structures` is empty, or has one for each input, which must store its lower triangle.
fn direct(product: &Product, set: &ParameterSet, structures: &[Argument], target: &Target, plan: &mut Plan) {
    let [side, down, across] = set.get(["WGD", "MDIMCD", "NDIMCD"]);
    let defines = set.pairs().chain(product.defines()).chain([("HALF_STORED", (!structures.is_empty()).into())]);
    let program = target.program(&DIRECT, down * across, defines);
    let arguments: [&[Argument]; 5] =
        [&product.head(target, plan), &strided(product.a), &strided(product.b), &dense(product.c), structures];
    plan.launch(program, product.tiles(side, side), &arguments);
}

fn alone<'a>(product: &Product<'a>, Member { offsets, alpha, beta }: Member) -> Product<'a> {
    let (a, b, c) = (product.a.shifted(offsets[0]), product.b.shifted(offsets[1]), product.c.shifted(offsets[2]));
    let form = if matches!(product.form, Form::StridedBatch | Form::ListedBatch) { Form::Plain } else { product.form };
    Product { alpha, a, b, beta, c, form, batch: Batch::SINGLE, ..*product }
}

fn in_short_sums(product: &Product, target: &Target, plan: &mut Plan) -> Option<()> {
    pieces(product.a.cols, SHORT_DEPTH).try_for_each(|ks| {
        let [a, b] = [product.a, product.b].map(|view| view.block(0..view.rows, ks.clone()));
        let beta = if ks.start == 0 { product.beta } else { Scalar::ONE };
        let has_zeros = matches!(product.form, Form::ZerosInA | Form::ZerosInB);
        let bounds = product.bounds.within(0, if has_zeros { ks.start } else { 0 });
        Product { a, b, beta, bounds, ..*product }.plan(target, plan)
    })
}

/// Overriding just one of the two kernels selects it at every size.
fn prefers_tiled(product: &Product, target: &Target) -> bool {
    let kernels = [Tunable::Xgemm, Tunable::XgemmDirect, Tunable::GemmRoutine];
    match kernels.map(|kernel| target.tuning.is_overridden(kernel)) {
        [tiled, direct, false] if tiled != direct => tiled,
        _ => target.tuning.get(Tunable::GemmRoutine).is_some_and(|set| {
            let [threshold] = set.get(["XGEMM_MIN_INDIRECT_SIZE"]);
            product.sizes().into_iter().fold(1, usize::saturating_mul) >= threshold.saturating_pow(3)
        }),
    }
}

/// Works through pieces of A and B that fit in scratch memory together. Adds nothing if it returns `None`.
fn tiled(product: &Product, target: &Target, plan: &mut Plan) -> Option<()> {
    let (set, padding) = (target.tuning.get(Tunable::Xgemm)?, target.tuning.get(Tunable::Padtranspose)?);
    let [tile_rows, tile_cols, kwg, kreg, down, across] = set.get(["MWG", "NWG", "KWG", "KREG", "MDIMC", "NDIMC"]);
    let ([m, n, k], tile_depth, precision) = (product.sizes(), kwg * kreg, target.precision);

    // A driver need not unroll anything, and then each term takes a turn for each of an item's sums and loads.
    let turns_per_term = (tile_rows / down + 2) * (tile_cols / across + 2);
    let longest_sum = if target.device.cuts_loops_short() { SHORT_DEPTH / turns_per_term } else { usize::MAX };
    // Between pieces of k the sums pass through C, which half precision would round.
    let is_half = precision == Precision::Half;
    let depth = piece_size(k, if is_half { longest_sum } else { longest_sum.min(MOST_COPIED_DEPTH) }, tile_depth)?;
    if is_half && depth < k {
        return None;
    }
    let line_bytes = depth * precision.number_bytes();
    let lines = target.room().checked_sub(ALIGNMENT_SLACK)? / line_bytes;
    // A buffer over the host's memory may be aligned only for its elements, and these are vector loads.
    let may_skip_copies = !target.device.claims_host_memory;
    let [a_width, b_width] = set.get(["VWM", "VWN"]);
    let is_ready = |view: View, tile: usize, width: usize| {
        let is_plain = matches!(precision, Precision::Single | Precision::Double) && !view.is_row_major();
        let multiples = [(view.rows, tile), (view.cols, tile_depth), (view.offset, width), (view.ld, width)];
        may_skip_copies
            && is_plain
            && view.ld <= MOST_COPIED_ROWS
            && multiples.iter().all(|&(size, unit)| size.is_multiple_of(unit))
    };
    let (a_is_ready, b_is_ready) = (is_ready(product.a, tile_rows, a_width), is_ready(product.b, tile_cols, b_width));
    let share = |other: usize| (lines / 2).max(lines.saturating_sub(other)).min(MOST_COPIED_ROWS);
    let rows = if a_is_ready {
        m
    } else {
        piece_size(m, share(if b_is_ready { 0 } else { n.next_multiple_of(tile_cols) }), tile_rows)?
    };
    let cols = if b_is_ready { n } else { piece_size(n, share(if a_is_ready { 0 } else { rows }), tile_cols)? };
    let mut target = *target;
    let [a_space, b_space] = [(a_is_ready, rows), (b_is_ready, cols)].map(|(is_ready, lines)| {
        (!is_ready).then(|| target.reserve(lines * line_bytes, plan) / precision.real_bytes())
    });
    let target = &target;

    let program = target.program(&TILED, down * across, set.pairs().chain(product.defines()));
    for ks in pieces(k, depth) {
        let beta = if ks.start == 0 { product.beta } else { Scalar::ONE };
        let padded_depth = ks.len().next_multiple_of(tile_depth);
        for ns in pieces(n, cols) {
            let b =
                Piece { view: product.b.block(ns.clone(), ks.clone()), tile: tile_cols, padded_depth, space: b_space };
            b.copy(padding, target, plan);
            for ms in pieces(m, rows) {
                let a = Piece {
                    view: product.a.block(ms.clone(), ks.clone()),
                    tile: tile_rows,
                    padded_depth,
                    space: a_space,
                };
                if ns.start == 0 || rows < m {
                    a.copy(padding, target, plan);
                }
                let bounds = match product.form {
                    Form::ZerosInA => product.bounds.within(ms.start, ks.start),
                    Form::ZerosInB => product.bounds.within(ns.start, ks.start),
                    _ => product.bounds.within(ms.start, ns.start),
                };
                let c = product.c.block(ms, ns.clone());
                let part = Product { a: View { cols: padded_depth, ..a.view }, beta, c, bounds, ..*product };
                let arguments: [&[Argument]; 4] = [&part.head(target, plan), &a.arguments(), &b.arguments(), &dense(c)];
                plan.launch(program.clone(), part.tiles(tile_rows, tile_cols), &arguments);
            }
        }
    }
    Some(())
}

/// A piece of an input, as the tiled kernel reads it.
struct Piece {
    view: View,
    tile: usize,
    padded_depth: usize,
    /// Where its copy starts in scratch memory, in real numbers. `None` if it has that form already.
    space: Option<usize>,
}

impl Piece {
    fn padded_rows(&self) -> usize {
        self.view.rows.next_multiple_of(self.tile)
    }

    fn arguments(&self) -> [Argument; 3] {
        self.space
            .map_or(dense(self.view), |start| [Argument::Buffer(Mem::SCRATCH), long(start), long(self.padded_rows())])
    }

    fn copy(&self, set: &ParameterSet, target: &Target, plan: &mut Plan) {
        let Some(start) = self.space else { return };
        let [items, per_item] = set.get(["PADTRA_TILE", "PADTRA_WPT"]);
        let (rows, depth, side) = (self.padded_rows(), self.padded_depth, items * per_item);
        let (sizes, to) = (
            [self.view.rows, self.view.cols].map(long),
            [long(rows), long(depth), Argument::Buffer(Mem::SCRATCH), long(start)],
        );
        let program = target.program(&PAD_TRANSPOSE, items * items, set.pairs());
        plan.launch(program, rows.div_ceil(side) * depth.div_ceil(side), &[&sizes, &strided(self.view), &to]);
        plan.wrote_to(Mem::SCRATCH);
    }
}
