//! How a call of the host BLAS can end without a result.

use super::policy::Timer;
use crate::types::Error;

pub enum Stop {
    /// The argument at this position, from 1, is wrong.
    Argument(usize),
    /// The next BLAS should take the call, and the timer be stopped when it has.
    Declined(Option<Timer>),
    Failed(Error),
}

pub type Outcome<T = ()> = Result<T, Stop>;
