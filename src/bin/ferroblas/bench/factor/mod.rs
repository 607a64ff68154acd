//! `ferroblas bench --factorisations`: one call and its wait, on restored input.

mod case;
mod operands;

use std::io::{Write, stdout};

use anyhow::{Result, ensure};
use ferroblas::Device;

pub use case::{Case, Kind};
pub use operands::Operands;

use super::library::Library;
use super::timing::{Effort, Outcome};

const TIMINGS: usize = 7;
/// With more input than this, restoring it takes longer than the call, and the call is steady enough for one timing.
const MOST_RESTORED_BYTES: usize = 1 << 30;

/// The median time of some calls. The last one's result is checked.
pub fn measure(library: &mut dyn Library, case: &Case, operands: &Operands, effort: Effort) -> Outcome {
    let mut try_measure = || {
        operands.0.iter().try_for_each(|operand| library.allocate(operand.len()))?;
        let timings = (MOST_RESTORED_BYTES / operands.0[0].len()).clamp(1, TIMINGS);
        let mut seconds = Vec::new();
        // The first call may compile.
        for _ in 0..if effort == Effort::Check { 1 } else { 1 + timings } {
            operands.0.iter().enumerate().try_for_each(|(index, operand)| library.write(index, operand))?;
            seconds.push(library.factor(case)?);
        }
        seconds.drain(..usize::from(effort == Effort::Full));
        seconds.sort_by(f64::total_cmp);
        let mut result = Operands::blank(case)?;
        result.0.iter_mut().enumerate().try_for_each(|(index, operand)| library.read(index, operand))?;
        Ok(if operands.lead_to(&result, case) { Outcome::Timed(seconds[seconds.len() / 2]) } else { Outcome::Wrong })
    };
    let outcome = try_measure().unwrap_or_else(Outcome::Failed);
    library.release();
    outcome
}

/// Times the `chosen` cases, or if there are none, the usual ones that fit the device.
pub fn run(device: &Device, chosen: &[Case], libraries: &mut [Box<dyn Library>], effort: Effort) -> Result<()> {
    let fits = |case: &Case| {
        let bytes = case.bytes();
        device.supports(case.precision)
            && bytes.iter().all(|&one| one <= device.max_buffer_bytes.into())
            && bytes.iter().sum::<u128>() <= device.memory_bytes.into()
    };
    for case in chosen {
        ensure!(fits(case), "{} lacks the memory or the precision for {case}", device.name);
    }
    let cases =
        if chosen.is_empty() { Case::usual(device).into_iter().filter(fits).collect() } else { chosen.to_vec() };

    let (mut out, mut ratios, mut failures) = (stdout(), Vec::new(), 0);
    let peers: String =
        libraries[1..].iter().map(|peer| format!(" {:>14} {:>6}", format!("{} µs", peer.name()), "ratio")).collect();
    writeln!(out, "\n{:<30} {:>12} {:>9}{peers}", "case", "µs", "GFLOP/s")?;
    for case in &cases {
        let operands = Operands::generate(case)?;
        let outcomes: Vec<_> =
            libraries.iter_mut().map(|library| measure(library.as_mut(), case, &operands, effort)).collect();
        let time = |outcome: &Outcome| match outcome {
            Outcome::Timed(seconds) => format!("{:.0}", seconds * 1e6),
            Outcome::Wrong => "WRONG".into(),
            Outcome::Failed(_) => "failed".into(),
        };
        let (ours, cell) =
            (outcomes[0].seconds(), |value: Option<f64>, digits| value.map_or("-".into(), |x| format!("{x:.digits$}")));
        write!(
            out,
            "{case:<30} {:>12} {:>9}",
            time(&outcomes[0]),
            cell(ours.map(|seconds| case.flops() / seconds / 1e9), 1)
        )?;
        for (peer, outcome) in outcomes.iter().enumerate().skip(1) {
            let ratio = outcome.seconds().zip(ours).map(|(theirs, ours)| theirs / ours);
            write!(out, " {:>14} {:>6}", time(outcome), cell(ratio, 2))?;
            ratios.extend(ratio.map(|ratio| (peer, *case, ratio)));
        }
        writeln!(out)?;
        if let Outcome::Failed(error) = &outcomes[0] {
            writeln!(out, "  {error:#}")?;
        }
        failures += usize::from(ours.is_none());
    }

    let group = |case: &Case| if case.count > 1 { "batches".into() } else { case.kind.name() };
    for (peer, library) in libraries.iter().enumerate().skip(1) {
        writeln!(out, "\nOur speed over {}'s:", library.name())?;
        for name in ["potrf", "getrf", "geqrf", "batches", "all"] {
            let chosen = ratios.iter().filter(|(of, case, _)| *of == peer && (name == "all" || group(case) == name));
            let values: Vec<f64> = chosen.map(|&(_, _, ratio)| ratio).collect();
            if let Some(lowest) = values.iter().copied().reduce(f64::min) {
                let mean = (values.iter().map(|ratio| ratio.ln()).sum::<f64>() / values.len() as f64).exp();
                writeln!(out, "  {name}: geometric mean {mean:.2}, lowest {lowest:.2}, over {} cases", values.len())?;
            }
        }
    }
    ensure!(failures == 0, "{failures} of our {} cases failed", cases.len());
    Ok(())
}
