//! The JSON files of CLBlast's tuners.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ferroblas::files::{fault, fault_at};
use ferroblas::parameters::{ParameterSet, Row, Scope, Tunable, choose};
use ferroblas::{Device, Precision};
use serde_json::Value;

use super::show::kind_named;

const SOURCE: &str = "CLBlast's tuner";

/// A candidate's time and values.
type Timed = (f64, Vec<(&'static str, usize)>);

/// One file: a search over some parameters of a kernel.
pub struct Search {
    path: PathBuf,
    kernel: Tunable,
    precision: Precision,
    scope: Scope,
    results: Vec<Timed>,
}

fn field<'a>(object: &'a Value, key: &str) -> Option<&'a Value> {
    object.as_object()?.iter().find(|(name, _)| name.trim().eq_ignore_ascii_case(key)).map(|(_, value)| value)
}

/// The tuners write some numbers as strings, and editors turn some strings into numbers.
fn text(value: &Value) -> Option<String> {
    value.as_str().map(|text| text.trim().to_owned()).or_else(|| value.as_number().map(ToString::to_string))
}

/// A family is a kernel's name with underscores, and a number if it is tuned in parts.
fn kernel_of(family: &str) -> Result<Tunable> {
    let name = family.to_lowercase().replace('_', "");
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
    Tunable::named(if name == "routinextrsv" { "TrsvRoutine" } else { name })
        .map_err(|_| anyhow!("no kernel family is named {family:?}"))
}

pub fn parse(path: &Path, contents: &str) -> Result<Search> {
    let document: Value = serde_json::from_str(contents).map_err(|error| {
        let cause = error.to_string();
        fault_at(
            path,
            error.line().max(1),
            format!("it is not JSON: {}", cause.split(" at line").next().unwrap_or(&cause)),
        )
    })?;
    // Blames the line on which a key stands for the nth time.
    let at = |key: &str, nth: usize, error: anyhow::Error| {
        let lower = contents.to_lowercase();
        let line =
            lower.match_indices(&format!("\"{key}\"")).nth(nth).map_or(1, |(at, _)| lower[..at].split('\n').count());
        anyhow!(fault_at(path, line, format!("{error:#}")))
    };
    let optional = |key: &str| field(&document, key).and_then(text);
    let required = |key: &str| {
        let text = optional(key).filter(|text| !text.trim().is_empty());
        text.ok_or_else(|| at(key, 0, anyhow!("\"{key}\" is missing, empty or not text")))
    };

    let kernel = kernel_of(&required("kernel_family")?).map_err(|error| at("kernel_family", 0, error))?;
    let precision =
        required("precision")?.parse().map_err(|error: ferroblas::Error| at("precision", 0, error.into()))?;
    let kind = kind_named(&required("clblast_device_type")?).map_err(|error| at("clblast_device_type", 0, error))?;
    let architecture = optional("clblast_device_architecture").unwrap_or_default();
    let scope =
        Scope::new(kind.name(), &required("clblast_device_vendor")?, &architecture, &required("clblast_device_name")?);
    let list = field(&document, "results").and_then(Value::as_array).filter(|list| !list.is_empty());
    let list = list.ok_or_else(|| at("results", 0, anyhow!("there are no results")))?;
    let results = list
        .iter()
        .enumerate()
        .map(|(index, result)| candidate(kernel, result).map_err(|error| at("parameters", index, error)));
    Ok(Search { path: path.into(), kernel, precision, scope, results: results.collect::<Result<_>>()? })
}

fn candidate(kernel: Tunable, result: &Value) -> Result<Timed> {
    let time = field(result, "time").and_then(text).and_then(|time| time.parse::<f64>().ok());
    let time =
        time.filter(|time| time.is_finite() && *time >= 0.0).context("a result's time is not a number from 0 up")?;
    let given = field(result, "parameters").filter(|given| given.is_object()).context("a result has no parameters")?;
    let mut values = Vec::new();
    for &name in kernel.parameters() {
        match field(given, name) {
            Some(value) => {
                let number = text(value).and_then(|number| number.strip_suffix(".0").unwrap_or(&number).parse().ok());
                values.push((name, number.with_context(|| format!("{name} is {value}, not a whole number"))?));
            }
            // Each of its two searches has one parameter.
            None if kernel == Tunable::Xdot => (),
            None => bail!("a result lacks the parameter {name}"),
        }
    }
    ensure!(!values.is_empty(), "a result has none of the parameters of {kernel:?}");
    Ok((time, values))
}

/// For each kernel, precision and device, the fastest candidate that is valid here.
pub fn best_rows(searches: Vec<Search>) -> Result<Vec<Row>> {
    let mut best: Vec<(f64, Row)> = Vec::new();
    for Search { path, kernel, precision, scope, mut results } in searches {
        let device = Device::described(kind_named(&scope.kind)?, &scope.vendor, &scope.architecture, &scope.name);
        let earlier =
            best.iter().position(|(_, row)| (row.set.kernel, row.precision, &row.scope) == (kernel, precision, &scope));
        let base =
            earlier.map(|index| best[index].1.set.clone()).or_else(|| Some(choose(kernel, &device, precision)?.set));
        results.sort_by(|a, b| a.0.total_cmp(&b.0));
        let complete = |(time, values): &Timed| {
            let pairs: Vec<_> = values.iter().copied().chain(base.iter().flat_map(ParameterSet::pairs)).collect();
            let set = ParameterSet::from_pairs(kernel, &pairs)?;
            set.check_shape(precision).map(|()| (*time, set))
        };
        let usable = results.iter().find_map(|result| complete(result).ok()).map_or_else(|| complete(&results[0]), Ok);
        let (time, set) =
            usable.map_err(|error| fault(&path, format!("no result can be used; of the fastest: {error}")))?;
        let row = (time, Row::new(set, precision, scope, SOURCE));
        match earlier {
            Some(index) if kernel == Tunable::Xdot || time < best[index].0 => best[index] = row,
            Some(_) => (),
            None => best.push(row),
        }
    }
    Ok(best.into_iter().map(|(_, row)| row).collect())
}
