//! The tiles of the direct kernels, and how one shrinks to fit a device.

use crate::cl::Device;
use crate::plan::Values;
use crate::types::Precision;

/// The longest vector that a kernel moves.
const RUN_BYTES: usize = 16;

/// What one worker sums: a work-group in `gemm_staged.cl`, or a work-item in `gemm_unstaged.cl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub rows: usize,
    pub cols: usize,
    /// The rows and columns of a work-item's sums.
    pub sums: [usize; 2],
    pub kernel: Kernel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    /// Panels of `depth` terms pass through local memory, and `slices` sets of work-items share their terms.
    Staged { depth: usize, slices: usize, unrolled: usize },
    /// With `vectors`, each orientation of the inputs is a program of its own.
    Unstaged { items: usize, vectors: bool },
}

impl Tile {
    /// It asks next to nothing of a device or its compiler.
    pub const SIMPLEST: Self =
        Self { kernel: Kernel::Unstaged { items: 16, vectors: false }, ..Self::unstaged([2, 2], 1) };

    pub const fn staged([rows, cols, depth]: [usize; 3], sums: [usize; 2], slices: usize) -> Self {
        Self { rows, cols, sums, kernel: Kernel::Staged { depth, slices, unrolled: depth / slices } }
    }

    pub const fn unstaged(sums: [usize; 2], items: usize) -> Self {
        Self { rows: sums[0], cols: sums[1], sums, kernel: Kernel::Unstaged { items, vectors: true } }
    }

    /// The tile that values of `XgemmDirect` describe. One that cannot be staged keeps its items and their sums.
    pub fn of_row(values: &Values, device: &Device, precision: Precision) -> Self {
        let [side, down, across, unrolled] = values.get(["WGD", "MDIMCD", "NDIMCD", "KWID"]);
        let (sums, kernel) = ([side / down, side / across], Kernel::Staged { depth: side, slices: 1, unrolled });
        let tile = Self { rows: side, cols: side, sums, kernel };
        let can_stage = tile.is_sound(precision) && tile.local_bytes(precision) <= device.local_bytes;
        if can_stage { tile } else { Self::unstaged(sums, down * across) }
    }

    pub fn is_staged(&self) -> bool {
        matches!(self.kernel, Kernel::Staged { .. })
    }

    pub fn items(&self) -> usize {
        match self.kernel {
            Kernel::Staged { slices, .. } => self.rows * self.cols * slices / (self.sums[0] * self.sums[1]),
            Kernel::Unstaged { items, .. } => items,
        }
    }

    /// The workers of one work-group.
    pub fn workers_per_group(&self) -> usize {
        if self.is_staged() { 1 } else { self.items() }
    }

    /// The numbers in a run.
    pub fn width(&self, precision: Precision) -> usize {
        match self.kernel {
            Kernel::Unstaged { vectors: false, .. } => 1,
            _ => 1 << (self.sums[0] | self.sums[1] | (RUN_BYTES / precision.number_bytes())).trailing_zeros(),
        }
    }

    /// The terms that a worker takes at a time.
    pub fn depth(&self, precision: Precision) -> usize {
        match self.kernel {
            Kernel::Staged { depth, .. } => depth,
            Kernel::Unstaged { .. } => self.width(precision),
        }
    }

    pub fn sum_bytes(&self, precision: Precision) -> usize {
        self.sums[0] * self.sums[1] * precision.number_bytes()
    }

    pub fn local_bytes(&self, precision: Precision) -> usize {
        let Kernel::Staged { depth, slices, .. } = self.kernel else { return 0 };
        let width = self.width(precision);
        let bands = if slices > 1 { self.items() * self.sums[1] * width } else { 0 };
        bands.max(depth * (self.rows + self.cols + 2 * width)) * precision.number_bytes()
    }

    pub fn unrolled_at_most(self, most: usize) -> Self {
        let Kernel::Staged { depth, slices, unrolled } = self.kernel else { return self };
        Self { kernel: Kernel::Staged { depth, slices, unrolled: unrolled.min(most) }, ..self }
    }

    /// Halves a tile of powers of two until the device can run it. `None` if too little of it would be left.
    pub fn fitted(mut self, device: &Device, precision: Precision) -> Option<Self> {
        while self.sum_bytes(precision) > device.sum_bytes {
            let side = usize::from(self.sums[1] >= self.sums[0]);
            self.sums[side] /= 2;
            *[&mut self.rows, &mut self.cols][side] /= 2;
        }
        if let Kernel::Unstaged { items, .. } = &mut self.kernel {
            *items = device.max_group_items.min(*items);
            return Some(self);
        }
        let has_shrunk = self.items() > device.max_group_items || self.local_bytes(precision) > device.local_bytes;
        while self.items() > device.max_group_items || self.local_bytes(precision) > device.local_bytes {
            self = self.halved()?;
        }
        (!has_shrunk || self.is_sound(precision)).then_some(self)
    }

    /// With half the work-items.
    fn halved(self) -> Option<Self> {
        let [down, across] = [self.rows / self.sums[0], self.cols / self.sums[1]];
        match self.kernel {
            Kernel::Staged { depth, slices: slices @ 2.., unrolled } => {
                Some(Self { kernel: Kernel::Staged { depth: depth / 2, slices: slices / 2, unrolled }, ..self })
            }
            _ if down > across => Some(Self { rows: self.rows / 2, ..self }),
            _ => (across > 1).then_some(Self { cols: self.cols / 2, ..self }),
        }
    }

    /// Whether a staged tile has a work-item for each run of its longest side, as its kernel needs.
    pub fn is_sound(&self, precision: Precision) -> bool {
        let (depth, width) = (self.depth(precision), self.width(precision));
        !self.is_staged()
            || (depth.is_multiple_of(width) && self.items() * width >= self.rows.max(self.cols).max(depth))
    }
}
