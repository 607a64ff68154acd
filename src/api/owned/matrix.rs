//! Matrices that own their memory.

use std::fmt::Debug;
use std::ops::RangeBounds;

use super::memory::Memory;
use super::{Exclusive, Hermitian, MatrixMut, MatrixRef, Queue, Symmetric, Triangular, VectorMut, VectorRef};
use crate::types::{Diagonal, Element, Layout, Result, Triangle, View};

/// A dense matrix in a device's memory.
///
/// The methods that borrow a part are short for those of [`view`](Self::view) and [`view_mut`](Self::view_mut).
#[derive(Debug)]
pub struct Matrix<T> {
    memory: Memory<T>,
    view: View,
}

impl<T: Element> Matrix<T> {
    /// Uploads `rows * cols` values, which lie row after row or column after column.
    pub fn from_slice(queue: &Queue, layout: Layout, rows: usize, cols: usize, values: &[T]) -> Result<Self> {
        let memory = Memory::holding(queue, &[rows, cols], values)?;
        Ok(Self { view: memory.matrix(layout, rows, cols), memory })
    }

    /// Uploads a matrix that is written out row by row.
    pub fn from_rows<const COLS: usize>(queue: &Queue, rows: &[[T; COLS]]) -> Result<Self> {
        Self::from_slice(queue, Layout::RowMajor, rows.len(), COLS, rows.as_flattened())
    }

    /// A column-major matrix of zeros.
    pub fn zeros(queue: &Queue, rows: usize, cols: usize) -> Result<Self> {
        let memory = Memory::zeros(queue, &[rows, cols])?;
        Ok(Self { view: memory.matrix(Layout::ColumnMajor, rows, cols), memory })
    }

    /// Waits for the device, and downloads the elements in the given order.
    pub fn to_vec(&self, layout: Layout) -> Result<Vec<T>> {
        self.view().to_vec(layout)
    }

    /// The queue that it was made with.
    pub fn queue(&self) -> &Queue {
        &self.memory.queue
    }

    /// The numbers of rows and of columns.
    pub fn shape(&self) -> (usize, usize) {
        self.view.shape()
    }

    /// How it lies in the device's memory.
    pub fn layout(&self) -> Layout {
        self.view.layout
    }

    /// The whole matrix, to read.
    pub fn view(&self) -> MatrixRef<'_, T> {
        MatrixRef::of(&self.memory, self.view)
    }

    /// The whole matrix, to write, or to split into parts that are written.
    pub fn view_mut(&mut self) -> MatrixMut<'_, T> {
        MatrixMut::of(&self.memory, self.view)
    }

    /// The transpose.
    pub fn transposed(&self) -> MatrixRef<'_, T> {
        self.view().transposed()
    }

    /// The conjugate transpose.
    pub fn adjoint(&self) -> MatrixRef<'_, T> {
        self.view().adjoint()
    }

    /// The block where these rows and columns meet.
    pub fn block(
        &self,
        rows: impl RangeBounds<usize> + Debug,
        cols: impl RangeBounds<usize> + Debug,
    ) -> Result<MatrixRef<'_, T>> {
        self.view().block(rows, cols)
    }

    /// The same block, to write.
    pub fn block_mut(
        &mut self,
        rows: impl RangeBounds<usize> + Debug,
        cols: impl RangeBounds<usize> + Debug,
    ) -> Result<MatrixMut<'_, T>> {
        self.view_mut().block(rows, cols)
    }

    /// One row.
    pub fn row(&self, index: usize) -> Result<VectorRef<'_, T>> {
        self.view().row(index)
    }

    /// One row, to write.
    pub fn row_mut(&mut self, index: usize) -> Result<VectorMut<'_, T>> {
        self.view_mut().row(index)
    }

    /// One column.
    pub fn column(&self, index: usize) -> Result<VectorRef<'_, T>> {
        self.view().column(index)
    }

    /// One column, to write.
    pub fn column_mut(&mut self, index: usize) -> Result<VectorMut<'_, T>> {
        self.view_mut().column(index)
    }

    /// One triangle. The other is never read.
    pub fn triangle(&self, triangle: Triangle, diagonal: Diagonal) -> Triangular<'_, T> {
        self.view().triangle(triangle, diagonal)
    }

    /// The symmetric matrix that one triangle stands for.
    pub fn symmetric(&self, triangle: Triangle) -> Symmetric<'_, T> {
        self.view().symmetric(triangle)
    }

    /// The same, to write. The other triangle is left as it is.
    pub fn symmetric_mut(&mut self, triangle: Triangle) -> Symmetric<'_, T, Exclusive> {
        self.view_mut().symmetric(triangle)
    }

    /// The Hermitian matrix that one triangle stands for.
    pub fn hermitian(&self, triangle: Triangle) -> Hermitian<'_, T> {
        self.view().hermitian(triangle)
    }

    /// The same, to write. The other triangle is left as it is.
    pub fn hermitian_mut(&mut self, triangle: Triangle) -> Hermitian<'_, T, Exclusive> {
        self.view_mut().hermitian(triangle)
    }
}
