//! The operands of a strided batch, which carry their own strides through a recursion.

use std::ops::Range;

use super::{Mem, Structure, VectorView, View};

/// A matrix for each member, `stride` elements after the last one's.
#[derive(Clone, Copy, Debug)]
pub struct Stack {
    /// The first member's.
    pub view: View,
    pub stride: usize,
}

impl Stack {
    /// Each member's matrix seen as `change` sees the first.
    pub fn map(self, change: impl FnOnce(View) -> View) -> Self {
        Self { view: change(self.view), ..self }
    }

    pub fn block(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        self.map(|view| view.block(rows, cols))
    }

    pub fn rows(self, rows: Range<usize>) -> Self {
        self.block(rows, 0..self.view.cols)
    }

    pub fn columns(self, cols: Range<usize>) -> Self {
        self.block(0..self.view.rows, cols)
    }

    pub fn transposed(self) -> Self {
        self.map(View::transposed)
    }

    pub fn adjoint(self) -> Self {
        self.map(|view| view.transposed().conjugated_if(true))
    }

    pub fn with_structure(self, structure: Structure) -> Self {
        self.map(|view| view.with_structure(structure))
    }

    /// The members from `first` on. An offset that overflows fits no buffer.
    pub fn skip(self, first: usize) -> Self {
        self.map(|view| view.shifted(self.stride.saturating_mul(first)))
    }
}

/// An array of adjacent values for each member, `stride` values after the last one's.
#[derive(Clone, Copy, Debug)]
pub struct Arrays {
    pub buffer: Mem,
    pub offset: usize,
    pub stride: usize,
}

impl Arrays {
    /// Each array from its value at `index` on.
    pub fn shifted(self, index: usize) -> Self {
        Self { offset: self.offset.saturating_add(index), ..self }
    }

    /// The members from `first` on.
    pub fn skip(self, first: usize) -> Self {
        self.shifted(self.stride.saturating_mul(first))
    }

    /// The first member's first `len` values.
    pub fn first(self, len: usize) -> VectorView {
        VectorView::adjacent(self.buffer, self.offset, len)
    }
}
