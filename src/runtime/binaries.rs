//! Compiled programs that outlive their context: on disk, or failing that in memory if they were asked for ahead of time.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;

use super::disk_cache::{ProgramCache, digest};
use crate::cl::{Device, Kernel};
use crate::log::explain;
use crate::types::Result;

static IN_MEMORY: Mutex<Vec<(Key, Arc<[u8]>)>> = Mutex::new(Vec::new());
/// The programs that may be running somewhere, on drivers that must not then be asked for their binaries.
static IN_USE: Mutex<BTreeSet<Key>> = Mutex::new(BTreeSet::new());

/// Stands for everything that a binary depends on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

    pub fn is_in(self, cache: &ProgramCache) -> bool {
        cache.load(self.0).is_some()
    }

    /// Stores the binary in `cache`, if that lacks it and it can be found elsewhere.
    pub fn copy_to(self, cache: &ProgramCache) -> Result<()> {
        let binary = if self.is_in(cache) { None } else { self.find() };
        binary.map_or(Ok(()), |binary| cache.prepare().and_then(|()| cache.store(self.0, &binary)))
    }

    /// To be called before a program's first launch.
    pub fn put_to_use(self, device: &Device) {
        if device.aborts_on_binaries_in_use() {
            IN_USE.lock().insert(self);
        }
    }

    fn binary(self, device: &Device, kernel: &Kernel) -> Option<Vec<u8>> {
        // The lock holds other threads' first launches back until the driver has answered.
        let in_use = device.aborts_on_binaries_in_use().then(|| IN_USE.lock());
        if in_use.as_ref().is_some_and(|keys| keys.contains(&self)) { None } else { kernel.binary() }
    }

    /// Says whether the binary is now on disk. A driver may work hard for it, so it is asked only if there is a place.
    pub fn store(self, device: &Device, kernel: &Kernel) -> bool {
        let Some(cache) = ProgramCache::from_environment() else { return false };
        let stored = cache
            .prepare()
            .and_then(|()| self.binary(device, kernel).map(|binary| cache.store(self.0, &binary)).transpose());
        stored.inspect_err(|error| explain(format_args!("not cached: {error}"))).is_ok_and(|stored| stored.is_some())
    }

    pub fn keep_in_memory(self, device: &Device, kernel: &Kernel) {
        if let Some(binary) = self.binary(device, kernel) {
            IN_MEMORY.lock().push((self, binary.into()));
        }
    }
}

pub fn forget() {
    IN_MEMORY.lock().clear();
}
