//! Times one job's candidates in a worker, and keeps the journal.

use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use ferroblas::tune::{Job, Judge, Trial};
use indicatif::ProgressBar;

use super::journal::Journal;
use super::trial::{Candidate, Verdict};
use super::worker::{Setting, verdict_of};
use crate::worker::Worker;

/// What the first candidate of a job may take, with nothing to compare it to.
const FIRST_PATIENCE: Duration = Duration::from_secs(600);
/// A later one is given up once it takes this many times as long, and `LEAST_PATIENCE`.
const PATIENCE_FACTOR: u32 = 8;
const LEAST_PATIENCE: Duration = Duration::from_secs(60);
/// A job may overrun its share of the time to try this many.
const LEAST_CANDIDATES: usize = 6;

pub struct WorkerJudge<'a> {
    setting: &'a Setting<'a>,
    job: Job,
    worker: Option<Worker>,
    journal: &'a mut Journal,
    bar: &'a ProgressBar,
    /// The end of this job's share of the time, and of all of it.
    deadlines: [Instant; 2],
    /// How long each new timing that worked has taken.
    durations: Vec<Duration>,
    /// The first verdict on each candidate.
    pub verdicts: Vec<Verdict>,
}

impl<'a> WorkerJudge<'a> {
    pub fn new(
        setting: &'a Setting<'a>,
        worker: Worker,
        job: Job,
        journal: &'a mut Journal,
        bar: &'a ProgressBar,
        deadlines: [Instant; 2],
    ) -> Self {
        Self {
            setting,
            job,
            worker: Some(worker),
            journal,
            bar,
            deadlines,
            durations: Vec::new(),
            verdicts: Vec::new(),
        }
    }

    fn candidate(&self, trial: &Trial) -> Candidate {
        Candidate { job: self.job, trial: trial.clone() }
    }

    fn verdict(&mut self, candidate: &Candidate) -> Result<Verdict> {
        self.bar.set_position(self.bar.elapsed().as_secs());
        self.bar.set_message(candidate.to_string());
        let patience =
            self.durations.first().map_or(FIRST_PATIENCE, |&first| LEAST_PATIENCE.max(first * PATIENCE_FACTOR));
        let (start, mut worker) = (Instant::now(), self.worker.take().map_or_else(|| self.setting.start_worker(), Ok)?);
        let verdict = verdict_of(&mut worker, candidate, patience);
        if let Verdict::Rate(_) = verdict {
            self.worker = Some(worker);
            self.durations.push(start.elapsed());
        }
        Ok(verdict)
    }
}

impl Judge<Trial> for WorkerJudge<'_> {
    type Error = Error;

    fn time(&mut self, trial: &Trial) -> Result<f64> {
        Ok(self.verdict(&self.candidate(trial))?.rate())
    }

    fn try_out(&mut self, trial: &Trial) -> Result<f64> {
        let candidate = self.candidate(trial);
        let verdict = match self.journal.verdict(&candidate) {
            Some(known) => known,
            None => self
                .verdict(&candidate)
                .and_then(|verdict| self.journal.record(&candidate, verdict).map(|()| verdict))?,
        };
        self.verdicts.push(verdict);
        Ok(verdict.rate())
    }

    /// Leaves room for the second timings, which need no compiling.
    fn goes_on(&self) -> bool {
        let [own_end, end] = self.deadlines;
        let needed = 2 * self.durations.last().copied().unwrap_or_default();
        let has_nothing =
            self.verdicts.len() < LEAST_CANDIDATES && self.verdicts.iter().all(|verdict| verdict.rate() == 0.0);
        has_nothing || Instant::now() + needed < if self.verdicts.len() < LEAST_CANDIDATES { end } else { own_end }
    }
}
