//! One kernel's values as users see, write and tune them.

use std::fmt;

use super::Tunable;
use crate::cl::Device;
use crate::plan::Values;
use crate::types::{Error, Precision, Result};

/// A value for each parameter of one kernel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParameterSet {
    /// Whose they are.
    pub kernel: Tunable,
    pub(super) values: Values,
}

impl ParameterSet {
    /// Picks the kernel's parameters out of `pairs`, ignoring other names.
    pub fn from_pairs(kernel: Tunable, pairs: &[(&str, usize)]) -> Result<Self> {
        let find = |&name: &&'static str| {
            pairs
                .iter()
                .find(|pair| pair.0.eq_ignore_ascii_case(name))
                .map(|pair| pair.1)
                .ok_or(Error::MissingParameter(name))
        };
        Ok(Self::from_values(kernel, kernel.parameters().iter().map(find).collect::<Result<_>>()?))
    }

    pub(crate) fn from_values(kernel: Tunable, values: Vec<usize>) -> Self {
        Self { kernel, values: Values::new(kernel.declaration(), values) }
    }

    /// The most ambitious default that the device can run.
    pub(super) fn default_for(kernel: Tunable, device: &Device, precision: Precision) -> Option<Self> {
        Some(Self { kernel, values: kernel.declaration().default_for(device, precision)? })
    }

    /// Reads what [`Display`](fmt::Display) writes: `NAME=VALUE` for each parameter.
    pub fn parse(kernel: Tunable, text: &str) -> Result<Self> {
        let tight = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let mut pairs: Vec<(&str, usize)> = Vec::new();
        for word in tight.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty()) {
            let pair = word.split_once('=').and_then(|(name, value)| Some((name, value.parse().ok()?)));
            let (name, value) = pair.ok_or_else(|| Error::InvalidValue(format!("{word:?} is not NAME=NUMBER")))?;
            if !kernel.parameters().iter().chain(&["PRECISION"]).any(|known| known.eq_ignore_ascii_case(name)) {
                return Err(Error::InvalidValue(format!("{kernel:?} has no parameter {name}")));
            }
            if pairs.iter().any(|earlier| earlier.0.eq_ignore_ascii_case(name)) {
                return Err(Error::InvalidValue(format!("{name} is given twice")));
            }
            pairs.push((name, value));
        }
        Self::from_pairs(kernel, &pairs)
    }

    /// Each name with its value.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.values.pairs()
    }

    /// Refuses a set that would give a wrong result on any device.
    pub fn check_shape(&self, precision: Precision) -> Result<()> {
        self.values.demand(precision).map(drop)
    }

    /// Refuses one that the device cannot run too.
    pub fn check(&self, device: &Device, precision: Precision) -> Result<()> {
        self.values.check(device, precision)
    }

    /// The sets that a search tries after this one: a step away, or derived from the device's limits.
    /// The device can run all of them.
    pub fn neighbours(&self, device: &Device, precision: Precision) -> Vec<Self> {
        let stepped = self.kernel.declaration().moves.iter().flat_map(|names| {
            [true, false].map(|up| {
                let step = |(name, value): (&str, usize)| match (names.split(' ').any(|moved| moved == name), up) {
                    (false, _) => value,
                    (true, true) => value.saturating_mul(2).max(1),
                    (true, false) => value / 2,
                };
                Self::from_values(self.kernel, self.pairs().map(step).collect())
            })
        });
        let all = Self::default_for(self.kernel, device, precision).into_iter().chain(stepped);
        all.filter(|set| set != self && set.check(device, precision).is_ok()).collect()
    }
}

impl fmt::Display for ParameterSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.pairs().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" "))
    }
}
