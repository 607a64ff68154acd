//! Reads the environment variables of the host BLAS. The `ferroblas` command shares this; it is no part of the API.
//!
//! The library logs a value that makes no sense and ignores it, since it must not stop a program. The command refuses it.

use once_cell::sync::Lazy;

use crate::cl::Device;
use crate::log::explain;
use crate::types::{Error, Precision, Result};

/// Where Open MPI, MPICH, MVAPICH, Cray's launcher and Slurm put a rank's number on its machine.
const LOCAL_RANK: [&str; 5] = [
    "OMPI_COMM_WORLD_LOCAL_RANK",
    "MPI_LOCALRANKID",
    "MV2_COMM_WORLD_LOCAL_RANK",
    "PALS_LOCAL_RANKID",
    "SLURM_LOCALID",
];
const CLBLAST_INDICES: [&str; 2] = ["CLBLAST_PLATFORM", "CLBLAST_DEVICE"];
const USUAL_MOST_BYTES: u64 = 8 << 30;

/// Which calls run on the device.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Auto,
    Always,
}

/// `None` if the variable is unset or empty.
fn read<T>(variable: &str, allowed: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
    let Some(value) = std::env::var_os(variable).filter(|value| !value.is_empty()) else { return Ok(None) };
    let refusal = || Error::InvalidValue(format!("{variable} is {value:?}; it must be {allowed}"));
    parse(&value.to_string_lossy().trim().to_lowercase()).map(Some).ok_or_else(refusal)
}

pub(crate) fn or_ignore<T>(setting: Result<Option<T>>) -> Option<T> {
    setting.inspect_err(|error| explain(format_args!("ignored: {error}"))).unwrap_or(None)
}

/// A variable that holds a whole number of at least `least`.
pub fn number(variable: &str, least: usize) -> Result<Option<usize>> {
    read(variable, &format!("a number from {least} up"), |text| text.parse().ok().filter(|&number| number >= least))
}

fn wanted_mode() -> Result<Option<Mode>> {
    read("FERROBLAS_OFFLOAD", "auto or always", |text| match text {
        "auto" => Some(Mode::Auto),
        "always" => Some(Mode::Always),
        _ => None,
    })
}

fn wanted_mebibytes() -> Result<Option<usize>> {
    number("FERROBLAS_OFFLOAD_MIB", 1)
}

fn wanted_copies() -> Result<Option<usize>> {
    number("FERROBLAS_OFFLOAD_COPY", 0)
}

/// Fails on the first of ferroblas's own variables that the host BLAS would ignore.
pub fn check() -> Result<()> {
    wanted_mode().and(wanted_mebibytes()).and(wanted_copies()).map(drop)
}

/// Whether any variable chooses a device. Fails on an index that the host BLAS would ignore.
pub fn names_a_device() -> Result<bool> {
    let [platform, device] = CLBLAST_INDICES.map(|variable| number(variable, 0));
    Ok(std::env::var_os("FERROBLAS_DEVICE").is_some_and(|name| !name.is_empty()) || platform?.or(device?).is_some())
}

pub fn mode() -> Mode {
    static MODE: Lazy<Mode> = Lazy::new(|| or_ignore(wanted_mode()).unwrap_or(Mode::Auto));
    *MODE
}

/// The device memory that tiles may take, and that is kept between calls.
pub fn memory_limit(device: &Device) -> usize {
    wanted_bytes_or((device.memory_bytes / 4).clamp(1 << 20, USUAL_MOST_BYTES))
}

/// The device memory that the operands of a factorisation may take, since they cannot be cut into tiles.
pub fn whole_memory_limit(device: &Device) -> usize {
    wanted_bytes_or(device.memory_bytes / 2)
}

fn wanted_bytes_or(usual: u64) -> usize {
    let usual = usize::try_from(usual).unwrap_or(usize::MAX);
    or_ignore(wanted_mebibytes()).map_or(usual, |mebibytes| mebibytes.saturating_mul(1 << 20))
}

pub fn insists_on_copies() -> bool {
    or_ignore(wanted_copies()).is_some_and(|value| value != 0)
}

/// An index names one device. Otherwise a machine's MPI ranks take turns over the devices of the chosen one's name.
pub fn device(precision: Precision) -> Result<Device> {
    let index = |variable| or_ignore(number(variable, 0));
    let choice = std::env::var("FERROBLAS_DEVICE").unwrap_or_default();
    let indices = CLBLAST_INDICES.map(index);
    if choice.is_empty() && indices != [None; 2] {
        let [platform, device] = indices.map(Option::unwrap_or_default);
        return Device::of_platform(platform, device);
    }
    let (chosen, all) = (Device::select_for(None, precision)?, Device::all()?);
    let is_index = choice.trim().parse().is_ok_and(|index: usize| index < all.len());
    let Some(rank) = LOCAL_RANK.into_iter().find_map(index).filter(|_| !is_index) else { return Ok(chosen) };
    let is_alike = |other: &Device| (&other.platform, &other.name) == (&chosen.platform, &chosen.name);
    let alike: Vec<Device> = all.into_iter().filter(is_alike).collect();
    Ok(alike.get(rank % alike.len().max(1)).cloned().unwrap_or(chosen))
}
