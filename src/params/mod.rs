//! Tuning parameters: their names and constraints, and where their values come from.

mod climb;
mod constraints;
mod database;
mod derived;
mod file;
mod overrides;
mod row;
mod search;
mod set;
mod space;

pub use climb::{Finding, Judge, climb};
pub use constraints::{MOST_SOLVE_ITEMS, TALLY_BYTES};
pub use database::shipped_rows;
pub use file::ParameterFile;
pub use overrides::{override_generation, override_parameters};
pub use row::{Row, Scope};
pub use search::{Choice, Origin, choose};
pub use set::{ParameterSet, Tunable};

use once_cell::sync::OnceCell;

use crate::cl::Device;
use crate::types::Precision;

/// The parameters in force for one device and precision.
#[derive(Debug)]
pub struct Tuning {
    /// For each kernel, its set and whether that is an override.
    sets: [Option<(ParameterSet, bool)>; Tunable::ALL.len()],
    frugal: OnceCell<Box<Tuning>>,
}

impl Tuning {
    fn of(sets: impl Iterator<Item = (ParameterSet, bool)>) -> Self {
        let mut tuning = Self { sets: std::array::from_fn(|_| None), frugal: OnceCell::new() };
        for (set, is_override) in sets {
            tuning.sets[set.kernel as usize].get_or_insert((set, is_override));
        }
        tuning
    }

    pub fn look_up(device: &Device, precision: Precision) -> Self {
        let choices = Tunable::ALL.iter().filter_map(|&kernel| choose(kernel, device, precision));
        Self::of(choices.map(|choice| (choice.set, choice.origin == Origin::Override)))
    }

    /// The parameters in force, as if `set` were the only override.
    pub fn trying(device: &Device, precision: Precision, set: ParameterSet) -> Self {
        let others = Self::look_up(device, precision).sets.into_iter().flatten().map(|(other, _)| (other, false));
        Self::of([(set, true)].into_iter().chain(others))
    }

    /// Values that ask the least of a device, for when the tuned ones fail to build or launch.
    pub fn frugal(&self, device: &Device, precision: Precision) -> &Self {
        let set = |&kernel| Some((derived::frugal(kernel, device, precision)?, false));
        self.frugal.get_or_init(|| Box::new(Self::of(Tunable::ALL.iter().filter_map(set))))
    }

    /// `None` if the kernel has no values that this device can run.
    pub fn get(&self, kernel: Tunable) -> Option<&ParameterSet> {
        self.sets[kernel as usize].as_ref().map(|(set, _)| set)
    }

    pub fn is_overridden(&self, kernel: Tunable) -> bool {
        matches!(self.sets[kernel as usize], Some((_, true)))
    }
}
