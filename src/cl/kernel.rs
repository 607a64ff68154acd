//! Building a kernel and setting its arguments.

use std::ffi::{CStr, CString};
use std::ptr;

use cl3::kernel::{
    CL_KERNEL_PRIVATE_MEM_SIZE, CL_KERNEL_WORK_GROUP_SIZE, create_kernel, get_kernel_work_group_data,
    get_kernel_work_group_info, release_kernel, set_kernel_arg,
};
use cl3::program::{
    CL_PROGRAM_BINARIES, CL_PROGRAM_BUILD_LOG, build_program, create_program_with_binary, create_program_with_source,
    get_program_build_info, get_program_info, release_program,
};
use cl3::types::{cl_kernel, cl_program};

use super::{Buffer, Context, Device, DeviceId, DeviceKind, failed, trimmed};
use crate::types::{Error, Mem, Result};

const CL_KERNEL_SPILL_MEM_SIZE_INTEL: u32 = 0x4109;

/// A buffer as a kernel's argument.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Null,
    Borrowed(Mem),
    Owned(&'a Buffer),
}

struct Program(cl_program);

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: this gives up the reference that its creation took; a kernel holds its own.
        let _ = unsafe { release_program(self.0) };
    }
}

/// What a program is made from.
#[derive(Clone, Copy)]
pub enum Code<'a> {
    Source(&'a str),
    /// What [`Kernel::binary`] gave for the same device and driver.
    Binary(&'a [u8]),
}

/// The one kernel of a built program.
pub struct Kernel {
    raw: cl_kernel,
    program: Program,
    /// What the first argument is set to, or nothing.
    values: Vec<u8>,
    /// A bit for each power of two that a launch's number of work-items has been near.
    #[cfg(feature = "netlib")]
    launched_sizes: std::cell::Cell<u64>,
}

// SAFETY: a kernel may move between threads. Setting arguments is not thread-safe, and takes `&mut`.
unsafe impl Send for Kernel {}

impl Kernel {
    /// A driver may compile again on a launch of a new size, as PoCL does for grids of 65,535 work-items and more.
    #[cfg(feature = "netlib")]
    pub(super) fn note_launch(&self, work_items: usize) {
        let size = 1 << work_items.saturating_add(1).ilog2();
        if self.launched_sizes.replace(self.launched_sizes.get() | size) & size == 0 {
            crate::os::process::signals::driver_may_compile();
        }
    }

    pub fn build(context: &Context, device: DeviceId, code: Code, options: &str, entry: &CStr) -> Result<Self> {
        #[cfg(feature = "netlib")]
        crate::os::process::signals::driver_may_compile();
        let options = CString::new(options).map_err(|_| Error::Build("a build option holds a NUL".into()))?;
        let program = Program(match code {
            Code::Source(text) => {
                create_program_with_source(context.raw(), &[text]).map_err(failed("clCreateProgramWithSource"))
            }
            // SAFETY: the device is one of the context's.
            Code::Binary(bytes) => unsafe { create_program_with_binary(context.raw(), &[device.raw()], &[bytes]) }
                .map_err(failed("clCreateProgramWithBinary")),
        }?);
        if let Err(code) = build_program(program.0, &[device.raw()], &options, None, ptr::null_mut()) {
            let error = failed("clBuildProgram")(code);
            if code != cl3::error_codes::CL_BUILD_PROGRAM_FAILURE {
                return Err(error);
            }
            let log = get_program_build_info(program.0, device.raw(), CL_PROGRAM_BUILD_LOG);
            return Err(Error::Build(log.map_or_else(|_| error.to_string(), trimmed)));
        }
        let raw = create_kernel(program.0, entry).map_err(failed("clCreateKernel"))?;
        Ok(Self {
            raw,
            program,
            values: Vec::new(),
            #[cfg(feature = "netlib")]
            launched_sizes: 0.into(),
        })
    }

    /// The compiled program, or `None` if the driver does not give it out.
    pub fn binary(&self) -> Option<Vec<u8>> {
        // It was built for one device, so the others' binaries are empty.
        let binaries = get_program_info(self.program.0, CL_PROGRAM_BINARIES).ok()?.to_vec_vec_uchar();
        binaries.into_iter().find(|binary| !binary.is_empty())
    }

    /// The largest group that this kernel's registers allow.
    pub fn max_group_items(&self, device: DeviceId) -> Result<usize> {
        let size = get_kernel_work_group_info(self.raw, device.raw(), CL_KERNEL_WORK_GROUP_SIZE);
        Ok(size.map_err(failed("clGetKernelWorkGroupInfo"))?.to_size())
    }

    /// The bytes of a work-item's variables that a GPU's compiler has left in memory, or 0 if the driver does not tell.
    pub fn spilled_bytes(&self, device: &Device) -> u64 {
        // PoCL gives the same private size for every kernel.
        let query = match device.vendor.as_str() {
            _ if device.kind != DeviceKind::Gpu => return 0,
            "Intel" => CL_KERNEL_SPILL_MEM_SIZE_INTEL,
            _ if device.platform.contains("Portable Computing Language") => return 0,
            _ => CL_KERNEL_PRIVATE_MEM_SIZE,
        };
        let bytes = get_kernel_work_group_data(self.raw, device.id.raw(), query).unwrap_or_default();
        bytes.try_into().map_or(0, u64::from_ne_bytes)
    }

    /// Sets the first argument, unless it has these bytes already. A buffer cannot be passed over like this, since
    /// its handle may have come back as another's.
    pub fn set_values(&mut self, bytes: &[u8]) -> Result<()> {
        if self.values != bytes {
            self.values.clear();
            // SAFETY: OpenCL copies the bytes before it returns.
            unsafe { set_kernel_arg(self.raw, 0, bytes.len(), bytes.as_ptr().cast()) }
                .map_err(failed("clSetKernelArg"))?;
            self.values.extend_from_slice(bytes);
        }
        Ok(())
    }

    pub fn set_buffer(&mut self, index: usize, value: Value) -> Result<()> {
        let handle = match value {
            Value::Null => ptr::null_mut(),
            Value::Borrowed(buffer) => buffer.raw().expect("scratch memory is resolved before this"),
            Value::Owned(buffer) => buffer.raw(),
        };
        // SAFETY: OpenCL copies the handle before it returns.
        unsafe { set_kernel_arg(self.raw, index as u32, size_of_val(&handle), ptr::from_ref(&handle).cast()) }
            .map_err(failed("clSetKernelArg"))
    }

    pub(super) fn raw(&self) -> cl_kernel {
        self.raw
    }
}

impl Drop for Kernel {
    fn drop(&mut self) {
        // SAFETY: this gives up the reference that its creation took; enqueued launches hold their own.
        let _ = unsafe { release_kernel(self.raw) };
    }
}
