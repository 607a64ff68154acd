//! The only code that calls OpenCL.
//!
//! It uses the free functions of `cl3`, the layer under `opencl3`: the wrappers above them own
//! their handles, panic when a release fails, and ask for an event with every launch.

mod backend;
mod context;
mod device;
#[cfg(feature = "netlib")]
mod host_memory;
mod kernel;
mod names;
mod queue;
mod select;
#[cfg(feature = "clblas")]
pub mod transfer;

pub use backend::Backend;
pub use context::{Buffer, Context, ContextId, buffer_bytes};
pub use device::{Device, DeviceId, DeviceKind};
#[cfg(feature = "netlib")]
pub use host_memory::{OwnedQueue, Pinned};
pub use kernel::{Code, Kernel, Value};
pub use names::{common_architecture, common_device_name, common_vendor_name};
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

fn trimmed(text: cl3::info_type::InfoType) -> String {
    text.to_string().trim_matches([' ', '\n', '\0']).to_owned()
}
