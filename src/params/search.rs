//! The order in which parameters are looked for.

use std::fmt;

use super::database::{shipped_rows, user_rows};
use super::row::ANY;
use super::{ParameterSet, Row, Scope, Tunable, derived, overrides};
use crate::cl::Device;
use crate::types::{Error, Precision};

/// The steps of the search, in order.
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

/// One kernel's parameters, and why they are in force.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// The values.
    pub set: ParameterSet,
    /// The step that gave them.
    pub origin: Origin,
    /// Their row, if they come from one.
    pub row: Option<&'static Row>,
    /// The rows that came earlier in the search, and why the device cannot run them.
    pub passed_over: Vec<(Origin, &'static Row, Error)>,
}

/// What a call would use now. `None` if nothing has values for this kernel on this device.
pub fn choose(kernel: Tunable, device: &Device, precision: Precision) -> Option<Choice> {
    let mut passed_over = Vec::new();
    if let Some(set) = overrides::current(device.id, precision, kernel) {
        return Some(Choice { set, origin: Origin::Override, row: None, passed_over });
    }
    let scopes = Scope::of(device).widening();
    for (rows, is_users) in [(user_rows(), true), (shipped_rows(), false)] {
        for scope in &scopes {
            let origin = match (scope.name == ANY, scope.architecture == ANY) {
                _ if is_users => Origin::TuningFile,
                (false, _) => Origin::Device,
                (true, false) => Origin::Architecture,
                (true, true) => Origin::Vendor,
            };
            for row in rows
                .iter()
                .rev()
                .filter(|row| (row.set.kernel, row.precision, &row.scope) == (kernel, precision, scope))
            {
                match row.set.check(device, precision) {
                    Ok(()) => return Some(Choice { set: row.set.clone(), origin, row: Some(row), passed_over }),
                    Err(why) => passed_over.push((origin, row, why)),
                }
            }
        }
    }
    Some(Choice { set: derived::best(kernel, device, precision)?, origin: Origin::Derived, row: None, passed_over })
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
