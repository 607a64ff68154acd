//! Takes one call of the host BLAS to the device, or declines it.

use super::device_call::DeviceCall;
use super::operand::HostMatrix;
use super::outcome::{Outcome, Stop};
use super::policy::{self, Work};
use super::session::{self, Session};
use crate::os::process::signals::SignalWatch;
use crate::runtime::Allowance;
use crate::tally::Reason;
use crate::types::{Precision, Result};

/// The part that the program's own BLAS has in a call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NextBlas {
    Absent,
    /// It takes the call if the device cannot.
    StandsBy,
    /// It also takes the call if it is the faster.
    Competes,
}

/// What a call needs of the device.
pub(super) struct Demand<'a> {
    pub multiplications: f64,
    pub operands: &'a [HostMatrix],
    /// Whether the operands must all be there at once.
    pub is_whole: bool,
    /// About how many programs it runs.
    pub programs: usize,
}

pub struct HostCall {
    name: &'static str,
    pub precision: Precision,
    pub next: NextBlas,
    /// Whether a call that failed has overwritten what another BLAS would need to start afresh.
    pub has_lost_input: bool,
}

impl HostCall {
    pub fn new(name: &'static str, precision: Precision, next: NextBlas) -> Self {
        Self { name, precision, next, has_lost_input: false }
    }

    /// Runs `job` on the device, and stores its results in the host's memory.
    pub fn run(&mut self, job: impl FnOnce(&mut DeviceCall) -> Result<()>) -> Outcome {
        self.run_within(&[], &mut None, job)
    }

    /// The same, unless the next BLAS would be faster.
    pub(super) fn run_if_faster(&mut self, demand: Demand, job: impl FnOnce(&mut DeviceCall) -> Result<()>) -> Outcome {
        let whole = if demand.is_whole { demand.operands } else { &[] };
        if self.next != NextBlas::Competes {
            return self.run_within(whole, &mut None, job);
        }
        if session::never_wins(self.precision) {
            return Err(Reason::NoGpu.into());
        }
        let flops = 2.0 * demand.multiplications * self.precision.parts().pow(2) as f64;
        let bytes = demand.operands.iter().map(|matrix| matrix.packed_bytes() as f64).sum();
        let (timer, choice) =
            policy::choose(Work { name: self.name, flops, bytes, programs: demand.programs }, session::is_open());
        let mut allowance = match choice {
            Ok(allowance) => Some(allowance),
            Err(reason) => return Err(Stop::Declined(reason, Some(timer))),
        };
        let outcome = self.run_within(whole, &mut allowance, job);
        let lacking = allowance.map_or(0, |allowance| allowance.lacking);
        let reason = match outcome {
            Ok(()) => {
                timer.stop();
                return outcome;
            }
            Err(_) if lacking > 0 => Reason::NotWorthCompiling,
            Err(Stop::Declined(reason, _)) => reason,
            Err(_) => {
                timer.record_failure();
                return outcome;
            }
        };
        Err(Stop::Declined(reason, Some(timer.restart_for_host(lacking))))
    }

    /// Declines the call if the `whole` operands do not fit the device, and another library can take it.
    fn run_within(
        &mut self,
        whole: &[HostMatrix],
        allowance: &mut Option<Allowance>,
        job: impl FnOnce(&mut DeviceCall) -> Result<()>,
    ) -> Outcome {
        let mut session = Session::acquire(self.precision, self.next == NextBlas::Competes)?;
        if self.next != NextBlas::Absent && !whole.is_empty() && !session.has_room_for(whole) {
            return Err(Reason::NoRoom.into());
        }
        let _signals = SignalWatch::begin();
        // This stays set if the job panics.
        self.has_lost_input = true;
        let (outcome, has_lost_input) = DeviceCall::run(&mut session, self.name, self.precision, allowance, job);
        self.has_lost_input = has_lost_input;
        outcome.map_err(Stop::Failed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::offload::{Access, HostVector};
    use crate::types::{Arrays, Layout, Mem, Stack, View};

    #[test]
    fn a_call_that_may_not_compile_enough_changes_nothing_and_brings_the_next_one_closer() {
        const N: usize = 40;
        let given: Vec<f32> = (0..N * N).map(|index| if index % (N + 1) == 0 { 2.0 } else { 1.0 }).collect();
        let (mut values, mut indices) = (given.clone(), [0i32; N + 1]);
        let view = View::tight(Mem::NONE, 0, Layout::ColumnMajor, (N, N));
        let mut lacking = Vec::new();
        while values == given {
            // SAFETY: both arrays have these sizes, and outlive the call.
            let (a, indices) = unsafe {
                (
                    HostMatrix::new(values.as_mut_ptr().cast(), 4, view),
                    HostVector::new(indices.as_mut_ptr().cast(), 4, N + 1, 1),
                )
            };
            let mut allowance = Some(Allowance { to_run: 1, for_later: 1, lacking: 0 });
            let mut call = HostCall::new("sgetrf_", Precision::Single, NextBlas::StandsBy);
            let outcome = call.run_within(&[], &mut allowance, |device| {
                let a = Stack { view: device.copy_of(a, Access::Update)?, stride: 0 };
                let pivots =
                    Arrays { buffer: device.copy_of(indices.memory, Access::Write)?.buffer, offset: 0, stride: 0 };
                device.compute(|call| call.getrf(a, pivots, pivots.shifted(N), 1))
            });
            lacking.push(allowance.unwrap().lacking);
            assert_eq!(outcome.is_ok(), lacking.ends_with(&[0]));
            assert_eq!(outcome.is_ok(), values != given);
        }
        assert!(lacking.len() > 2 && lacking.iter().rev().copied().eq(0..lacking.len()), "{lacking:?}");
        assert_eq!(values[..2], [2.0, 0.5]);
    }
}
