//! Strict mode, in which a call fails rather than fall back on a slower kernel.

use std::sync::atomic::{AtomicBool, Ordering};

use once_cell::sync::Lazy;

static STRICT: Lazy<AtomicBool> = Lazy::new(|| {
    AtomicBool::new(std::env::var_os("FERROBLAS_STRICT").is_some_and(|value| !value.is_empty() && value != "0"))
});

/// Whether new streams, and so the calls of the C interfaces, are strict.
pub fn is_strict() -> bool {
    STRICT.load(Ordering::Relaxed)
}

/// Turns strict mode on or off for the whole process, in place of `FERROBLAS_STRICT`.
///
/// A call whose preferred kernel does not build or launch usually falls back on another. In strict
/// mode it returns the error, so that a test or a benchmark runs what it means to.
pub fn set_strict(strict: bool) {
    STRICT.store(strict, Ordering::Relaxed);
}
