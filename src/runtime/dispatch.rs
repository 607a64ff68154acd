//! Tries the back ends in order until one's plan runs.

use super::scratch_limit;
use super::stream::{Failure, Stream};
use crate::backends::Backend;
use crate::cl::Device;
use crate::plan::{Plan, Planned, Planner, Problem, Target, Tuning};
use crate::types::{Error, Precision, Result};

/// The back ends that suit a problem, the preferred one first. Each comes again with its fallback, if it has one.
#[inline(always)]
fn targets<'a>(
    device: &'a Device,
    first: Backend,
    precision: Precision,
    tuning: &'a Tuning,
    problem: &dyn Problem,
) -> impl Iterator<Item = (Backend, Target<'a>)> + use<'a> {
    let all = Backend::ALL.iter().copied();
    let claimant = all.clone().rfind(|backend| problem.multiplies() && backend.kernels().claims_products(tuning));
    let first = claimant.unwrap_or(first);
    let usable = all.filter(move |&backend| backend >= first && backend.kernels().supports(device));
    usable.flat_map(move |backend| {
        let kernels = backend.kernels();
        [false, true].into_iter().filter(|&is_fallback| !is_fallback || kernels.has_fallback()).map(
            move |is_fallback| {
                let tuning = if is_fallback { tuning.fallback(device, precision) } else { tuning };
                (backend, Target { kernels, is_fallback, device, precision, tuning })
            },
        )
    })
}

#[inline(always)]
fn make_plan(target: Target, problem: &dyn Problem, plan: &mut Plan) -> Planned {
    Planner::new(target, scratch_limit(), plan).add(problem)
}

/// The plan that a call would try first.
pub fn preferred_plan(
    device: &Device,
    first: Backend,
    precision: Precision,
    tuning: &Tuning,
    problem: &dyn Problem,
) -> Option<Plan> {
    targets(device, first, precision, tuning, problem).find_map(|(_, target)| {
        let mut plan = Plan::default();
        make_plan(target, problem, &mut plan).ok().map(|()| plan)
    })
}

impl Stream<'_> {
    /// The scratch memory that the preferred plan uses.
    pub(crate) fn scratch_bytes(&self, precision: Precision, problem: &dyn Problem) -> usize {
        let plan = preferred_plan(self.device(), self.first_backend(), precision, &self.tuning(precision), problem);
        plan.map_or(0, |plan| plan.scratch_bytes())
    }

    /// Enqueues `problem`. Unless the stream is strict, a plan that is declined, or fails before it changes any
    /// output, falls back on the next. One with a kernel that its driver reports as too large is first made again
    /// for lower limits, one size at a time, on a strict stream too.
    ///
    /// # Safety
    /// The problem's views lie inside their buffers.
    pub(crate) unsafe fn dispatch(&mut self, precision: Precision, problem: &dyn Problem) -> Result<()> {
        let (state, tuning, mut failure) = (self.state(), self.tuning(precision), None);
        for (backend, mut target) in targets(&state.device, self.first_backend(), precision, &tuning, problem) {
            let outcome = loop {
                let mut plan = Plan::default();
                let planned = make_plan(target, problem, &mut plan);
                if plan.is_out_of_memory() {
                    return Err(Error::OutOfHostMemory);
                }
                // SAFETY: by this function's contract.
                let outcome = planned.map(|()| unsafe { self.run(&plan) });
                let steps_down = matches!(outcome, Ok(Err(Failure::TooLarge))) && !target.is_fallback;
                match steps_down.then(|| target.tuning.smaller(target.device, precision)).flatten() {
                    Some((device, tuning)) => target = Target { device, tuning, ..target },
                    None => break outcome,
                }
            };
            match outcome {
                Ok(Ok(())) => {
                    self.served_by(backend);
                    return Ok(());
                }
                Ok(Err(Failure::Interrupted(error))) => return Err(error),
                Ok(Err(Failure::Harmless(error))) => {
                    // A failed build was explained when it happened.
                    if !matches!(error, Error::Build(_)) {
                        crate::log::explain(format_args!("the {backend} back end failed: {error}"));
                    }
                    failure = Some(error);
                }
                Ok(Err(Failure::TooLarge)) | Err(_) => {}
            }
            if self.strict {
                break;
            }
        }
        Err(failure.unwrap_or_else(|| Error::Build("no kernel fits the device's limits and the scratch memory".into())))
    }
}
