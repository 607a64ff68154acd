//! The tuner, which CLBlast's `Tune*` functions and the `ferroblas` command share. It is no part of the API.
//!
//! A [`Job`] is one kernel in one precision. It chooses the back end and the [`Shape`]s, a [`Timer`] times
//! calls of those shapes, and [`climb`] moves among the values that the back end declares.

mod climb;
#[cfg(feature = "cxx")]
mod in_process;
mod job;
mod shapes;
mod timer;

pub use climb::{Finding, Judge, climb};
#[cfg(feature = "cxx")]
pub(crate) use in_process::tune;
pub use job::{Job, Trial};
pub use shapes::Shape;
pub use timer::Timer;

pub use crate::plan::Work;
