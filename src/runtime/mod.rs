//! Everything between a plan and the device: built programs, scratch memory and events.

#[cfg(feature = "netlib")]
mod allowance;
mod binaries;
mod contexts;
mod disk_cache;
mod dispatch;
mod fill;
mod programs;
mod scratch;
mod stream;
mod strict;

#[cfg(feature = "netlib")]
pub use allowance::Allowance;
pub use contexts::clear_cache;
pub use disk_cache::ProgramCache;
pub use fill::fill_cache;
pub use scratch::{scratch_limit, set_scratch_limit};
pub use stream::Stream;
pub use strict::{is_strict, set_strict};
