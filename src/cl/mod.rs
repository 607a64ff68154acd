//! The only code that calls OpenCL.
//!
//! It uses the free functions of `cl3`, the layer under `opencl3`: the wrappers above them own
//! their handles, panic when a release fails, and ask for an event with every launch.

mod context;
mod device;
#[cfg(feature = "netlib")]
mod host_memory;
mod kernel;
mod names;
mod owned_queue;
mod queue;
mod quirks;
mod select;
#[cfg(feature = "clblas")]
pub mod transfer;

pub use context::{Buffer, Context, ContextId, buffer_bytes, is_aligned};
pub use device::{Device, DeviceId, DeviceKind};
#[cfg(feature = "netlib")]
pub use host_memory::Pinned;
pub use kernel::{Code, Kernel, Value};
pub use names::{common_architecture, common_device_name, common_vendor_name};
pub use owned_queue::OwnedQueue;
pub use queue::{Event, Queue};

use cl3::error_codes::{CL_INVALID_OPERATION, DLOPEN_FUNCTION_NOT_AVAILABLE, DLOPEN_RUNTIME_LOAD_FAILED};

use crate::types::Error;

/// Names the OpenCL function behind a status, for `map_err`.
fn failed(call: &'static str) -> impl Fn(i32) -> Error {
    move |code| match code {
        DLOPEN_RUNTIME_LOAD_FAILED => Error::NoDriver,
        DLOPEN_FUNCTION_NOT_AVAILABLE => Error::OpenCl { call, code: CL_INVALID_OPERATION },
        _ => Error::OpenCl { call, code },
    }
}

/// A driver may report more bytes than it writes, as it does under Wine, so the text ends at its first NUL.
fn trimmed(text: cl3::info_type::InfoType) -> String {
    text.to_string().split('\0').next().unwrap_or_default().trim_matches([' ', '\n']).to_owned()
}

/// Asks one of the `clGet*Info` functions for a plain value. Every routine does so several times,
/// and `cl3`'s general way costs more than the driver's answer.
macro_rules! query {
    ($function:ident($object:expr, $what:expr) as $type:ty) => {{
        let mut value: $type = 0;
        let (bytes, place) = (size_of::<$type>(), (&raw mut value).cast());
        match crate::os::call_opencl!($function($object, $what, bytes, place, std::ptr::null_mut())) {
            cl3::error_codes::CL_SUCCESS => Ok(value),
            status => Err(status),
        }
    }};
}
use query;
