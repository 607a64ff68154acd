//! The typed views of the Rust API.

use std::marker::PhantomData;

use opencl3::memory::{Buffer, ClMem};

use crate::types::{Diagonal, Element, Layout, Mem, Triangle, TriangularView, View};

/// A matrix in a device buffer. Making one checks nothing; each routine checks its operands.
#[derive(Clone, Copy, Debug)]
pub struct Matrix<'buffer, T> {
    pub(super) view: View,
    borrowed: PhantomData<&'buffer Buffer<T>>,
}

impl<'buffer, T: Element> Matrix<'buffer, T> {
    /// A `rows` x `cols` matrix at the start of `buffer`, with no gaps.
    pub fn new(buffer: &'buffer Buffer<T>, layout: Layout, rows: usize, cols: usize) -> Self {
        // SAFETY: the borrow keeps the buffer alive for as long as the view.
        let buffer = unsafe { Mem::borrow(buffer.get()) };
        let ld = if layout == Layout::RowMajor { cols } else { rows };
        Self { view: View::new(buffer, 0, ld, layout, (rows, cols)), borrowed: PhantomData }
    }

    /// [`Matrix::new`] with the elements of a column adjacent.
    pub fn column_major(buffer: &'buffer Buffer<T>, rows: usize, cols: usize) -> Self {
        Self::new(buffer, Layout::ColumnMajor, rows, cols)
    }

    /// [`Matrix::new`] with the elements of a row adjacent.
    pub fn row_major(buffer: &'buffer Buffer<T>, rows: usize, cols: usize) -> Self {
        Self::new(buffer, Layout::RowMajor, rows, cols)
    }

    /// Starts the matrix `offset` elements into its buffer.
    pub fn with_offset(self, offset: usize) -> Self {
        Self { view: View { offset, ..self.view }, ..self }
    }

    /// Sets the distance, in elements, from one stored row or column to the next.
    pub fn with_leading_dimension(self, ld: usize) -> Self {
        Self { view: View { ld, ..self.view }, ..self }
    }

    /// The transpose, in the same memory.
    pub fn transposed(self) -> Self {
        Self { view: self.view.transposed(), ..self }
    }

    /// The conjugate transpose, in the same memory. A complex one cannot be an output.
    pub fn adjoint(self) -> Self {
        let view = if T::PRECISION.is_complex() { self.view.conjugated() } else { self.view };
        Self { view: view.transposed(), ..self }
    }

    /// One triangle of this matrix, which must be square. The other is never read.
    pub fn triangle(self, triangle: Triangle, diagonal: Diagonal) -> Triangular<'buffer, T> {
        Triangular { matrix: self, triangle, diagonal }
    }
}

/// A triangular matrix, made by [`Matrix::triangle`].
#[derive(Clone, Copy, Debug)]
pub struct Triangular<'buffer, T> {
    matrix: Matrix<'buffer, T>,
    triangle: Triangle,
    diagonal: Diagonal,
}

impl<T: Element> Triangular<'_, T> {
    /// The transpose, in the same memory.
    pub fn transposed(self) -> Self {
        self.matrix.transposed().triangle(self.triangle.transposed(), self.diagonal)
    }

    /// The conjugate transpose, in the same memory.
    pub fn adjoint(self) -> Self {
        self.matrix.adjoint().triangle(self.triangle.transposed(), self.diagonal)
    }

    pub(super) fn view(self) -> TriangularView {
        TriangularView { view: self.matrix.view, triangle: self.triangle, diagonal: self.diagonal }
    }
}
