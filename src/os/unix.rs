//! Linux, Android and macOS.

use std::ffi::{CStr, OsStr};
use std::fs::{self, DirBuilder, File, Permissions};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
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

/// The loaded library or program that holds an address.
pub fn file_holding(address: usize) -> Option<PathBuf> {
    // SAFETY: all zeros is a valid `Dl_info`, and on success its name is a C string of the loader's.
    unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        let is_found = libc::dladdr(address as *const _, &mut info) != 0;
        is_found.then(|| OsStr::from_bytes(CStr::from_ptr(info.dli_fname).to_bytes()).into())
    }
}

/// Gives a child a process group of its own, so that Ctrl-C does not look like its crash.
pub fn shield_from_ctrl_c(command: &mut Command) {
    command.process_group(0);
}

/// Ends the process without its exit handlers, which would tear down a driver that is still at work.
pub fn end_now(status: i32) -> ! {
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(status) }
}
