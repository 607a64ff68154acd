//! Candidates run in a process of their own, since one may crash or hang its driver.

use std::io::{BufRead, BufReader, Write, stdin, stdout};
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::jobs::Job;
use super::trial::{Candidate, Verdict};
use crate::bench::case::Case;
use crate::bench::library::open_all;
use crate::bench::timing::{Effort, Outcome, measure};
use crate::bench::workload::{Workload, generate};

/// Marks a reply among whatever a driver prints.
const REPLY: &str = "verdict: ";

/// The worker's side: a verdict for each line of its input. It serves one job, since overrides last.
pub fn serve(device: Option<&str>, name: &str) -> Result<()> {
    // A candidate that does not build or launch must fail, and not be credited with its fallback's time.
    ferroblas::set_strict(true);
    let device = crate::devices::select(device)?;
    ensure!(device.name == name, "the worker found {}, not {name}", device.name);
    let mut library = open_all(&device, &[])?.remove(0);
    let mut trials: Vec<(Case, Effort, Box<dyn Workload>)> = Vec::new();
    for line in stdin().lines() {
        let Candidate { precision, set } = line?.parse()?;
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
        let verdict = rates.collect::<Result<_, _>>().map_or_else(|fault| fault, mean);
        writeln!(stdout(), "\n{REPLY}{verdict}")?;
    }
    Ok(())
}

/// What a worker needs to find the tuner's device.
pub struct Setting<'a> {
    pub choice: Option<&'a str>,
    pub device_name: &'a str,
}

/// The tuner's side.
pub struct Worker {
    process: Child,
    replies: Receiver<Verdict>,
}

impl Worker {
    pub fn start(setting: &Setting) -> Result<Self> {
        let mut command = crate::process::another_copy()?;
        command.args(setting.choice.map(|choice| format!("--device={choice}"))).args([
            "tune-worker",
            "--",
            setting.device_name,
        ]);
        // Most candidates lose, and would only crowd the cache. In a group of its own, Ctrl-C passes it by.
        command.env("FERROBLAS_CACHE_DIR", "off").stdin(Stdio::piped()).stdout(Stdio::piped()).process_group(0);
        if std::env::var_os("FERROBLAS_LOG").is_none() {
            command.stderr(Stdio::null());
        }
        #[cfg(target_os = "linux")]
        // SAFETY: `prctl` is safe to call between fork and exec.
        unsafe {
            command.pre_exec(|| {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
                Ok(())
            })
        };
        let mut process = command.spawn().context("cannot start a worker")?;
        let (output, (sender, replies)) = (process.stdout.take().context("the worker has no output")?, channel());
        let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
        let mut verdicts = lines.filter_map(|line| str::from_utf8(&line).ok()?.strip_prefix(REPLY)?.parse().ok());
        std::thread::spawn(move || verdicts.try_for_each(|verdict| sender.send(verdict)));
        Ok(Self { process, replies })
    }

    /// After any verdict but a rate, the worker is not to be trusted again.
    pub fn judge(&mut self, candidate: &Candidate, patience: Duration) -> Verdict {
        if self.process.stdin.as_mut().is_none_or(|input| writeln!(input, "{candidate}").is_err()) {
            return Verdict::Crashed;
        }
        self.replies
            .recv_timeout(patience)
            .unwrap_or_else(|error| if error == RecvTimeoutError::Timeout { Verdict::Hung } else { Verdict::Crashed })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if self.process.kill().is_ok() {
            let _ = self.process.wait();
        }
    }
}
