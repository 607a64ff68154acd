//! Candidates run in a process of their own, since one may crash or hang its driver.

use std::time::Duration;

use anyhow::{Result, ensure};
use ferroblas::tune::{Job, Timer};
use ferroblas::{Device, Stream};

use super::cases;
use super::trial::{Candidate, Verdict};
use crate::bench::case::Case;
use crate::bench::library::{Library, OpenClBlas};
use crate::bench::timing::{Effort, Outcome, measure};
use crate::bench::workload::{Workload, generate};
use crate::worker::{Fault, Worker};

/// The worker's side: a verdict for each candidate. It serves one job.
pub fn serve(device: Option<&str>, name: &str) -> Result<()> {
    // A candidate that does not build or launch must fail, and not pass on its fallback's results.
    ferroblas::set_strict(true);
    crate::worker::serve(|| {
        let device = crate::devices::select(device)?;
        ensure!(device.name == name, "the worker found {}, not {name}", device.name);
        let (mut library, mut prepared) = (OpenClBlas::ours(&device)?, None);
        Ok(move |request: &str| {
            let Candidate { job, trial } = request.parse()?;
            let operands = match &mut prepared {
                Some(operands) => operands,
                none => none.insert(Operands::new(job, &device, &library)?),
            };
            job.apply(&device, trial);
            Ok(operands.judge(&mut library)?.to_string())
        })
    })
}

/// What all of a job's candidates are checked and timed on.
struct Operands {
    checks: Vec<(Case, Box<dyn Workload>)>,
    timer: Timer,
}

impl Operands {
    fn new(job: Job, device: &Device, library: &OpenClBlas) -> Result<Self> {
        let shapes = job.shapes(device);
        let cases = shapes.iter().flat_map(|&shape| cases::of(shape, job.precision));
        Ok(Self {
            checks: cases.map(|case| Ok((case, generate(&case, library.runs_on_cpu())?))).collect::<Result<_>>()?,
            timer: Timer::new(&Stream::new(library.queue())?, job, &shapes)?,
        })
    }

    fn judge(&mut self, library: &mut OpenClBlas) -> Result<Verdict> {
        for (case, workload) in &mut self.checks {
            match measure(library, case, workload.as_mut(), Effort::Check) {
                Outcome::Timed(_) if workload.keeps_gaps(case) => (),
                Outcome::Timed(_) | Outcome::Wrong => return Ok(Verdict::Wrong),
                Outcome::Failed(_) => return Ok(Verdict::Failed),
            }
        }
        Ok(self.timer.rate(&mut Stream::new(library.queue())?).map_or(Verdict::Failed, Verdict::Rate))
    }
}

/// What a worker needs to find the tuner's device.
pub struct Setting<'a> {
    pub choice: Option<&'a str>,
    pub device_name: &'a str,
}

impl Setting<'_> {
    pub fn start_worker(&self) -> Result<Worker> {
        let mut command = crate::process::another_copy()?;
        command.args(self.choice.map(|choice| format!("--device={choice}"))).args([
            "tune-worker",
            "--",
            self.device_name,
        ]);
        // Most candidates lose, and would only crowd the cache.
        command.env("FERROBLAS_CACHE_DIR", "off");
        Worker::start(command)
    }
}

/// After any verdict but a rate, the worker is not to be trusted again.
pub fn verdict_of(worker: &mut Worker, candidate: &Candidate, patience: Duration) -> Verdict {
    let mut log = Vec::new();
    let reply = worker.ask(&candidate.to_string(), patience, &mut log);
    if std::env::var_os("FERROBLAS_LOG").is_some() {
        log.iter().for_each(|line| eprintln!("{line}"));
    }
    match reply {
        Ok(reply) => reply.parse().unwrap_or(Verdict::Failed),
        Err(Fault::Crashed) => Verdict::Crashed,
        Err(Fault::Hung) => Verdict::Hung,
        Err(Fault::TimedOut) => Verdict::TimedOut,
    }
}
