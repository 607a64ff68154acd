//! One call in a worker: the request for it, the worker's side, and the verdict.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};

use super::cases::{self, Subject};
use crate::bench::Routine;
use crate::bench::factor::{self, Operands};
use crate::bench::library::{Peer, open_all};
use crate::bench::timing::{Effort, Outcome, measure};
use crate::bench::workload::generate;
use crate::worker::{Fault, Worker};

#[derive(Clone, Copy)]
pub enum Request {
    /// A routine's case, by its place in [`cases::of`].
    Check(Routine, usize),
    Factor(factor::Case),
    /// A case of [`cases::mix`], on our library or on CLBlast.
    Time {
        index: usize,
        on_peer: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// The seconds of a call whose result was right.
    Right(f64),
    /// The preferred kernel did not build or launch, and another gave the right result.
    FellBack,
    Wrong,
    /// The call returned an error.
    Failed,
    NoReply(Fault),
}

/// The verdicts that a worker gives by name.
const NAMED: [Verdict; 3] = [Verdict::FellBack, Verdict::Wrong, Verdict::Failed];

impl Verdict {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right(_) | Self::FellBack)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Right(_) => "right",
            Self::FellBack => "right, on a fallback kernel",
            Self::Wrong => "wrong result",
            Self::Failed => "failed",
            Self::NoReply(Fault::Crashed) => "crashed",
            Self::NoReply(Fault::Hung) => "hung",
            Self::NoReply(Fault::TimedOut) => "timed out",
        })
    }
}

/// A call, how it went, and what the library and the driver printed meanwhile.
pub struct Trial {
    pub case: Subject,
    pub verdict: Verdict,
    pub log: Vec<String>,
}

/// Runs trials in a worker, and replaces that after a fault.
pub struct Runner<'a> {
    device: Option<&'a str>,
    clblast: Option<&'a str>,
    patience: Duration,
    worker: Option<Worker>,
}

impl<'a> Runner<'a> {
    pub fn new(device: Option<&'a str>, clblast: Option<&'a str>, patience: Duration) -> Self {
        Self { device, clblast, patience, worker: None }
    }

    fn start(&self) -> Result<Worker> {
        let mut command = crate::process::another_copy()?;
        command.args(self.device.map(|device| format!("--device={device}"))).arg("check-worker");
        command.args(self.clblast.map(|path| format!("--clblast={path}"))).env("FERROBLAS_LOG", "1");
        Worker::start(command)
    }

    pub fn run(&mut self, request: Request, case: Subject) -> Result<Trial> {
        let line = match request {
            Request::Check(routine, index) => format!("{routine} {index}"),
            Request::Factor(case) => format!("factor {case}"),
            Request::Time { index, on_peer } => format!("{} {index}", if on_peer { "peer" } else { "ours" }),
        };
        let (mut worker, mut log) = (self.worker.take().map_or_else(|| self.start(), Ok)?, Vec::new());
        let verdict = worker.ask(&line, self.patience, &mut log).map_or_else(Verdict::NoReply, |reply| {
            let named = NAMED.into_iter().find(|verdict| verdict.to_string() == reply);
            named.unwrap_or_else(|| reply.parse().map_or(Verdict::Failed, Verdict::Right))
        });
        // A kernel that went astray may have spoilt the context, and a fallback is explained only once in a process.
        self.worker = matches!(verdict, Verdict::Right(_)).then_some(worker);
        Ok(Trial { case, verdict, log })
    }
}

/// The worker's side.
pub fn serve(device: Option<&str>, clblast: Option<String>) -> Result<()> {
    crate::worker::serve(|| {
        let device = crate::devices::select(device)?;
        let (mut ours, mut peer) = (open_all(&device, &[])?.remove(0), None);
        Ok(move |request: &str| {
            let (what, index) = request.split_once(' ').context("a request has two words")?;
            if what == "factor" {
                let case = index.parse().map_err(|why: String| anyhow!(why))?;
                let operands = Operands::generate(&case)?;
                return Ok(reply(judge(|| factor::measure(ours.as_mut(), &case, &operands, Effort::Check))));
            }
            let (cases, effort) = match what {
                "ours" | "peer" => (cases::mix(&device), Effort::Full),
                routine => (cases::of(routine.parse().map_err(|why: String| anyhow!(why))?), Effort::Check),
            };
            let Some(case) = cases.get(index.parse::<usize>()?) else { bail!("there is no such case") };
            if what == "peer" && peer.is_none() {
                peer = open_all(&device, &[Peer::Clblast(clblast.clone())])?.pop();
            }
            let library = peer.as_mut().filter(|_| what == "peer").unwrap_or(&mut ours);
            let mut workload = generate(case, library.runs_on_cpu())?;
            Ok(reply(judge(|| match measure(library.as_mut(), case, workload.as_mut(), effort) {
                Outcome::Timed(_) if !workload.keeps_gaps(case) => {
                    eprintln!("The call changed memory outside its result.");
                    Outcome::Wrong
                }
                outcome => outcome,
            })))
        })
    })
}

fn reply(verdict: Verdict) -> String {
    if let Verdict::Right(seconds) = verdict { seconds.to_string() } else { verdict.to_string() }
}

/// Tries strict mode first, so that a fallback cannot pass unseen.
fn judge(mut attempt: impl FnMut() -> Outcome) -> Verdict {
    for is_strict in [true, false] {
        ferroblas::set_strict(is_strict);
        match attempt() {
            Outcome::Timed(seconds) => return if is_strict { Verdict::Right(seconds) } else { Verdict::FellBack },
            Outcome::Wrong => return Verdict::Wrong,
            Outcome::Failed(error) => eprintln!("{error:#}"),
        }
    }
    Verdict::Failed
}
