//! TRSM on tensor cores in one launch, in which each group waits for the tiles before its own.

mod candidates;
mod memory;

pub use self::candidates::starts;

use self::candidates::{fastest_tile, fitting, head_starts};
use self::memory::{Placement, fits, lone_bytes};
use super::TRSM;
use super::tile::{Modes, Tile, are_aligned, chosen, suits_tensor_cores};
use crate::plan::places::{dense, long};
use crate::plan::{Argument, Family, Planned, Planner, System, Target, Unsupported, require};
use crate::types::{Mem, Scalar, Stack};

static KERNEL: Family =
    Family::new(c"nvidia_trsm", &["nvidia/multiply_tensor.cl", "nvidia/main_loop.cl", "nvidia/trsm.cl"]);
static WITHOUT_MAIN_LOOP: Family = Family::new(c"nvidia_trsm", &["nvidia/trsm.cl"]);

/// A row's tile was timed on large solves, so those with fewer unknowns or right-hand sides are left to the model.
const LEAST_SIZE_FOR_ROWS: usize = 512;
/// A larger batch of solves is cut into products and smaller ones, since its small tiles reread so much.
const MOST_BATCHED_UNKNOWNS: usize = 256;
const MOST_BATCHED_PANELS: usize = 1 << 20;
/// The counters of one solve's panels lie this far apart, since the cache serves the readers of a line in turn.
const COUNTER_STEP: usize = 32;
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
    launch(system.alpha, [system.t, x].map(|view| Stack { view, stride: 0 }), 1, tile, planner)
}

pub fn plan_batch(alpha: Scalar, [t, x]: [Stack; 2], count: usize, planner: &mut Planner) -> Planned {
    let ((unknowns, sides), precision) = (x.view.shape(), planner.precision);
    require(suits_tensor_cores(planner.device, precision) && unknowns <= MOST_BATCHED_UNKNOWNS)?;
    // Larger members fill the card with the smallest tile, which wastes the least on its diagonal blocks.
    let smallest = fitting(planner).last().map(|candidate| candidate.tile);
    let tile = one_block(x.view.shape(), planner).or(smallest).ok_or(Unsupported)?;
    require(count.saturating_mul(sides.div_ceil(tile.rows)) < MOST_BATCHED_PANELS)?;
    launch(alpha, [t, x], count, tile, planner)
}

/// A tile that is cut to a small member's size, so that one more unknown never costs a row and a column of tiles.
fn one_block((unknowns, sides): (usize, usize), target: &Target) -> Option<Tile> {
    let warps = sides.div_ceil(sides.div_ceil(MOST_ONE_BLOCK_SIZE)).div_ceil(16).max(2);
    let tile = Tile::new([16 * warps, unknowns.next_multiple_of(8), warps, 1, 8, 2]);
    let has_registers = tile.cols * target.precision.parts() <= MOST_ONE_BLOCK_SIZE;
    (has_registers && fits(&tile, Placement::OneBlock, target)).then_some(tile)
}

fn launch(alpha: Scalar, stacks: [Stack; 2], count: usize, tile: Tile, planner: &mut Planner) -> Planned {
    let ([t, x], target) = (stacks.map(|stack| stack.view), &{ **planner });
    let is_one_block = count > 1 && x.rows <= tile.cols;
    let early_block = !is_one_block && fits(&tile, Placement::Early, target);
    let switches =
        [("UPPER", t.is_upper()), ("UNIT", t.is_unit()), ("EARLY_BLOCK", early_block), ("ONE_BLOCK", is_one_block)];
    let lone = ("LONE_BYTES", if is_one_block { 0 } else { lone_bytes(&tile, target) });
    let own = switches.map(|(name, on)| (name, on.into())).into_iter().chain([lone]);
    let aligned = !is_one_block && are_aligned(&stacks, count, target.precision);
    let modes = Modes::of([x.transposed(), t], target.precision);
    let defines = tile.defines(target, modes.opened(1, target.precision), aligned, true);
    let family = if is_one_block { &WITHOUT_MAIN_LOOP } else { &KERNEL };
    let program = target.program(family, tile.items(), defines.into_iter().chain(own));

    let [blocks, panels] = [x.rows.div_ceil(tile.cols), count * x.cols.div_ceil(tile.rows)];
    let wanted = head_starts(&tile, [blocks, panels], target);
    let sums_bytes = wanted * tile.rows * tile.cols * target.precision.parts() * size_of::<f64>();
    let (head_starts, sums_offset, scratch) = if (1..=planner.room()).contains(&sums_bytes) {
        (wanted, planner.reserve(sums_bytes)?, Argument::Buffer(Mem::SCRATCH))
    } else {
        (0, 0, Argument::Unused)
    };
    // With more panels than multiprocessors, few groups ever wait.
    let step = if panels <= target.device.compute_units { COUNTER_STEP } else { 1 };
    let counters = if is_one_block { Argument::Unused } else { planner.counters((1 + panels) * step + head_starts) };
    let head = [long(x.rows), long(x.cols), Argument::Scalar(alpha)];
    let tail = [count, stacks[0].stride, stacks[1].stride, step, modes.bits(), head_starts, sums_offset].map(long);
    let arguments: [&[Argument]; 5] = [&head, &dense(t), &dense(x), &tail, &[scratch, counters]];
    planner.launch(&program, panels * blocks + head_starts, x.buffer, &arguments)
}
