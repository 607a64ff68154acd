//! What `include/clblast_inline.h` needs and CLBlast's C interface lacks: reading and tuning parameters.

use std::ffi::{CStr, c_char, c_void};

use cl3::types::{cl_command_queue, cl_device_id};

use crate::api::c_types::Means;
use crate::api::clblast::{CLBlastPrecision, CLBlastStatusCode, on_queue};
use crate::blas::Call;
use crate::cl::Device;
use crate::params::{ParameterSet, Tunable, choose};
use crate::tune::tune;
use crate::types::{Error, Result};

type Visitor = unsafe extern "C" fn(state: *mut c_void, name: *const c_char, name_length: usize, value: usize);

/// The values that are in force for a kernel.
pub fn values_in_force(device: &Device, kernel: String, precision: CLBlastPrecision) -> Result<ParameterSet> {
    Ok(choose(Tunable::named(&kernel)?, device, precision.decode()?).ok_or(Error::UnknownKernel(kernel))?.set)
}

/// # Safety
/// `visit` can be called with `state`.
unsafe fn visit_each(set: &ParameterSet, visit: Visitor, state: *mut c_void) {
    for (name, value) in set.pairs() {
        // SAFETY: by this function's contract; the name has that length.
        unsafe { visit(state, name.as_ptr().cast(), name.len(), value) };
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ferroblas_retrieve_parameters(
    device: cl_device_id,
    kernel: *const c_char,
    precision: CLBlastPrecision,
    visit: Visitor,
    state: *mut c_void,
) -> CLBlastStatusCode {
    CLBlastStatusCode::of("clblast::RetrieveParameters", || {
        // SAFETY: the header passes the caller's device, a C string, and a visitor with its state.
        unsafe {
            let kernel = CStr::from_ptr(kernel).to_string_lossy().into_owned();
            visit_each(&values_in_force(&Device::from_raw(device)?, kernel, precision)?, visit, state);
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ferroblas_tune(
    queue: *mut cl_command_queue,
    kernel: *const c_char,
    precision: CLBlastPrecision,
    sizes: *const usize,
    size_count: usize,
    fraction: f64,
    visit: Visitor,
    state: *mut c_void,
) -> CLBlastStatusCode {
    const NAME: &str = "clblast::Tune";
    CLBlastStatusCode::of(NAME, || {
        // SAFETY: the header passes a C string, and an array with its length.
        let (kernel, sizes) = unsafe { (CStr::from_ptr(kernel), std::slice::from_raw_parts(sizes, size_count)) };
        let (kernel, precision) = (Tunable::named(&kernel.to_string_lossy())?, precision.decode()?);
        let routine = |call: &mut Call| {
            let best = tune(call.stream, kernel, precision, sizes, fraction)?;
            // SAFETY: the header passes a visitor with its state.
            unsafe { visit_each(&best, visit, state) };
            Ok(())
        };
        // SAFETY: the header passes the caller's queue.
        unsafe { on_queue(NAME, queue, std::ptr::null_mut(), precision, routine) }
    })
}
