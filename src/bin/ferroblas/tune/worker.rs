//! Candidates run in a process of their own, since one may crash or hang its driver.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::jobs::Job;
use super::trial::{Candidate, Verdict};
use crate::bench::case::Case;
use crate::bench::library::open_all;
use crate::bench::timing::{Effort, Outcome, measure};
use crate::bench::workload::{Workload, generate};
use crate::worker::{Fault, Worker};

/// The worker's side: a verdict for each candidate. It serves one job, since overrides last.
pub fn serve(device: Option<&str>, name: &str) -> Result<()> {
    // A candidate that does not build or launch must fail, and not be credited with its fallback's time.
    ferroblas::set_strict(true);
    crate::worker::serve(|| {
        let device = crate::devices::select(device)?;
        ensure!(device.name == name, "the worker found {}, not {name}", device.name);
        let mut library = open_all(&device, &[])?.remove(0);
        let mut trials: Vec<(Case, Effort, Box<dyn Workload>)> = Vec::new();
        Ok(move |request: &str| {
            let Candidate { precision, set } = request.parse()?;
            if trials.is_empty() {
                let (timed, ragged) = Job { kernel: set.kernel, precision }.cases(&device);
                let efforts = ragged
                    .into_iter()
                    .map(|case| (case, Effort::Check))
                    .chain(timed.into_iter().map(|case| (case, Effort::Quick)));
                let trial = |(case, effort)| Ok((case, effort, generate(&case, library.runs_on_cpu())?));
                trials = efforts.map(trial).collect::<Result<_>>()?;
            }
            ferroblas::override_parameters(
                &device,
                &format!("{:?}", set.kernel),
                precision,
                &set.pairs().collect::<Vec<_>>(),
            )?;
            let rates = trials.iter_mut().filter_map(|(case, effort, workload)| {
                match measure(library.as_mut(), case, workload.as_mut(), *effort) {
                    Outcome::Timed(seconds) => (*effort != Effort::Check).then(|| Ok(case.flops() / seconds / 1e9)),
                    Outcome::Wrong => Some(Err(Verdict::Wrong)),
                    Outcome::Failed(_) => Some(Err(Verdict::Failed)),
                }
            });
            let mean = |rates: Vec<f64>| Verdict::Rate(rates.iter().product::<f64>().powf(1.0 / rates.len() as f64));
            Ok(rates.collect::<Result<_, _>>().map_or_else(|fault| fault, mean).to_string())
        })
    })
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
