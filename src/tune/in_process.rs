//! Tunes one kernel inside the caller's process, on the caller's queue and sizes.

use std::sync::Arc;

use super::{Job, Judge, Shape, Timer, Trial};
use crate::log::explain;
use crate::params::{ParameterSet, Tunable, choose, trying};
use crate::runtime::Stream;
use crate::types::{Error, Precision, Result};

/// What a fraction of 1 stands for.
const MOST_CANDIDATES: f64 = 40.0;

/// Times each candidate as an override, which is how the caller will apply the winner.
struct OverrideJudge<'stream, 'queue> {
    stream: &'stream mut Stream<'queue>,
    precision: Precision,
    current: ParameterSet,
    timer: Timer,
    candidates_left: usize,
    last_failure: Option<Error>,
}

impl Judge<Trial> for OverrideJudge<'_, '_> {
    type Error = Error;

    fn time(&mut self, trial: &Trial) -> Result<f64> {
        let set = trial.as_ref().unwrap_or(&self.current);
        self.candidates_left = self.candidates_left.saturating_sub(1);
        self.stream.trial = Some(Arc::new(trying(self.stream.device(), self.precision, set.clone())));
        Ok(self.timer.rate(self.stream).unwrap_or_else(|error| {
            explain(format_args!("the candidate {set} failed: {error}"));
            self.last_failure = Some(error);
            0.0
        }))
    }

    fn goes_on(&self) -> bool {
        self.candidates_left > 0
    }
}

/// The best values that a search finds, without applying them. A `fraction` between 0 and 1 shortens it.
/// A kernel that steers nothing keeps its values. If no candidate runs, the error is that of the last.
pub fn tune(
    stream: &mut Stream,
    kernel: Tunable,
    precision: Precision,
    sizes: &[usize],
    fraction: f64,
) -> Result<ParameterSet> {
    if sizes.contains(&0) {
        return Err(Error::InvalidDimension("a size is 0".into()));
    }
    let (job, state) = (Job { kernel, precision }, stream.state());
    let choice = choose(kernel, &state.device, precision).ok_or_else(|| Error::UnknownKernel(format!("{kernel:?}")))?;
    let Some(work) = job.work() else { return Ok(choice.set) };
    let timer = Timer::new(stream, job, &[Shape::new(work, sizes)])?;
    let share = if fraction > 0.0 && fraction < 1.0 { fraction } else { 1.0 };
    let candidates_left = 1 + (share * MOST_CANDIDATES).ceil() as usize;
    let mut judge =
        OverrideJudge { stream, precision, current: choice.set, timer, candidates_left, last_failure: None };
    let finding = job.search(&state.device, &mut judge)?;
    match (finding.winner, judge.last_failure) {
        (Some((winner, _)), _) => Ok(winner),
        (None, Some(error)) if finding.before == 0.0 => Err(error),
        (None, _) => Ok(judge.current),
    }
}
