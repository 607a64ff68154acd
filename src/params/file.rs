//! The format of the database and of the user's tuning file.

use std::collections::HashMap;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use super::{ParameterSet, Row, Scope, Tunable};
use crate::files::{LARGEST_FILE, Privacy, Record, Table, fault, fault_at, lock, read_text, replace};
use crate::os::{Place, user_path};
use crate::types::{Error, Result};

const FORMAT_PREFIX: &str = "ferroblas parameters, format";
const FORMAT: &str = "1";
/// A file must have all but the last.
const COLUMNS: [&str; 8] = ["kernel", "precision", "type", "vendor", "architecture", "device", "parameters", "source"];
const KINDS: [&str; 4] = ["GPU", "CPU", "accelerator", "default"];

/// The rows of a file of parameters. Displaying it gives the file's text.
#[derive(Clone, Debug, Default)]
pub struct ParameterFile {
    notes: Vec<String>,
    /// Of two that compete, the later one is tried first.
    pub rows: Vec<Row>,
}

impl ParameterFile {
    /// The user's tuning file: `FERROBLAS_TUNING_FILE`, else `ferroblas/tuning.tsv` in the user's
    /// configuration folder. `None` if that variable is `off`, or if there is no home.
    pub fn user_path() -> Option<PathBuf> {
        user_path("FERROBLAS_TUNING_FILE", Place::Configuration, &["tuning.tsv"])
    }

    /// Reads a tuning file. One that does not exist has no rows.
    pub fn load(path: &Path) -> Result<Self> {
        match fs::metadata(path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(Self::default()),
            // Opening a pipe could wait for ever.
            Ok(metadata) if !metadata.is_file() => Err(fault(path, "it is not a regular file")),
            _ => Self::parse(path, &read_text(path)?),
        }
    }

    /// Reads the text of a file. `path` only names it in errors.
    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        let other_version = |(line, note)| Some((line, version(note).filter(|version| version != FORMAT)?));
        if let Some((line, other)) = (1..).zip(text.lines()).find_map(other_version) {
            return Err(fault_at(path, line, format!("it has format {other}, and this release reads format {FORMAT}")));
        }
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let table = Table::parse(path, text, &COLUMNS[..7])?;
        let rows = table.records.iter().map(|record| row(record).map_err(|error| fault_at(path, record.line, error)));
        let notes = table.notes.iter().filter(|note| version(note).is_none());
        Ok(Self {
            notes: notes.map(|note| note.trim_start_matches(['#', ' ']).into()).collect(),
            rows: rows.collect::<Result<_>>()?,
        })
    }

    /// Puts `rows` in the file at `path`, in place of those that they compete with, and keeps the
    /// rest. The file is replaced whole or not at all, and never if it cannot be read.
    pub fn update(path: &Path, rows: &[Row]) -> Result<()> {
        let _lock = lock(path).map_err(|error| fault(path, error))?;
        let mut file = Self::load(path)?;
        // Of several rivals the last is in force, and so it is the last that stays in the map.
        let mut places: HashMap<_, usize> = file.rows.iter().map(Row::key).zip(0..).collect();
        for row in rows {
            let place = *places.entry(row.key()).or_insert(file.rows.len());
            match file.rows.get_mut(place) {
                Some(old) => (old.set, old.source) = (row.set.clone(), row.source.clone()),
                None => file.rows.push(row.clone()),
            }
        }
        let text = file.to_string();
        if text.len() as u64 > LARGEST_FILE {
            return Err(fault(path, "it would be larger than 16 MB, and could not be read again"));
        }
        replace(path, text.as_bytes(), Privacy::Usual).map_err(|error| fault(path, error))
    }
}

impl From<Vec<Row>> for ParameterFile {
    fn from(rows: Vec<Row>) -> Self {
        Self { notes: Vec::new(), rows }
    }
}

/// The version that a line states. A spreadsheet may have split it at its comma.
fn version(line: &str) -> Option<String> {
    let words = line.to_lowercase().replace([';', '\t', '|'], ",").replace('"', "");
    Some(words.split_once(FORMAT_PREFIX)?.1.trim_matches([' ', ',']).to_owned())
}

fn row(record: &Record) -> Result<Row> {
    let refusal = |why: String| Err(Error::InvalidValue(why));
    if record.fields.len() > record.columns.len() {
        return refusal(format!("there are {} fields under {} columns", record.fields.len(), record.columns.len()));
    }
    let [kernel, precision, kind, vendor, architecture, name, parameters, source] =
        COLUMNS.map(|column| record.get(column));
    let (kernel, precision) = (Tunable::named(kernel)?, precision.parse()?);
    let Some(kind) = KINDS.into_iter().find(|known| known.eq_ignore_ascii_case(kind)) else {
        return refusal(format!("the type {kind:?} is none of {}", KINDS.join(", ")));
    };
    let others = record
        .columns
        .iter()
        .zip(&record.fields)
        .filter(|(column, field)| !COLUMNS.contains(&column.as_str()) && !field.is_empty());
    Ok(Row {
        others: others.map(|(column, field)| (column.clone(), field.clone())).collect(),
        ..Row::new(
            ParameterSet::parse(kernel, parameters)?,
            precision,
            Scope::new(kind, vendor, architecture, name),
            source,
        )
    })
}

impl fmt::Display for ParameterFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut columns = COLUMNS.to_vec();
        for (column, _) in self.rows.iter().flat_map(|row| &row.others) {
            if !columns.contains(&column.as_str()) {
                columns.push(column);
            }
        }
        let line = |fields: &[&str]| {
            let quoted = |field: &&str| match field.replace(['\n', '\r'], " ") {
                field if field.contains(['\t', '"']) => format!("\"{}\"", field.replace('"', "\"\"")),
                field => field,
            };
            fields.iter().map(quoted).collect::<Vec<_>>().join("\t")
        };
        writeln!(f, "# {FORMAT_PREFIX} {FORMAT}")?;
        self.notes.iter().try_for_each(|note| writeln!(f, "# {note}"))?;
        writeln!(f, "{}", line(&columns))?;
        self.rows.iter().try_for_each(|row| {
            let [kernel, precision, values] =
                [format!("{:?}", row.set.kernel), (row.precision as i32).to_string(), row.set.to_string()];
            let other = |column: &&str| row.others.iter().find(|(own, _)| own == column).map_or("", |(_, field)| field);
            let others: Vec<&str> = columns[COLUMNS.len()..].iter().map(other).collect();
            writeln!(
                f,
                "{}",
                line(
                    &[&[kernel.as_str(), &precision][..], &row.scope.fields(), &[&values, &row.source], &others]
                        .concat()
                )
            )
        })
    }
}
