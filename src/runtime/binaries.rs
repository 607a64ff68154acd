//! Compiled programs that outlive their context.

use std::sync::Arc;

use parking_lot::Mutex;

use super::Program;
use crate::cl::{Device, DeviceId};

struct Entry {
    device: DeviceId,
    program: Program,
    options: String,
    binary: Arc<[u8]>,
}

static IN_MEMORY: Mutex<Vec<Entry>> = Mutex::new(Vec::new());

pub fn find(device: &Device, program: &Program, options: &str) -> Option<Arc<[u8]>> {
    let matches =
        |entry: &&Entry| (entry.device, &entry.program, entry.options.as_str()) == (device.id, program, options);
    IN_MEMORY.lock().iter().find(matches).map(|entry| entry.binary.clone())
}

pub fn keep(device: &Device, program: &Program, options: &str, binary: &[u8]) {
    let entry = Entry { device: device.id, program: program.clone(), options: options.into(), binary: binary.into() };
    IN_MEMORY.lock().push(entry);
}

pub fn forget() {
    IN_MEMORY.lock().clear();
}
