//! Tuning parameters as back ends declare them and plans read them.

use std::{fmt, ptr};

use once_cell::sync::OnceCell;

use crate::cl::Device;
use crate::types::{Error, Precision, Result};

/// Work-groups this small run on any device that has work-groups at all.
const FALLBACK_ITEMS: usize = 16;
const FALLBACK_LOCAL_BYTES: usize = 16 << 10;
/// A work-item with fewer sums would spend its time on loads, so it is better off spilling.
pub const LEAST_SUM_BYTES: usize = 64;
/// Every GPU runs work-groups of this size, unless they take too many registers.
const USUAL_ITEMS: usize = 256;

/// The parameters of one kernel. Each is a static of its back end, and is told apart by its address.
#[derive(Debug)]
pub struct Parameters {
    /// The kernel's name in overrides and tuning files.
    pub kernel: &'static str,
    pub names: &'static [&'static str],
    /// What some values ask of a device. It refuses those that would give a wrong result on any.
    pub demand: fn(&Values, Precision) -> Result<Demand>,
    /// Values for a device that no row knows, in the order of `names`, the most ambitious first.
    pub defaults: fn(&Device, Precision) -> Vec<Vec<usize>>,
    /// The groups of names that a tuner doubles or halves together, the most promising first.
    pub moves: &'static [&'static str],
    /// What a tuner times it on. `None` if it steers nothing.
    pub timed_on: Option<Work>,
}

/// The calls whose speed a kernel's parameters decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// Element-wise routines.
    Axpy,
    /// Reductions.
    Dot,
    /// Matrix-vector products.
    Gemv,
    /// Rank updates.
    Ger,
    /// Transposing copies.
    Transpose,
    /// Solves for one vector.
    Trsv,
    /// Solves for many.
    Trsm,
    /// Large products.
    Gemm,
    /// Products of the sizes at which one kernel takes over from another.
    MediumGemm,
    /// Products too small to fill a device with large tiles.
    SmallGemm,
}

/// What a work-group takes of a device.
#[derive(Default)]
pub struct Demand {
    pub items: usize,
    pub local_bytes: usize,
}

impl Parameters {
    /// Whether this is one of `others`.
    pub fn is_among(&self, others: &[&Self]) -> bool {
        others.iter().any(|&other| ptr::eq(self, other))
    }

    /// The most ambitious default that the device can run.
    pub fn default_for(&'static self, device: &Device, precision: Precision) -> Option<Values> {
        let mut defaults = (self.defaults)(device, precision).into_iter().map(|values| Values::new(self, values));
        defaults.find(|values| values.check(device, precision).is_ok())
    }
}

/// A value for each parameter of one kernel.
#[derive(Clone, Debug)]
pub struct Values {
    pub parameters: &'static Parameters,
    values: Vec<usize>,
}

impl PartialEq for Values {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.parameters, other.parameters) && self.values == other.values
    }
}

impl Eq for Values {}

impl Values {
    /// Takes them in the order of [`Parameters::names`].
    pub fn new(parameters: &'static Parameters, values: Vec<usize>) -> Self {
        assert_eq!(values.len(), parameters.names.len());
        Self { parameters, values }
    }

    /// Each name with its value.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.parameters.names.iter().copied().zip(self.values.iter().copied())
    }

    pub fn get<const N: usize>(&self, names: [&str; N]) -> [usize; N] {
        self.of(self.parameters, names)
    }

    /// The same, for a caller that knows whose they are.
    #[inline(always)]
    pub(super) fn of<const N: usize>(&self, parameters: &Parameters, names: [&str; N]) -> [usize; N] {
        let mut values = [0; N];
        for (value, name) in values.iter_mut().zip(names) {
            let position = parameters.names.iter().position(|&known| known == name);
            *value = self.values[position.expect("a parameter of this kernel")];
        }
        values
    }

    pub fn demand(&self, precision: Precision) -> Result<Demand> {
        (self.parameters.demand)(self, precision)
    }

    /// Refuses values that would give a wrong result, or that the device cannot run.
    pub fn check(&self, device: &Device, precision: Precision) -> Result<()> {
        let (Demand { items, local_bytes }, limit) = (self.demand(precision)?, device.max_group_items);
        self.require(items <= limit, format_args!("a group would have {items} items, and the device allows {limit}"))?;
        if local_bytes > device.local_bytes {
            return Err(Error::LocalMemory { needed: local_bytes, available: device.local_bytes });
        }
        Ok(())
    }

    /// Refuses the values, and gives `rule` as the reason, unless it holds.
    pub fn require(&self, holds: bool, rule: impl fmt::Display) -> Result<()> {
        if holds { Ok(()) } else { Err(Error::InvalidValue(format!("{} parameters: {rule}", self.parameters.kernel))) }
    }
}

/// Where values come from. The search takes these steps in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The program has set them.
    Override,
    /// A row of the user's tuning file.
    TuningFile,
    /// A shipped row for the device.
    Device,
    /// A shipped row for its architecture.
    Architecture,
    /// A shipped row for its vendor.
    Vendor,
    /// Derived from the device's own limits.
    Derived,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Override => "override",
            Self::TuningFile => "tuning file",
            Self::Device => "device",
            Self::Architecture => "architecture default",
            Self::Vendor => "vendor default",
            Self::Derived => "derived from the device's limits",
        })
    }
}

/// The values in force for one device and precision.
#[derive(Debug)]
pub struct Tuning {
    chosen: Vec<(Values, Origin)>,
    smaller: OnceCell<Box<(Device, Tuning)>>,
    fallback: OnceCell<Box<Tuning>>,
}

impl Tuning {
    /// Of several values for one kernel, the first count.
    pub fn new(chosen: impl IntoIterator<Item = (Values, Origin)>) -> Self {
        Self { chosen: chosen.into_iter().collect(), smaller: OnceCell::new(), fallback: OnceCell::new() }
    }

    /// The defaults of a very small device, for when the values in force fail to build or launch.
    pub fn fallback(&self, device: &Device, precision: Precision) -> &Self {
        self.fallback.get_or_init(|| {
            let small = Device {
                max_group_items: if device.suits_single_items() {
                    1
                } else {
                    device.max_group_items.min(FALLBACK_ITEMS)
                },
                local_bytes: device.local_bytes.min(FALLBACK_LOCAL_BYTES),
                ..device.clone()
            };
            Box::new(self.defaults_for(&small, precision))
        })
    }

    /// The device with limits one size lower, and its defaults, for when a built kernel turns out too large.
    /// Registers go first, since a lower limit on a kernel's work-group comes from those too.
    pub fn smaller(&self, device: &Device, precision: Precision) -> Option<&(Device, Self)> {
        let keeps_items = device.sum_bytes > LEAST_SUM_BYTES && device.max_group_items <= USUAL_ITEMS;
        let max_group_items =
            if keeps_items { device.max_group_items } else { device.max_group_items.next_power_of_two() / 2 };
        (max_group_items > FALLBACK_ITEMS).then(|| {
            &**self.smaller.get_or_init(|| {
                let sum_bytes = (device.sum_bytes / 2).max(LEAST_SUM_BYTES);
                let smaller = Device { max_group_items, sum_bytes, ..device.clone() };
                let tuning = self.defaults_for(&smaller, precision);
                Box::new((smaller, tuning))
            })
        })
    }

    fn defaults_for(&self, device: &Device, precision: Precision) -> Self {
        let defaults = self.chosen.iter().filter_map(|(values, _)| values.parameters.default_for(device, precision));
        Self::new(defaults.map(|values| (values, Origin::Derived)))
    }

    #[inline(always)]
    fn find(&self, parameters: &Parameters) -> Option<&(Values, Origin)> {
        self.chosen.iter().find(|(values, _)| ptr::eq(values.parameters, parameters))
    }

    /// `None` if the kernel has no values that this device can run.
    #[inline(always)]
    pub fn get(&self, parameters: &Parameters) -> Option<&Values> {
        self.find(parameters).map(|(values, _)| values)
    }

    pub fn origin(&self, parameters: &Parameters) -> Option<Origin> {
        self.find(parameters).map(|&(_, origin)| origin)
    }

    pub fn is_overridden(&self, parameters: &Parameters) -> bool {
        self.origin(parameters) == Some(Origin::Override)
    }
}
