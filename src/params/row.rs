//! A row of parameters, and the devices that it is for.

use std::hash::{Hash, Hasher};

use super::{ParameterSet, Tunable};
use crate::cl::{Device, common_architecture, common_device_name, common_vendor_name};
use crate::types::Precision;

/// Stands for any architecture or device.
pub const ANY: &str = "default";
/// CLBlast's tuners cut device names to this length.
const NAME_LENGTH: usize = 50;

/// The devices that a row is for. Letter case does not count.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scope {
    /// `GPU`, `CPU`, `accelerator` or `default`.
    pub kind: String,
    /// The maker.
    pub vendor: String,
    /// `default` for any.
    pub architecture: String,
    /// `default` for any.
    pub name: String,
}

fn tidy(text: &str) -> String {
    let words: Vec<&str> =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    Some(words.join(" "))
        .filter(|text| !text.is_empty() && !text.eq_ignore_ascii_case(ANY))
        .unwrap_or_else(|| ANY.into())
}

impl Scope {
    /// Normalises the names as those of a real device are. An empty one means `default`.
    pub fn new(kind: &str, vendor: &str, architecture: &str, name: &str) -> Self {
        let name: String = common_device_name(name.trim()).chars().take(NAME_LENGTH).collect();
        let (vendor, architecture) = (common_vendor_name(vendor.trim()), common_architecture(architecture.trim()));
        Self { kind: tidy(kind), vendor: tidy(vendor), architecture: tidy(architecture), name: tidy(&name) }
    }

    /// This very device.
    pub fn of(device: &Device) -> Self {
        Self::new(device.kind.name(), &device.vendor, &device.architecture, &device.name)
    }

    pub(super) fn fields(&self) -> [&str; 4] {
        [&self.kind, &self.vendor, &self.architecture, &self.name].map(String::as_str)
    }

    /// The scopes that hold this one, the narrowest first.
    pub(super) fn widening(&self) -> Vec<Self> {
        let with = |architecture: &str, name: &str| Self {
            architecture: architecture.into(),
            name: name.into(),
            ..self.clone()
        };
        // Some drivers have come to put the vendor before a name, which rows from earlier ones lack.
        let earlier_name = self.name.strip_prefix(&self.vendor).and_then(|rest| rest.strip_prefix(' '));
        let names = [self.name.as_str()].into_iter().chain(earlier_name).filter(|&name| name != ANY);
        let mut scopes: Vec<Self> = names.flat_map(|name| [with(&self.architecture, name), with(ANY, name)]).collect();
        scopes.extend([with(&self.architecture, ANY), with(ANY, ANY)]);
        scopes.dedup();
        scopes
    }
}

impl PartialEq for Scope {
    fn eq(&self, other: &Self) -> bool {
        self.fields().iter().zip(other.fields()).all(|(own, other)| own.eq_ignore_ascii_case(other))
    }
}

impl Eq for Scope {}

impl Hash for Scope {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fields().map(str::to_ascii_lowercase).hash(state);
    }
}

/// One kernel's parameters, for one precision on some devices.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// The kernel and its values.
    pub set: ParameterSet,
    /// The precision that they are for.
    pub precision: Precision,
    /// The devices that they are for.
    pub scope: Scope,
    /// Where they came from.
    pub source: String,
    /// The user's own columns, which are kept.
    pub(super) others: Vec<(String, String)>,
}

impl Row {
    /// A row with no columns but the usual ones.
    pub fn new(set: ParameterSet, precision: Precision, scope: Scope, source: &str) -> Self {
        Self { set, precision, scope, source: source.into(), others: Vec::new() }
    }

    /// What it has in common with the rows that it competes with.
    pub(super) fn key(&self) -> (Tunable, Precision, Scope) {
        (self.set.kernel, self.precision, self.scope.clone())
    }

    /// Whether the two answer the same question.
    pub fn competes_with(&self, other: &Self) -> bool {
        (self.set.kernel, self.precision, &self.scope) == (other.set.kernel, other.precision, &other.scope)
    }
}
