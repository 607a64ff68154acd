//! Calls OpenCL without the wrappers of `cl3`, for the few functions that every routine uses.

/// Calls a function of the OpenCL library, and gives its status or the one of `cl3` for a missing library or function.
/// The arguments must keep that function's contract.
#[cfg(not(target_os = "android"))]
macro_rules! call_opencl {
    ($function:ident($($argument:expr),* $(,)?)) => {
        match cl3::load_library() {
            Ok(library) => library.$function($($argument),*).unwrap_or(cl3::error_codes::DLOPEN_FUNCTION_NOT_AVAILABLE),
            Err(_) => cl3::error_codes::DLOPEN_RUNTIME_LOAD_FAILED,
        }
    };
}

/// On Android the library is linked, as `Cargo.toml` explains.
#[cfg(target_os = "android")]
macro_rules! call_opencl {
    ($function:ident($($argument:expr),* $(,)?)) => {
        // SAFETY: by this macro's contract.
        unsafe { opencl_sys::$function($($argument),*) }
    };
}

pub(crate) use call_opencl;
