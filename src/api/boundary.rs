//! Where pointers come in and panics stop.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::sync::atomic::Ordering;

use cl3::types::{cl_command_queue, cl_event};

use crate::blas::Call;
use crate::cl::{Event, Queue};
use crate::log::explain;
use crate::runtime::Stream;
use crate::tally::Tally;
use crate::types::{Precision, Result, Rules};

/// Runs an exported function's body and explains a refusal. Returns `None` if it panicked.
pub fn guard(function: &str, body: impl FnOnce() -> Result<()>) -> Option<Result<()>> {
    let mut body = Some(body);
    guard_erased(function, &mut || body.take().map_or(Ok(()), |body| body()))
}

/// One copy serves hundreds of functions.
fn guard_erased(function: &str, body: &mut dyn FnMut() -> Result<()>) -> Option<Result<()>> {
    // No state is left half-changed by a panic: locks do not poison, and scratch is simply dropped.
    let mut refusal = None;
    catch_unwind(AssertUnwindSafe(|| body().unwrap_or_else(|error| refusal = Some(error)))).ok()?;
    let Some(error) = refusal else { return Some(Ok(())) };
    explain(format_args!("{function}: {error}"));
    Some(Err(error))
}

/// Runs a routine on the caller's queue, after the events in `waits`. On success `event`, unless
/// null, gets an event for all of its work.
///
/// # Safety
/// `queue` is null or points to a null or live queue, `waits` are null or alive, and `event` is null or writable.
pub unsafe fn on_queue(
    name: &'static str,
    (precision, rules): (Precision, Rules),
    queue: *const cl_command_queue,
    waits: &[cl_event],
    event: *mut cl_event,
    routine: &mut dyn FnMut(&mut Call) -> Result<()>,
) -> Result<()> {
    // SAFETY: by this function's contract; the caller holds the queue until we return.
    let queue = unsafe { Queue::borrow(queue.as_ref().copied().unwrap_or(ptr::null_mut())) }?;
    let mut stream = Stream::on(queue)?;
    if !waits.is_empty() {
        // SAFETY: by this function's contract.
        unsafe { Event::retain_all(waits) }?.into_iter().for_each(|wait| stream.hold_until(wait));
    }
    if !event.is_null() {
        stream.expect_event();
    }
    let mut call = Call::new(&mut stream, name, precision, rules);
    call.check_precision()?;
    routine(&mut call)?;
    drop(call);
    if let Some(tally) = Tally::shared() {
        tally.enqueued.fetch_add(1, Ordering::Relaxed);
    }
    if !event.is_null() {
        let done = stream.completion()?;
        // SAFETY: by this function's contract.
        unsafe { event.write(done.into_raw()) };
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_stops_at_the_boundary() {
        assert_eq!(guard("test", || panic!("a bug")), None);
        assert_eq!(guard("test", || Ok(())), Some(Ok(())));
    }
}
