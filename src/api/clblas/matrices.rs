//! Blocks of matrices whose elements have any size, and the functions that make buffers for them.

use std::ffi::c_void;
use std::ptr;

use cl3::error_codes::CL_INVALID_MEM_OBJECT;
use cl3::types::{cl_context, cl_int, cl_mem};

use super::*;
use crate::cl::transfer::{Block, Route, new_buffer};
use crate::cl::{Event, Queue, buffer_bytes};
use crate::types::{Mem, View};

fn refusal<T>(why: &str) -> Result<T> {
    Err(Error::InvalidValue(why.into()))
}

/// Where a block lies in a matrix, in elements.
pub struct Place {
    offset: usize,
    ld: usize,
    whole: (usize, usize),
    corner: (usize, usize),
}

impl Place {
    pub fn within(offset: usize, ld: usize, whole: (usize, usize), corner: (usize, usize)) -> Self {
        Self { offset, ld, whole, corner }
    }

    pub fn at(offset: usize, ld: usize) -> Self {
        Self::within(offset, ld, (usize::MAX, usize::MAX), (0, 0))
    }

    fn block(&self, order: clblasOrder, bytes: usize, (rows, cols): (usize, usize)) -> Result<Block> {
        let end = |first: usize, count, most| first.checked_add(count).filter(|&end| end <= most);
        let (Some(end_row), Some(end_col)) =
            (end(self.corner.0, rows, self.whole.0), end(self.corner.1, cols, self.whole.1))
        else {
            return refusal("the block lies outside its matrix");
        };
        let reached = View::new(Mem::NONE, self.offset, self.ld, order.decode()?, (end_row, end_col));
        if rows == 0 || cols == 0 {
            return Ok(Block { start: 0, pitch: 0, width: 0, lines: 0 });
        }
        if bytes == 0
            || reached.end().and_then(|end| end.checked_mul(bytes)).is_none_or(|end| end > isize::MAX as usize)
        {
            return refusal("an element has no bytes, or the block lies past the end of memory");
        }
        let view = reached.block(self.corner.0..end_row, self.corner.1..end_col);
        let (lines, length) = view.lines();
        if reached.lines().0 > 1 && self.ld < reached.least_ld() {
            return refusal("a leading dimension is less than the length of a line");
        }
        Ok(Block {
            start: view.offset * bytes,
            pitch: bytes * if lines > 1 { self.ld } else { length },
            width: length * bytes,
            lines,
        })
    }
}

pub enum Job {
    Transfer(Route, Block, Block),
    /// With the element's address and size.
    Fill(cl_mem, Block, *const c_void, usize),
}

impl Job {
    pub fn transfer(
        route: Route,
        order: clblasOrder,
        bytes: usize,
        shape: (usize, usize),
        [from, to]: [Place; 2],
    ) -> Result<Self> {
        Ok(Self::Transfer(route, from.block(order, bytes, shape)?, to.block(order, bytes, shape)?))
    }

    pub fn fill(
        buffer: cl_mem,
        pattern: *const c_void,
        order: clblasOrder,
        bytes: usize,
        shape: (usize, usize),
        place: Place,
    ) -> Result<Self> {
        Ok(Self::Fill(buffer, place.block(order, bytes, shape)?, pattern, bytes))
    }
}

/// Enqueues a job. With no place for an `event` it waits; a null place is allowed.
///
/// # Safety
/// The handles are null or alive, and the host's memory is null or holds its block until the job is done.
pub unsafe fn finish(
    job: Job,
    queue: cl_command_queue,
    waits: (cl_uint, *const cl_event),
    event: Option<*mut cl_event>,
) -> Result<()> {
    // SAFETY: by this function's contract.
    let (queue, waits) = unsafe { (Queue::borrow(queue)?, Event::retain_all(wait_list(waits)?)?) };
    let holds = |buffer, block: Block| match buffer_bytes(ClMem(buffer).mem(), queue.context) {
        None => Err(Error::OpenCl { call: "clGetMemObjectInfo", code: CL_INVALID_MEM_OBJECT }),
        Some(bytes) if block.start + (block.lines - 1) * block.pitch + block.width > bytes => {
            refusal("the block lies outside its buffer")
        }
        Some(_) => Ok(()),
    };
    let exists = |host: *const c_void| if host.is_null() { refusal("the host's pointer is null") } else { Ok(()) };
    let done = match job {
        Job::Transfer(_, block, _) | Job::Fill(_, block, ..) if block.lines == 0 => queue.marker(&waits)?,
        Job::Transfer(route, from, to) => {
            match route {
                Route::Write(host, buffer) => exists(host).and(holds(buffer, to)),
                Route::Read(buffer, host) => holds(buffer, from).and(exists(host)),
                Route::Copy(source, target) => holds(source, from).and(holds(target, to)),
            }?;
            // SAFETY: by this function's contract.
            unsafe { queue.transfer(route, from, to, &waits) }?
        }
        Job::Fill(buffer, block, pattern, bytes) => {
            holds(buffer, block).and(exists(pattern))?;
            // SAFETY: by this function's contract, the pattern is one element.
            unsafe { queue.fill(buffer, block, std::slice::from_raw_parts(pattern.cast(), bytes), &waits) }?
        }
    };
    // clBLAS's reads wait in either form, and programs rely on that.
    if event.is_none() || matches!(job, Job::Transfer(Route::Read(..), ..)) {
        done.wait()?;
    }
    if let Some(place) = event.filter(|place| !place.is_null()) {
        // SAFETY: by this function's contract.
        unsafe { place.write(done.into_raw()) };
    }
    Ok(())
}

/// The leading dimension that `ld_for` makes of a line's length, and the matrix's bytes.
fn extent(
    order: clblasOrder,
    shape: (usize, usize),
    bytes: usize,
    ld_for: impl Fn(usize) -> Option<usize>,
) -> Result<(usize, usize)> {
    let (lines, length) = View::tight(Mem::NONE, 0, order.decode()?, shape).lines();
    let extent =
        ld_for(length).filter(|&ld| ld >= length).and_then(|ld| Some((ld, ld.checked_mul(lines)?.checked_mul(bytes)?)));
    extent.map_or_else(|| refusal("the leading dimension is too short, or the size overflows"), Ok)
}

/// # Safety
/// `err` is null or writable.
unsafe fn created(function: &str, err: *mut cl_int, make: impl FnOnce() -> Result<cl_mem>) -> cl_mem {
    let mut buffer = ptr::null_mut();
    let status = clblasStatus::of(function, || make().map(|made| buffer = made));
    // SAFETY: by this function's contract.
    unsafe { put(err, status.0) };
    buffer
}

/// Gives the leading dimension and the bytes of a matrix with padding elements after each line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clblasMatrixSizeInfo(
    order: clblasOrder,
    rows: usize,
    columns: usize,
    elemsize: usize,
    padding: usize,
    ld: *mut usize,
    fullsize: *mut usize,
) -> clblasStatus {
    clblasStatus::of("clblasMatrixSizeInfo", || {
        let (own_ld, bytes) = extent(order, (rows, columns), elemsize, |length| length.checked_add(padding))?;
        // SAFETY: by this module's contract.
        unsafe { (put(ld, own_ld), put(fullsize, bytes)) };
        Ok(())
    })
}

/// Makes a buffer for such a matrix.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clblasCreateMatrix(
    context: cl_context,
    order: clblasOrder,
    rows: usize,
    columns: usize,
    elemsize: usize,
    padding: usize,
    ld: *mut usize,
    fullsize: *mut usize,
    err: *mut cl_int,
) -> cl_mem {
    // SAFETY: by this module's contract.
    unsafe {
        created("clblasCreateMatrix", err, || {
            let (own_ld, bytes) = extent(order, (rows, columns), elemsize, |length| length.checked_add(padding))?;
            new_buffer(context, bytes, |_| Ok(())).inspect(|_| _ = (put(ld, own_ld), put(fullsize, bytes)))
        })
    }
}

/// Makes a buffer for a matrix with this leading dimension.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clblasCreateMatrixWithLd(
    context: cl_context,
    order: clblasOrder,
    rows: usize,
    columns: usize,
    elemsize: usize,
    ld: usize,
    fullsize: *mut usize,
    err: *mut cl_int,
) -> cl_mem {
    // SAFETY: by this module's contract.
    unsafe {
        created("clblasCreateMatrixWithLd", err, || {
            let (_, bytes) = extent(order, (rows, columns), elemsize, |_| Some(ld))?;
            new_buffer(context, bytes, |_| Ok(())).inspect(|_| put(fullsize, bytes))
        })
    }
}

/// Makes such a buffer, and waits until it holds the host's matrix.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clblasCreateMatrixFromHost(
    context: cl_context,
    order: clblasOrder,
    rows: usize,
    columns: usize,
    elemsize: usize,
    ld: usize,
    host: *mut c_void,
    off_host: usize,
    ld_host: usize,
    command_queue: cl_command_queue,
    numEventsInWaitList: cl_uint,
    eventWaitList: *const cl_event,
    err: *mut cl_int,
) -> cl_mem {
    let (shape, waits) = ((rows, columns), (numEventsInWaitList, eventWaitList));
    let job = |buffer| {
        Job::transfer(
            Route::Write(host, buffer),
            order,
            elemsize,
            shape,
            [Place::at(off_host, ld_host), Place::at(0, ld)],
        )
    };
    // SAFETY: by this module's contract.
    unsafe {
        created("clblasCreateMatrixFromHost", err, || {
            let (_, bytes) = extent(order, shape, elemsize, |_| Some(ld))?;
            new_buffer(context, bytes, |buffer| finish(job(buffer)?, command_queue, waits, None))
        })
    }
}
