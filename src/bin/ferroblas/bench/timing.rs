//! Times one library on one case.

use std::time::Instant;

use anyhow::Result;

use super::case::Case;
use super::library::Library;
use super::operand::Access;
use super::workload::Workload;

/// Operations and bytes below which no library uses a second thread.
const LEAST_THREADED_WORK: f64 = 1e5;
const MOST_CALLS: usize = 1000;
/// The seconds past which a call on a GPU is steady enough for three timings to do.
const LONG_CALL: f64 = 0.02;

/// How carefully a case is timed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// The time of one call, which may have compiled.
    Check,
    /// The median of some bursts.
    Full,
}

impl Effort {
    /// The number of bursts, the seconds of each, and the seconds for which a CPU runs before them.
    /// Threads that wake together often share a core at first, which halves a short burst's speed.
    fn schedule(self) -> (usize, f64, f64) {
        match self {
            Self::Check => (0, 0.0, 0.0),
            Self::Full => (5, 0.01, 0.4),
        }
    }
}

pub enum Outcome {
    /// Seconds per call, with a right result.
    Timed(f64),
    Wrong,
    Failed(anyhow::Error),
}

impl Outcome {
    pub fn seconds(&self) -> Option<f64> {
        if let Self::Timed(seconds) = self { Some(*seconds) } else { None }
    }

    /// Keeps the shorter time. One failure in any round stands.
    fn retry(&mut self, measure: impl FnOnce() -> Self) {
        if let Self::Timed(earlier) = *self {
            *self = match measure() {
                Self::Timed(seconds) => Self::Timed(seconds.min(earlier)),
                failure => failure,
            };
        }
    }
}

/// Each library's best outcome, when all have had `rounds` turns.
pub fn take_turns(
    libraries: &mut [Box<dyn Library>],
    rounds: u32,
    mut measure: impl FnMut(&mut dyn Library) -> Outcome,
) -> Vec<Outcome> {
    let mut outcomes: Vec<Outcome> = libraries.iter_mut().map(|library| measure(library.as_mut())).collect();
    for _ in 1..rounds {
        outcomes.iter_mut().zip(&mut *libraries).for_each(|(best, library)| best.retry(|| measure(library.as_mut())));
    }
    outcomes
}

/// The median of some bursts of calls, each with one wait at its end. One more call, on the
/// original operands, is checked.
pub fn measure(library: &mut dyn Library, case: &Case, workload: &mut dyn Workload, effort: Effort) -> Outcome {
    let outcome = try_measure(library, case, workload, effort).unwrap_or_else(Outcome::Failed);
    library.release();
    outcome
}

fn try_measure(library: &mut dyn Library, case: &Case, workload: &mut dyn Workload, effort: Effort) -> Result<Outcome> {
    let operands = case.operands();
    let outputs = || (0..operands.len()).filter(|&index| operands[index].access != Access::Read);
    let restore = |library: &mut dyn Library, workload: &dyn Workload| {
        outputs().try_for_each(|index| library.write(index, workload.operand(index)))
    };
    for index in 0..operands.len() {
        library.allocate(workload.operand(index).len())?;
        library.write(index, workload.operand(index))?;
    }
    let (bursts, burst, warm_up) = effort.schedule();
    let mut seconds = Vec::new();
    if bursts > 0 {
        // The first call may compile, and the second finds how many make a burst.
        library.run(case, 1)?;
        let once = library.run(case, 1)?;
        let bursts = if once > LONG_CALL && !library.runs_on_cpu() {
            seconds.push(once);
            2
        } else {
            bursts
        };
        let calls = (burst / once).clamp(1.0, MOST_CALLS as f64) as usize;
        let (start, has_threads) =
            (Instant::now(), library.runs_on_cpu() && case.flops() + case.traffic() > LEAST_THREADED_WORK);
        while has_threads && start.elapsed().as_secs_f64() < warm_up {
            restore(library, workload)?;
            library.run(case, calls)?;
        }
        for _ in 0..bursts {
            seconds.push(library.run(case, calls)? / calls as f64);
        }
        seconds.sort_by(f64::total_cmp);
        restore(library, workload)?;
    }

    let checked = library.run(case, 1)?;
    outputs().try_for_each(|index| library.read(index, workload.result(index)))?;
    Ok(if workload.is_right(case) {
        Outcome::Timed(*seconds.get(seconds.len() / 2).unwrap_or(&checked))
    } else {
        Outcome::Wrong
    })
}

#[cfg(test)]
mod tests {
    use super::Outcome::{Timed, Wrong};

    #[test]
    fn rounds_keep_the_best_time_unless_one_is_wrong() {
        let mut outcome = Timed(3.0);
        [2.0, 4.0].into_iter().for_each(|seconds| outcome.retry(|| Timed(seconds)));
        assert_eq!(outcome.seconds(), Some(2.0));
        [Wrong, Timed(1.0)].into_iter().for_each(|next| outcome.retry(|| next));
        assert_eq!(outcome.seconds(), None);
    }
}
