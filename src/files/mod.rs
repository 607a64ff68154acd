//! Reading and writing the user's files. The `ferroblas` command shares this; it is no part of the API.

mod replace;
mod table;
mod text;

pub use replace::{Privacy, lock, replace};
pub use table::{Record, Table};
pub use text::{LARGEST_FILE, read_text};

use std::fmt::Display;
use std::path::Path;

use crate::types::Error;

/// An error about a whole file.
pub fn fault(path: &Path, cause: impl Display) -> Error {
    Error::File(format!("{}: {cause}", path.display()))
}

/// An error about one line, counted from 1.
pub fn fault_at(path: &Path, line: usize, cause: impl Display) -> Error {
    Error::File(format!("{}, line {line}: {cause}", path.display()))
}
