//! The C++ headers that hold CLBlast's own database.
//!
//! A table has a kernel, a precision and its vendors. Today it also names the parameters, and a vendor has
//! architectures, whose devices have bare numbers. In 2016 a vendor had devices, whose numbers each had a name.

use std::path::Path;

use anyhow::{Error, Result};
use ferroblas::Precision;
use ferroblas::files::fault_at;
use ferroblas::parameters::{ParameterSet, Row, Scope, Tunable};

use super::import::{ADDED_LATER, Findings};
use super::initializer::{Node, Value, constants};

pub const TABLE_TYPE: &str = "DatabaseEntry";
const SOURCE: &str = "CLBlast project";
const PRECISIONS: [(&str, Precision); 5] = [
    ("Precision::kHalf", Precision::Half),
    ("Precision::kSingle", Precision::Single),
    ("Precision::kDouble", Precision::Double),
    ("Precision::kComplexSingle", Precision::ComplexSingle),
    ("Precision::kComplexDouble", Precision::ComplexDouble),
];
/// The endings of the constants for a device's type, and our names for them.
const KINDS: [(&str, &str); 4] = [("GPU", "GPU"), ("CPU", "CPU"), ("ACCELERATOR", "accelerator"), ("ALL", "default")];

/// One device's line of a table.
struct Entry<'a> {
    line: usize,
    scope: Scope,
    pairs: Vec<(&'a str, usize)>,
}

struct Header<'a>(&'a Path);

pub fn read(path: &Path, source: &str, findings: &mut Findings) -> Result<()> {
    let tables = constants(path, source, TABLE_TYPE)?;
    if tables.is_empty() {
        findings.skip(path, "it holds no table of parameters");
    }
    tables.iter().try_for_each(|table| Header(path).table(table, findings))
}

impl Header<'_> {
    fn table(&self, table: &Node, findings: &mut Findings) -> Result<()> {
        let (kernel, precision, names, vendors) = match self.items(table)? {
            [kernel, precision, names, vendors] => (kernel, precision, Some(self.items(names)?), vendors),
            [kernel, precision, vendors] => (kernel, precision, None, vendors),
            _ => return Err(self.fault(table, "a table must have a kernel, a precision and a list of vendors")),
        };
        let (kernel_name, precision_name) = (self.text(kernel)?, self.text(precision)?);
        let precision = PRECISIONS.iter().find(|(name, _)| precision_name.ends_with(name));
        let (Ok(kernel), Some(&(_, precision))) = (Tunable::named(kernel_name), precision) else {
            findings.skip(self.0, format!("the table of {kernel_name:?} in {precision_name:?} has no use here"));
            return Ok(());
        };
        let names: Option<Vec<&str>> =
            names.map(|names| names.iter().map(|name| self.text(name)).collect()).transpose()?;
        let mut entries = Vec::new();
        self.items(vendors)?.iter().try_for_each(|vendor| self.vendor(vendor, names.as_deref(), &mut entries))?;

        let mut unusable = Vec::new();
        for Entry { line, scope, mut pairs } in entries {
            pairs.extend(ADDED_LATER);
            match ParameterSet::from_pairs(kernel, &pairs).and_then(|set| set.check_shape(precision).map(|()| set)) {
                Ok(set) => findings.add_published(Row::new(set, precision, scope, SOURCE)),
                Err(why) => unusable.push((line, why)),
            }
        }
        if let Some((line, why)) = unusable.first() {
            let count = unusable.len();
            findings.skip(self.0, format!("{count} of its rows cannot be used, the first on line {line}: {why}"));
        }
        Ok(())
    }

    fn vendor<'a>(&self, vendor: &'a Node, names: Option<&[&'a str]>, entries: &mut Vec<Entry<'a>>) -> Result<()> {
        let [kind, name, members] = self.items(vendor)? else {
            return Err(self.fault(vendor, "a vendor must have a type, a name and a list"));
        };
        let constant = self.text(kind)?.to_uppercase();
        let Some((_, kind)) = KINDS.iter().find(|(ending, _)| constant.ends_with(ending)) else {
            return Err(self.fault(kind, "a device's type must be GPU, CPU, Accelerator or All"));
        };
        let vendor = self.name(name)?;
        for member in self.items(members)? {
            let (name, contents) = self.named_list(member)?;
            let is_architecture = names.is_some() && contents.iter().all(|node| matches!(node.value, Value::List(_)));
            let (architecture, devices) =
                if is_architecture { (name, contents) } else { ("", std::slice::from_ref(member)) };
            for device in devices {
                let (name, values) = self.named_list(device)?;
                let (scope, pairs) = (Scope::new(kind, vendor, architecture, name), self.pairs(device, values, names)?);
                entries.push(Entry { line: device.line, scope, pairs });
            }
        }
        Ok(())
    }

    fn pairs<'a>(&self, device: &Node, values: &'a [Node], names: Option<&[&'a str]>) -> Result<Vec<(&'a str, usize)>> {
        let Some(names) = names else {
            let pair = |node: &'a Node| match self.items(node)? {
                [name, value] => Ok((self.text(name)?, self.number(value)?)),
                _ => Err(self.fault(node, "a parameter must have a name and a number")),
            };
            return values.iter().map(pair).collect();
        };
        let numbers: Vec<usize> = values.iter().map(|value| self.number(value)).collect::<Result<_>>()?;
        // Every row is filled up with zeros to the length of the longest kernel's.
        if numbers.get(names.len()..).is_none_or(|filling| filling.iter().any(|&number| number != 0)) {
            return Err(self.fault(device, &format!("the numbers do not match the {} parameters", names.len())));
        }
        Ok(names.iter().copied().zip(numbers).collect())
    }

    fn named_list<'a>(&self, node: &'a Node) -> Result<(&'a str, &'a [Node])> {
        match self.items(node)? {
            [name, list] => Ok((self.name(name)?, self.items(list)?)),
            _ => Err(self.fault(node, "a device or an architecture must have a name and a list")),
        }
    }

    /// A name may be a string, a string in braces, or one of CLBlast's constants.
    fn name<'a>(&self, node: &'a Node) -> Result<&'a str> {
        match &node.value {
            Value::List(items) if items.len() == 1 => self.text(&items[0]),
            Value::Word(word) if word.ends_with("Default") || word.ends_with("All") => Ok("default"),
            Value::Word(word) => {
                word.strip_prefix("kDeviceVendor").ok_or_else(|| self.fault(node, "a name lacks quotes"))
            }
            _ => self.text(node),
        }
    }

    fn number(&self, node: &Node) -> Result<usize> {
        let text = self.text(node)?;
        text.parse().map_err(|_| self.fault(node, &format!("{text:?} is not a whole number")))
    }

    fn text<'a>(&self, node: &'a Node) -> Result<&'a str> {
        match &node.value {
            Value::Text(text) | Value::Word(text) => Ok(text.trim()),
            Value::List(_) => Err(self.fault(node, "there are braces where a name or a number belongs")),
        }
    }

    fn items<'a>(&self, node: &'a Node) -> Result<&'a [Node]> {
        match &node.value {
            Value::List(items) => Ok(items),
            Value::Text(text) | Value::Word(text) => {
                Err(self.fault(node, &format!("{text:?} stands where a list belongs")))
            }
        }
    }

    fn fault(&self, node: &Node, why: &str) -> Error {
        fault_at(self.0, node.line, why).into()
    }
}
