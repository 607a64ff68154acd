//! What depends on the operating system. The `ferroblas` command shares this; it is no part of the API.
//!
//! `unix.rs` and `windows.rs` define the same functions.

mod places;
#[cfg(feature = "netlib")]
pub(crate) mod process;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use places::{Place, user_path};
pub use system::*;
