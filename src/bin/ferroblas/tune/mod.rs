//! `ferroblas tune`: shares the time among the library's searches, runs them in workers, and keeps the winners.

mod cases;
mod journal;
mod judge;
mod trial;
mod worker;

use std::io::{Write, stdout};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::value_parser;
use ferroblas::parameters::{Finding, ParameterFile, Row, Scope, Tunable};
use ferroblas::tune::Job;
use ferroblas::{Backend, Device, DeviceKind, Precision};

pub use worker::serve;

use journal::Journal;
use judge::WorkerJudge;
use trial::{FAULTS, Verdict};
use worker::Setting;

/// No job is started with less time than this left.
const LEAST_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Options {
    /// Seconds to search for [default: 60, or 180 on a CPU]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..), alias = "seconds")]
    budget: Option<u32>,

    /// Only these kernels
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = crate::db::kernel_named)]
    kernel: Vec<Tunable>,

    /// Only these of h, s, d, c and z
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    precision: Vec<Precision>,

    /// Forget an interrupted run instead of going on with it
    #[arg(long)]
    restart: bool,
}

impl Options {
    fn jobs(&self, device: &Device) -> Result<Vec<Job>> {
        let (mut jobs, backend) =
            (Job::all(device, &crate::devices::precisions(device, &self.precision)?), Backend::preferred(device));
        let tuned = Tunable::ALL.iter().copied().filter(|&kernel| jobs.iter().any(|job| job.kernel == kernel));
        let tuned = crate::db::kernel_names(tuned);
        for kernel in &self.kernel {
            ensure!(
                jobs.iter().any(|job| job.kernel == *kernel),
                "{kernel:?} is not tuned on the {backend} back end in these precisions; it tunes {tuned}"
            );
        }
        jobs.retain(|job| self.kernel.is_empty() || self.kernel.contains(&job.kernel));
        Ok(jobs)
    }
}

pub fn run(choice: Option<&str>, options: &Options) -> Result<()> {
    let (device, path) = (crate::devices::select(choice)?, crate::db::tuning_file()?);
    crate::db::load_tuning_file()?;
    let (mut jobs, mut journal) = (options.jobs(&device)?, Journal::open(&path, &device)?);
    if options.restart {
        journal.clear()?;
    }
    let setting = Setting { choice, device_name: &device.name };
    // Everything found is on disk already, so Ctrl-C only has to say so.
    crate::process::on_interruption(|| eprintln!("\nInterrupted. The same command goes on from here."))?;

    let budget = options.budget.unwrap_or(if device.kind == DeviceKind::Cpu { 180 } else { 60 });
    let mut out = stdout().lock();
    writeln!(out, "Tuning {} ({} back end) for {budget} s", device.name, Backend::preferred(&device))?;
    if !journal.is_empty() {
        writeln!(out, "Going on from an interrupted run")?;
        jobs.retain(|&job| !journal.is_done(job));
    }
    writeln!(out, "\n{:<14} {:>5} {:>14} {:>10} {:>6}  kept", "kernel", "tried", "GFLOP/s before", "after", "gain")?;

    let (bar, end) = (crate::progress_bar(budget.into())?, Instant::now() + Duration::from_secs(budget.into()));
    let (mut finished, mut kept, mut any_works) = (0, 0, jobs.is_empty());
    // A driver takes seconds to start, so the next job's worker does that meanwhile.
    let mut spare = setting.start_worker()?;
    for (index, &job) in jobs.iter().enumerate() {
        let left = end.saturating_duration_since(Instant::now());
        if index > 0 && left < LEAST_TIME {
            break;
        }
        let share = left.mul_f64(job.worth() / jobs[index..].iter().map(|job| job.worth()).sum::<f64>());
        let worker = std::mem::replace(&mut spare, setting.start_worker()?);
        let mut judge = WorkerJudge::new(&setting, worker, job, &mut journal, &bar, [Instant::now() + share, end]);
        let finding = job.search(&device, &mut judge)?;
        any_works |= judge.verdicts.iter().any(|verdict| verdict.rate() > 0.0);
        let row = table_row(job, &finding, &judge.verdicts);
        drop(judge);
        if let Some((set, _)) = finding.winner {
            ParameterFile::update(&path, &[Row::new(set, job.precision, Scope::of(&device), "ferroblas tune")])?;
            kept += 1;
        }
        journal.finish(job)?;
        finished += 1;
        bar.suspend(|| writeln!(out, "{row}"))?;
    }
    bar.finish_and_clear();
    journal.close()?;
    ensure!(any_works, "no candidate ran and gave right results; FERROBLAS_LOG=1 may say why");

    if finished < jobs.len() {
        writeln!(
            out,
            "\nThe time ran out before {} less valuable searches; --budget gives more.",
            jobs.len() - finished
        )?;
    }
    match kept {
        0 => writeln!(out, "\nNothing beat the current values.")?,
        _ => writeln!(out, "\nKept {kept} in {}", path.display())?,
    }
    Ok(())
}

fn table_row(job: Job, Finding { before, winner, .. }: &Finding, verdicts: &[Verdict]) -> String {
    let (after, kept) = winner.as_ref().map_or((*before, "-".into()), |(set, rate)| (*rate, set.to_string()));
    let gain = if *before > 0.0 { format!("{:.2}", after / before) } else { "-".into() };
    let counts = FAULTS.map(|(fault, word)| (verdicts.iter().filter(|&&verdict| verdict == fault).count(), word));
    let faults: String =
        counts.iter().filter(|(count, _)| *count > 0).map(|(count, word)| format!(" ({count} {word})")).collect();
    format!("{job:<14} {:>5} {before:>14.1} {after:>10.1} {gain:>6}  {kept}{faults}", verdicts.len())
}
