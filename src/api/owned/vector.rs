//! Vectors that own their memory, and borrowed ones.

use std::fmt::Debug;
use std::marker::PhantomData;
use std::ops::RangeBounds;

use super::access::{conversions, range_within};
use super::memory::Memory;
use super::{Exclusive, Queue, Shared};
use crate::types::{self, Element, Layout, Result, View};

/// A vector in a device's memory.
#[derive(Debug)]
pub struct Vector<T> {
    memory: Memory<T>,
    len: usize,
}

impl<T: Element> Vector<T> {
    /// Uploads the values.
    pub fn from_slice(queue: &Queue, values: &[T]) -> Result<Self> {
        Ok(Self { memory: Memory::holding(queue, &[values.len()], values)?, len: values.len() })
    }

    /// A vector of zeros.
    pub fn zeros(queue: &Queue, len: usize) -> Result<Self> {
        Ok(Self { memory: Memory::zeros(queue, &[len])?, len })
    }

    /// Waits for the device, and downloads the elements.
    pub fn to_vec(&self) -> Result<Vec<T>> {
        self.view().to_vec()
    }

    /// The queue that it was made with.
    pub fn queue(&self) -> &Queue {
        &self.memory.queue
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no elements.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The whole vector, to read.
    pub fn view(&self) -> VectorRef<'_, T> {
        VectorRef::of(&self.memory, types::VectorView::adjacent(self.memory.mem(), 0, self.len))
    }

    /// The whole vector, to write, or to split into parts that are written.
    pub fn view_mut(&mut self) -> VectorMut<'_, T> {
        VectorMut::of(&self.memory, self.view().view)
    }

    /// The conjugate.
    pub fn conjugated(&self) -> VectorRef<'_, T> {
        self.view().conjugated()
    }

    /// The elements in a range.
    pub fn slice(&self, range: impl RangeBounds<usize> + Debug) -> Result<VectorRef<'_, T>> {
        self.view().slice(range)
    }

    /// The same elements, to write.
    pub fn slice_mut(&mut self, range: impl RangeBounds<usize> + Debug) -> Result<VectorMut<'_, T>> {
        self.view_mut().slice(range)
    }
}

/// All or part of a [`Vector`], or a row or column of a matrix. `A` is [`Shared`] or [`Exclusive`].
#[derive(Clone, Copy, Debug)]
pub struct VectorView<'a, T, A> {
    pub(super) memory: &'a Memory<T>,
    /// Its step is positive.
    pub(super) view: types::VectorView,
    access: PhantomData<A>,
}

/// A vector to read. `&vector` and `&view` convert to it.
pub type VectorRef<'a, T> = VectorView<'a, T, Shared>;

/// A vector to write. `&mut vector` and `&mut view` convert to it.
pub type VectorMut<'a, T> = VectorView<'a, T, Exclusive>;

conversions!(Vector, VectorView);

impl<'a, T: Element, A> VectorView<'a, T, A> {
    pub(super) fn of(memory: &'a Memory<T>, view: types::VectorView) -> Self {
        Self { memory, view, access: PhantomData }
    }

    /// The operand, as the routines on buffers take it.
    pub(super) fn lend(&self) -> crate::Vector<'a, T> {
        crate::Vector::of(self.view)
    }

    /// Waits for the device, and downloads the elements.
    pub fn to_vec(&self) -> Result<Vec<T>> {
        let types::VectorView { buffer, offset, len, step, conjugate } = self.view;
        self.memory.read(View::new(buffer, offset, step as usize, Layout::RowMajor, (len, 1)).conjugated_if(conjugate))
    }

    /// The queue that its owner was made with.
    pub fn queue(&self) -> &'a Queue {
        &self.memory.queue
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.view.len
    }

    /// Whether it has no elements.
    pub fn is_empty(&self) -> bool {
        self.view.len == 0
    }

    /// The same elements, to read.
    pub fn view(&self) -> VectorRef<'_, T> {
        VectorRef::of(self.memory, self.view)
    }

    /// The elements in a range, which may be empty.
    pub fn slice(self, range: impl RangeBounds<usize> + Debug) -> Result<Self> {
        let range = range_within(range, self.len(), "elements")?;
        let offset = self.view.offset + range.start * self.view.step as usize;
        Ok(Self::of(self.memory, types::VectorView { offset, len: range.len(), ..self.view }))
    }

    /// The first `len` elements, and the rest.
    pub fn split_at(self, len: usize) -> Result<[Self; 2]> {
        Ok([Self::of(self.memory, self.view).slice(..len)?, self.slice(len..)?])
    }
}

impl<T: Element> VectorRef<'_, T> {
    /// The conjugate.
    pub fn conjugated(self) -> Self {
        Self::of(self.memory, self.view.conjugated_if(T::PRECISION.is_complex()))
    }
}

impl<T: Element> VectorMut<'_, T> {
    /// The same elements, to write. This view can be used again once that one is gone.
    pub fn view_mut(&mut self) -> VectorMut<'_, T> {
        VectorMut::of(self.memory, self.view)
    }
}
