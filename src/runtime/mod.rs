//! Everything between a plan and the device: built programs, scratch memory and events.

mod backend;
mod contexts;
mod plan;
mod programs;
mod scratch;
mod stream;

pub use backend::Backend;
pub use contexts::clear_cache;
pub use plan::{Argument, Family, Launch, Plan, Program};
pub use scratch::SCRATCH_LIMIT;
pub use stream::{Failure, Stream};
