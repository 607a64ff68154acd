//! Matrices as the core sees them: without an element type, and with any transposition applied.

use std::ops::Range;

use super::{Bounds, Diagonal, Layout, Mem, Storage, Structure, Triangle};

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
    pub storage: Storage,
    pub structure: Structure,
}

impl View {
    /// A dense, general matrix.
    pub fn new(buffer: Mem, offset: usize, ld: usize, layout: Layout, (rows, cols): (usize, usize)) -> Self {
        let (storage, structure) = (Storage::Dense, Structure::General);
        Self { buffer, offset, rows, cols, ld, layout, conjugate: false, storage, structure }
    }

    /// The same, with no gaps.
    pub fn tight(buffer: Mem, offset: usize, layout: Layout, (rows, cols): (usize, usize)) -> Self {
        Self::new(buffer, offset, if layout == Layout::RowMajor { cols } else { rows }, layout, (rows, cols))
    }

    pub fn with_storage(self, storage: Storage) -> Self {
        Self { storage, ..self }
    }

    pub fn with_structure(self, structure: Structure) -> Self {
        Self { structure, ..self }
    }

    /// The same matrix `elements` further on. An offset that overflows fits no buffer.
    pub fn shifted(self, elements: usize) -> Self {
        Self { offset: self.offset.saturating_add(elements), ..self }
    }

    /// The same memory read the other way round.
    pub fn transposed(self) -> Self {
        let (layout, storage, structure) =
            (self.layout.transposed(), self.storage.transposed(), self.structure.transposed());
        Self { rows: self.cols, cols: self.rows, layout, storage, structure, ..self }
    }

    pub fn transposed_if(self, transpose: bool) -> Self {
        if transpose { self.transposed() } else { self }
    }

    pub fn conjugated_if(self, conjugate: bool) -> Self {
        Self { conjugate: self.conjugate != conjugate, ..self }
    }

    pub fn shape(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    pub fn is_empty(&self) -> bool {
        self.rows == 0 || self.cols == 0
    }

    pub fn is_row_major(&self) -> bool {
        self.layout == Layout::RowMajor
    }

    pub fn is_upper(&self) -> bool {
        self.structure.triangle() == Some(Triangle::Upper)
    }

    pub fn is_unit(&self) -> bool {
        matches!(self.structure, Structure::Triangular(_, Diagonal::Unit))
    }

    pub fn is_hermitian(&self) -> bool {
        matches!(self.structure, Structure::Hermitian(_))
    }

    pub fn is_symmetric_or_hermitian(&self) -> bool {
        matches!(self.structure, Structure::Symmetric(_) | Structure::Hermitian(_))
    }

    /// The diagonals that have a place in memory.
    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.storage, self.structure.triangle())
    }

    /// The number of contiguous lines, and the length of each if it is dense.
    pub fn lines(&self) -> (usize, usize) {
        if self.is_row_major() { (self.rows, self.cols) } else { (self.cols, self.rows) }
    }

    /// The distances to the next row and to the next column of a dense view.
    pub fn steps(&self) -> (usize, usize) {
        if self.is_row_major() { (self.ld, 1) } else { (1, self.ld) }
    }

    pub fn least_ld(&self) -> usize {
        match self.storage {
            Storage::Dense => self.lines().1,
            Storage::Band { below, above } => below.saturating_add(above).saturating_add(1),
            Storage::Packed => 0,
        }
    }

    /// How many elements the buffer must hold, or `None` if that overflows.
    pub fn end(&self) -> Option<usize> {
        if self.is_empty() {
            return Some(0);
        }
        let Self { rows, cols, ld, storage, offset, .. } = self.transposed_if(self.is_row_major());
        let used = match storage {
            Storage::Dense => ld.checked_mul(cols - 1)?.checked_add(rows)?,
            Storage::Band { below, above } => {
                let last_col = (cols - 1).min(above.saturating_add(rows - 1));
                let last_row = (rows - 1).min(below.saturating_add(last_col));
                ld.checked_mul(last_col)?.checked_add(above.checked_add(last_row + 1)? - last_col)?
            }
            Storage::Packed => cols.checked_mul(cols.checked_add(1)?)? / 2,
        };
        used.checked_add(offset)
    }

    /// A part that is not empty, of a dense view that lies inside its buffer. Only a block on the
    /// diagonal keeps the structure.
    pub fn block(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        debug_assert!(rows.end <= self.rows && cols.end <= self.cols && self.storage == Storage::Dense);
        let (row_step, col_step) = self.steps();
        let offset = self.offset + rows.start * row_step + cols.start * col_step;
        let structure = if rows == cols { self.structure } else { Structure::General };
        Self { offset, rows: rows.len(), cols: cols.len(), structure, ..self }
    }
}
