//! The ways for the host's memory to reach a device.

use std::ptr;

use cl3::command_queue::{enqueue_map_buffer, enqueue_read_buffer, enqueue_unmap_mem_object, enqueue_write_buffer};
use cl3::memory::{
    CL_MAP_READ, CL_MAP_WRITE, CL_MEM_ALLOC_HOST_PTR, CL_MEM_READ_ONLY, CL_MEM_READ_WRITE, CL_MEM_USE_HOST_PTR,
};
use cl3::types::{CL_BLOCKING, CL_NON_BLOCKING};

use super::queue::wait_list;
use super::{Buffer, Context, Event, OwnedQueue, failed};
use crate::types::Result;

impl Context {
    /// A buffer that lives in the host's memory at `start`.
    ///
    /// # Safety
    /// That memory stays mapped until the buffer and all work on it are gone.
    pub unsafe fn buffer_over(&self, start: *mut u8, bytes: usize, writable: bool) -> Result<Buffer> {
        let access = if writable { CL_MEM_READ_WRITE } else { CL_MEM_READ_ONLY };
        // SAFETY: by this function's contract.
        unsafe { self.create_buffer(access | CL_MEM_USE_HOST_PTR, bytes, start.cast()) }
    }
}

/// Host memory that a device reaches at the full speed of its link, with one transfer at a time.
pub struct Pinned {
    start: *mut u8,
    buffer: Buffer,
    transfer: Option<Event>,
    queue: OwnedQueue,
}

// SAFETY: the mapping belongs to this value alone.
unsafe impl Send for Pinned {}

impl Pinned {
    /// Its transfers go through `queue`.
    pub fn new(context: &Context, queue: &OwnedQueue, bytes: usize) -> Result<Self> {
        // SAFETY: `queue` holds a reference.
        unsafe { cl3::command_queue::retain_command_queue(queue.raw()) }.map_err(failed("clRetainCommandQueue"))?;
        let queue = OwnedQueue(queue.0);
        // SAFETY: no host pointer is passed.
        let buffer =
            unsafe { context.create_buffer(CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, bytes, ptr::null_mut()) }?;
        let (mut start, access) = (ptr::null_mut(), CL_MAP_READ | CL_MAP_WRITE);
        // SAFETY: the buffer has `bytes` bytes, and there is no wait list.
        let mapped = unsafe {
            enqueue_map_buffer(queue.raw(), buffer.raw(), CL_BLOCKING, access, 0, bytes, &mut start, 0, ptr::null())
        };
        drop(Event(mapped.map_err(failed("clEnqueueMapBuffer"))?));
        // SAFETY: the mapping is `bytes` long and ours.
        unsafe { start.cast::<u8>().write_bytes(0, bytes) };
        Ok(Self { start: start.cast(), buffer, transfer: None, queue })
    }

    /// Waits for the last transfer.
    pub fn contents(&mut self) -> Result<&mut [u8]> {
        self.transfer.take().map_or(Ok(()), |transfer| transfer.wait().inspect_err(|_| _ = self.queue.finish()))?;
        // SAFETY: the mapping is initialised, and no transfer uses it now.
        Ok(unsafe { std::slice::from_raw_parts_mut(self.start, self.buffer.bytes) })
    }

    /// Starts to copy the first `bytes` to `offset` in a buffer.
    pub fn send(&mut self, bytes: usize, to: &Buffer, offset: usize, after: &[Event]) -> Result<()> {
        let (from, (count, list)) = (self.contents()?[..bytes].as_ptr().cast(), wait_list(after));
        // SAFETY: the mapping is left alone until the event completes; OpenCL checks the buffer's bounds.
        let sent = unsafe {
            enqueue_write_buffer(self.queue.raw(), to.raw(), CL_NON_BLOCKING, offset, bytes, from, count, list)
        };
        self.transfer = Some(Event(sent.map_err(failed("clEnqueueWriteBuffer"))?));
        self.queue.flush()
    }

    /// Starts to copy `bytes` from `offset` in a buffer.
    pub fn fetch(&mut self, bytes: usize, from: &Buffer, offset: usize) -> Result<()> {
        let to = self.contents()?[..bytes].as_mut_ptr().cast();
        // SAFETY: the mapping is left alone until the event completes; OpenCL checks the buffer's bounds.
        let fetched = unsafe {
            enqueue_read_buffer(self.queue.raw(), from.raw(), CL_NON_BLOCKING, offset, bytes, to, 0, ptr::null())
        };
        self.transfer = Some(Event(fetched.map_err(failed("clEnqueueReadBuffer"))?));
        self.queue.flush()
    }
}

impl Drop for Pinned {
    fn drop(&mut self) {
        // SAFETY: the queue is in order, so this follows the last transfer, and `start` is not used again.
        let unmapped =
            unsafe { enqueue_unmap_mem_object(self.queue.raw(), self.buffer.raw(), self.start.cast(), 0, ptr::null()) };
        drop(unmapped.map(Event));
    }
}
