use std::ops::Range;

use super::Product;
use crate::kernels::Target;
use crate::kernels::arguments::{dense, long, strided};
use crate::params::{ParameterSet, Tunable};
use crate::runtime::{Argument, Family, Plan, SCRATCH_LIMIT};
use crate::types::{Precision, Scalar, View};

static DIRECT: Family = Family {
    entry: c"gemm_direct",
    sources: &[source!("common/strided.cl"), source!("common/tile_order.cl"), source!("portable/gemm_direct.cl")],
};
static TILED: Family = Family {
    entry: c"gemm_tiled",
    sources: &[source!("common/lanes.cl"), source!("common/tile_order.cl"), source!("portable/gemm_tiled.cl")],
};
static PAD_TRANSPOSE: Family =
    Family { entry: c"pad_transpose", sources: &[source!("common/strided.cl"), source!("portable/pad_transpose.cl")] };

/// Deeper copies would leave too few rows in scratch memory to fill a device.
const MOST_COPIED_DEPTH: usize = 4096;
/// Bounds the kernel's 32-bit index within one tile's depth.
const MOST_COPIED_ROWS: usize = 1 << 20;
/// The widest vector, in real numbers; the copy of B starts on a multiple of it.
const COPY_ALIGNMENT: usize = 16;

pub fn plan(product: &Product, target: &Target, plan: &mut Plan) -> Option<()> {
    if prefers_tiled(product, target) && tiled(product, target, plan).is_some() {
        return Some(());
    }
    let set = target.tuning.get(Tunable::XgemmDirect)?;
    let [side, down, across] = set.get(["WGD", "MDIMCD", "NDIMCD"]);
    let arguments: [&[Argument]; 4] = [&product.head(), &strided(product.a), &strided(product.b), &dense(product.c)];
    plan.launch(target.program(&DIRECT, down * across, set.pairs()), product.tiles(side, side), &arguments);
    Some(())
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
    let budget = SCRATCH_LIMIT.min(1 << target.device.max_buffer_bytes.max(1).ilog2().min(30));
    let lines = budget.checked_sub(COPY_ALIGNMENT * precision.real_bytes())? / (depth * precision.number_bytes());
    let share = |other: usize| (lines / 2).max(lines.saturating_sub(other)).min(MOST_COPIED_ROWS);
    let rows = piece_size(m, share(n.next_multiple_of(tile_cols)), tile_rows)?;
    let cols = piece_size(n, share(rows), tile_cols)?;
    let b_start = (rows * depth * precision.parts()).next_multiple_of(COPY_ALIGNMENT);
    let bytes = b_start * precision.real_bytes() + cols * depth * precision.number_bytes();
    plan.scratch_bytes = plan.scratch_bytes.max(bytes);

    let defines = set.pairs().map(|(name, value)| (if name == "VWM" { "LANES" } else { name }, value));
    let program = target.program(&TILED, down * across, defines);
    for ks in pieces(k, depth) {
        let beta = if ks.start == 0 { product.beta } else { Scalar::ONE };
        let padded_depth = ks.len().next_multiple_of(tile_depth);
        for ns in pieces(n, cols) {
            copy(product.b.block(ns.clone(), ks.clone()), (tile_cols, padded_depth), b_start, padding, target, plan);
            for ms in pieces(m, rows) {
                if ns.start == 0 || rows < m {
                    copy(product.a.block(ms.clone(), ks.clone()), (tile_rows, padded_depth), 0, padding, target, plan);
                }
                let c = product.c.block(ms, ns.clone());
                let sizes = [c.rows, c.cols, padded_depth].map(long);
                let scalars = [product.alpha, beta].map(Argument::Scalar);
                let copies = [Argument::Scratch, long(0), long(b_start)];
                let groups = c.rows.div_ceil(tile_rows) * c.cols.div_ceil(tile_cols);
                plan.launch(program.clone(), groups, &[&sizes, &scalars, &copies, &dense(c)]);
            }
        }
    }
    Some(())
}

/// Pads `view` to whole tiles at `start` in scratch memory, counted in real numbers.
fn copy(view: View, (tile, depth): (usize, usize), start: usize, set: &ParameterSet, target: &Target, plan: &mut Plan) {
    let [items, per_item] = set.get(["PADTRA_TILE", "PADTRA_WPT"]);
    let (rows, side) = (view.rows.next_multiple_of(tile), items * per_item);
    let to = [long(rows), long(depth), Argument::Scratch, long(start)];
    let program = target.program(&PAD_TRANSPOSE, items * items, set.pairs());
    plan.launch(
        program,
        rows.div_ceil(side) * depth.div_ceil(side),
        &[&[long(view.rows), long(view.cols)], &strided(view), &to],
    );
}

/// The size, in whole `unit`s and at most `most`, that cuts `total` into the fewest equal pieces.
fn piece_size(total: usize, most: usize, unit: usize) -> Option<usize> {
    let units = total.div_ceil(unit);
    (most >= unit).then(|| units.div_ceil(units.div_ceil(most / unit)) * unit)
}

fn pieces(total: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..total).step_by(size).map(move |start| start..total.min(start + size))
}
