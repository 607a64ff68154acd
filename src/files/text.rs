use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{fault, fault_at};
use crate::types::Result;

const LARGEST_FILE: u64 = 16_000_000;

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
    // Spreadsheets save tab-separated text as UTF-16.
    let wide = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16(&units).map_err(|_| fault(path, "it is not valid UTF-16"))
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] => wide(u16::from_le_bytes)?,
        [0xfe, 0xff, ..] => wide(u16::from_be_bytes)?,
        _ => str::from_utf8(&bytes).map(str::to_owned).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            fault_at(path, line, "it is not UTF-8; save the file in that encoding")
        })?,
    };
    // Files that were joined keep their marks.
    Ok(text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n"))
}
