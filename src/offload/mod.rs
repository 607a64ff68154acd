//! Runs routines on operands in the host's memory, and waits for their results.

mod courier;
mod level3;
mod operand;
mod policy;
mod session;
mod settings;
mod shelf;
mod tiles;
mod workbench;

pub use operand::{Access, HostMatrix, HostVector};
pub use policy::Stopwatch;
pub use session::has_forked;
pub use settings::{Mode, mode};
pub use workbench::Workbench;

use policy::Work;
use session::Session;

use crate::types::{Error, Precision};

/// Why a call has no result.
pub enum Stop {
    /// The argument at this position, from 1, is wrong.
    Argument(usize),
    /// The host's BLAS should take the call. Dropping the stopwatch records how long that took.
    Declined(Option<Stopwatch>),
    Failed(Error),
}

pub type Outcome<T = ()> = Result<T, Stop>;

/// One call of a routine.
pub struct HostCall {
    name: &'static str,
    pub precision: Precision,
    may_decline: bool,
    has_lost_input: bool,
}

impl HostCall {
    pub fn new(name: &'static str, precision: Precision, may_decline: bool) -> Self {
        Self { name, precision, may_decline, has_lost_input: false }
    }

    /// Whether a call that failed has overwritten what another BLAS would need to start afresh.
    pub fn has_lost_input(&self) -> bool {
        self.has_lost_input
    }

    /// Runs `job`, which puts its operands on the device whole.
    pub fn run(&mut self, job: impl FnOnce(&mut Workbench) -> crate::Result<()>) -> Outcome {
        let mut session = Session::acquire(self.may_decline)?;
        // In case of a panic.
        self.has_lost_input = true;
        let (outcome, has_lost_input) = Workbench::run(&mut session, self.name, self.precision, job);
        self.has_lost_input = has_lost_input;
        outcome.map_err(Stop::Failed)
    }

    /// The same for a job of `products` multiplications on these operands, if the device is worth the journey.
    fn run_if_worthwhile(
        &mut self,
        products: f64,
        operands: &[HostMatrix],
        job: impl FnOnce(&mut Workbench) -> crate::Result<()>,
    ) -> Outcome {
        if !self.may_decline {
            return self.run(job);
        }
        let flops = 2.0 * products * self.precision.parts().pow(2) as f64;
        let work =
            Work { name: self.name, flops, bytes: operands.iter().map(|matrix| matrix.packed_bytes() as f64).sum() };
        let stopwatch = policy::choose(work, session::is_open());
        if !stopwatch.is_for_device() {
            return Err(Stop::Declined(Some(stopwatch)));
        }
        match self.run(job) {
            Err(Stop::Declined(_)) => Err(Stop::Declined(Some(stopwatch.for_host()))),
            Err(stop) => {
                stopwatch.give_up();
                Err(stop)
            }
            done => done,
        }
    }
}
