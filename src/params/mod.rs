//! Tuning parameters: their names and constraints, and where their values come from.

mod constraints;
mod database;
mod derived;
mod overrides;
mod set;

pub use constraints::{MOST_SOLVE_ITEMS, TALLY_BYTES};
pub use overrides::{override_generation, override_parameters};
pub use set::{ParameterSet, Tunable};

use crate::cl::Device;
use crate::types::Precision;

/// The parameters in force for one device and precision.
#[derive(Debug)]
pub struct Tuning {
    /// In the order of the search; the first set for a kernel is the one in force.
    sets: Vec<ParameterSet>,
    overridden: usize,
}

impl Tuning {
    /// Takes for each kernel an override, else a database row, else values derived from the device's limits.
    pub fn look_up(device: &Device, precision: Precision) -> Self {
        Self::with_overrides(device, precision, overrides::current(device.id, precision))
    }

    pub fn with_overrides(device: &Device, precision: Precision, mut sets: Vec<ParameterSet>) -> Self {
        let overridden = sets.len();
        sets.extend(Tunable::ALL.into_iter().filter_map(|kernel| {
            database::search(kernel, device, precision).or_else(|| derived::best(kernel, device, precision))
        }));
        Self { sets, overridden }
    }

    /// Values that ask the least of a device, for when the tuned ones fail to build or launch.
    pub fn frugal(device: &Device, precision: Precision) -> Self {
        let sets = Tunable::ALL.into_iter().filter_map(|kernel| derived::frugal(kernel, device, precision));
        Self { sets: sets.collect(), overridden: 0 }
    }

    /// `None` if the kernel has no values that this device can run.
    pub fn get(&self, kernel: Tunable) -> Option<&ParameterSet> {
        self.sets.iter().find(|set| set.kernel == kernel)
    }

    pub fn is_overridden(&self, kernel: Tunable) -> bool {
        self.sets[..self.overridden].iter().any(|set| set.kernel == kernel)
    }
}
