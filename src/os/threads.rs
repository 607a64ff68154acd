//! Sharing work among threads that end with it.

use std::thread;

use once_cell::sync::Lazy;
use parking_lot::Mutex;

use crate::types::Result;

pub static CORES: Lazy<usize> = Lazy::new(|| thread::available_parallelism().map_or(1, usize::from));

/// Does `work` on every share, with this thread as one of the `threads`.
pub fn share_out<T>(
    threads: usize,
    builder: fn() -> thread::Builder,
    shares: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> Result<()> + Sync,
) -> Result<()> {
    let waiting = Mutex::new(shares);
    let work = || std::iter::from_fn(|| waiting.lock().next()).try_for_each(&work);
    thread::scope(|scope| {
        // A thread that cannot be started leaves its share to the others.
        let workers: Vec<_> = (1..threads).filter_map(|_| builder().spawn_scoped(scope, work).ok()).collect();
        let own = work();
        let joined =
            workers.into_iter().map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.fold(own, Result::and)
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn shares_run_side_by_side_and_each_once() {
        let (meeting, done) = (Barrier::new(3), Mutex::new(Vec::new()));
        let work = |share| {
            meeting.wait();
            done.lock().push(share);
            Ok(())
        };
        share_out(3, thread::Builder::new, 0..6, work).unwrap();
        done.lock().sort();
        assert_eq!(*done.lock(), [0, 1, 2, 3, 4, 5]);
    }
}
