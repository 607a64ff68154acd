//! What depends on the operating system. The `ferroblas` command shares this; it is no part of the API.
//!
//! `unix.rs` and `windows.rs` define the same functions.

#[cfg(all(feature = "netlib", not(target_os = "linux")))]
compile_error!("The host BLAS, which is the feature `netlib`, runs on Linux only.");

#[cfg(target_os = "linux")]
pub mod child;
mod opencl;
mod places;
#[cfg(feature = "netlib")]
pub(crate) mod process;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
pub(crate) mod threads;

pub(crate) use opencl::call_opencl;
pub use places::{Place, user_path};
pub use system::*;
