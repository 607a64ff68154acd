//! Remembers one function of the next BLAS: the library that would serve the program without ours.

use std::ffi::{CString, c_void};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::dialect::Dialect;
use crate::os::process::loader::other_definition;

const UNKNOWN: usize = usize::MAX;

/// It takes no lock, since a fork may leave one held. Threads that race find the same answers.
pub struct Next {
    /// This is 0 if no other library has the function.
    address: AtomicUsize,
    /// An index into [`Dialect::ALL`].
    dialect: AtomicUsize,
}

impl Next {
    pub const fn new() -> Self {
        Self { address: AtomicUsize::new(UNKNOWN), dialect: AtomicUsize::new(UNKNOWN) }
    }

    pub fn address(&self, name: &str) -> Option<*const c_void> {
        let address = remembered(&self.address, || {
            let find = |name: &str| other_definition(&CString::new(name).ok()?);
            // OpenBLAS and MKL had GEMMTR as GEMMT before reference BLAS named it.
            let by_older_name = || name.contains("gemmtr").then(|| find(&name.replace("gemmtr", "gemmt")))?;
            find(name).or_else(by_older_name).map_or(0, |address| address as usize)
        });
        (address != 0).then_some(address as _)
    }

    pub fn dialect(&self, probe: impl FnOnce() -> Dialect) -> Dialect {
        Dialect::ALL[remembered(&self.dialect, || probe() as usize)]
    }
}

fn remembered(place: &AtomicUsize, find: impl FnOnce() -> usize) -> usize {
    if place.load(Ordering::Relaxed) == UNKNOWN {
        place.store(find(), Ordering::Relaxed);
    }
    place.load(Ordering::Relaxed)
}
