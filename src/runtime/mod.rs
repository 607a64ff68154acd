//! Everything between a plan and the device: built programs, scratch memory and events.

mod arguments;
mod binaries;
mod contexts;
mod disk_cache;
mod plan;
mod program;
mod programs;
mod retarget;
mod scratch;
mod stream;
mod strict;

pub use crate::cl::Backend;
pub use arguments::Argument;
pub use contexts::clear_cache;
pub use disk_cache::ProgramCache;
pub use plan::{Launch, Plan};
pub use program::{Family, Program};
pub use programs::precompile;
pub use scratch::{scratch_limit, set_scratch_limit};
pub use stream::{Failure, Stream};
pub use strict::{is_strict, set_strict};
