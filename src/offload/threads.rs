//! Splits a copy among threads, since one core copies slower than a device's link. The threads end with the copy.

use crate::os::threads::CORES;

/// A copy is made in chunks of this size.
pub const CHUNK_BYTES: usize = 2 << 20;
const MOST_THREADS: usize = 12;
/// Starting a thread for fewer chunks than this gains nothing.
const LEAST_CHUNKS_PER_THREAD: usize = 2;

pub fn threads_for(bytes: usize) -> usize {
    (bytes.div_ceil(CHUNK_BYTES) / LEAST_CHUNKS_PER_THREAD).clamp(1, CORES.min(MOST_THREADS))
}
