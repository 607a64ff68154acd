//! Device memory that is lent to one call at a time, since creating a buffer costs more than a launch.

use std::sync::atomic::{AtomicUsize, Ordering};

use once_cell::sync::Lazy;
use parking_lot::Mutex;

use crate::cl::{Buffer, Context, Event, Queue};
use crate::log::explain;
use crate::types::{Error, Result};

const USUAL_LIMIT: usize = 256 << 20;
/// Holds a few lines of any matrix that fits a device.
const LOWEST_LIMIT: usize = 4 << 20;
const MOST_BUFFERS: usize = 32;
const SMALLEST_BUFFER: usize = 4 << 10;
const LARGEST_TIED_BUFFER: usize = 2 << 20;

static LIMIT: Lazy<AtomicUsize> = Lazy::new(|| {
    let wanted = std::env::var("FERROBLAS_SCRATCH_MIB").ok().filter(|text| !text.is_empty()).and_then(|text| {
        let bytes = text.trim().parse().ok().map(|mebibytes: usize| mebibytes.saturating_mul(1 << 20));
        bytes.filter(|&bytes| bytes >= LOWEST_LIMIT).or_else(|| {
            explain(format_args!("ignored: FERROBLAS_SCRATCH_MIB is {text:?}; it must be a number from 4 up"));
            None
        })
    });
    AtomicUsize::new(wanted.unwrap_or(USUAL_LIMIT))
});

/// The most scratch memory, in bytes, that a call uses and that is kept for a context.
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
    /// `None` once that use is known to be over. A use without an event ties the buffer to its
    /// queue, whose handle cannot be reused until its commands have finished.
    last_use: Option<(Queue, Option<Event>)>,
}

impl Pooled {
    fn is_idle(&mut self) -> bool {
        self.last_use.take_if(|(_, event)| event.as_ref().is_some_and(Event::is_complete));
        self.last_use.is_none()
    }

    /// A buffer that is busy on another queue is never waited for: that queue may be held up for good.
    fn is_usable_on(&mut self, queue: Queue) -> bool {
        self.last_use.as_ref().is_some_and(|(user, _)| *user == queue) || self.is_idle()
    }
}

/// Whether other queues should get to use a buffer too. That takes an event, which costs half a launch.
pub fn is_worth_sharing(buffer: &Buffer) -> bool {
    buffer.bytes > LARGEST_TIED_BUFFER
}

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
    pub fn borrow(&self, context: &Context, queue: Queue, bytes: usize) -> Result<(Buffer, Option<Event>)> {
        let mut buffers = self.buffers.lock();
        let sizes = bytes..=scratch_limit().max(bytes);
        if let Some(index) =
            buffers.iter_mut().rposition(|old| sizes.contains(&old.buffer.bytes) && old.is_usable_on(queue))
        {
            let Pooled { buffer, last_use } = buffers.remove(index);
            return Ok((buffer, last_use.filter(|_| !queue.in_order).and_then(|(_, event)| event)));
        }
        // Rounding up keeps a run of growing sizes from allocating on every call.
        let bytes = bytes.max(SMALLEST_BUFFER).next_power_of_two().min(*sizes.end());
        make_room(&mut buffers, bytes);
        drop(buffers);
        Ok((if self.zeroed { context.buffer_holding(&vec![0; bytes])? } else { context.buffer(bytes)? }, None))
    }

    /// Only an in-order queue may give no event.
    pub fn give_back(&self, buffer: Buffer, queue: Queue, last_use: Option<Event>) {
        let mut buffers = self.buffers.lock();
        make_room(&mut buffers, buffer.bytes);
        buffers.push(Pooled { buffer, last_use: Some((queue, last_use)) });
    }

    pub fn clear(&self) {
        self.buffers.lock().clear();
    }
}

fn make_room(buffers: &mut Vec<Pooled>, bytes: usize) {
    let mut total = bytes + buffers.iter().map(|pooled| pooled.buffer.bytes).sum::<usize>();
    while !buffers.is_empty() && (total > scratch_limit() || buffers.len() >= MOST_BUFFERS) {
        total -= buffers.remove(0).buffer.bytes;
    }
}
