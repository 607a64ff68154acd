//! Refuses the settings that the libraries would ignore in silence, since they must not stop a program themselves.

use std::env::var_os;

use anyhow::{Context, Result, bail, ensure};
use ferroblas::Precision;
use ferroblas::host_settings::{self, Mode};
use ferroblas::parameters::ParameterFile;

use crate::process;

pub const DEVICE: &str = "FERROBLAS_DEVICE";
/// The hidden command that calls [`find_device`].
const FIND_DEVICE: &str = "find-device";

/// `device` is the command's option. `FERROBLAS_BACKEND` is checked for every command.
pub fn check(device: Option<&str>, with_host: bool) -> Result<()> {
    host_settings::check()?;
    host_settings::number("FERROBLAS_SCRATCH_MIB", 4)?;
    host_settings::number("FERROBLAS_CACHE_MIB", 0)?;
    host_settings::number("FERROBLAS_PATIENCE", 0)?;
    if let Some(path) = var_os("FERROBLAS_TUNING_FILE").and_then(|_| ParameterFile::user_path()) {
        ParameterFile::load(&path)?;
    }
    if let Some(path) = var_os("FERROBLAS_CACHE_DIR").filter(|path| path != "off") {
        let is_usable = std::fs::metadata(&path).map_or(true, |metadata| metadata.is_dir());
        ensure!(is_usable, "FERROBLAS_CACHE_DIR is {path:?}, which is not a folder");
    }
    // Otherwise the program chooses its own device, or the host BLAS can do without one.
    if device.is_some() || (with_host && (host_settings::names_a_device()? || host_settings::mode() == Mode::Always)) {
        check_device(device)?;
    }
    Ok(())
}

/// Another process looks for the device, since a driver changes signals and variables that the program would inherit.
fn check_device(device: Option<&str>) -> Result<()> {
    let mut search = process::another_copy()?;
    search.arg(FIND_DEVICE).envs(device.map(|device| (DEVICE, device)));
    let output = search.output().context("cannot look for the device")?;
    if output.status.success() {
        return Ok(());
    }
    match String::from_utf8_lossy(&output.stderr).rsplit_once("ferroblas: ") {
        Some((_, reason)) => bail!("{}", reason.trim_end()),
        None => bail!("the OpenCL driver failed while it listed its devices ({})", output.status),
    }
}

/// Fails if the host BLAS would find no device.
pub fn find_device() -> Result<()> {
    Ok(host_settings::device(Precision::Single).map(drop)?)
}
