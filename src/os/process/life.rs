//! Tells a process how long it has had this library, and whether it is the child of a fork.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use once_cell::sync::Lazy;

static GENERATION: AtomicUsize = AtomicUsize::new(0);
static LOADED: Lazy<Instant> = Lazy::new(Instant::now);

#[used]
#[unsafe(link_section = ".init_array")]
static AT_LOAD: extern "C" fn() = start_watching;

extern "C" fn start_watching() {
    extern "C" fn in_child() {
        GENERATION.fetch_add(1, Ordering::Relaxed);
    }
    Lazy::force(&LOADED);
    // SAFETY: the handler only adds to an atomic, and the library is never unloaded.
    unsafe { libc::pthread_atfork(None, None, Some(in_child)) };
}

/// The number of forks between the process that loaded this library and this one.
pub fn generation() -> usize {
    GENERATION.load(Ordering::Relaxed)
}

/// The time since this library was loaded.
pub fn age() -> Duration {
    LOADED.elapsed()
}
