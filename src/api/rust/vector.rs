//! Typed views of vectors and of single places.

use std::marker::PhantomData;

use opencl3::memory::{Buffer, ClMem};

use crate::types::{Element, Mem, VectorView};

/// A vector in a device buffer. Making one checks nothing; each routine checks its operands.
#[derive(Clone, Copy, Debug)]
pub struct Vector<'buffer, T> {
    pub(super) view: VectorView,
    borrowed: PhantomData<&'buffer Buffer<T>>,
}

impl<'buffer, T: Element> Vector<'buffer, T> {
    /// The caller keeps the view's buffer alive.
    pub(in crate::api) fn of(view: VectorView) -> Self {
        Self { view, borrowed: PhantomData }
    }

    /// The first `len` elements of `buffer`.
    pub fn new(buffer: &'buffer Buffer<T>, len: usize) -> Self {
        Self::of(VectorView { len, ..Slot::new(buffer, 0).view })
    }

    /// Leaves the first `offset` elements of the buffer out.
    pub fn with_offset(self, offset: usize) -> Self {
        Self { view: VectorView { offset, ..self.view }, ..self }
    }

    /// Sets the distance between elements. As in reference BLAS, a negative one takes the same
    /// elements as its opposite, in reverse.
    pub fn with_increment(self, increment: isize) -> Self {
        Self { view: VectorView { step: increment, ..self.view }, ..self }
    }

    /// The conjugate, in the same memory. A complex one cannot be an output.
    pub fn conjugated(self) -> Self {
        Self { view: self.view.conjugated_if(T::PRECISION.is_complex()), ..self }
    }
}

/// The place in a device buffer where a result lies, or where an array of known length starts.
#[derive(Clone, Copy, Debug)]
pub struct Slot<'buffer, T> {
    pub(super) view: VectorView,
    borrowed: PhantomData<&'buffer Buffer<T>>,
}

impl<'buffer, T> Slot<'buffer, T> {
    /// The caller keeps the buffer alive.
    pub(in crate::api) fn of(buffer: Mem, index: usize) -> Self {
        Self { view: VectorView::adjacent(buffer, index, 1), borrowed: PhantomData }
    }

    /// The element of `buffer` at `index`.
    pub fn new(buffer: &'buffer Buffer<T>, index: usize) -> Self {
        // SAFETY: the borrow keeps the buffer alive for as long as the view.
        Self::of(unsafe { Mem::borrow(buffer.get()) }, index)
    }
}
