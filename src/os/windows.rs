//! Windows.

#[path = "windows_access.rs"]
mod access;

use std::ffi::OsString;
use std::fs::{File, Permissions};
use std::io;
use std::os::windows::ffi::OsStringExt;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use windows_sys::Win32::System::LibraryLoader::{
    GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT, GetModuleFileNameW,
    GetModuleHandleExW,
};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, GetCurrentProcess, TerminateProcess};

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

/// The loaded library or program that holds an address.
pub fn file_holding(address: usize) -> Option<PathBuf> {
    const LONGEST_PATH: u32 = 32_768;
    let (mut module, mut name) = (std::ptr::null_mut(), vec![0; LONGEST_PATH as usize]);
    let flags = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    // SAFETY: with that flag the address is only compared, and `name` has the length that is given.
    let length = unsafe {
        (GetModuleHandleExW(flags, address as *const _, &mut module) != 0)
            .then(|| GetModuleFileNameW(module, name.as_mut_ptr(), LONGEST_PATH))?
    };
    (length > 0).then(|| OsString::from_wide(&name[..length as usize]).into())
}

/// Gives a child a process group of its own, so that Ctrl-C does not look like its crash.
pub fn shield_from_ctrl_c(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Ends the process without unloading its DLLs, which would tear down a driver that is still at work.
pub fn end_now(status: i32) -> ! {
    // SAFETY: the handle stands for this process, and is always valid.
    unsafe { TerminateProcess(GetCurrentProcess(), status as u32) };
    std::process::abort()
}
