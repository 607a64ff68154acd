//! Borrowed parts of dense matrices.

use std::fmt::Debug;
use std::marker::PhantomData;
use std::ops::RangeBounds;

use super::access::{conversions, index_within, range_within};
use super::memory::{Memory, across_lines};
use super::{Exclusive, Matrix, Queue, Shared, VectorView};
use crate::types::{self, Element, Layout, Result, View};

/// All or part of a [`Matrix`], perhaps transposed. `A` is [`Shared`] or [`Exclusive`].
///
/// Methods that make another view use this one up. To keep an exclusive view, start from its
/// [`view`](Self::view) or [`view_mut`](Self::view_mut), and pass it to routines by reference.
#[derive(Clone, Copy, Debug)]
pub struct MatrixView<'a, T, A> {
    pub(super) memory: &'a Memory<T>,
    pub(super) view: View,
    access: PhantomData<A>,
}

/// A matrix to read. `&matrix` and `&view` convert to it.
pub type MatrixRef<'a, T> = MatrixView<'a, T, Shared>;

/// A matrix to write. `&mut matrix` and `&mut view` convert to it.
pub type MatrixMut<'a, T> = MatrixView<'a, T, Exclusive>;

conversions!(Matrix, MatrixView);

impl<'a, T: Element, A> MatrixView<'a, T, A> {
    pub(super) fn of(memory: &'a Memory<T>, view: View) -> Self {
        Self { memory, view, access: PhantomData }
    }

    /// The operand, as the routines on buffers take it.
    pub(super) fn lend(&self) -> crate::Matrix<'a, T> {
        crate::Matrix::of(self.view)
    }

    /// Waits for the device, and downloads the elements in the given order.
    pub fn to_vec(&self, layout: Layout) -> Result<Vec<T>> {
        let values = self.memory.read(self.view)?;
        Ok(if layout == self.view.layout { values } else { across_lines(&values, self.view.lines().0).collect() })
    }

    /// A column-major copy on the same queue.
    pub fn to_matrix(&self) -> Result<Matrix<T>> {
        let mut copy = Matrix::zeros(self.queue(), self.view.rows, self.view.cols)?;
        super::omatcopy(T::narrow(1.0.into()), self, &mut copy)?;
        Ok(copy)
    }

    /// The queue that its matrix was made with.
    pub fn queue(&self) -> &'a Queue {
        &self.memory.queue
    }

    /// The numbers of rows and of columns.
    pub fn shape(&self) -> (usize, usize) {
        self.view.shape()
    }

    /// How it lies in the device's memory. A transpose has the other layout.
    pub fn layout(&self) -> Layout {
        self.view.layout
    }

    /// The same elements, to read.
    pub fn view(&self) -> MatrixRef<'_, T> {
        MatrixRef::of(self.memory, self.view)
    }

    /// The transpose.
    pub fn transposed(self) -> Self {
        Self::of(self.memory, self.view.transposed())
    }

    /// The block where these rows and columns meet, such as `block(2..5, ..)`. It may be empty.
    pub fn block(self, rows: impl RangeBounds<usize> + Debug, cols: impl RangeBounds<usize> + Debug) -> Result<Self> {
        let (rows, cols) =
            (range_within(rows, self.view.rows, "rows")?, range_within(cols, self.view.cols, "columns")?);
        Ok(Self::of(self.memory, self.view.block(rows, cols)))
    }

    /// One row.
    pub fn row(self, index: usize) -> Result<VectorView<'a, T, A>> {
        index_within(index, self.view.rows, "rows")?;
        self.transposed().column(index)
    }

    /// One column.
    pub fn column(self, index: usize) -> Result<VectorView<'a, T, A>> {
        let (View { buffer, offset, rows, cols, conjugate, .. }, (down, across)) = (self.view, self.view.steps());
        let offset = offset + index_within(index, cols, "columns")? * across;
        Ok(VectorView::of(self.memory, types::VectorView { buffer, offset, len: rows, step: down as isize, conjugate }))
    }

    /// The first `rows` rows, and the rest.
    pub fn split_at_row(self, rows: usize) -> Result<[Self; 2]> {
        Ok([Self::of(self.memory, self.view).block(..rows, ..)?, self.block(rows.., ..)?])
    }

    /// The first `cols` columns, and the rest.
    pub fn split_at_column(self, cols: usize) -> Result<[Self; 2]> {
        Ok([Self::of(self.memory, self.view).block(.., ..cols)?, self.block(.., cols..)?])
    }

    /// Four blocks, `[[top_left, top_right], [bottom_left, bottom_right]]`, of which the first is `rows` x `cols`.
    pub fn split_at(self, rows: usize, cols: usize) -> Result<[[Self; 2]; 2]> {
        let [top, bottom] = self.split_at_row(rows)?;
        Ok([top.split_at_column(cols)?, bottom.split_at_column(cols)?])
    }
}

impl<T: Element> MatrixRef<'_, T> {
    /// The conjugate transpose.
    pub fn adjoint(self) -> Self {
        Self::of(self.memory, self.view.transposed().conjugated_if(T::PRECISION.is_complex()))
    }
}

impl<T: Element> MatrixMut<'_, T> {
    /// The same elements, to write. This view can be used again once that one is gone.
    pub fn view_mut(&mut self) -> MatrixMut<'_, T> {
        MatrixMut::of(self.memory, self.view)
    }
}
