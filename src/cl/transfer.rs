//! Moving and filling blocks of memory.

use std::ffi::c_void;
use std::ptr;

use cl3::command_queue::{
    enqueue_copy_buffer, enqueue_copy_buffer_rect, enqueue_fill_buffer, enqueue_read_buffer_rect,
    enqueue_write_buffer_rect,
};
use cl3::error_codes::CL_INVALID_CONTEXT;
use cl3::memory::{
    CL_MEM_ASSOCIATED_MEMOBJECT, CL_MEM_READ_WRITE, create_buffer, get_mem_object_info, release_mem_object,
};
use cl3::types::{CL_NON_BLOCKING, cl_command_queue, cl_context, cl_mem};

use super::queue::wait_list;
use super::{Event, Queue, failed};
use crate::types::Result;

/// The longest list of events that a transfer holds.
const MOST_EVENTS: usize = 256;

/// Lines of bytes, `pitch` apart from `start` on.
#[derive(Clone, Copy)]
pub struct Block {
    pub start: usize,
    pub pitch: usize,
    pub width: usize,
    pub lines: usize,
}

#[derive(Clone, Copy)]
pub enum Route {
    Write(*const c_void, cl_mem),
    Read(cl_mem, *mut c_void),
    Copy(cl_mem, cl_mem),
}

impl Queue {
    /// Moves one block to another of the same shape, which is not empty.
    ///
    /// # Safety
    /// The buffers are alive, and the host's memory holds its block until the event completes.
    pub unsafe fn transfer(&self, route: Route, from: Block, to: Block, after: &[Event]) -> Result<Event> {
        if let Route::Copy(source, target) = route
            && [source, target].into_iter().any(is_sub_buffer)
        {
            // SAFETY: by this function's contract.
            return unsafe { self.copy_lines([source, target], [from, to], after) };
        }
        let (queue, (count, list), region) =
            (self.handle as cl_command_queue, wait_list(after), [from.width, from.lines, 1]);
        let origins = [from, to].map(|block| [block.start % block.pitch, block.start / block.pitch, 0]);
        let ([source, target], region) = ([origins[0].as_ptr(), origins[1].as_ptr()], region.as_ptr());
        // SAFETY: by this function's contract; OpenCL checks the buffers' bounds.
        let event = unsafe {
            match route {
                Route::Write(host, buffer) => enqueue_write_buffer_rect(
                    queue,
                    buffer,
                    CL_NON_BLOCKING,
                    target,
                    source,
                    region,
                    to.pitch,
                    0,
                    from.pitch,
                    0,
                    host,
                    count,
                    list,
                ),
                Route::Read(buffer, host) => enqueue_read_buffer_rect(
                    queue,
                    buffer,
                    CL_NON_BLOCKING,
                    source,
                    target,
                    region,
                    from.pitch,
                    0,
                    to.pitch,
                    0,
                    host,
                    count,
                    list,
                ),
                Route::Copy(first, second) => enqueue_copy_buffer_rect(
                    queue, first, second, source, target, region, from.pitch, 0, to.pitch, 0, count, list,
                ),
            }
        };
        event.map(Event).map_err(failed("clEnqueue*BufferRect"))
    }

    /// PoCL crashes on a rectangular copy of a sub-buffer.
    ///
    /// # Safety
    /// The buffers are alive.
    unsafe fn copy_lines(&self, [source, target]: [cl_mem; 2], blocks: [Block; 2], after: &[Event]) -> Result<Event> {
        let (queue, (count, list)) = (self.handle as cl_command_queue, wait_list(after));
        let copy = |line| {
            let [from, to] = blocks.map(|block| block.start + line * block.pitch);
            // SAFETY: by this function's contract; OpenCL checks the bounds.
            let event = unsafe { enqueue_copy_buffer(queue, source, target, from, to, blocks[0].width, count, list) };
            event.map(Event).map_err(failed("clEnqueueCopyBuffer"))
        };
        self.for_each_line(blocks[0].lines, copy)
    }

    /// An event for all that `enqueue` does. Markers stand in for the earlier lines, whose number the caller chose.
    fn for_each_line(&self, lines: usize, enqueue: impl Fn(usize) -> Result<Event>) -> Result<Event> {
        let mut events = Vec::new();
        for line in 0..lines {
            if events.len() == MOST_EVENTS {
                events = vec![self.marker(&events)?];
            }
            events.push(enqueue(line)?);
        }
        self.marker(&events)
    }

    /// Repeats `pattern` over a block that is not empty.
    ///
    /// # Safety
    /// The buffer is alive.
    pub unsafe fn fill(&self, buffer: cl_mem, block: Block, pattern: &[u8], after: &[Event]) -> Result<Event> {
        let (lines, width) =
            if block.pitch == block.width { (1, block.lines * block.width) } else { (block.lines, block.width) };
        let (queue, (count, list), bytes) =
            (self.handle as cl_command_queue, wait_list(after), pattern.as_ptr().cast());
        let fill = |line| {
            // SAFETY: by this function's contract; OpenCL checks the bounds, and copies the pattern before it returns.
            unsafe {
                enqueue_fill_buffer(
                    queue,
                    buffer,
                    bytes,
                    pattern.len(),
                    block.start + line * block.pitch,
                    width,
                    count,
                    list,
                )
            }
        };
        self.for_each_line(lines, |line| fill(line).map(Event).map_err(failed("clEnqueueFillBuffer")))
    }
}

fn is_sub_buffer(buffer: cl_mem) -> bool {
    get_mem_object_info(buffer, CL_MEM_ASSOCIATED_MEMOBJECT).is_ok_and(|parent| parent.to_ptr() != 0)
}

/// A buffer for the caller to own, once `prepare` has succeeded with it.
///
/// # Safety
/// The context is null or alive.
pub unsafe fn new_buffer(
    context: cl_context,
    bytes: usize,
    prepare: impl FnOnce(cl_mem) -> Result<()>,
) -> Result<cl_mem> {
    let made = if context.is_null() {
        Err(CL_INVALID_CONTEXT)
    } else {
        // SAFETY: by this function's contract, and no host pointer is passed.
        unsafe { create_buffer(context, CL_MEM_READ_WRITE, bytes, ptr::null_mut()) }
    };
    let buffer = made.map_err(failed("clCreateBuffer"))?;
    // SAFETY: this gives up the reference that the creation took.
    prepare(buffer).map(|()| buffer).inspect_err(|_| _ = unsafe { release_mem_object(buffer) })
}
