//! Remembers one function of the next BLAS: the library that would serve the program without ours.

use std::ffi::{CString, c_void};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicPtr, AtomicU64, AtomicUsize};

use super::dialect::Dialect;
use crate::os::process::loader::{loads, other_definition_since};

const UNKNOWN: usize = usize::MAX;

/// It takes no lock, since a fork may leave one held. Threads that race find the same answers.
pub struct Next {
    /// This is null until another library is found to have the function.
    address: AtomicPtr<c_void>,
    /// The libraries that have been searched in vain, as [`loads`] counts them.
    searched: AtomicU64,
    /// An index into [`Dialect::ALL`].
    dialect: AtomicUsize,
}

impl Next {
    pub const fn new() -> Self {
        Self {
            address: AtomicPtr::new(std::ptr::null_mut()),
            searched: AtomicU64::new(0),
            dialect: AtomicUsize::new(UNKNOWN),
        }
    }

    pub fn address(&self, name: &str) -> Option<*const c_void> {
        Some(self.address.load(Relaxed).cast_const()).filter(|address| !address.is_null()).or_else(|| self.search(name))
    }

    /// Looks in the libraries that have been loaded since the last search.
    fn search(&self, name: &str) -> Option<*const c_void> {
        let (searched, loaded) = (self.searched.load(Relaxed), loads());
        if searched == loaded {
            return None;
        }
        let find = |name: &str| other_definition_since(searched, &CString::new(name).ok()?);
        // OpenBLAS and MKL had GEMMTR as GEMMT before reference BLAS named it.
        let by_older_name = || name.contains("gemmtr").then(|| find(&name.replace("gemmtr", "gemmt")))?;
        let found = find(name).or_else(by_older_name);
        match found {
            Some(address) => self.address.store(address.cast_mut(), Relaxed),
            None => self.searched.store(loaded, Relaxed),
        }
        found
    }

    pub fn dialect(&self, probe: impl FnOnce() -> Dialect) -> Dialect {
        if self.dialect.load(Relaxed) == UNKNOWN {
            self.dialect.store(probe() as usize, Relaxed);
        }
        Dialect::ALL[self.dialect.load(Relaxed)]
    }
}
