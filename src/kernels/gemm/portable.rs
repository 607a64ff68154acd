use super::{Form, Product};
use crate::kernels::Target;
use crate::kernels::arguments::{dense, long, strided};
use crate::kernels::pieces::{piece_size, pieces};
use crate::params::{ParameterSet, Tunable};
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Batch, Mem, Member, Precision, Scalar, View};

static DIRECT: Family =
    family!(c"gemm_direct": "common/strided.cl", "common/member.cl", "common/product.cl", "portable/gemm_direct.cl");
static TILED: Family =
    family!(c"gemm_tiled": "common/lanes.cl", "common/member.cl", "common/product.cl", "portable/gemm_tiled.cl");
static PAD_TRANSPOSE: Family =
    family!(c"pad_transpose": "common/strided.cl", "common/square.cl", "portable/pad_transpose.cl");

/// Deeper copies would leave too few rows in scratch memory to fill a device.
const MOST_COPIED_DEPTH: usize = 4096;
/// Bounds the kernel's 32-bit index within one tile's depth.
const MOST_COPIED_ROWS: usize = 1 << 20;
/// Lost between the two copies.
const ALIGNMENT_SLACK: usize = 256;

pub fn plan(product: &Product, target: &Target, plan: &mut Plan) -> Option<()> {
    let mut members = (0..product.batch.count()).map(|index| product.member(index));
    let can_tile = !product.mirrored && product.a.cols > 0 && prefers_tiled(product, target);
    // The members have one shape, so only the first can fail.
    if can_tile
        && members.clone().all(|member| member.alpha != Scalar::ZERO)
        && members.all(|member| tiled(&alone(product, member), target, plan).is_some())
    {
        return Some(());
    }
    let set = target.tuning.get(Tunable::XgemmDirect)?;
    let [side, down, across] = set.get(["WGD", "MDIMCD", "NDIMCD"]);
    let program = target.program(&DIRECT, down * across, set.pairs().chain(product.defines()));
    let arguments: [&[Argument]; 4] =
        [&product.head(target, plan), &strided(product.a), &strided(product.b), &dense(product.c)];
    plan.launch(program, product.tiles(side, side), &arguments);
    Some(())
}

fn alone<'a>(product: &Product<'a>, Member { offsets, alpha, beta }: Member) -> Product<'a> {
    let (a, b, c) = (product.a.shifted(offsets[0]), product.b.shifted(offsets[1]), product.c.shifted(offsets[2]));
    let form = if matches!(product.form, Form::StridedBatch | Form::ListedBatch) { Form::Plain } else { product.form };
    Product { alpha, a, b, beta, c, form, batch: Batch::SINGLE, ..*product }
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

    // Between pieces of k the sums pass through C, which half precision would round.
    let depth = piece_size(k, if precision == Precision::Half { usize::MAX } else { MOST_COPIED_DEPTH }, tile_depth)?;
    let line_bytes = depth * precision.number_bytes();
    let lines = target.room().checked_sub(ALIGNMENT_SLACK)? / line_bytes;
    let share = |other: usize| (lines / 2).max(lines.saturating_sub(other)).min(MOST_COPIED_ROWS);
    let rows = piece_size(m, share(n.next_multiple_of(tile_cols)), tile_rows)?;
    let cols = piece_size(n, share(rows), tile_cols)?;
    let mut target = *target;
    let [a_start, b_start] =
        [rows, cols].map(|lines| target.reserve(lines * line_bytes, plan) / precision.real_bytes());
    let target = &target;

    let defines = set.pairs().map(|(name, value)| (if name == "VWM" { "LANES" } else { name }, value));
    let program = target.program(&TILED, down * across, defines.chain(product.defines()));
    for ks in pieces(k, depth) {
        let beta = if ks.start == 0 { product.beta } else { Scalar::ONE };
        let padded_depth = ks.len().next_multiple_of(tile_depth);
        for ns in pieces(n, cols) {
            copy(product.b.block(ns.clone(), ks.clone()), (tile_cols, padded_depth), b_start, padding, target, plan);
            for ms in pieces(m, rows) {
                if ns.start == 0 || rows < m {
                    copy(
                        product.a.block(ms.clone(), ks.clone()),
                        (tile_rows, padded_depth),
                        a_start,
                        padding,
                        target,
                        plan,
                    );
                }
                let bounds = match product.form {
                    Form::ZerosInA => product.bounds.within(ms.start, ks.start),
                    Form::ZerosInB => product.bounds.within(ns.start, ks.start),
                    _ => product.bounds.within(ms.start, ns.start),
                };
                let (a, c) = (View { cols: padded_depth, ..product.a }, product.c.block(ms, ns.clone()));
                let piece = Product { a, beta, c, bounds, ..*product };
                let copies = [Argument::Buffer(Mem::SCRATCH), long(a_start), long(b_start)];
                let head = piece.head(target, plan);
                plan.launch(program.clone(), piece.tiles(tile_rows, tile_cols), &[&head, &copies, &dense(c)]);
            }
        }
    }
    Some(())
}

/// Pads `view` to whole tiles at `start` in scratch memory, counted in real numbers.
fn copy(view: View, (tile, depth): (usize, usize), start: usize, set: &ParameterSet, target: &Target, plan: &mut Plan) {
    let [items, per_item] = set.get(["PADTRA_TILE", "PADTRA_WPT"]);
    let (rows, side) = (view.rows.next_multiple_of(tile), items * per_item);
    let to = [long(rows), long(depth), Argument::Buffer(Mem::SCRATCH), long(start)];
    let program = target.program(&PAD_TRANSPOSE, items * items, set.pairs());
    plan.launch(
        program,
        rows.div_ceil(side) * depth.div_ceil(side),
        &[&[long(view.rows), long(view.cols)], &strided(view), &to],
    );
}
