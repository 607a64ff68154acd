//! Carries operands to and from the device through pinned memory.
//!
//! One core copies slower than a device's link, so large operands are dealt out to several threads.
//! Each fills one slot while its other travels. The threads end with the transfer.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use parking_lot::Mutex;

use super::HostMatrix;
use crate::cl::{Buffer, Context, DeviceId, Event, OwnedQueue, Pinned};
use crate::types::Result;

const SLOT_BYTES: usize = 2 << 20;
const MOST_THREADS: usize = 12;
/// Starting a thread for fewer slots than this gains nothing.
const LEAST_SLOTS_PER_THREAD: usize = 2;

/// One thread's slots, and the bytes of the copy that each of its trips carries.
type Trips<'a> = (&'a mut [Pinned; 2], Vec<Range<usize>>);

pub struct Courier {
    slots: Vec<[Pinned; 2]>,
    threads: usize,
    pub queue: OwnedQueue,
}

impl Courier {
    pub fn new(context: &Context, device: DeviceId) -> Result<Self> {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        Ok(Self { slots: Vec::new(), threads, queue: OwnedQueue::create(context, device)? })
    }

    /// Returns once the operand has been read. The event marks its arrival.
    pub fn upload(&mut self, context: &Context, from: &HostMatrix, to: &Buffer, after: &[Event]) -> Result<Event> {
        self.in_parallel(context, from.packed_bytes(), |(slots, trips)| {
            trips.into_iter().enumerate().try_for_each(|(index, bytes)| {
                let slot = &mut slots[index % 2];
                from.pack(bytes.start, &mut slot.contents()?[..bytes.len()]);
                slot.send(bytes.len(), to, bytes.start, after)
            })
        })?;
        let arrival = self.queue.queue().marker(&[])?;
        self.queue.flush().map(|()| arrival)
    }

    /// Sets `has_begun` before the first byte of the operand changes.
    pub fn download(
        &mut self,
        context: &Context,
        from: &Buffer,
        to: &HostMatrix,
        has_begun: &AtomicBool,
    ) -> Result<()> {
        self.in_parallel(context, to.packed_bytes(), |(slots, trips)| {
            let fetch = |slots: &mut [Pinned; 2], index: usize| {
                trips.get(index).map_or(Ok(()), |bytes| slots[index % 2].fetch(bytes.len(), from, bytes.start))
            };
            fetch(slots, 0)?;
            trips.iter().enumerate().try_for_each(|(index, bytes)| {
                fetch(slots, index + 1)?;
                let arrived = &slots[index % 2].contents()?[..bytes.len()];
                has_begun.store(true, Ordering::Relaxed);
                to.unpack(bytes.start, arrived);
                Ok(())
            })
        })
    }

    /// Waits for every transfer, and says whether any failed.
    pub fn confirm(&mut self) -> Result<()> {
        let outcomes: Vec<Result<()>> = self.slots.iter_mut().flatten().map(|slot| slot.contents().map(drop)).collect();
        outcomes.into_iter().collect()
    }

    fn in_parallel(
        &mut self,
        context: &Context,
        bytes: usize,
        carry: impl Fn(Trips) -> Result<()> + Sync,
    ) -> Result<()> {
        let count = bytes.div_ceil(SLOT_BYTES);
        let threads = (count / LEAST_SLOTS_PER_THREAD).clamp(1, self.threads);
        while self.slots.len() < threads {
            let slot = || Pinned::new(context, &self.queue, SLOT_BYTES);
            self.slots.push([slot()?, slot()?]);
        }
        let trip = |index: usize| index * SLOT_BYTES..bytes.min((index + 1) * SLOT_BYTES);
        let trips = (0..threads).map(|thread| (thread..count).step_by(threads).map(trip).collect());
        let waiting: Mutex<Vec<Trips>> = Mutex::new(self.slots.iter_mut().zip(trips).collect());
        let work = || std::iter::from_fn(|| waiting.lock().pop()).try_for_each(&carry);
        thread::scope(|scope| {
            // A thread that cannot be started leaves its share to the others.
            let helpers: Vec<_> =
                (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
            let own = work();
            let joined = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            joined.fold(own, Result::and)
        })
    }
}
