//! Contexts and their buffers.

use std::ffi::c_void;
use std::ptr;

use cl3::context::{CL_CONTEXT_REFERENCE_COUNT, create_context, get_context_info, release_context, retain_context};
use cl3::memory::{
    CL_MEM_CONTEXT, CL_MEM_COPY_HOST_PTR, CL_MEM_HOST_PTR, CL_MEM_OBJECT_BUFFER, CL_MEM_READ_WRITE, CL_MEM_SIZE,
    CL_MEM_TYPE, create_buffer, release_mem_object,
};
use cl3::types::{cl_context, cl_mem, cl_mem_flags};

use super::{DeviceId, failed, query};
use crate::types::{Error, Mem, Result};

/// The context of a live queue, as a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContextId(pub(super) usize);

/// One reference to a context.
pub struct Context(ContextId);

impl Context {
    pub fn retain(id: ContextId) -> Result<Self> {
        // SAFETY: an id comes from a queue that the caller holds, which keeps its context alive.
        unsafe { retain_context(id.0 as cl_context) }.map_err(failed("clRetainContext"))?;
        Ok(Self(id))
    }

    /// A context of our own.
    pub fn create(device: DeviceId) -> Result<Self> {
        let raw = create_context(&[device.raw()], ptr::null(), None, ptr::null_mut());
        Ok(Self(ContextId(raw.map_err(failed("clCreateContext"))? as usize)))
    }

    pub fn id(&self) -> ContextId {
        self.0
    }

    pub(super) fn raw(&self) -> cl_context {
        self.0.0 as cl_context
    }

    /// The driver's count of references. It may be out of date as soon as it is read.
    pub fn references(&self) -> Result<usize> {
        let count = get_context_info(self.raw(), CL_CONTEXT_REFERENCE_COUNT).map_err(failed("clGetContextInfo"))?;
        Ok(count.to_uint() as usize)
    }

    pub fn buffer(&self, bytes: usize) -> Result<Buffer> {
        // SAFETY: no host pointer is passed.
        unsafe { self.create_buffer(CL_MEM_READ_WRITE, bytes, ptr::null_mut()) }
    }

    pub fn buffer_holding(&self, contents: &[u8]) -> Result<Buffer> {
        let flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
        // SAFETY: OpenCL only reads `contents`, and has copied it when it returns.
        unsafe { self.create_buffer(flags, contents.len(), contents.as_ptr().cast_mut().cast()) }
    }

    pub fn zeroed_buffer(&self, bytes: usize) -> Result<Buffer> {
        let mut zeros = Vec::new();
        zeros.try_reserve_exact(bytes).map_err(|_| Error::OutOfHostMemory)?;
        zeros.resize(bytes, 0);
        self.buffer_holding(&zeros)
    }

    /// # Safety
    /// `host` is valid for what the flags say of it.
    pub(super) unsafe fn create_buffer(&self, flags: cl_mem_flags, bytes: usize, host: *mut c_void) -> Result<Buffer> {
        // SAFETY: by this function's contract.
        let raw = unsafe { create_buffer(self.raw(), flags, bytes, host) };
        Ok(Buffer { raw: raw.map_err(failed("clCreateBuffer"))?, bytes })
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: this gives up the reference that `self` holds.
        let _ = unsafe { release_context(self.raw()) };
    }
}

/// A buffer of our own. OpenCL keeps its memory after the drop until enqueued work is done with it.
pub struct Buffer {
    raw: cl_mem,
    pub bytes: usize,
}

// SAFETY: OpenCL's memory objects may be used from any thread.
unsafe impl Send for Buffer {}
// SAFETY: the same.
unsafe impl Sync for Buffer {}

impl Buffer {
    pub fn raw(&self) -> cl_mem {
        self.raw
    }

    /// # Safety
    /// The result is not used after `self` is dropped.
    pub unsafe fn mem(&self) -> Mem {
        // SAFETY: by this function's contract.
        unsafe { Mem::borrow(self.raw) }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: this gives up the reference that its creation took.
        let _ = unsafe { release_mem_object(self.raw) };
    }
}

/// The size of a caller's buffer, or `None` if the handle is not a buffer of `context`.
pub fn buffer_bytes(buffer: Mem, context: ContextId) -> Option<usize> {
    let raw = buffer.raw().filter(|raw| !raw.is_null())?;
    let is_buffer = query!(clGetMemObjectInfo(raw, CL_MEM_TYPE) as u32) == Ok(CL_MEM_OBJECT_BUFFER);
    let is_usable = is_buffer && query!(clGetMemObjectInfo(raw, CL_MEM_CONTEXT) as usize) == Ok(context.0);
    query!(clGetMemObjectInfo(raw, CL_MEM_SIZE) as usize).ok().filter(|_| is_usable)
}

/// Whether a caller's buffer starts on a multiple of `bytes`. Only one over the host's memory may not.
pub fn is_aligned(buffer: Mem, bytes: usize) -> bool {
    let address = buffer.raw().map(|raw| query!(clGetMemObjectInfo(raw, CL_MEM_HOST_PTR) as usize));
    matches!(address, Some(Ok(address)) if address.is_multiple_of(bytes))
}
