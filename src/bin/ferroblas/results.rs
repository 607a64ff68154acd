//! Benchmark results, and their file: the CSV of the clBLAS project.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ferroblas::files::{Record, Table, fault, fault_at, read_text};

use crate::bench::{Routine, mean_size};

/// Format 1. The header is the version: any other format must have another.
#[rustfmt::skip]
const COLUMNS: [&str; 22] = [
    "m", "n", "k", "lda", "ldb", "ldc", "offa", "offb", "offc", "alpha", "beta", "order", "transa", "transb", "side",
    "uplo", "diag", "function", "device", "library", "label", "GFLOPS",
];
/// Later versions of clBLAS put this before the label, some of them in the header only.
const OPTIONAL_COLUMN: &str = "numqueues";
/// The columns that hold whole numbers, and those that hold alpha and beta.
const SIZES: Range<usize> = 0..9;
const SCALARS: Range<usize> = 9..11;
const FUNCTION: usize = 17;
const LABEL: usize = 20;
/// A spreadsheet takes a field that starts with one of these for a formula, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// One line of results.
pub struct Point {
    /// The columns before the label.
    pub fields: Vec<String>,
    pub label: String,
    /// The side of a square or cube as large as the case.
    pub size: f64,
    pub gflops: f64,
}

impl Point {
    pub fn function(&self) -> &str {
        &self.fields[FUNCTION]
    }
}

fn is_formula(field: &str) -> bool {
    field.trim_start_matches('\'').starts_with(FORMULA_STARTS) && field.parse::<f64>().is_err()
}

pub fn render(points: &[Point]) -> Result<Vec<u8>> {
    let inert = |field: &String| if is_formula(field) { format!("'{field}") } else { field.clone() };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(COLUMNS)?;
    for Point { fields, label, gflops, .. } in points {
        let rate = format!("{gflops:.*}", (5.0 - gflops.log10().floor()).clamp(0.0, 12.0) as usize);
        writer.write_record(fields.iter().chain([label]).map(inert).chain([rate]))?;
    }
    Ok(writer.into_inner()?)
}

pub fn read(path: &Path) -> Result<Vec<Point>> {
    let Table { mut records, .. } = Table::parse(path, &read_text(path)?, &["gflops", "label", "m", "n", "k"])?;
    ensure!(!records.is_empty(), fault(path, "it has a header and no results"));
    // Where semicolons part the fields, a comma is a decimal point, and then a point cannot be one.
    let has_comma = |field: &String| field.contains(',') && field.replace(',', ".").parse::<f64>().is_ok();
    let decimal_comma = records.iter().any(|record| record.delimiter == b';' && record.fields.iter().any(has_comma));
    let read = |record: &mut Record| point(record, decimal_comma).map_err(|error| fault_at(path, record.line, error));
    Ok(records.iter_mut().map(read).collect::<Result<_, _>>()?)
}

fn point(record: &mut Record, decimal_comma: bool) -> Result<Point> {
    let (columns, fields) = (record.columns.len(), record.fields.len());
    let usual = record.columns.iter().filter(|name| *name != OPTIONAL_COLUMN);
    let is_standard =
        usual.zip(COLUMNS).filter(|(name, wanted)| name.eq_ignore_ascii_case(wanted)).count() == COLUMNS.len();
    let has_queues = record.fields.get(LABEL).is_some_and(|field| field.parse::<u8>().is_ok());
    match (columns, fields) {
        (23, 22) if is_standard && !has_queues && record.columns[LABEL] == OPTIONAL_COLUMN => {
            record.fields.insert(LABEL, String::new())
        }
        (22, 23) if is_standard && has_queues => _ = record.fields.remove(LABEL),
        _ => ensure!(fields <= columns, "there are {fields} fields under {columns} columns"),
    }
    let parse = |field: &str| if decimal_comma { field.replace(',', ".").parse::<f64>() } else { field.parse() };
    let number = |column: &str| {
        let field = record.get(column);
        ensure!(!field.is_empty(), "the column {column} is empty");
        let value =
            parse(field).ok().filter(|value| (0.0..1e15).contains(value) && !(decimal_comma && field.contains('.')));
        value.with_context(|| {
            format!("{column} is {field:?}; it must be a number from 0 up, with no thousands separator")
        })
    };
    let whole = |column: &str| match number(column)? {
        size if size.fract() == 0.0 && !record.get(column).replace(',', ".").ends_with(".000") => Ok(size),
        _ => bail!("{column} is {:?}; it must be a whole number, with no thousands separator", record.get(column)),
    };
    let text = |column: &str| {
        record.get(column).strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(record.get(column))
    };
    let ([m, n, k], gflops, label) =
        ([whole("m")?, whole("n")?, whole("k")?], number("gflops")?, text("label").to_owned());
    ensure!(!label.is_empty(), "the label is empty");
    let plain = |(index, column): (usize, &&str)| {
        let field = text(column).to_lowercase();
        match parse(&field) {
            Ok(value) if SCALARS.contains(&index) => format!("{value:?}"),
            _ if SIZES.contains(&index) => whole(column).map_or(field, |size| size.to_string()),
            _ => field,
        }
    };
    let fields: Vec<String> = COLUMNS[..LABEL].iter().enumerate().map(plain).collect();
    let size = fields[FUNCTION].parse::<Routine>().map_or(m.max(n).max(k), |routine| mean_size(routine, [m, n, k]));
    Ok(Point { fields, label, size, gflops })
}
