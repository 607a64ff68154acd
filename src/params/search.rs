//! The order in which parameters are looked for.

use super::database::{shipped_rows, user_rows};
use super::row::ANY;
use super::{ParameterSet, Row, Scope, Tunable, overrides};
use crate::cl::Device;
use crate::plan::{Origin, Tuning, Values};
use crate::types::{Error, Precision};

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
    if let Some((set, origin)) = overrides::current(device.id, precision, kernel) {
        return Some(Choice { set, origin, row: None, passed_over });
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
    Some(Choice {
        set: ParameterSet::default_for(kernel, device, precision)?,
        origin: Origin::Derived,
        row: None,
        passed_over,
    })
}

fn in_force(device: &Device, precision: Precision) -> impl Iterator<Item = (Values, Origin)> {
    let choices = Tunable::ALL.iter().filter_map(move |&kernel| choose(kernel, device, precision));
    choices.map(|choice| (choice.set.values, choice.origin))
}

/// The values in force for every kernel.
pub fn look_up(device: &Device, precision: Precision) -> Tuning {
    Tuning::new(in_force(device, precision))
}

/// The same, as if `set` were the only override.
pub fn trying(device: &Device, precision: Precision, set: ParameterSet) -> Tuning {
    let demoted = |(values, origin)| (values, if origin == Origin::Override { Origin::TuningFile } else { origin });
    Tuning::new([(set.values, Origin::Override)].into_iter().chain(in_force(device, precision).map(demoted)))
}
