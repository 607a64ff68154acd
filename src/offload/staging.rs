//! Copies operands to and from the device through staging buffers in pinned memory.
//!
//! Large operands are split among several threads. Each fills one of its two buffers while the other is being transferred.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use super::operand::HostMatrix;
use super::threads::{CHUNK_BYTES, threads_for};
use crate::cl::{Buffer, Context, DeviceId, Event, OwnedQueue, Pinned};
use crate::os::threads::share_out;
use crate::types::Result;

/// One thread's staging buffers, and the chunks of the copy that it transfers, as ranges of bytes.
type Share<'a> = (&'a mut [Pinned; 2], Vec<Range<usize>>);

pub struct Staging {
    buffers: Vec<[Pinned; 2]>,
    pub queue: OwnedQueue,
}

impl Staging {
    pub fn new(context: &Context, device: DeviceId) -> Result<Self> {
        Ok(Self { buffers: Vec::new(), queue: OwnedQueue::create(context, device)? })
    }

    /// Returns once the operand has been read. The event completes when it is on the device.
    pub fn upload(&mut self, context: &Context, from: &HostMatrix, to: &Buffer, after: &[Event]) -> Result<Event> {
        self.in_parallel(context, from.packed_bytes(), |(buffers, chunks)| {
            chunks.into_iter().enumerate().try_for_each(|(index, bytes)| {
                let buffer = &mut buffers[index % 2];
                from.pack(bytes.start, &mut buffer.contents()?[..bytes.len()]);
                buffer.send(bytes.len(), to, bytes.start, after)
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
        self.in_parallel(context, to.packed_bytes(), |(buffers, chunks)| {
            let fetch = |buffers: &mut [Pinned; 2], index: usize| {
                chunks.get(index).map_or(Ok(()), |bytes| buffers[index % 2].fetch(bytes.len(), from, bytes.start))
            };
            fetch(buffers, 0)?;
            chunks.iter().enumerate().try_for_each(|(index, bytes)| {
                fetch(buffers, index + 1)?;
                let arrived = &buffers[index % 2].contents()?[..bytes.len()];
                has_begun.store(true, Ordering::Relaxed);
                to.unpack(bytes.start, arrived);
                Ok(())
            })
        })
    }

    /// Waits for every transfer, and says whether any failed.
    pub fn confirm(&mut self) -> Result<()> {
        let outcomes: Vec<Result<()>> =
            self.buffers.iter_mut().flatten().map(|buffer| buffer.contents().map(drop)).collect();
        outcomes.into_iter().collect()
    }

    fn in_parallel(
        &mut self,
        context: &Context,
        bytes: usize,
        transfer: impl Fn(Share) -> Result<()> + Sync,
    ) -> Result<()> {
        let (count, threads) = (bytes.div_ceil(CHUNK_BYTES), threads_for(bytes));
        while self.buffers.len() < threads {
            let buffer = || Pinned::new(context, &self.queue, CHUNK_BYTES);
            self.buffers.push([buffer()?, buffer()?]);
        }
        let chunk = |index: usize| index * CHUNK_BYTES..bytes.min((index + 1) * CHUNK_BYTES);
        let chunks = (0..threads).map(|thread| (thread..count).step_by(threads).map(chunk).collect());
        share_out(threads, std::thread::Builder::new, self.buffers.iter_mut().zip(chunks), transfer)
    }
}
