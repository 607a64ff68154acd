//! Tries the back ends in order until one takes the problem.

use super::{Problem, Target};
use crate::cl::Device;
use crate::params::{Tunable, Tuning};
use crate::runtime::{Backend, Failure, Plan, Stream};
use crate::types::{Error, Precision, Result};

/// A back end, and whether it is to be frugal.
type Attempt = (Backend, bool);

const ATTEMPTS: [Attempt; 5] = [
    (Backend::Nvidia, false),
    (Backend::Nvidia, true),
    (Backend::Cpu, false),
    (Backend::Portable, false),
    (Backend::Portable, true),
];

/// The attempts that suit a problem, the preferred one first.
fn attempts(first: Backend, tuned: &Tuning, problem: &dyn Problem) -> impl Iterator<Item = &'static Attempt> + use<> {
    let overridden = tuned.is_overridden(Tunable::Xgemm) || tuned.is_overridden(Tunable::XgemmDirect);
    let first = if overridden && problem.multiplies() { Backend::Portable } else { first };
    ATTEMPTS.iter().filter(move |&&(backend, _)| backend >= first)
}

#[inline(always)]
fn target<'a>(
    &(backend, frugal): &Attempt,
    device: &'a Device,
    precision: Precision,
    tuned: &'a Tuning,
) -> Option<Target<'a>> {
    backend.runs_on(device).then(|| {
        Target::new(backend, frugal, device, precision, if frugal { tuned.frugal(device, precision) } else { tuned })
    })
}

/// The plan that a call would try first.
pub fn preferred_plan(
    device: &Device,
    first: Backend,
    precision: Precision,
    tuned: &Tuning,
    problem: &dyn Problem,
) -> Option<Plan> {
    attempts(first, tuned, problem).find_map(|attempt| {
        let mut plan = Plan::default();
        problem.plan(&target(attempt, device, precision, tuned)?, &mut plan).map(|()| plan)
    })
}

/// The scratch memory that the preferred plan uses.
pub fn scratch_bytes(stream: &Stream, precision: Precision, problem: &dyn Problem) -> usize {
    let plan = preferred_plan(stream.device(), stream.first_backend(), precision, &stream.tuning(precision), problem);
    plan.map_or(0, |plan| plan.scratch_bytes)
}

/// Enqueues `problem`. A plan that fails before it changes any output hands over to the next.
///
/// # Safety
/// The problem's views lie inside their buffers.
pub unsafe fn run(stream: &mut Stream, precision: Precision, problem: &dyn Problem) -> Result<()> {
    let (tuned, mut failure) = (stream.tuning(precision), None);
    for attempt @ &(backend, _) in attempts(stream.first_backend(), &tuned, problem) {
        let Some(target) = target(attempt, stream.device(), precision, &tuned) else { continue };
        let mut plan = Plan::default();
        match problem.plan(&target, &mut plan) {
            Some(()) => {}
            None if stream.strict => break,
            None => continue,
        }
        // SAFETY: by this function's contract.
        match unsafe { stream.run(&plan) } {
            Ok(()) => {
                stream.served_by(backend);
                return Ok(());
            }
            Err(Failure::Interrupted(error)) => return Err(error),
            Err(Failure::Harmless(error)) if stream.strict => return Err(error),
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
