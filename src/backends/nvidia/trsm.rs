//! TRSM on tensor cores in one launch, in which each group waits for the tiles before its own.

use super::TRSM;
use super::cards::flops_per_microsecond;
use super::tile::{Tile, chosen, keeps_alignment, local_limit, suits_tensor_cores};
use crate::plan::places::{dense, long};
use crate::plan::{Argument, Family, Planned, Planner, System, Target, Unsupported, require};
use crate::types::{Precision, Scalar, Stack};

static KERNEL: Family =
    Family::new(c"nvidia_trsm", &["nvidia/multiply_tensor.cl", "nvidia/main_loop.cl", "nvidia/trsm.cl"]);
static WITHOUT_MAIN_LOOP: Family = Family::new(c"nvidia_trsm", &["nvidia/trsm.cl"]);

/// A tile, with a row for each right-hand side and a column for each unknown, and the microseconds
/// from one diagonal block's solution to the next one's on an H100.
type Candidate = (Tile, f64);

const REAL: &[Candidate] = &[
    (Tile::new([128, 128, 4, 2, 16, 4]), 26.0),
    (Tile::new([64, 128, 4, 2, 16, 3]), 14.7),
    (Tile::new([32, 128, 2, 4, 16, 3]), 11.5),
    (Tile::new([16, 64, 1, 4, 16, 5]), 5.7),
    (Tile::new([32, 32, 2, 2, 16, 3]), 3.6),
];
const COMPLEX: &[Candidate] = &[
    (Tile::new([128, 64, 4, 2, 8, 4]), 26.0),
    (Tile::new([32, 64, 2, 4, 16, 3]), 10.0),
    (Tile::new([32, 32, 2, 2, 8, 3]), 6.0),
];

/// What aligning the pipeline can cost.
const ALIGNMENT: usize = 128;
/// A row's tile was timed on large solves, so those with fewer unknowns or right-hand sides are left to the model.
const LEAST_SIZE_FOR_ROWS: usize = 512;
/// A larger batch of solves is cut into products and smaller ones, since its small tiles reread so much.
const MOST_BATCHED_UNKNOWNS: usize = 256;
const MOST_BATCHED_PANELS: usize = 1 << 20;
/// A warp has the registers for this many real unknowns of its 16 right-hand sides.
const MOST_ONE_BLOCK_SIZE: usize = 96;

pub fn plan(system: &System, planner: &mut Planner) -> Planned {
    let (x, target) = (system.x, &{ **planner });
    let tile = match chosen(target, &TRSM, |_| x.rows.min(x.cols) >= LEAST_SIZE_FOR_ROWS) {
        Some(values) => Tile::from_values(values),
        None if suits_tensor_cores(target.device, target.precision) => {
            fastest_tile(system, target).ok_or(Unsupported)?
        }
        None => return Err(Unsupported),
    };
    launch(system, tile, 1, [0; 2], planner)
}

pub fn plan_batch(alpha: Scalar, [t, x]: [Stack; 2], count: usize, planner: &mut Planner) -> Planned {
    let ((unknowns, sides), precision) = (x.view.shape(), planner.precision);
    require(suits_tensor_cores(planner.device, precision) && unknowns <= MOST_BATCHED_UNKNOWNS)?;
    // Larger members fill the card with the smallest tile, which wastes the least on its diagonal blocks.
    let smallest = fitting(planner).last().map(|(tile, _)| *tile);
    let tile = one_block(x.view.shape(), planner).or(smallest).ok_or(Unsupported)?;
    require(count.saturating_mul(sides.div_ceil(tile.rows)) < MOST_BATCHED_PANELS)?;
    launch(&System { alpha, t: t.view, x: x.view }, tile, count, [t.stride, x.stride], planner)
}

/// A tile that is cut to a small member's size, so that one more unknown never costs a row and a column of tiles.
fn one_block((unknowns, sides): (usize, usize), target: &Target) -> Option<Tile> {
    let warps = sides.div_ceil(sides.div_ceil(MOST_ONE_BLOCK_SIZE)).div_ceil(16).max(2);
    let tile = Tile::new([16 * warps, unknowns.next_multiple_of(8), warps, 1, 8, 2]);
    let has_registers = tile.cols * target.precision.parts() <= MOST_ONE_BLOCK_SIZE;
    (has_registers && local_bytes(&tile, target.precision, false) <= local_limit(target)).then_some(tile)
}

fn launch(system: &System, tile: Tile, count: usize, strides: [usize; 2], planner: &mut Planner) -> Planned {
    let (System { alpha, t, x }, target) = (*system, &{ **planner });
    let is_one_block = count > 1 && x.rows <= tile.cols;
    let early_block = !is_one_block && local_bytes(&tile, target.precision, true) <= local_limit(target);
    let shape = [("EARLY_BLOCK", early_block), ("BATCHED", count > 1), ("ONE_BLOCK", is_one_block)];
    let own = [("UPPER", t.is_upper()), ("UNIT", t.is_unit())].into_iter().chain(shape);
    let defines = tile
        .defines(target, [x.transposed(), t], !is_one_block && keeps_alignment(count, &strides, target.precision), true)
        .into_iter()
        .chain(own.map(|(name, on)| (name, on.into())));

    let panels = count * x.cols.div_ceil(tile.rows);
    let counters = if is_one_block { Argument::Unused } else { planner.counters(1 + panels) };
    let head = [long(x.rows), long(x.cols), Argument::Scalar(alpha)];
    let batch = [count, strides[0], strides[1]].map(long);
    let arguments: [&[Argument]; 5] = [&head, &dense(t), &dense(x), &batch, &[counters]];
    let program = target.program(if is_one_block { &WITHOUT_MAIN_LOOP } else { &KERNEL }, tile.items(), defines);
    planner.launch(&program, panels * x.rows.div_ceil(tile.cols), x.buffer, &arguments)
}

/// The values of `TRSM` that stand for the tiles which a solve chooses from.
pub fn starts(target: &Target) -> Vec<Vec<usize>> {
    fitting(target).map(|(tile, _)| tile.values()).collect()
}

fn fitting(target: &Target) -> impl Iterator<Item = &'static Candidate> {
    let candidates = if target.precision.is_complex() { COMPLEX } else { REAL };
    candidates.iter().filter(|(tile, _)| local_bytes(tile, target.precision, false) <= local_limit(target))
}

fn fastest_tile(system: &System, target: &Target) -> Option<Tile> {
    let (precision, speed) = (target.precision, flops_per_microsecond(target.device, target.precision));
    let time = |(tile, step): &Candidate| {
        let blocks = system.x.rows.div_ceil(tile.cols) as f64;
        let panels = system.x.cols.div_ceil(tile.rows) as f64;
        let arithmetic = tile.cols as f64 * tile.arithmetic_time(precision, speed);
        let product = arithmetic.max(tile.cols as f64 * tile.traffic_time(precision));
        // A step multiplies one block and solves another, which on a slower card is all that it waits for.
        let step = step.max(2.0 * arithmetic);
        let work = panels * blocks * (blocks + 3.0) / 2.0 * product / target.device.compute_units as f64;
        // The chain of diagonal blocks and the products overlap in part; cubes fit the measurements.
        (blocks * step).powi(3) + work.powi(3)
    };
    fitting(target).min_by(|a, b| time(a).total_cmp(&time(b))).map(|(tile, _)| *tile)
}

/// An upper bound on what `kernels/nvidia/trsm.cl` declares.
fn local_bytes(tile: &Tile, precision: Precision, early_block: bool) -> usize {
    let sum_bytes = precision.parts() * size_of::<f64>();
    let pipeline = tile.pipeline_bytes(precision, true);
    let block = tile.cols * (tile.cols + 2) * precision.bytes();
    let handover = tile.rows * (tile.cols - tile.cols / tile.warps_across) * sum_bytes;
    let pivots_and_notices = (tile.cols + 1) * 2 * sum_bytes + ALIGNMENT;
    pivots_and_notices + if early_block { pipeline.max(handover) + block } else { pipeline.max(handover + block) }
}
