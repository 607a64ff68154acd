//! Windows.

#[path = "windows_access.rs"]
mod access;

use std::fs::{File, Permissions};
use std::io;
use std::path::Path;
use std::time::SystemTime;

pub use access::{create_private_folder, is_private};

/// A new file takes its access list from its folder, so there is nothing to ask for.
pub fn usual_permissions() -> Option<Permissions> {
    None
}

/// Opens what those who replace files in `folder` lock: an empty file, since a folder cannot be locked.
pub fn open_lock(folder: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(folder.join("ferroblas.lock"))
}

/// Sets a file's time of last change to now.
pub fn touch(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(SystemTime::now())
}
