//! Splits a copy among threads, since one core copies slower than a device's link. The threads end with the copy.

use std::thread;

use once_cell::sync::Lazy;
use parking_lot::Mutex;

use crate::types::Result;

/// A copy is made in chunks of this size.
pub const CHUNK_BYTES: usize = 2 << 20;
const MOST_THREADS: usize = 12;
/// Starting a thread for fewer chunks than this gains nothing.
const LEAST_CHUNKS_PER_THREAD: usize = 2;

pub static CORES: Lazy<usize> = Lazy::new(|| thread::available_parallelism().map_or(1, usize::from));

pub fn threads_for(bytes: usize) -> usize {
    (bytes.div_ceil(CHUNK_BYTES) / LEAST_CHUNKS_PER_THREAD).clamp(1, CORES.min(MOST_THREADS))
}

/// Does `work` on every share, with this thread as one of the `threads`.
pub fn share_out<T>(
    threads: usize,
    shares: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> Result<()> + Sync,
) -> Result<()> {
    let waiting = Mutex::new(shares);
    let work = || std::iter::from_fn(|| waiting.lock().next()).try_for_each(&work);
    thread::scope(|scope| {
        // A thread that cannot be started leaves its share to the others.
        let workers: Vec<_> =
            (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        let own = work();
        let joined =
            workers.into_iter().map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.fold(own, Result::and)
    })
}
