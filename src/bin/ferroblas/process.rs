//! The command's own process: starting further copies of it, and ending it on Ctrl-C.

use std::ffi::OsString;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use ferroblas::os::end_now;

/// The status with which shells report an interrupted command.
const INTERRUPTED: i32 = 130;

static FIRST_ENVIRONMENT: LazyLock<Vec<(OsString, OsString)>> = LazyLock::new(|| std::env::vars_os().collect());

/// Must be called before OpenCL is loaded, since Khronos's loader cuts `OCL_ICD_FILENAMES` short in place.
pub fn remember_environment() {
    LazyLock::force(&FIRST_ENVIRONMENT);
}

/// This program, in the environment that it started with.
pub fn another_copy() -> Result<Command> {
    let mut command = Command::new(std::env::current_exe().context("cannot find this program's file")?);
    command.envs(FIRST_ENVIRONMENT.iter().cloned());
    Ok(command)
}

/// On Ctrl-C or a request to terminate, runs `last_words` on a thread of its own and ends the process.
/// Call it once the device is open, since loading a driver may replace signal handlers.
pub fn on_interruption(last_words: impl Fn() + Send + 'static) -> Result<()> {
    Ok(ctrlc::set_handler(move || {
        last_words();
        end_now(INTERRUPTED)
    })?)
}
