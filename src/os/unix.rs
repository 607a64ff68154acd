//! Linux, Android and macOS.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::Path;
use std::time::SystemTime;

/// Whether the user owns a file or folder, and nobody else can write to it.
pub fn is_private(path: &Path) -> io::Result<bool> {
    let metadata = fs::metadata(path)?;
    // SAFETY: `geteuid` has no preconditions.
    Ok(metadata.uid() == unsafe { libc::geteuid() } && metadata.mode() & 0o022 == 0)
}

/// Makes a folder that only the user can enter, with its parents, unless it exists.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// The permissions to ask for a new file that is not private. The umask narrows them.
pub fn usual_permissions() -> Option<Permissions> {
    Some(Permissions::from_mode(0o666))
}

/// Opens what those who replace files in `folder` lock: the folder itself.
pub fn open_lock(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// Sets a file's time of last change to now.
pub fn touch(path: &Path) -> io::Result<()> {
    File::open(path)?.set_modified(SystemTime::now())
}
