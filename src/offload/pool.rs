//! Keeps the device buffers that hold copies of operands from call to call, within a limit.

use crate::cl::{Buffer, Context, Event};
use crate::types::Result;

const SMALLEST_BUFFER: usize = 4 << 10;
const LARGEST_TILE: usize = 128 << 20;
/// A step needs four tiles at once. The rest are kept for later steps.
const LEAST_TILES: usize = 8;
const MOST_FREE_BUFFERS: usize = 256;

pub struct PooledBuffer {
    pub buffer: Buffer,
    /// The event of the last kernel that used the buffer.
    pub last_use: Option<Event>,
}

pub struct Pool {
    /// The least recently used comes first.
    free: Vec<PooledBuffer>,
    lent_bytes: usize,
    limit: usize,
    pub tile_bytes: usize,
}

impl Pool {
    pub fn new(limit: usize, largest_buffer: usize) -> Self {
        let tile_bytes = 1 << (limit / LEAST_TILES).min(largest_buffer).min(LARGEST_TILE).ilog2();
        Self { free: Vec::new(), lent_bytes: 0, limit, tile_bytes }
    }

    pub fn has_room_for(&self, bytes: usize) -> bool {
        self.rounded(bytes) <= self.limit.saturating_sub(self.lent_bytes)
    }

    /// Lends a buffer, even if that exceeds the limit.
    pub fn take(&mut self, context: &Context, bytes: usize) -> Result<PooledBuffer> {
        let bytes = self.rounded(bytes);
        let pooled = match self.free.iter().position(|pooled| pooled.buffer.bytes == bytes) {
            Some(index) => self.free.remove(index),
            None => {
                self.make_room(bytes)?;
                PooledBuffer { buffer: context.buffer(bytes)?, last_use: None }
            }
        };
        self.lent_bytes += bytes;
        Ok(pooled)
    }

    pub fn give_back(&mut self, pooled: PooledBuffer) {
        self.lent_bytes -= pooled.buffer.bytes;
        self.free.push(pooled);
    }

    /// Ends a call, once the device is idle. Any buffer that was not given back has been released.
    pub fn settle(&mut self) {
        self.lent_bytes = 0;
        self.free.iter_mut().for_each(|pooled| pooled.last_use = None);
        // With no event to wait for, this cannot fail.
        let _ = self.make_room(0);
    }

    fn make_room(&mut self, bytes: usize) -> Result<()> {
        let mut total = self
            .free
            .iter()
            .map(|pooled| pooled.buffer.bytes)
            .fold(self.lent_bytes.saturating_add(bytes), usize::saturating_add);
        while !self.free.is_empty() && (total > self.limit || self.free.len() > MOST_FREE_BUFFERS) {
            let oldest = self.free.remove(0);
            total -= oldest.buffer.bytes;
            // Its memory is free only once the device is done with it.
            oldest.last_use.as_ref().map_or(Ok(()), Event::wait)?;
        }
        Ok(())
    }

    fn rounded(&self, bytes: usize) -> usize {
        if bytes <= self.tile_bytes { bytes.max(SMALLEST_BUFFER).next_power_of_two() } else { bytes }
    }
}
