//! Times one library on one case.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::case::Case;
use super::library::Library;
use super::workload::Workload;

const BURST: Duration = Duration::from_millis(10);
/// Threads that wake together often share a core at first, which halves a short burst's speed.
const CPU_WARM_UP: Duration = Duration::from_millis(400);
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

/// The median of five bursts of calls, each about 10 ms long with one wait at its end.
pub fn measure(library: &mut dyn Library, case: &Case, workload: &mut dyn Workload) -> Outcome {
    let outcome = try_measure(library, case, workload).unwrap_or_else(Outcome::Failed);
    library.release();
    outcome
}

fn try_measure(library: &mut dyn Library, case: &Case, workload: &mut dyn Workload) -> Result<Outcome> {
    let output = case.operands().len() - 1;
    for index in 0..=output {
        library.allocate(workload.operand(index).len())?;
        library.write(index, workload.operand(index))?;
    }
    // The first call may compile, and the second finds how many make a burst.
    burst(library, case, 1)?;
    let calls = (BURST.as_secs_f64() / burst(library, case, 1)?).clamp(1.0, MOST_CALLS as f64) as usize;
    let start = Instant::now();
    while library.runs_on_cpu() && start.elapsed() < CPU_WARM_UP {
        library.write(output, workload.operand(output))?;
        burst(library, case, calls)?;
    }

    let mut seconds = Vec::new();
    for round in 1..=BURSTS {
        // The burst that is checked starts from the original output.
        if round == BURSTS {
            library.write(output, workload.operand(output))?;
        }
        seconds.push(burst(library, case, calls)?);
    }
    library.read(output, workload.result())?;
    seconds.sort_by(f64::total_cmp);
    Ok(if workload.is_right(case, calls) { Outcome::Timed(seconds[BURSTS / 2]) } else { Outcome::Wrong })
}

fn burst(library: &mut dyn Library, case: &Case, calls: usize) -> Result<f64> {
    let start = Instant::now();
    library.run(case, calls)?;
    Ok(start.elapsed().as_secs_f64() / calls as f64)
}
