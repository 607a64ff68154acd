//! `ferroblas check`: tests a device against the host, and writes a report for its owner to send in.

mod cases;
mod report;
mod trial;

use std::io::{Write, stdout};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use clap::value_parser;
use ferroblas::Device;
use parking_lot::Mutex;

pub use trial::serve;

use cases::Subject;
use report::Report;
use trial::{Request, Runner, Verdict};

use crate::bench::library::installed_clblast;
use crate::bench::{Routine, Routines};
use crate::output_file::{Format, OutputFile};

/// Each worker has a context of its own, which takes hundreds of MiB on some GPUs.
const MOST_USUAL_JOBS: usize = 4;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ferroblas check
  ferroblas check --quick
  ferroblas check gemm dtrsm -o products.md")]
pub struct Options {
    /// Only these routines, such as dtrsm, or gemm for all its precisions [default: all]
    routines: Vec<Routines>,

    /// One small call of each routine, and no timing; unless routines are named, only twelve of them
    #[arg(long)]
    quick: bool,

    /// The Markdown file to write
    #[arg(short, long, value_name = "FILE", default_value = "ferroblas-check.md")]
    output: PathBuf,

    /// The CLBlast library to time beside ours [default: the installed one, if there is one]
    #[arg(long, value_name = "PATH", conflicts_with = "quick")]
    clblast: Option<String>,

    /// Check in this many processes at once [default: one for each core, up to 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=64))]
    jobs: Option<u32>,

    /// Give up on a call after this long, its compiling included
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
}

impl Options {
    fn wants(&self, routine: Routine) -> bool {
        match self.routines.as_slice() {
            [] => !self.quick || cases::is_quick(routine),
            named => named.iter().any(|Routines(list)| list.contains(&routine)),
        }
    }

    fn runner<'a>(&'a self, device: Option<&'a str>) -> Runner<'a> {
        Runner::new(device, self.clblast.as_deref(), Duration::from_secs(self.timeout.into()))
    }

    /// The calls of each routine. Only a whole check has the factorisations.
    fn calls(&self, device: &Device) -> Vec<Vec<(Request, Subject)>> {
        let of_routine = |routine: Routine| {
            let cases = cases::of(routine).into_iter().enumerate().take(if self.quick { 1 } else { usize::MAX });
            cases.map(|(index, case)| (Request::Check(routine, index), Subject::Blas(case))).collect()
        };
        let factorisations =
            cases::factorisations(device).into_iter().filter(|_| self.routines.is_empty() && !self.quick);
        let factorisations = factorisations
            .map(|cases| cases.into_iter().map(|case| (Request::Factor(case), Subject::Factor(case))).collect());
        cases::routines(device)
            .into_iter()
            .filter(|&routine| self.wants(routine))
            .map(of_routine)
            .chain(factorisations)
            .collect()
    }
}

pub fn run(choice: Option<&str>, options: &Options) -> Result<()> {
    let device = crate::devices::select(choice)?;
    let routines = options.calls(&device);
    ensure!(!routines.is_empty(), "these routines need double precision, which {} lacks", device.name);
    let file = Arc::new(OutputFile::check(&options.output, Format::Markdown)?);
    let peer =
        if options.quick { Err(anyhow!("not asked for")) } else { installed_clblast(options.clblast.as_deref()) };
    let peer = if options.clblast.is_some() { Ok(peer?) } else { peer };

    let planned = routines.iter().map(Vec::len).sum();
    let report = Arc::new(Mutex::new(Report::new(&device, planned)?));
    report.lock().peer_note = format!("CLBlast: {}", peer.as_ref().map_or_else(|why| why.to_string(), String::clone));
    let shared = (file.clone(), report.clone());
    crate::process::on_interruption(move || {
        eprintln!("\nInterrupted.\n{}", save(&shared.0, &shared.1).unwrap_or_else(|error| format!("{error:#}")));
    })?;
    writeln!(stdout(), "Checking {} routines with {planned} calls on {}", routines.len(), device.name)?;

    let finished = check_all(choice, &routines, options, &report)
        .and_then(|()| if options.quick { Ok(()) } else { time_mix(choice, &device, peer.is_ok(), options, &report) });
    writeln!(stdout(), "{}", save(&file, &report)?)?;
    finished?;
    let failures = report.lock().failures();
    ensure!(failures == 0, "{failures} calls were not right; please attach the report to a bug report");
    Ok(())
}

/// Writes the report, and returns what to tell the user.
fn save(file: &OutputFile, report: &Mutex<Report>) -> Result<String> {
    let mut report = report.lock();
    // The workers finish in any order. The sort is stable, so each routine's calls keep theirs.
    report.checks.sort_by_cached_key(|trial| trial.case.routine());
    Ok(format!("{}\nWrote {}", report.headline(), file.write(report.to_string().as_bytes())?))
}

/// Each worker takes the next routine that is left, so that several programs compile at once.
fn check_all(
    choice: Option<&str>,
    routines: &[Vec<(Request, Subject)>],
    options: &Options,
    report: &Mutex<Report>,
) -> Result<()> {
    let planned = report.lock().planned;
    let (bar, left) = (crate::progress_bar(planned as u64)?, Mutex::new(routines.iter()));
    let work = || -> Result<()> {
        let mut runner = options.runner(choice);
        for calls in std::iter::from_fn(|| left.lock().next()) {
            for &(request, case) in calls {
                bar.set_message(case.to_string());
                let trial = runner.run(request, case)?;
                let mut report = report.lock();
                if !matches!(trial.verdict, Verdict::Right(_)) {
                    bar.suspend(|| writeln!(stdout(), "{case}: {}", trial.verdict))?;
                }
                report.checks.push(trial);
                bar.inc(1);
                // A log file shows no bar, so it gets a line for each tenth of the calls.
                let done = report.checks.len();
                if bar.is_hidden() && done * 10 / planned > (done - 1) * 10 / planned {
                    writeln!(stdout(), "Checked {done} of {planned}")?;
                }
            }
        }
        Ok(())
    };
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let jobs = options.jobs.map_or(cores.min(MOST_USUAL_JOBS), |jobs| jobs as usize);
    let outcome = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| anyhow!("a thread has panicked"))?)
    });
    bar.finish_and_clear();
    outcome
}

/// One call at a time, with the device otherwise idle.
fn time_mix(
    choice: Option<&str>,
    device: &Device,
    has_peer: bool,
    options: &Options,
    report: &Mutex<Report>,
) -> Result<()> {
    let mix: Vec<_> =
        cases::mix(device).into_iter().enumerate().filter(|(_, case)| options.wants(case.routine())).collect();
    if !mix.is_empty() {
        writeln!(stdout(), "Timing {} calls{}", mix.len(), if has_peer { " beside CLBlast" } else { "" })?;
    }
    let (bar, mut runner) = (crate::progress_bar(mix.len() as u64)?, options.runner(choice));
    for (index, case) in mix {
        bar.set_message(case.to_string());
        let ours = runner.run(Request::Time { index, on_peer: false }, Subject::Blas(case))?;
        let peer =
            has_peer.then(|| runner.run(Request::Time { index, on_peer: true }, Subject::Blas(case))).transpose()?;
        report.lock().timings.push((ours, peer));
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(())
}
