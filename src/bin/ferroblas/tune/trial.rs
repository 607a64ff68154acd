//! A candidate and its verdict, as lines of text: between the processes, and in the journal.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use ferroblas::parameters::{ParameterSet, Tunable};
use ferroblas::tune::{Job, Trial};

/// Stands in place of values for whatever is in force.
const CURRENT: &str = "current";

#[derive(Clone, PartialEq)]
pub struct Candidate {
    pub job: Job,
    pub trial: Trial,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// The geometric mean of its cases' GFLOP/s, with every result right.
    Rate(f64),
    Wrong,
    Failed,
    Crashed,
    Hung,
    /// It was still compiling or running. That may be the machine's load, so the journal does not keep it.
    TimedOut,
}

pub const FAULTS: [(Verdict, &str); 5] = [
    (Verdict::Wrong, "wrong"),
    (Verdict::Failed, "failed"),
    (Verdict::Crashed, "crashed"),
    (Verdict::Hung, "hung"),
    (Verdict::TimedOut, "timed out"),
];

impl Verdict {
    /// 0 for a candidate that does not work.
    pub fn rate(self) -> f64 {
        if let Self::Rate(rate) = self { rate } else { 0.0 }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.job, self.trial.as_ref().map_or(CURRENT.into(), ParameterSet::to_string))
    }
}

impl FromStr for Candidate {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.splitn(3, ' ');
        let mut next = || words.next().context("a candidate is a kernel, a precision and values");
        let (kernel, precision) = (Tunable::named(next()?)?, next()?.parse()?);
        let trial = Some(next()?).filter(|&values| values != CURRENT).map(|values| ParameterSet::parse(kernel, values));
        Ok(Self { job: Job { kernel, precision }, trial: trial.transpose()? })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match FAULTS.iter().find(|fault| fault.0 == *self) {
            Some((_, word)) => f.write_str(word),
            None => write!(f, "{}", self.rate()),
        }
    }
}

impl FromStr for Verdict {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let rate = || word.parse().ok().filter(|rate: &f64| rate.is_finite()).map(Self::Rate);
        FAULTS.iter().find(|fault| fault.1 == word).map(|fault| fault.0).or_else(rate).context("not a verdict")
    }
}
