//! The values that a parameter may take, whatever the others are.

use crate::plan::Values;
use crate::types::Result;

/// Keeps every product of parameters far from overflow.
const LARGEST_VALUE: usize = 4096;

/// The parameters of a kernel that are not counts, which run from 1 up.
pub struct Ranges {
    /// These are 0 or 1.
    pub switches: &'static [&'static str],
    /// These may be 0.
    pub paddings: &'static [&'static str],
    /// These are the width of an OpenCL vector.
    pub widths: &'static [&'static str],
}

impl Ranges {
    pub const COUNTS: Self = Self { switches: &[], paddings: &[], widths: &[] };

    pub fn check(&self, values: &Values) -> Result<()> {
        values.pairs().try_for_each(|(name, value)| {
            let allowed = match name {
                _ if self.switches.contains(&name) => value <= 1,
                _ if self.paddings.contains(&name) => value <= LARGEST_VALUE,
                _ if self.widths.contains(&name) => value.is_power_of_two() && value <= 16,
                _ => (1..=LARGEST_VALUE).contains(&value),
            };
            values.require(allowed, format_args!("{name} cannot be {value}"))
        })
    }
}
