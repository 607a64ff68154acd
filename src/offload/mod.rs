//! Runs routines on operands in the host's memory, and waits for their results.

mod backup;
mod device_call;
mod host_call;
mod lapack;
mod level3;
mod operand;
mod outcome;
mod policy;
mod pool;
mod session;
mod staging;
mod threads;
mod tiles;

pub use host_call::{HostCall, NextBlas};
pub use operand::{Access, HostMatrix, HostVector};
pub use outcome::{Outcome, Stop};
pub use policy::Timer;
