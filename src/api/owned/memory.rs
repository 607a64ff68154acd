//! The device memory behind a matrix, and the transfers to and from it.

use std::marker::PhantomData;
use std::{fmt, slice};

use super::Queue;
use crate::cl::Buffer;
use crate::types::{Element, Error, Layout, Mem, Result, View};
use crate::{Slot, Stream};

/// A buffer whose every element has been written.
pub struct Memory<T> {
    buffer: Buffer,
    pub queue: Queue,
    element: PhantomData<T>,
}

impl<T: Element> Memory<T> {
    /// The number of elements in an array with these extents, unless the device is too small for it.
    pub fn elements(queue: &Queue, extents: &[usize]) -> Result<usize> {
        // An empty array is held to a limit too, so that no index into it can overflow.
        let bytes = extents.iter().try_fold(size_of::<T>(), |bytes, &extent| bytes.checked_mul(extent.max(1)));
        let available = queue.device().memory_bytes;
        if bytes.is_some_and(|bytes| bytes as u64 <= available) {
            return Ok(extents.iter().product());
        }
        Err(Error::InvalidDimension(format!("{} elements do not fit the device's {available} bytes", shape(extents))))
    }

    pub fn holding(queue: &Queue, extents: &[usize], values: &[T]) -> Result<Self> {
        if values.len() != Self::elements(queue, extents)? {
            return Err(Error::InvalidDimension(format!("{} values were given for {}", values.len(), shape(extents))));
        }
        // OpenCL has no empty buffers.
        let zero = [T::default()];
        let values = if values.is_empty() { &zero } else { values };
        // SAFETY: an element is one or two floating-point numbers, with no padding.
        let bytes = unsafe { slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) };
        Ok(Self { buffer: queue.opened.context.buffer_holding(bytes)?, queue: queue.clone(), element: PhantomData })
    }

    pub fn zeros(queue: &Queue, extents: &[usize]) -> Result<Self> {
        let buffer = queue.opened.context.buffer(Self::elements(queue, extents)?.max(1) * size_of::<T>())?;
        queue.opened.queue.clear(&buffer)?;
        Ok(Self { buffer, queue: queue.clone(), element: PhantomData })
    }

    /// `N` values that a routine reads or writes one by one.
    pub fn of_values<const N: usize>(queue: &Queue, values: [T; N]) -> Result<Self> {
        Self::holding(queue, &[N], &values)
    }

    /// The first `N` values.
    pub fn values<const N: usize>(&self) -> Result<[T; N]> {
        let values = self.read(self.matrix(Layout::ColumnMajor, N, 1))?;
        Ok(std::array::from_fn(|index| values[index]))
    }

    /// The handle, for a view that lives beside this memory or borrows it.
    pub fn mem(&self) -> Mem {
        // SAFETY: every view that holds the handle also owns or borrows `self`.
        unsafe { self.buffer.mem() }
    }

    pub fn slot<R>(&self, index: usize) -> Slot<'_, R> {
        Slot::of(self.mem(), index)
    }

    pub fn stream(&self) -> Result<Stream<'_>> {
        self.queue.stream()
    }

    /// A matrix at the start, with no gaps.
    pub fn matrix(&self, layout: Layout, rows: usize, cols: usize) -> View {
        let view = View::tight(self.mem(), 0, layout, (rows, cols));
        // The leading dimension is the increment of a row or column, and must not be 0 even if that is empty.
        View { ld: view.ld.max(1), ..view }
    }

    /// The elements of a dense view of this memory, in the view's own layout.
    pub fn read(&self, view: View) -> Result<Vec<T>> {
        let mut values = vec![T::default(); view.rows * view.cols];
        if !values.is_empty() {
            let [start, width, pitch] = [view.offset, view.lines().1, view.ld].map(|count| count * size_of::<T>());
            // SAFETY: an element has no padding, and any bytes make one.
            let bytes = unsafe { slice::from_raw_parts_mut(values.as_mut_ptr().cast(), size_of_val(&values[..])) };
            self.queue.opened.queue.read(&self.buffer, start, [width, pitch], bytes)?;
        }
        if view.conjugate {
            values.iter_mut().for_each(|value| *value = T::narrow(value.widen().conj()));
        }
        Ok(values)
    }
}

impl<T> fmt::Debug for Memory<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} bytes on {:?}", self.buffer.bytes, self.queue)
    }
}

/// The elements of a matrix that lies in this many lines, in the order of the other layout.
pub fn across_lines<T: Copy>(values: &[T], lines: usize) -> impl Iterator<Item = T> {
    (0..values.len()).map(move |index| values[index % lines * (values.len() / lines) + index / lines])
}

fn shape(extents: &[usize]) -> String {
    extents.iter().map(usize::to_string).collect::<Vec<_>>().join(" x ")
}
