//! The kernel that solves by substitution, for TRSM and the vector solves alike: its tiles and its launch.

use std::ops::Range;

use crate::backends::common::Lines;
use crate::cl::DeviceKind;
use crate::plan::places::{flag, long};
use crate::plan::{Argument, Family, Planned, Planner, Program, Target, Unsupported};
use crate::types::{Mem, Scalar, Storage, View};

static SUBSTITUTE: Family = Family::new(c"substitute", &["portable/substitute.cl"]);

/// A group this large keeps one compute unit busy.
pub const MOST_ITEMS: usize = 256;
/// A CPU gains nothing from large groups or from long unrolled steps, which take it long to compile.
const CPU_ITEMS: usize = 64;
const CPU_DEPTH: usize = 4;
const FALLBACK_ITEMS: usize = 16;

/// The parameters of `kernels/portable/substitute.cl`, all powers of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// The size of a group, which holds as many unknowns of each of its right-hand sides at a time.
    pub items: usize,
    /// An item's unknowns and right-hand sides.
    pub rows: usize,
    pub cols: usize,
    /// The unknowns that are solved between two barriers.
    pub depth: usize,
}

impl Tile {
    /// The most unknowns in a step for which the device has registers.
    pub fn most_depth(target: &Target) -> usize {
        match target.device.kind {
            DeviceKind::Cpu => CPU_DEPTH,
            _ if has_many_registers(target) => 16 / target.precision.parts(),
            _ => 64 / target.precision.number_bytes(),
        }
    }

    /// The right-hand sides of a group.
    pub fn sides(&self) -> usize {
        self.rows * self.cols
    }

    /// The largest tile, up to this one, that the device can run.
    pub fn fitted(self, target: &Target) -> Planned<Self> {
        let device = target.device;
        let wanted = if device.compiles_barriers_slowly() { Self { rows: 1, cols: 1, depth: 1, ..self } } else { self };
        let most_items = match (target.is_fallback, device.kind == DeviceKind::Cpu) {
            (true, _) if device.suits_single_items() => 1,
            (true, _) => FALLBACK_ITEMS,
            (false, true) => CPU_ITEMS,
            (false, false) => MOST_ITEMS,
        };
        let largest = self.items.min(most_items).min(device.max_group_items).ilog2();
        let mut tiles = (0..=largest).rev().map(|exponent| {
            let items = 1 << exponent;
            let (depth, cols) = (wanted.depth.min(items), wanted.cols.min(items));
            Self { items, rows: wanted.rows.min(depth).min(items / cols), cols, depth }
        });
        tiles.find(|tile| tile.local_bytes(target) <= device.local_bytes).ok_or(Unsupported)
    }

    /// An upper bound on what the kernel declares: a padded panel, a corner, two padded steps and the diagonal.
    fn local_bytes(&self, target: &Target) -> usize {
        let numbers = self.depth * (self.items + self.depth + 2 * self.sides()) + 2 * self.items;
        numbers * target.precision.number_bytes() + 3 * 16 * self.depth
    }

    pub fn program(&self, t: View, is_vector: bool, target: &Target) -> Program {
        let Self { items, rows, cols, depth } = *self;
        // Other compilers load a whole unrolled step into registers first.
        let unrolled = if rows == 1 || has_many_registers(target) { depth } else { depth.div_ceil(4) };
        let shape = [("ITEMS", items), ("ROWS", rows), ("COLS", cols), ("DEPTH", depth), ("UNROLLED", unrolled)];
        let switches = [("BANDED", matches!(t.storage, Storage::Band { .. }).into()), ("IS_VECTOR", is_vector.into())];
        target.program(&SUBSTITUTE, items, shape.into_iter().chain(switches).chain(Lines::stored(t).defines()))
    }
}

/// NVIDIA's compiler gives an item up to 255 registers, where others spill beyond 128.
pub fn has_many_registers(target: &Target) -> bool {
    target.device.sm.is_some()
}

/// Right-hand sides, with a row for each unknown. Offset and steps count elements.
#[derive(Clone, Copy)]
pub struct Sides {
    pub buffer: Mem,
    pub offset: usize,
    pub row_step: i64,
    pub col_step: i64,
    pub count: usize,
}

/// One launch, which solves for `unknowns` with the diagonal block of `t` that they span.
pub struct Substitution {
    pub alpha: Scalar,
    pub t: View,
    pub x: Sides,
    pub unknowns: Range<usize>,
}

impl Substitution {
    /// `program` is that of `tile`.
    pub fn launch(&self, tile: &Tile, program: &Program, planner: &mut Planner) -> Planned {
        let Self { alpha, t, x, ref unknowns } = *self;
        // The kernel knows only lower triangles, so it walks an upper one backwards from its last unknown.
        let (first, direction) = if t.is_upper() { (unknowns.end as i64 - 1, -1) } else { (unknowns.start as i64, 1) };
        let lines = Lines::stored(t);
        let [start, next, after_next] = [0, 1, 2].map(|turn| lines.start_of(first + turn * direction));
        let line_step = next.wrapping_sub(start);
        let curve = after_next.wrapping_sub(next).wrapping_sub(line_step);
        let [row_step, col_step] = if t.is_row_major() { [line_step, direction] } else { [direction, line_step] };
        let reach = lines.bounds.highest.max(-lines.bounds.lowest).min(unknowns.len() as i64);
        let x_offset = x.offset as i64 + first * x.row_step;
        // There is one member, so the strides of a batch are 0.
        let triangle = [start + first, row_step, col_step, curve, reach, t.conjugate.into(), 0].map(Argument::Long);
        let sides = [x_offset, x.row_step.wrapping_mul(direction), x.col_step, 0].map(Argument::Long);
        let head = [long(unknowns.len()), long(x.count), Argument::Scalar(alpha), flag(t.is_unit())];
        let buffers = [t.buffer, x.buffer].map(Argument::Buffer);
        planner.launch(program, x.count.div_ceil(tile.sides()), x.buffer, &[&head, &triangle, &sides, &buffers])
    }
}
