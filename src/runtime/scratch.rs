//! Device memory that is lent to one call at a time, since creating a buffer costs more than a launch.

use parking_lot::Mutex;

use crate::cl::{Buffer, Context, Event, Queue};
use crate::types::Result;

/// The most scratch memory that a plan asks for, and that a pool keeps.
pub const SCRATCH_LIMIT: usize = 256 << 20;
const MOST_BUFFERS: usize = 32;
const SMALLEST_BUFFER: usize = 4 << 10;

struct Pooled {
    buffer: Buffer,
    /// `None` once that use is known to be over.
    last_use: Option<(Queue, Event)>,
}

impl Pooled {
    fn is_idle(&mut self) -> bool {
        self.last_use.take_if(|(_, event)| event.is_complete());
        self.last_use.is_none()
    }

    /// A buffer that is busy on another queue is never waited for: that queue may be held up for good.
    fn is_usable_on(&mut self, queue: Queue) -> bool {
        self.last_use.as_ref().is_some_and(|(user, _)| *user == queue) || self.is_idle()
    }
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
        if let Some(index) = buffers.iter_mut().rposition(|old| old.buffer.bytes >= bytes && old.is_usable_on(queue)) {
            let Pooled { buffer, last_use } = buffers.remove(index);
            return Ok((buffer, last_use.filter(|_| !queue.in_order).map(|(_, event)| event)));
        }
        // Rounding up keeps a run of growing sizes from allocating on every call.
        let bytes = bytes.max(SMALLEST_BUFFER).next_power_of_two();
        make_room(&mut buffers, bytes);
        drop(buffers);
        Ok((if self.zeroed { context.zeroed_buffer(bytes)? } else { context.buffer(bytes)? }, None))
    }

    pub fn give_back(&self, buffer: Buffer, queue: Queue, last_use: Event) {
        let mut buffers = self.buffers.lock();
        make_room(&mut buffers, buffer.bytes);
        buffers.push(Pooled { buffer, last_use: Some((queue, last_use)) });
    }

    /// Lets go of finished events, which keep their queues alive, and counts the buffers.
    pub fn settle(&self) -> usize {
        let mut buffers = self.buffers.lock();
        buffers.iter_mut().for_each(|pooled| _ = pooled.is_idle());
        buffers.len()
    }
}

fn make_room(buffers: &mut Vec<Pooled>, bytes: usize) {
    let mut total = bytes + buffers.iter().map(|pooled| pooled.buffer.bytes).sum::<usize>();
    while !buffers.is_empty() && (total > SCRATCH_LIMIT || buffers.len() >= MOST_BUFFERS) {
        total -= buffers.remove(0).buffer.bytes;
    }
}
