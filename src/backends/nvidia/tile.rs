//! The tile of the NVIDIA main loop, as `kernels/nvidia/tile.cl` and `stage.cl` lay it out.

use super::cards::{Doubles, declarable_local_bytes};
use crate::cl::Device;
use crate::plan::{Parameters, Target, Values};
use crate::types::{Precision, Stack, View};

/// The value of a parameter that is left to an argument.
const EITHER: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub rows: usize,
    pub cols: usize,
    pub warps_down: usize,
    pub warps_across: usize,
    pub depth: usize,
    pub stages: usize,
}

impl Tile {
    pub const fn new([rows, cols, warps_down, warps_across, depth, stages]: [usize; 6]) -> Self {
        Self { rows, cols, warps_down, warps_across, depth, stages }
    }

    pub fn from_values(values: &Values) -> Self {
        Self::new(values.get(["TILE_M", "TILE_N", "WARPS_M", "WARPS_N", "DEPTH", "STAGES"]))
    }

    /// The reverse of [`Self::from_values`].
    pub fn values(&self) -> Vec<usize> {
        vec![self.rows, self.cols, self.warps_down, self.warps_across, self.depth, self.stages]
    }

    pub fn items(&self) -> usize {
        32 * self.warps_down * self.warps_across
    }

    /// Whether `kernels/nvidia/multiply_warp_group.cl` can take it.
    pub fn suits_warp_groups(&self, target: &Target) -> bool {
        (target.precision, target.device.sm) == (Precision::Half, Some(90))
            && (self.rows, self.warps_across) == (16 * self.warps_down, 1)
            && matches!(self.depth, 64 | 128)
            && self.warps_down.is_multiple_of(4)
            && matches!((self.rows, self.cols), (_, 64 | 128 | 256) | (192, 192))
            && self.stages >= 4
    }

    /// The microseconds that one k of this tile keeps a multiprocessor's arithmetic busy at full speed.
    pub fn arithmetic_time(&self, precision: Precision, flops_per_microsecond: f64) -> f64 {
        (2 * self.rows * self.cols * precision.parts().pow(2)) as f64 / flops_per_microsecond
    }

    /// An upper bound over the operands' orientations.
    pub fn pipeline_bytes(&self, precision: Precision, aligned: bool, on_tensor_cores: bool) -> usize {
        let is_swizzled = if precision == Precision::Half { aligned } else { precision.is_double() };
        if is_swizzled {
            return self.stages * self.depth * (self.rows + self.cols) * precision.bytes();
        }
        let panel = |extent: usize| {
            let padding = if precision == Precision::Half { 8 } else { 4 };
            let along_k = if on_tensor_cores { extent * (self.depth + padding) * precision.bytes() } else { 0 };
            along_k.max(self.depth * (extent * precision.bytes() + 32))
        };
        self.stages * (panel(self.rows) + panel(self.cols))
    }

    /// The main loop's parameters.
    pub fn defines(
        &self,
        target: &Target,
        Modes([a_along_k, b_along_k, a_conjugate, b_conjugate]): Modes,
        aligned: bool,
        on_tensor_cores: bool,
    ) -> [(&'static str, usize); 14] {
        [
            ("SM", target.device.sm.unwrap_or(0)),
            ("TILE_M", self.rows),
            ("TILE_N", self.cols),
            ("WARPS_M", self.warps_down),
            ("WARPS_N", self.warps_across),
            ("DEPTH", self.depth),
            ("STAGES", self.stages),
            ("DOUBLE_SUMS", (on_tensor_cores && target.precision != Precision::Half).into()),
            ("WARP_GROUPS", self.suits_warp_groups(target).into()),
            ("A_ALONG_K", a_along_k),
            ("B_ALONG_K", b_along_k),
            ("A_CONJUGATE", a_conjugate),
            ("B_CONJUGATE", b_conjugate),
            ("ALIGNED", aligned.into()),
        ]
    }
}

/// How the main loop reads its operands: whether each runs along k, and then whether each is conjugated.
#[derive(Clone, Copy)]
pub struct Modes([usize; 4]);

impl Modes {
    /// Both operands have k columns.
    pub fn of([a, b]: [View; 2], precision: Precision) -> Self {
        let conjugates = |view: View| view.conjugate && precision.is_complex();
        Self([a.is_row_major(), b.is_row_major(), conjugates(a), conjugates(b)].map(usize::from))
    }

    /// Leaves those of operand 0 or 1 to an argument, which has the [`Self::bits`] of the operands' own modes.
    pub fn opened(mut self, operand: usize, precision: Precision) -> Self {
        (self.0[operand], self.0[2 + operand]) = (EITHER, if precision.is_complex() { EITHER } else { 0 });
        self
    }

    pub fn bits(self) -> usize {
        self.0.iter().rfold(0, |later, bit| 2 * later + bit)
    }
}

/// The values that the user has set, if any. An override always holds, and a row where its tile `suits` the problem.
pub fn chosen<'a>(target: &Target<'a>, parameters: &Parameters, suits: impl Fn(Tile) -> bool) -> Option<&'a Values> {
    let values = target.tuning.get(parameters)?;
    (target.tuning.is_overridden(parameters) || suits(Tile::from_values(values))).then_some(values)
}

/// Whether every line starts and ends on 16 bytes. The buffers themselves always do.
pub fn is_aligned(view: View, precision: Precision) -> bool {
    [view.offset, view.ld, view.lines().1].iter().all(|elements| elements.is_multiple_of(16 / precision.bytes()))
}

/// Whether that holds for every member of each of the stacks.
pub fn are_aligned(stacks: &[Stack], count: usize, precision: Precision) -> bool {
    let keeps_alignment = |stride: usize| count == 1 || stride.is_multiple_of(16 / precision.bytes());
    stacks.iter().all(|stack| is_aligned(stack.view, precision) && keeps_alignment(stack.stride))
}

pub fn local_limit(target: &Target) -> usize {
    if target.is_fallback { target.device.local_bytes } else { declarable_local_bytes(target.device) }
}

/// Whether this precision is best multiplied on tensor cores, which for single precision are those for double.
pub fn suits_tensor_cores(device: &Device, precision: Precision) -> bool {
    precision.real() != Precision::Single || Doubles::of(device) == Doubles::Fast
}
