//! `ferroblas bench --factorisations`: one call and its wait, on restored input.

mod case;
mod operands;
mod report;

use std::io::{Write, stdout};

use anyhow::{Result, ensure};
use ferroblas::Device;

pub use case::{Case, Kind};
pub use operands::Operands;

use super::library::{self, Library};
use super::timing::{Effort, Outcome, take_turns};
use super::{Options, precompile};
use crate::output_file::{Format, OutputFile};
use report::{Report, Row};

const TIMINGS: usize = 7;

/// The median time of some calls. The last one's result is checked.
pub fn measure(library: &mut dyn Library, case: &Case, operands: &Operands, effort: Effort) -> Outcome {
    let mut try_measure = || {
        // The input is kept on the device too. A transfer before each call would leave the host's caches cold, which
        // can take longer to mend than a small batch takes to factor.
        let (each, kept) = (|| operands.0.iter().enumerate(), operands.0.len());
        each().chain(each()).try_for_each(|(_, operand)| library.allocate(operand.len()))?;
        each().try_for_each(|(index, operand)| library.write(kept + index, operand))?;
        let mut seconds = Vec::new();
        // The first call may compile.
        for _ in 0..if effort == Effort::Check { 1 } else { 1 + TIMINGS } {
            each().try_for_each(|(index, operand)| library.copy(kept + index, index, operand.len()))?;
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

/// The `chosen` cases, or if there are none, the usual ones that fit the device.
fn cases(device: &Device, chosen: &[Case]) -> Result<Vec<Case>> {
    let fits = |case: &Case| device.supports(case.precision) && super::fits(&case.bytes().repeat(2), device);
    for case in chosen {
        ensure!(fits(case), "{} lacks the memory or the precision for {case}", device.name);
    }
    Ok(if chosen.is_empty() { Case::usual(device).into_iter().filter(fits).collect() } else { chosen.to_vec() })
}

pub fn run(device: &Device, chosen: &[Case], options: &Options) -> Result<()> {
    let cases = cases(device, chosen)?;
    if let Some(share) = options.share_of(cases.iter()) {
        // No other OpenCL library has factorisations.
        return precompile::share(device, &[], share, |library, case| {
            precompile::allocate(library, case.bytes())?;
            library.factor(case)
        });
    }
    ensure!(
        options.chart.is_none() || cases.iter().any(report::is_charted),
        "--chart shows factorisations of one square matrix, and no case is one"
    );
    let chart_file = options.chart.as_deref().map(|path| OutputFile::check(path, Format::Svg)).transpose()?;
    let mut libraries = library::open_all(device, &options.against)?;
    options.jobs.map_or(Ok(()), precompile::in_parallel)?;

    let names = libraries.iter().map(|library| library.name_for_factorisations()).collect();
    let (mut out, mut report) = (stdout(), Report { libraries: names, rows: Vec::new() });
    writeln!(out, "Device: {} ({})\n\n{}", device.name, device.platform, report.header())?;
    for &case in &cases {
        let operands = Operands::generate(&case)?;
        let outcomes =
            take_turns(&mut libraries, options.rounds, |library| measure(library, &case, &operands, options.effort()));
        let row = Row { case, outcomes };
        writeln!(out, "{}", row.lines())?;
        report.rows.push(row);
    }
    write!(out, "{}", report.summary())?;
    if let Some((file, chart)) = chart_file.zip(report.chart(&device.name)) {
        writeln!(out, "Wrote {}", file.write(chart.render()?.as_bytes())?)?;
    }
    let failures = report.rows.iter().filter(|row| row.gflops(0).is_none()).count();
    ensure!(failures == 0, "{failures} of our {} cases failed", cases.len());
    Ok(())
}
