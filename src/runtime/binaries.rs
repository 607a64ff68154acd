//! Compiled programs that outlive their context: on disk, or failing that in memory if they were asked for ahead of time.

use std::sync::Arc;

use parking_lot::Mutex;

use super::disk_cache::{ProgramCache, digest};
use crate::cl::{Device, Kernel};
use crate::log::explain;

static IN_MEMORY: Mutex<Vec<(Key, Arc<[u8]>)>> = Mutex::new(Vec::new());

/// Stands for everything that a binary depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(u128);

impl Key {
    pub fn new(device: &Device, source: &str, options: &str) -> Self {
        Self(digest(
            &[&device.platform, &device.vendor, &device.architecture, &device.driver, source, options]
                .map(str::as_bytes),
        ))
    }

    pub fn find(self) -> Option<Arc<[u8]>> {
        let in_memory = IN_MEMORY.lock().iter().find(|(key, _)| *key == self).map(|(_, binary)| binary.clone());
        in_memory.or_else(|| Some(ProgramCache::from_environment()?.load(self.0)?.into()))
    }

    /// Says whether the binary is now on disk. A driver may work hard for it, so it is asked only if there is a place.
    pub fn store(self, kernel: &Kernel) -> bool {
        let Some(cache) = ProgramCache::from_environment() else { return false };
        let stored =
            cache.prepare().and_then(|()| kernel.binary().map(|binary| cache.store(self.0, &binary)).transpose());
        stored.inspect_err(|error| explain(format_args!("not cached: {error}"))).is_ok_and(|stored| stored.is_some())
    }

    pub fn keep_in_memory(self, kernel: &Kernel) {
        if let Some(binary) = kernel.binary() {
            IN_MEMORY.lock().push((self, binary.into()));
        }
    }
}

pub fn forget() {
    IN_MEMORY.lock().clear();
}
