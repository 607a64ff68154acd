//! Handles of buffers that views refer to.

use cl3::types::cl_mem;

/// Memory that someone else owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mem(Option<cl_mem>);

// SAFETY: OpenCL's memory objects may be used from any thread.
unsafe impl Send for Mem {}
// SAFETY: the same.
unsafe impl Sync for Mem {}

impl Mem {
    /// Stands for a plan's scratch memory, which starts with any contents.
    pub const SCRATCH: Self = Self(None);

    /// For a view that describes only a shape, and is never given to a device.
    pub const NONE: Self = Self(Some(std::ptr::null_mut()));

    /// # Safety
    /// `raw` is null or a memory object that stays alive for as long as the result is used.
    pub const unsafe fn borrow(raw: cl_mem) -> Self {
        Self(Some(raw))
    }

    /// `None` for scratch memory.
    pub fn raw(self) -> Option<cl_mem> {
        self.0
    }
}
