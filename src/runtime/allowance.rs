//! Limits the compiling that a call may wait for, where the host could serve it instead.

use super::contexts::DeviceState;
use crate::plan::Plan;
use crate::types::{Error, Result};

/// How many programs a call may still compile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowance {
    /// If it can then run.
    pub to_run: usize,
    /// For later calls, if it cannot.
    pub for_later: usize,
    /// How many were left to compile when it gave up. This stays 0 unless it does.
    pub lacking: usize,
}

impl Allowance {
    /// Fails if the plan needs more compiling than is allowed.
    pub(super) fn admit(&mut self, state: &DeviceState, plan: &Plan) -> Result<()> {
        let DeviceState { programs, context, device, .. } = state;
        let mut needed = plan.programs();
        needed.retain(|program| !programs.is_compiled(context, device, program));
        if let Some(to_run) = self.to_run.checked_sub(needed.len()) {
            *self = Self { to_run, for_later: self.for_later.saturating_sub(needed.len()), lacking: 0 };
            return Ok(());
        }
        let (now, later) = needed.split_at(self.for_later.min(self.to_run));
        // A program that fails to build is dealt with by the call that needs it.
        now.iter().for_each(|program| drop(programs.kernel(context, device, program)));
        *self = Self { lacking: later.len(), ..Self::default() };
        Err(Error::Build("its programs are not compiled yet".into()))
    }
}
