//! Takes one call of the host BLAS to the device, or declines it.

use super::device_call::DeviceCall;
use super::operand::HostMatrix;
use super::outcome::{Outcome, Stop};
use super::policy::{self, Work};
use super::session::{self, Session};
use crate::os::process::signals::SignalWatch;
use crate::types::{Precision, Result};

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

    /// Runs `job` on the device, and stores its results in the host's memory.
    pub fn run(&mut self, job: impl FnOnce(&mut DeviceCall) -> Result<()>) -> Outcome {
        let mut session = Session::acquire(self.may_decline)?;
        let _signals = SignalWatch::begin();
        // This stays set if the job panics.
        self.has_lost_input = true;
        let (outcome, has_lost_input) = DeviceCall::run(&mut session, self.name, self.precision, job);
        self.has_lost_input = has_lost_input;
        outcome.map_err(Stop::Failed)
    }

    /// The same for a job of `products` multiplications on these operands, unless the next BLAS would be faster.
    pub(super) fn run_if_faster(
        &mut self,
        products: f64,
        operands: &[HostMatrix],
        job: impl FnOnce(&mut DeviceCall) -> Result<()>,
    ) -> Outcome {
        if !self.may_decline {
            return self.run(job);
        }
        let flops = 2.0 * products * self.precision.parts().pow(2) as f64;
        let bytes = operands.iter().map(|matrix| matrix.packed_bytes() as f64).sum();
        let timer = policy::choose(Work { name: self.name, flops, bytes }, session::is_open());
        if !timer.is_for_device() {
            return Err(Stop::Declined(Some(timer)));
        }
        let outcome = self.run(job);
        match outcome {
            Ok(()) => timer.stop(),
            Err(Stop::Declined(_)) => return Err(Stop::Declined(Some(timer.restart_for_host()))),
            Err(_) => timer.record_failure(),
        }
        outcome
    }
}
