//! Times one library on one case.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::case::Case;
use super::library::Library;
use super::operand::Access;
use super::workload::Workload;

const BURST: Duration = Duration::from_millis(10);
/// Threads that wake together often share a core at first, which halves a short burst's speed.
const CPU_WARM_UP: Duration = Duration::from_millis(400);
/// Operations and bytes below which no library uses a second thread.
const LEAST_THREADED_WORK: f64 = 1e5;
const BURSTS: usize = 5;
const MOST_CALLS: usize = 1000;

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
}

/// The median of five bursts of calls, each about 10 ms long with one wait at its end. One more
/// call, on the original operands, is checked.
pub fn measure(library: &mut dyn Library, case: &Case, workload: &mut dyn Workload) -> Outcome {
    let warm_up = if case.flops() + case.traffic() < LEAST_THREADED_WORK { Duration::ZERO } else { CPU_WARM_UP };
    let outcome = try_measure(library, case, workload, warm_up).unwrap_or_else(Outcome::Failed);
    library.release();
    outcome
}

fn try_measure(
    library: &mut dyn Library,
    case: &Case,
    workload: &mut dyn Workload,
    warm_up: Duration,
) -> Result<Outcome> {
    let operands = case.operands();
    let outputs = || (0..operands.len()).filter(|&index| operands[index].access != Access::Read);
    let restore = |library: &mut dyn Library, workload: &dyn Workload| {
        outputs().try_for_each(|index| library.write(index, workload.operand(index)))
    };
    for index in 0..operands.len() {
        library.allocate(workload.operand(index).len())?;
        library.write(index, workload.operand(index))?;
    }
    // The first call may compile, and the second finds how many make a burst.
    library.run(case, 1)?;
    let calls = (BURST.as_secs_f64() / library.run(case, 1)?).clamp(1.0, MOST_CALLS as f64) as usize;
    let start = Instant::now();
    while library.runs_on_cpu() && start.elapsed() < warm_up {
        restore(library, workload)?;
        library.run(case, calls)?;
    }
    let mut seconds: Vec<f64> =
        (0..BURSTS).map(|_| Ok(library.run(case, calls)? / calls as f64)).collect::<Result<_>>()?;
    seconds.sort_by(f64::total_cmp);

    restore(library, workload)?;
    library.run(case, 1)?;
    outputs().try_for_each(|index| library.read(index, workload.result(index)))?;
    Ok(if workload.is_right(case) { Outcome::Timed(seconds[BURSTS / 2]) } else { Outcome::Wrong })
}
