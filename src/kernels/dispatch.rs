//! Tries the back ends in order until one takes the problem.

use super::{Problem, Target};
use crate::params::{Tunable, Tuning};
use crate::runtime::{Backend, Failure, Plan, Stream};
use crate::types::{Error, Precision, Result};

/// Each back end, and whether it is to be frugal.
const ATTEMPTS: [(Backend, bool); 5] = [
    (Backend::Nvidia, false),
    (Backend::Nvidia, true),
    (Backend::Cpu, false),
    (Backend::Portable, false),
    (Backend::Portable, true),
];

/// Enqueues `problem`. A plan that fails before its first launch hands over to the next.
///
/// # Safety
/// The problem's views lie inside their buffers.
pub unsafe fn run(stream: &mut Stream, precision: Precision, problem: &dyn Problem) -> Result<()> {
    let tuned = stream.tuning(precision);
    let asks_for_portable = tuned.is_overridden(Tunable::Xgemm) || tuned.is_overridden(Tunable::XgemmDirect);
    let first = if asks_for_portable { Backend::Portable } else { stream.first_backend() };
    let mut failure = None;
    for (backend, frugal) in ATTEMPTS {
        let device = stream.device();
        if backend < first || !backend.runs_on(device) {
            continue;
        }
        let untuned = frugal.then(|| Tuning::frugal(device, precision));
        let target = Target { backend, frugal, device, precision, tuning: untuned.as_ref().unwrap_or(&tuned) };
        let mut plan = Plan::default();
        if problem.plan(&target, &mut plan).is_none() {
            continue;
        }
        // SAFETY: by this function's contract.
        match unsafe { stream.run(&plan) } {
            Ok(()) => {
                stream.served_by(backend);
                return Ok(());
            }
            Err(Failure::Interrupted(error)) => return Err(error),
            Err(Failure::NotStarted(error)) => {
                // A failed build was explained when it happened.
                if !matches!(error, Error::Build(_)) {
                    crate::log::explain(format_args!("the {backend} back end could not start: {error}"));
                }
                failure = Some(error);
            }
        }
    }
    Err(failure.unwrap_or_else(|| Error::Build("no kernel fits the device's limits".into())))
}
