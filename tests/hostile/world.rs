//! All the memory that a call can reach, with guards around each operand.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr;

use ferroblas::opencl3::memory::{Buffer, CL_MEM_READ_WRITE};
use ferroblas::opencl3::types::{CL_BLOCKING, cl_command_queue};

use crate::common::Rig;

/// The floats in an operand and in a guard. Sub-buffers may start on any multiple of it.
const PART: usize = 1024;
const OPERANDS: usize = 5;
const FLOATS: usize = (2 * OPERANDS + 1) * PART;

pub struct World {
    pub rig: Rig,
    pub buffers: Vec<Buffer<f32>>,
    pub queue: cl_command_queue,
    pub no_queue: cl_command_queue,
    pub foreign_queue: cl_command_queue,
    pub foreign_buffer: Buffer<f32>,
    /// Where functions put sizes and statuses.
    pub answer: Cell<u64>,
    whole: Buffer<f32>,
    host: Vec<Cell<f32>>,
    /// Two, or the foreign queue and buffer would make a valid call together.
    _foreign: [Rig; 2],
}

/// Ordinary numbers in every precision.
fn fresh() -> Vec<f32> {
    (0..FLOATS as u32).map(|index| f32::from_bits(0x3fc0_3c00 + index % 13 * 0x2_0040)).collect()
}

impl World {
    pub fn new() -> Self {
        let (rig, foreign) = (Rig::new(), [Rig::new(), Rig::new()]);
        let whole = rig.upload(&fresh());
        // SAFETY: the parts lie inside the buffer and do not overlap.
        let part = |slot| unsafe { whole.create_sub_buffer(CL_MEM_READ_WRITE, (2 * slot + 1) * PART, PART) }.unwrap();
        Self {
            buffers: (0..OPERANDS).map(part).collect(),
            queue: rig.queue.get(),
            no_queue: ptr::null_mut(),
            foreign_queue: foreign[0].queue.get(),
            foreign_buffer: foreign[1].upload(&fresh()),
            answer: Cell::new(0),
            host: fresh()[..3 * PART].iter().copied().map(Cell::new).collect(),
            whole,
            rig,
            _foreign: foreign,
        }
    }

    pub fn host(&self) -> *const c_void {
        self.host[PART..].as_ptr().cast()
    }

    /// Returns what the memory holds, and puts back what it held at first. The guards must be intact.
    pub fn take_contents(&mut self) -> Vec<u32> {
        let (mut now, fresh) = (self.rig.download(&self.whole, 0, FLOATS), fresh());
        // SAFETY: the write blocks, so `fresh` outlives it.
        unsafe { self.rig.queue.enqueue_write_buffer(&mut self.whole, CL_BLOCKING, 0, &fresh, &[]) }.unwrap();
        assert!(
            now.chunks(PART).zip(fresh.chunks(PART)).step_by(2).all(|(now, old)| now == old),
            "a guard has changed"
        );
        now.extend(self.host.iter().zip(fresh).map(|(cell, old)| cell.replace(old)));
        now.into_iter().map(f32::to_bits).collect()
    }
}
