//! Many matrices of one shape.

use super::access::index_within;
use super::memory::{Memory, across_lines};
use super::{MatrixMut, MatrixRef, Queue};
use crate::types::{Element, Layout, Result, View};

/// Matrices of one shape, one after another in a device's memory.
#[derive(Debug)]
pub struct Batch<T> {
    memory: Memory<T>,
    first: View,
    count: usize,
}

impl<T: Element> Batch<T> {
    /// Uploads `count` matrices of `rows * cols` values each, all in one layout.
    pub fn from_slice(
        queue: &Queue,
        layout: Layout,
        count: usize,
        rows: usize,
        cols: usize,
        values: &[T],
    ) -> Result<Self> {
        let memory = Memory::holding(queue, &[count, rows, cols], values)?;
        Ok(Self { first: memory.matrix(layout, rows, cols), memory, count })
    }

    /// `count` column-major matrices of zeros.
    pub fn zeros(queue: &Queue, count: usize, rows: usize, cols: usize) -> Result<Self> {
        let memory = Memory::zeros(queue, &[count, rows, cols])?;
        Ok(Self { first: memory.matrix(Layout::ColumnMajor, rows, cols), memory, count })
    }

    /// Waits for the device, and downloads one member after another, each in the given order.
    pub fn to_vec(&self, layout: Layout) -> Result<Vec<T>> {
        let (lines, length) = self.first.lines();
        let values = self.memory.read(self.memory.matrix(Layout::RowMajor, self.count * lines, length))?;
        if layout == self.first.layout || values.is_empty() {
            return Ok(values);
        }
        Ok(values.chunks(lines * length).flat_map(|member| across_lines(member, lines)).collect())
    }

    /// The queue that it was made with.
    pub fn queue(&self) -> &Queue {
        &self.memory.queue
    }

    /// The numbers of members, and of rows and columns in each.
    pub fn shape(&self) -> (usize, usize, usize) {
        (self.count, self.first.rows, self.first.cols)
    }

    /// How each member lies in the device's memory.
    pub fn layout(&self) -> Layout {
        self.first.layout
    }

    /// One of the matrices.
    pub fn member(&self, index: usize) -> Result<MatrixRef<'_, T>> {
        Ok(MatrixRef::of(&self.memory, self.first.shifted(self.view().offset_of(index)?)))
    }

    /// One of the matrices, to write.
    pub fn member_mut(&mut self, index: usize) -> Result<MatrixMut<'_, T>> {
        Ok(MatrixMut::of(&self.memory, self.member(index)?.view))
    }

    /// The whole batch, to read.
    pub fn view(&self) -> BatchRef<'_, T> {
        // The core refuses outputs whose stride is 0, even empty ones.
        let stride = (self.first.rows * self.first.cols).max(1);
        BatchRef { first: MatrixRef::of(&self.memory, self.first), count: self.count, stride }
    }

    /// The transpose of each member.
    pub fn transposed(&self) -> BatchRef<'_, T> {
        BatchRef { first: self.view().first.transposed(), ..self.view() }
    }

    /// The conjugate transpose of each member.
    pub fn adjoint(&self) -> BatchRef<'_, T> {
        BatchRef { first: self.view().first.adjoint(), ..self.view() }
    }
}

/// A batch to read. `&batch` converts to it, and [`MatrixView::repeated`](super::MatrixView::repeated) makes one.
#[derive(Clone, Copy, Debug)]
pub struct BatchRef<'a, T> {
    pub(super) first: MatrixRef<'a, T>,
    pub(super) count: usize,
    pub(super) stride: usize,
}

impl<T> BatchRef<'_, T> {
    /// The elements from the first member to this one.
    pub(super) fn offset_of(&self, index: usize) -> Result<usize> {
        Ok(index_within(index, self.count, "members")? * self.stride)
    }
}

impl<'a, T: Element> From<&'a Batch<T>> for BatchRef<'a, T> {
    fn from(batch: &'a Batch<T>) -> Self {
        batch.view()
    }
}

impl<'a, T: Element> MatrixRef<'a, T> {
    /// A batch whose `count` members are all this matrix.
    pub fn repeated(self, count: usize) -> BatchRef<'a, T> {
        BatchRef { first: self, count, stride: 0 }
    }
}
