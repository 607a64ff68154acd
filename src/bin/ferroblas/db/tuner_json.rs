//! The JSON files of CLBlast's tuners.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use ferroblas::files::fault_at;
use ferroblas::parameters::{ParameterSet, Row, Scope, Tunable, choose};
use ferroblas::{Device, Precision};
use serde_json::Value;

use super::import::{ADDED_LATER, Findings};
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

/// A family is a kernel's name with underscores, and a number if it is tuned in parts. For any other, says why it is of no use.
fn kernel_of(family: &str) -> Result<Tunable, String> {
    let name = family.to_lowercase().replace('_', "");
    let kernel = match name.as_str() {
        "gemmroutinesinglesize" => Err("only times GEMM's two kernels at one size"),
        "gemmroutine2" | "gemmroutine3" => Err("is for thresholds of batches, which no release of CLBlast reads"),
        "routinextrsv" => Ok(Tunable::TrsvRoutine),
        _ => Tunable::named(name.trim_end_matches(|c: char| c.is_ascii_digit())).map_err(|_| "is unknown here"),
    };
    kernel.map_err(|why| format!("the kernel family {family:?} {why}"))
}

/// `None` for a sound file that has nothing for us, which `findings` is told of.
pub fn parse(path: &Path, contents: &str, findings: &mut Findings) -> Result<Option<Search>> {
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
    // Before 2018 the tuners wrote only the driver's own names, under other keys.
    let required = |keys: &[&str]| {
        let text = keys.iter().find_map(|key| optional(key).filter(|text| !text.is_empty()));
        text.ok_or_else(|| at(keys[0], 0, anyhow!("\"{}\" is missing, empty or not text", keys[0])))
    };
    let mut skip = |why: String| {
        findings.skip(path, why);
        Ok(None)
    };

    let kernel = match kernel_of(&required(&["kernel_family"])?) {
        Ok(kernel) => kernel,
        Err(why) => return skip(why),
    };
    let precision =
        required(&["precision"])?.parse().map_err(|error: ferroblas::Error| at("precision", 0, error.into()))?;
    let kind = kind_named(&required(&["clblast_device_type", "device_type"])?)
        .map_err(|error| at("clblast_device_type", 0, error))?;
    let scope = Scope::new(
        kind.name(),
        &required(&["clblast_device_vendor", "device_vendor"])?,
        &optional("clblast_device_architecture").or_else(|| optional("device_architecture")).unwrap_or_default(),
        &required(&["clblast_device_name", "device_name", "device"])?,
    );
    let list = field(&document, "results").and_then(Value::as_array);
    let list = list.ok_or_else(|| at("results", 0, anyhow!("there is no list of results")))?;
    let read = |(index, result)| candidate(kernel, result).map_err(|error| at("parameters", index, error));
    let mut results: Vec<Timed> = list.iter().enumerate().map(read).collect::<Result<_>>()?;

    // A parameter that no result has is a sign of another version. One that only some lack is a sign of damage.
    let has = |(_, values): &Timed, name: &str| values.iter().any(|(own, _)| *own == name);
    let (present, mut absent): (Vec<&str>, Vec<&str>) =
        kernel.parameters().iter().partition(|name| results.iter().any(|result| has(result, name)));
    for (index, result) in results.iter().enumerate() {
        if let Some(name) = present.iter().find(|name| !has(result, name)) {
            return Err(at("parameters", index, anyhow!("a result lacks the parameter {name}")));
        }
    }
    // The tuners of whole routines give a candidate that failed a time of -1.
    results.retain(|(time, _)| *time >= 0.0);
    // Each of the two searches of Xdot has one of its parameters.
    absent.retain(|name| {
        ADDED_LATER.iter().all(|(added, _)| added != name) && (kernel != Tunable::Xdot || present.is_empty())
    });
    match absent.first() {
        _ if results.is_empty() => skip("no candidate ran".into()),
        Some(name) => skip(format!("it is for another version of {kernel:?}, without the parameter {name}")),
        None => Ok(Some(Search { path: path.into(), kernel, precision, scope, results })),
    }
}

/// A result's time, and those of the kernel's parameters that it has.
fn candidate(kernel: Tunable, result: &Value) -> Result<Timed> {
    let time = field(result, "time").and_then(text).and_then(|time| time.parse::<f64>().ok());
    let time = time.filter(|time| time.is_finite()).context("a result's time is not a number")?;
    let given = field(result, "parameters").filter(|given| given.is_object()).context("a result has no parameters")?;
    let pair = |(name, value): (&'static str, &Value)| {
        let number = text(value).and_then(|number| number.strip_suffix(".0").unwrap_or(&number).parse().ok());
        Ok((name, number.with_context(|| format!("{name} is {value}, not a whole number"))?))
    };
    let found = kernel.parameters().iter().filter_map(|&name| Some((name, field(given, name)?)));
    Ok((time, found.map(pair).collect::<Result<_>>()?))
}

/// Adds, for each kernel, precision and device, the fastest candidate that is valid here.
pub fn add_best(searches: Vec<Search>, findings: &mut Findings) -> Result<()> {
    let (mut best, mut places): (Vec<(f64, Row)>, HashMap<_, usize>) = Default::default();
    for Search { path, kernel, precision, scope, mut results } in searches {
        let key = (kernel, precision, scope.clone());
        let earlier = places.get(&key).copied();
        let others: Vec<(&str, usize)> = match (kernel, earlier) {
            (Tunable::Xdot, Some(index)) => best[index].1.set.pairs().collect(),
            (Tunable::Xdot, None) => {
                let device =
                    Device::described(kind_named(&scope.kind)?, &scope.vendor, &scope.architecture, &scope.name);
                choose(kernel, &device, precision).iter().flat_map(|choice| choice.set.pairs()).collect()
            }
            _ => ADDED_LATER.into(),
        };
        results.sort_by(|a, b| a.0.total_cmp(&b.0));
        let complete = |(time, values): &Timed| {
            let set = ParameterSet::from_pairs(kernel, &[values.as_slice(), &others].concat())?;
            set.check_shape(precision).map(|()| (*time, set))
        };
        let usable = results.iter().find_map(|result| complete(result).ok()).map_or_else(|| complete(&results[0]), Ok);
        match (usable.map(|(time, set)| (time, Row::new(set, precision, scope, SOURCE))), earlier) {
            (Err(why), _) => findings.skip(&path, format!("no result can be used; of the fastest: {why}")),
            (Ok(row), Some(index)) if kernel == Tunable::Xdot || row.0 < best[index].0 => best[index] = row,
            (Ok(_), Some(_)) => (),
            (Ok(row), None) => {
                places.insert(key, best.len());
                best.push(row);
            }
        }
    }
    best.into_iter().for_each(|(_, row)| findings.add(row));
    Ok(())
}
