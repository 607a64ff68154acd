//! Parameters that the program itself has set.

use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use super::{ParameterSet, Tunable};
use crate::cl::{Device, DeviceId};
use crate::plan::Origin;
use crate::types::{Precision, Result};

static OVERRIDES: Mutex<Vec<(DeviceId, Precision, ParameterSet, Origin)>> = Mutex::new(Vec::new());
static GENERATION: AtomicU64 = AtomicU64::new(0);

/// Sets a kernel's parameters for one device and precision, in the whole process, from the next call.
///
/// Every parameter of the kernel must be given; other names are ignored. A set that would give a
/// wrong result, or that the device cannot run, is refused. `docs/parameters.md` lists the names.
pub fn override_parameters(
    device: &Device,
    kernel: &str,
    precision: Precision,
    parameters: &[(&str, usize)],
) -> Result<()> {
    let set = ParameterSet::from_pairs(Tunable::named(kernel)?, parameters)?;
    set.check(device, precision)?;
    replace(device.id, precision, set.kernel, Some(set), Origin::Override);
    Ok(())
}

/// Lets a tuner's candidate act as the device's row in the tuning file would. `None` takes it away again.
pub fn try_as_row(device: &Device, kernel: Tunable, precision: Precision, set: Option<ParameterSet>) {
    let usable = set.filter(|set| set.kernel == kernel && set.check(device, precision).is_ok());
    replace(device.id, precision, kernel, usable, Origin::TuningFile);
}

fn replace(device: DeviceId, precision: Precision, kernel: Tunable, set: Option<ParameterSet>, origin: Origin) {
    let mut overrides = OVERRIDES.lock();
    overrides.retain(|old| (old.0, old.1, old.2.kernel) != (device, precision, kernel));
    overrides.extend(set.map(|set| (device, precision, set, origin)));
    GENERATION.fetch_add(1, Ordering::Release);
}

/// Changes with every override, so that a cached [`Tuning`](crate::plan::Tuning) can tell that it is stale.
pub fn override_generation() -> u64 {
    GENERATION.load(Ordering::Acquire)
}

pub fn current(device: DeviceId, precision: Precision, kernel: Tunable) -> Option<(ParameterSet, Origin)> {
    let overrides = OVERRIDES.lock();
    overrides
        .iter()
        .find(|entry| (entry.0, entry.1, entry.2.kernel) == (device, precision, kernel))
        .map(|entry| (entry.2.clone(), entry.3))
}
