//! Delimited text with a header, as people and spreadsheets save it.

use std::path::Path;
use std::rc::Rc;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::fault_at;
use crate::types::Result;

const DELIMITERS: [u8; 4] = *b"\t,;|";
const NO_BREAK_SPACE: char = '\u{a0}';

/// One row under a header.
pub struct Record {
    /// Its line in the file, from 1.
    pub line: usize,
    /// The header's names, in lower case.
    pub columns: Rc<[String]>,
    /// Trimmed, and without the empty ones at the end.
    pub fields: Vec<String>,
    /// What separates the fields.
    pub delimiter: u8,
}

impl Record {
    /// Empty if the column or the field is missing.
    pub fn get(&self, column: &str) -> &str {
        self.columns.iter().zip(&self.fields).find(|(name, _)| *name == column).map_or("", |(_, field)| field)
    }
}

/// A file's rows. A header may come again, as it does where files were joined.
pub struct Table {
    /// The lines before the first header, and those that start with `#`.
    pub notes: Vec<String>,
    /// Every other line that is not blank.
    pub records: Vec<Record>,
}

impl Table {
    /// A header is a line that has all of the `required` names.
    pub fn parse(path: &Path, text: &str, required: &[&str]) -> Result<Self> {
        let mut table = Self { notes: Vec::new(), records: Vec::new() };
        let mut header: Option<(Rc<[String]>, usize)> = None;
        // The line that looks most like a header, and what it lacks.
        let mut nearest = (1, required.to_vec());
        let mut readers = DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build());
        for (line, content) in (1..).zip(text.lines()) {
            let bare = content.trim_matches(|c: char| {
                c.is_whitespace() || c == '"' || c.is_ascii() && DELIMITERS.contains(&(c as u8))
            });
            if bare.is_empty() {
                continue;
            }
            let may_be_header =
                !bare.starts_with('#') && (header.is_none() || bare.to_lowercase().contains(required[0]));
            let found = readers.iter_mut().enumerate().filter(|_| may_be_header).find_map(|(index, reader)| {
                let names: Rc<[String]> = split(reader, &content.to_lowercase()).into();
                let missing: Vec<&str> =
                    required.iter().copied().filter(|wanted| !names.iter().any(|name| name == wanted)).collect();
                let is_header = missing.is_empty();
                if missing.len() < nearest.1.len() {
                    nearest = (line, missing);
                }
                is_header.then_some((names, index))
            });
            match (found, &header) {
                (Some((names, _)), _)
                    if required.iter().any(|wanted| names.iter().filter(|name| name == wanted).count() > 1) =>
                {
                    return Err(fault_at(path, line, "the header names a column twice"));
                }
                (Some(found), _) => header = Some(found),
                (None, Some((columns, index))) if !bare.starts_with('#') => {
                    let fields = split(&mut readers[*index], content);
                    table.records.push(Record {
                        line,
                        columns: columns.clone(),
                        fields,
                        delimiter: DELIMITERS[*index],
                    });
                }
                _ => table.notes.push(bare.to_owned()),
            }
        }
        if header.is_none() {
            return Err(fault_at(
                path,
                nearest.0,
                format!("there is no header with the columns {}", nearest.1.join(", ")),
            ));
        }
        Ok(table)
    }
}

fn split(reader: &mut csv_core::Reader, line: &str) -> Vec<String> {
    reader.reset();
    let (mut rest, mut buffer, mut length, mut fields) = (line.as_bytes(), vec![0; line.len() + 1], 0, Vec::new());
    loop {
        let (result, read, written) = reader.read_field(rest, &mut buffer[length..]);
        (rest, length) = (&rest[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => (),
            ReadFieldResult::Field { .. } => {
                let field = String::from_utf8_lossy(&buffer[..std::mem::take(&mut length)]);
                fields.push(field.trim().replace(NO_BREAK_SPACE, " "))
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => break,
        }
    }
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
}
