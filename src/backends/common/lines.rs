//! Dense, banded and packed storage as the level-2 kernels take it.

use crate::plan::Argument;
use crate::plan::places::{bounds, flag, long};
use crate::types::{Bounds, Storage, View};

/// Some diagonals of a matrix, as `kernels/common/lines.cl` reads them. Rows are outputs and columns are terms.
#[derive(Clone, Copy)]
pub struct Lines {
    pub view: View,
    pub bounds: Bounds,
}

impl Lines {
    pub fn stored(view: View) -> Self {
        Self { view, bounds: view.bounds() }
    }

    /// The stored triangle without its diagonal.
    pub fn off_diagonal(view: View) -> Self {
        let stored = view.bounds();
        Self {
            view,
            bounds: if view.is_upper() { Bounds { highest: -1, ..stored } } else { Bounds { lowest: 1, ..stored } },
        }
    }

    /// The same for a symmetric or Hermitian matrix, taking whichever triangle has its columns contiguous.
    pub fn triangle_by_columns(view: View) -> Self {
        Self::off_diagonal(if view.is_row_major() {
            view.transposed().conjugated_if(view.is_hermitian())
        } else {
            view
        })
    }

    pub fn defines(&self) -> [(&'static str, usize); 2] {
        [("ALONG_TERMS", self.view.is_row_major().into()), ("PACKED", (self.view.storage == Storage::Packed).into())]
    }

    /// Where position 0 of the first line would lie, and the `step` of the kernels' `Lines`.
    fn offset_and_step(&self) -> (usize, usize) {
        let columns = self.view.transposed_if(self.view.is_row_major());
        let (skip, step) = match columns.storage {
            Storage::Dense => (0, columns.ld),
            Storage::Band { above, .. } => (above, columns.ld - 1),
            Storage::Packed => (0, if columns.is_upper() { 0 } else { columns.rows }),
        };
        (columns.offset + skip, step)
    }

    /// Where position 0 of a line would lie. The line need not exist, and then the result may wrap.
    pub fn start_of(&self, line: i64) -> i64 {
        let (offset, step) = self.offset_and_step();
        let triangle = if self.view.storage == Storage::Packed { line * (line + 1) / 2 } else { 0 };
        line.wrapping_mul(step as i64).wrapping_add(offset as i64 + if step == 0 { triangle } else { -triangle })
    }

    pub fn arguments(&self) -> [Argument; 6] {
        let ((offset, step), [lowest, highest]) = (self.offset_and_step(), bounds(self.bounds.transposed()));
        [Argument::Buffer(self.view.buffer), long(offset), long(step), lowest, highest, flag(self.view.conjugate)]
    }
}
