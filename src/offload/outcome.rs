//! How a call of the host BLAS can end without a result.

use super::policy::Timer;
use crate::tally::Reason;
use crate::types::Error;

pub enum Stop {
    /// The argument at this position, from 1, is wrong.
    Argument(usize),
    /// The call only asks how much workspace it needs, and the next LAPACK should answer.
    Query,
    /// The next BLAS should take the call, and the timer be stopped when it has.
    Declined(Reason, Option<Timer>),
    Failed(Error),
}

impl From<Reason> for Stop {
    fn from(reason: Reason) -> Self {
        Self::Declined(reason, None)
    }
}

pub type Outcome<T = ()> = Result<T, Stop>;
