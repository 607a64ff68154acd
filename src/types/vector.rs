//! Vectors as the core sees them: without an element type.

use super::Mem;

/// `len` elements of a buffer, `step` apart. As in reference BLAS, `offset` is the lowest index
/// among them, so with a negative step it is that of the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VectorView {
    pub buffer: Mem,
    pub offset: usize,
    pub len: usize,
    pub step: isize,
    pub conjugate: bool,
}

impl VectorView {
    pub fn adjacent(buffer: Mem, offset: usize, len: usize) -> Self {
        Self { buffer, offset, len, step: 1, conjugate: false }
    }

    /// The same vector `elements` further on. An offset that overflows fits no buffer.
    pub fn shifted(self, elements: usize) -> Self {
        Self { offset: self.offset.saturating_add(elements), ..self }
    }

    pub fn conjugated_if(self, conjugate: bool) -> Self {
        Self { conjugate: self.conjugate != conjugate, ..self }
    }

    /// The distance between its ends, or `None` if that overflows.
    pub fn span(&self) -> Option<usize> {
        self.step.unsigned_abs().checked_mul(self.len.saturating_sub(1))
    }

    /// How many elements the buffer must hold, or `None` if that overflows.
    pub fn end(&self) -> Option<usize> {
        if self.len == 0 { Some(0) } else { self.span()?.checked_add(self.offset)?.checked_add(1) }
    }

    /// The index of the first element, of a view that lies inside its buffer.
    pub fn first(&self) -> usize {
        self.offset + if self.step < 0 { self.span().unwrap_or(0) } else { 0 }
    }
}
