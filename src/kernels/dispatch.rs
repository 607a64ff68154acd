//! Tries the back ends in order until one takes the problem.

use super::{Problem, Target};
use crate::cl::Device;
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

/// The plans for a problem, the preferred one first. Each is made only when it is asked for.
pub fn plans<'a>(
    device: &'a Device,
    first: Backend,
    precision: Precision,
    tuned: &'a Tuning,
    problem: &'a dyn Problem,
) -> impl Iterator<Item = (Backend, Plan)> + 'a {
    let overridden = tuned.is_overridden(Tunable::Xgemm) || tuned.is_overridden(Tunable::XgemmDirect);
    let first = if overridden && problem.multiplies() { Backend::Portable } else { first };
    let usable = ATTEMPTS.into_iter().filter(move |&(backend, _)| backend >= first && backend.runs_on(device));
    usable.filter_map(move |(backend, frugal)| {
        let tuning = if frugal { tuned.frugal(device, precision) } else { tuned };
        let mut plan = Plan::default();
        problem.plan(&Target::new(backend, frugal, device, precision, tuning), &mut plan)?;
        Some((backend, plan))
    })
}

/// The scratch memory that the preferred plan uses.
pub fn scratch_bytes(stream: &Stream, precision: Precision, problem: &dyn Problem) -> usize {
    let tuning = stream.tuning(precision);
    let preferred = plans(stream.device(), stream.first_backend(), precision, &tuning, problem).next();
    preferred.map_or(0, |(_, plan)| plan.scratch_bytes)
}

/// Enqueues `problem`. A plan that fails before it changes any output hands over to the next.
///
/// # Safety
/// The problem's views lie inside their buffers.
pub unsafe fn run(stream: &mut Stream, precision: Precision, problem: &dyn Problem) -> Result<()> {
    let (state, tuning) = (stream.state(), stream.tuning(precision));
    let mut failure = None;
    for (backend, plan) in plans(&state.device, stream.first_backend(), precision, &tuning, problem) {
        // SAFETY: by this function's contract.
        match unsafe { stream.run(&plan) } {
            Ok(()) => {
                stream.served_by(backend);
                return Ok(());
            }
            Err(Failure::Interrupted(error)) => return Err(error),
            Err(Failure::Harmless(error)) => {
                // A failed build was explained when it happened.
                if !matches!(error, Error::Build(_)) {
                    crate::log::explain(format_args!("the {backend} back end failed: {error}"));
                }
                failure = Some(error);
            }
        }
    }
    Err(failure.unwrap_or_else(|| Error::Build("no kernel fits the device's limits and the scratch memory".into())))
}
