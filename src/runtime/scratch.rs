//! Device memory that is lent to one call at a time, since creating a buffer costs more than a launch.

use std::sync::atomic::{AtomicUsize, Ordering};

use once_cell::sync::Lazy;
use parking_lot::Mutex;

use crate::cl::{Buffer, Context, Event, Queue};
use crate::host_settings::{number, or_ignore};
use crate::types::{Error, Result};

const USUAL_LIMIT: usize = 256 << 20;
/// Holds a few lines of any matrix that fits a device.
const LOWEST_LIMIT: usize = 4 << 20;
/// A pool has more buffers than this only while more queues are busy.
const USUAL_BUFFERS: usize = 32;
const SMALLEST_BUFFER: usize = 4 << 10;
const LARGEST_TIED_BUFFER: usize = 2 << 20;

static LIMIT: Lazy<AtomicUsize> = Lazy::new(|| {
    let mebibytes = or_ignore(number("FERROBLAS_SCRATCH_MIB", LOWEST_LIMIT >> 20));
    AtomicUsize::new(mebibytes.map_or(USUAL_LIMIT, |mebibytes| mebibytes.saturating_mul(1 << 20)))
});

/// The most scratch memory, in bytes, that a call uses, and that a context keeps once its queues are idle.
pub fn scratch_limit() -> usize {
    LIMIT.load(Ordering::Relaxed)
}

/// Sets [`scratch_limit`] for the whole process, in place of `FERROBLAS_SCRATCH_MIB` or 256 MiB.
///
/// # Errors
/// If `bytes` is under 4 MiB.
pub fn set_scratch_limit(bytes: usize) -> Result<()> {
    if bytes < LOWEST_LIMIT {
        return Err(Error::InvalidValue(format!("a scratch limit of {bytes} bytes is under 4 MiB")));
    }
    LIMIT.store(bytes, Ordering::Relaxed);
    Ok(())
}

struct Pooled {
    buffer: Buffer,
    last_use: LastUse,
}

enum LastUse {
    Over,
    /// A use without an event ties the buffer to its queue, whose handle cannot be reused until its commands have finished.
    Tied(Queue),
    Until(Queue, Event),
    /// The buffer may hold anything, which counters must not.
    Failed,
}

impl Pooled {
    fn is_with(&self, queue: Queue) -> bool {
        matches!(self.last_use, LastUse::Tied(user) | LastUse::Until(user, _) if user == queue)
    }

    /// Asks the driver whether the last use has ended.
    fn refreshed(&mut self) -> &LastUse {
        if let LastUse::Until(_, event) = &self.last_use {
            match event.is_complete() {
                Ok(false) => {}
                Ok(true) => self.last_use = LastUse::Over,
                Err(_) => self.last_use = LastUse::Failed,
            }
        }
        &self.last_use
    }
}

/// A buffer that a call has borrowed.
pub struct Loan {
    pub buffer: Buffer,
    /// Whether its use should end with an event, so that other queues can have it next. An event costs half a launch.
    pub wants_event: bool,
}

/// A queue takes its own buffer again while earlier calls still use it, so the memory that is alive grows with the number
/// of queues and never with the calls in flight. A buffer that is busy on another queue is neither waited for, since that
/// queue may be held up for good, nor released, since its queue would only make another.
pub struct Pool {
    zeroed: bool,
    /// The least recently used first.
    buffers: Mutex<Vec<Pooled>>,
}

impl Pool {
    /// New buffers of a `zeroed` pool hold zeros, and their users leave them so.
    pub fn new(zeroed: bool) -> Self {
        Self { zeroed, buffers: Mutex::default() }
    }

    /// A buffer of at least `bytes`, and the event that its first use on `queue` must wait for.
    pub fn borrow(&self, context: &Context, queue: Queue, bytes: usize) -> Result<(Loan, Option<Event>)> {
        let mut buffers = self.buffers.lock();
        let is_crowded = buffers.len() >= USUAL_BUFFERS;
        let loan = |buffer: Buffer| Loan { wants_event: is_crowded || buffer.bytes > LARGEST_TIED_BUFFER, buffer };
        let sizes = bytes..=scratch_limit().max(bytes);
        let fits = |old: &Pooled| sizes.contains(&old.buffer.bytes);
        let own = buffers.iter().rposition(|old| fits(old) && old.is_with(queue));
        let idle = || buffers.iter_mut().rposition(|old| fits(old) && matches!(old.refreshed(), LastUse::Over));
        if let Some(index) = own.or_else(idle) {
            return Ok(match buffers.remove(index) {
                Pooled { buffer, last_use: LastUse::Until(_, event) } if !queue.in_order => (loan(buffer), Some(event)),
                Pooled { buffer, .. } => (loan(buffer), None),
            });
        }
        // The new buffer takes the place of the queue's others. Rounding up keeps that from happening on every call.
        let bytes = bytes.max(SMALLEST_BUFFER).next_power_of_two().min(*sizes.end());
        buffers.retain(|old| !old.is_with(queue));
        trim(&mut buffers, bytes);
        // Nothing tells us when a queue is gone, so a crowded pool lets a tied buffer go. Its successor has events.
        if buffers.len() >= USUAL_BUFFERS
            && let Some(oldest) = buffers.iter().position(|old| matches!(old.last_use, LastUse::Tied(_)))
        {
            buffers.remove(oldest);
        }
        drop(buffers);
        Ok((loan(if self.zeroed { context.zeroed_buffer(bytes)? } else { context.buffer(bytes)? }), None))
    }

    /// Only an in-order queue may give no event.
    pub fn give_back(&self, buffer: Buffer, queue: Queue, last_use: Option<Event>) {
        let mut buffers = self.buffers.lock();
        trim(&mut buffers, buffer.bytes);
        let last_use = last_use.map_or(LastUse::Tied(queue), |event| LastUse::Until(queue, event));
        buffers.push(Pooled { buffer, last_use });
    }

    pub fn count(&self) -> usize {
        self.buffers.lock().len()
    }

    pub fn clear(&self) {
        self.buffers.lock().clear();
    }
}

/// Releases buffers that no queue is using, the oldest first, until one more of `bytes` fits within the limits.
fn trim(buffers: &mut Vec<Pooled>, bytes: usize) {
    let mut total = bytes + buffers.iter().map(|pooled| pooled.buffer.bytes).sum::<usize>();
    let mut count = buffers.len();
    buffers.retain_mut(|old| {
        let is_over = total > scratch_limit() || count + 1 >= USUAL_BUFFERS;
        let goes = is_over && matches!(old.refreshed(), LastUse::Over | LastUse::Failed);
        if goes {
            (total, count) = (total - old.buffer.bytes, count - 1);
        }
        !goes
    });
}
