//! The functions that steer the library rather than compute.

use std::borrow::Cow;
use std::ffi::CStr;

use cl3::types::cl_device_id;
use libc::c_char;

use super::{CLBlastPrecision, CLBlastStatusCode};
use crate::api::c_types::Means;
use crate::cl::Device;
use crate::params::override_parameters;
use crate::runtime::clear_cache;
use crate::runtime::fill_cache;
use crate::types::{Error, Precision, Result};

/// Releases every program, scratch buffer and context that the library holds. Overrides stay.
#[unsafe(no_mangle)]
pub extern "C" fn CLBlastClearCache() -> CLBlastStatusCode {
    CLBlastStatusCode::of("CLBlastClearCache", || {
        clear_cache();
        Ok(())
    })
}

/// Compiles the programs of the dense routines, in every precision that the device has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CLBlastFillCache(device: cl_device_id) -> CLBlastStatusCode {
    CLBlastStatusCode::of("CLBlastFillCache", || {
        // SAFETY: by this module's contract, the device is null or alive.
        fill_cache(&unsafe { Device::from_raw(device) }?, &Precision::ALL, |_, _| ())
    })
}

/// Sets all parameters of one kernel for a device and precision, in the whole process.
/// Both arrays hold num_parameters entries.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CLBlastOverrideParameters(
    device: cl_device_id,
    kernel_name: *const c_char,
    precision: CLBlastPrecision,
    num_parameters: usize,
    parameters_names: *mut *const c_char,
    parameters_values: *const usize,
) -> CLBlastStatusCode {
    CLBlastStatusCode::of("CLBlastOverrideParameters", || {
        // SAFETY: by this module's contract, the device is null or alive.
        let device = unsafe { Device::from_raw(device) }?;
        if num_parameters > 0 && (parameters_names.is_null() || parameters_values.is_null()) {
            return Err(Error::InvalidValue("a parameter array is null".into()));
        }
        // SAFETY: by this module's contract, both arrays hold `num_parameters` entries.
        let entry = |index| unsafe { Ok((text(*parameters_names.add(index))?, *parameters_values.add(index))) };
        let entries: Vec<(Cow<str>, usize)> = (0..num_parameters).map(entry).collect::<Result<_>>()?;
        let pairs: Vec<(&str, usize)> = entries.iter().map(|(name, value)| (name.as_ref(), *value)).collect();
        // SAFETY: by this module's contract, the name is null or a C string.
        let kernel = unsafe { text(kernel_name) }?;
        override_parameters(&device, &kernel, precision.decode()?, &pairs)
    })
}

/// # Safety
/// `pointer` is null or a C string that outlives the result.
unsafe fn text<'a>(pointer: *const c_char) -> Result<Cow<'a, str>> {
    if pointer.is_null() {
        return Err(Error::InvalidValue("a name is null".into()));
    }
    // SAFETY: by this function's contract.
    Ok(unsafe { CStr::from_ptr(pointer) }.to_string_lossy())
}
