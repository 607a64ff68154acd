//! Queues of our own.

use std::ptr;

use cl3::command_queue::{
    create_command_queue, enqueue_fill_buffer, enqueue_read_buffer, enqueue_read_buffer_rect, finish,
    release_command_queue,
};
use cl3::types::{CL_BLOCKING, cl_command_queue};

use super::{Buffer, Context, DeviceId, Event, Queue, failed};
use crate::types::Result;

/// An in-order queue.
pub struct OwnedQueue(pub(super) Queue);

impl OwnedQueue {
    pub fn create(context: &Context, device: DeviceId) -> Result<Self> {
        // SAFETY: the context is alive, and OpenCL checks that the device is one of its own.
        let raw = unsafe { create_command_queue(context.raw(), device.raw(), 0) };
        let handle = raw.map_err(failed("clCreateCommandQueue"))? as usize;
        Ok(Self(Queue { handle, context: context.id(), device, in_order: true }))
    }

    /// Valid for as long as `self`.
    pub fn queue(&self) -> Queue {
        self.0
    }

    #[cfg(feature = "netlib")]
    pub fn flush(&self) -> Result<()> {
        cl3::command_queue::flush(self.raw()).map_err(failed("clFlush"))
    }

    pub fn finish(&self) -> Result<()> {
        finish(self.raw()).map_err(failed("clFinish"))
    }

    /// Fills a buffer with zeros, and waits until that is done.
    pub fn clear(&self, buffer: &Buffer) -> Result<()> {
        // Drivers fill faster with a longer pattern, whose length must divide the buffer's.
        let (zeros, bytes) = ([0u8; 16], buffer.bytes);
        let (pattern, length) = (zeros.as_ptr().cast(), zeros.len().min(1 << bytes.trailing_zeros()));
        // SAFETY: the buffer is alive, and OpenCL copies the pattern before it returns.
        let filled =
            unsafe { enqueue_fill_buffer(self.raw(), buffer.raw(), pattern, length, 0, bytes, 0, ptr::null()) };
        Event(filled.map_err(failed("clEnqueueFillBuffer"))?).wait()
    }

    /// Waits for all work so far, and fills `into` with lines of `width` bytes that lie `pitch` apart from `start` on.
    pub fn read(&self, buffer: &Buffer, start: usize, [width, pitch]: [usize; 2], into: &mut [u8]) -> Result<()> {
        let (queue, buffer, bytes, host) = (self.raw(), buffer.raw(), into.len(), into.as_mut_ptr().cast());
        let read = if width == pitch || width == bytes {
            // SAFETY: the read blocks, and writes the bytes of `into` alone. OpenCL checks the buffer's bounds.
            unsafe { enqueue_read_buffer(queue, buffer, CL_BLOCKING, start, bytes, host, 0, ptr::null()) }
        } else {
            let corners = [[start % pitch, start / pitch, 0], [0; 3], [width, bytes / width, 1]];
            let ([from, to, region], none) = (corners.each_ref().map(|corner| corner.as_ptr()), ptr::null());
            // SAFETY: the same.
            unsafe {
                enqueue_read_buffer_rect(
                    queue,
                    buffer,
                    CL_BLOCKING,
                    from,
                    to,
                    region,
                    pitch,
                    0,
                    width,
                    0,
                    host,
                    0,
                    none,
                )
            }
        };
        read.map(|event| drop(Event(event))).map_err(failed("clEnqueueReadBuffer"))
    }

    pub(super) fn raw(&self) -> cl_command_queue {
        self.0.handle as cl_command_queue
    }
}

impl Drop for OwnedQueue {
    fn drop(&mut self) {
        // SAFETY: this gives up the reference that its creation took.
        let _ = unsafe { release_command_queue(self.raw()) };
    }
}
