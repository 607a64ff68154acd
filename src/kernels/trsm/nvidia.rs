use super::System;
use crate::kernels::Target;
use crate::kernels::arguments::{dense, long};
use crate::kernels::nvidia_tile::{Tile, local_limit, suits_tensor_cores};
use crate::params::Tunable;
use crate::runtime::{Argument, Family, Plan};
use crate::types::Precision;

static TRSM: Family = Family {
    entry: c"nvidia_trsm",
    sources: &[
        source!("common/pivot.cl"),
        source!("nvidia/ptx.cl"),
        source!("nvidia/tile.cl"),
        source!("nvidia/feed.cl"),
        source!("nvidia/multiply_tensor.cl"),
        source!("nvidia/main_loop.cl"),
        source!("nvidia/window.cl"),
        source!("nvidia/substitute.cl"),
        source!("nvidia/trsm.cl"),
    ],
};

/// A tile has a row for each right-hand side and a column for each unknown.
struct Candidate {
    tile: Tile,
    /// Microseconds from one diagonal block's solution to the next one's.
    step: f64,
    /// Microseconds that a busy multiprocessor spends on a tile for each earlier block.
    product: f64,
}

const REAL: &[Candidate] = &[
    Candidate { tile: Tile::new([128, 128, 4, 2, 16, 4]), step: 22.0, product: 9.5 },
    Candidate { tile: Tile::new([64, 64, 4, 1, 16, 3]), step: 6.0, product: 2.0 },
    Candidate { tile: Tile::new([32, 32, 2, 2, 16, 3]), step: 3.5, product: 0.5 },
];
const COMPLEX: &[Candidate] = &[
    Candidate { tile: Tile::new([128, 64, 4, 2, 8, 4]), step: 22.0, product: 9.5 },
    Candidate { tile: Tile::new([32, 32, 2, 2, 8, 3]), step: 5.0, product: 1.0 },
];

/// Adds nothing if it returns `None`.
pub fn plan(system: &System, target: &Target, plan: &mut Plan) -> Option<()> {
    let System { alpha, t, x } = *system;
    let tile = match target.tuning.get(Tunable::NvidiaTrsm) {
        Some(set) => Tile::from_parameters(set),
        None if suits_tensor_cores(target) => fastest_tile(system, target)?,
        None => return None,
    };
    let early_block = local_bytes(&tile, target.precision, true) <= local_limit(target);
    let own = [("UPPER", t.is_upper()), ("UNIT", t.is_unit()), ("EARLY_BLOCK", early_block)];
    let defines = tile.defines(target, x.transposed(), t.view, true).into_iter().chain(own.map(|(name, on)| (name, on.into())));

    let panels = x.cols.div_ceil(tile.rows);
    plan.counter_bytes = plan.counter_bytes.max((1 + panels) * size_of::<u32>());
    let head = [long(x.rows), long(x.cols), Argument::Scalar(alpha)];
    let arguments: [&[Argument]; 4] = [&head, &dense(t.view), &dense(x), &[Argument::Counters]];
    plan.launch(target.program(&TRSM, tile.items(), defines), panels * x.rows.div_ceil(tile.cols), &arguments);
    Some(())
}

fn fastest_tile(system: &System, target: &Target) -> Option<Tile> {
    let time = |candidate: &Candidate| {
        let blocks = system.x.rows.div_ceil(candidate.tile.cols) as f64;
        let panels = system.x.cols.div_ceil(candidate.tile.rows) as f64;
        let chain = blocks * candidate.step;
        let work = panels * blocks * (blocks + 1.0) / 2.0 * candidate.product / target.device.compute_units as f64;
        chain.hypot(work)
    };
    let candidates = if target.precision.is_complex() { COMPLEX } else { REAL };
    let fitting = candidates.iter().filter(|c| local_bytes(&c.tile, target.precision, false) <= local_limit(target));
    fitting.min_by(|a, b| time(a).total_cmp(&time(b))).map(|candidate| candidate.tile)
}

/// An upper bound on what `kernels/nvidia/trsm.cl` declares.
fn local_bytes(tile: &Tile, precision: Precision, early_block: bool) -> usize {
    let sum_bytes = precision.parts() * size_of::<f64>();
    let pipeline = tile.pipeline_bytes(precision, true);
    let block = tile.cols * (tile.cols + 2) * precision.bytes();
    let handover = tile.rows * (tile.cols - tile.cols / tile.warps_across) * sum_bytes;
    let pivots_and_notices = (tile.cols + 1) * 2 * sum_bytes;
    pivots_and_notices + if early_block { pipeline.max(handover) + block } else { pipeline.max(handover + block) }
}
