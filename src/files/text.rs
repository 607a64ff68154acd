//! Reading a text file of a bounded size.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{fault, fault_at};
use crate::types::Result;

/// The most bytes that [`read_text`] accepts.
pub const LARGEST_FILE: u64 = 16_000_000;

/// A file's text, without a byte order mark and with plain line ends.
pub fn read_text(path: &Path) -> Result<String> {
    let file = File::open(path).map_err(|error| fault(path, error))?;
    let mut bytes = Vec::new();
    // A pipe has no length to ask for.
    let known_length = file.metadata().map_or(0, |metadata| metadata.len());
    if known_length <= LARGEST_FILE {
        file.take(LARGEST_FILE + 1).read_to_end(&mut bytes).map_err(|error| fault(path, error))?;
    }
    if known_length.max(bytes.len() as u64) > LARGEST_FILE {
        return Err(fault(path, "it is larger than 16 MB"));
    }
    // A byte order mark overrides UTF-8: spreadsheets save tab-separated text as UTF-16.
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    // Files that were joined keep their marks.
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    if is_malformed {
        let line = 1 + text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
        return Err(fault_at(path, line, format!("it is not {}; save the file as UTF-8", encoding.name())));
    }
    Ok(text)
}
