//! Matrices as the core sees them: without an element type, and with any transposition applied.

use std::ops::Range;

use cl3::types::cl_mem;

use super::{Diagonal, Layout, Triangle};

/// A memory handle that someone else owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mem(cl_mem);

impl Mem {
    /// # Safety
    /// `raw` is null or a memory object that stays alive for as long as the result is used.
    pub const unsafe fn borrow(raw: cl_mem) -> Self {
        Self(raw)
    }

    pub fn raw(self) -> cl_mem {
        self.0
    }
}

/// A rows x cols matrix in a buffer. The offset and leading dimension count elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub buffer: Mem,
    pub offset: usize,
    pub rows: usize,
    pub cols: usize,
    pub ld: usize,
    pub layout: Layout,
    pub conjugate: bool,
}

impl View {
    pub fn new(buffer: Mem, offset: usize, ld: usize, layout: Layout, (rows, cols): (usize, usize)) -> Self {
        Self { buffer, offset, rows, cols, ld, layout, conjugate: false }
    }

    /// The same memory read the other way round.
    pub fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows, layout: self.layout.transposed(), ..self }
    }

    pub fn conjugated(self) -> Self {
        Self { conjugate: !self.conjugate, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.rows == 0 || self.cols == 0
    }

    pub fn is_row_major(&self) -> bool {
        self.layout == Layout::RowMajor
    }

    /// The number of contiguous lines, and the length of each.
    pub fn lines(&self) -> (usize, usize) {
        if self.is_row_major() { (self.rows, self.cols) } else { (self.cols, self.rows) }
    }

    /// The distances to the next row and to the next column.
    pub fn steps(&self) -> (usize, usize) {
        if self.is_row_major() { (self.ld, 1) } else { (1, self.ld) }
    }

    /// How many elements the buffer must hold, or `None` if that overflows.
    pub fn end(&self) -> Option<usize> {
        if self.is_empty() {
            return Some(0);
        }
        let (count, length) = self.lines();
        self.ld.checked_mul(count - 1)?.checked_add(length)?.checked_add(self.offset)
    }

    /// A part that is not empty, of a view that lies inside its buffer.
    pub fn block(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        debug_assert!(rows.end <= self.rows && cols.end <= self.cols);
        let (row_step, col_step) = self.steps();
        let offset = self.offset + rows.start * row_step + cols.start * col_step;
        Self { offset, rows: rows.len(), cols: cols.len(), ..self }
    }
}

/// One triangle of a square view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TriangularView {
    pub view: View,
    pub triangle: Triangle,
    pub diagonal: Diagonal,
}

impl TriangularView {
    pub fn transposed(self) -> Self {
        Self { view: self.view.transposed(), triangle: self.triangle.transposed(), ..self }
    }

    pub fn is_upper(&self) -> bool {
        self.triangle == Triangle::Upper
    }

    pub fn is_unit(&self) -> bool {
        self.diagonal == Diagonal::Unit
    }

    pub fn diagonal_block(self, range: Range<usize>) -> Self {
        Self { view: self.view.block(range.clone(), range), ..self }
    }
}
