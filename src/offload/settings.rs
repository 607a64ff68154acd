//! What the environment asks for. A value that makes no sense is logged and ignored.

use once_cell::sync::Lazy;

use crate::cl::Device;
use crate::log::explain;
use crate::types::Result;

/// Where Open MPI, MPICH, MVAPICH, Cray's launcher and Slurm put a rank's number on its machine.
const LOCAL_RANK: [&str; 5] = [
    "OMPI_COMM_WORLD_LOCAL_RANK",
    "MPI_LOCALRANKID",
    "MV2_COMM_WORLD_LOCAL_RANK",
    "PALS_LOCAL_RANKID",
    "SLURM_LOCALID",
];
const USUAL_MOST_BYTES: u64 = 8 << 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Auto,
    Always,
}

fn read<T>(variable: &str, allowed: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
    let value = std::env::var_os(variable).filter(|value| !value.is_empty())?;
    parse(&value.to_string_lossy().trim().to_lowercase()).or_else(|| {
        explain(format_args!("ignored: {variable} is {value:?}; it must be {allowed}"));
        None
    })
}

fn number(variable: &str) -> Option<usize> {
    read(variable, "a number", |text| text.parse().ok())
}

pub fn mode() -> Mode {
    static MODE: Lazy<Option<Mode>> = Lazy::new(|| {
        read("FERROBLAS_OFFLOAD", "auto or always", |text| match text {
            "auto" => Some(Mode::Auto),
            "always" => Some(Mode::Always),
            _ => None,
        })
    });
    MODE.unwrap_or(Mode::Auto)
}

/// The device memory that tiles may take.
pub fn memory_limit(device: &Device) -> usize {
    let wanted = read("FERROBLAS_OFFLOAD_MIB", "a number from 1 up", |text| text.parse().ok().filter(|&n: &u64| n > 0));
    let usual = (device.memory_bytes / 4).clamp(1 << 20, USUAL_MOST_BYTES);
    usize::try_from(wanted.map_or(usual, |mebibytes| mebibytes.saturating_mul(1 << 20))).unwrap_or(usize::MAX)
}

pub fn insists_on_copies() -> bool {
    number("FERROBLAS_OFFLOAD_COPY").is_some_and(|value| value != 0)
}

/// An index names one device. Otherwise the local ranks are dealt over the chosen device and its like.
pub fn device() -> Result<Device> {
    let choice = std::env::var("FERROBLAS_DEVICE").unwrap_or_default();
    let indices = ["CLBLAST_PLATFORM", "CLBLAST_DEVICE"].map(number);
    if choice.is_empty() && indices != [None; 2] {
        let [platform, device] = indices.map(Option::unwrap_or_default);
        return Device::of_platform(platform, device);
    }
    let (chosen, all) = (Device::select(None)?, Device::all()?);
    let is_index = choice.trim().parse().is_ok_and(|index: usize| index < all.len());
    let Some(rank) = LOCAL_RANK.into_iter().find_map(number).filter(|_| !is_index) else { return Ok(chosen) };
    let is_alike = |other: &Device| (&other.platform, &other.name) == (&chosen.platform, &chosen.name);
    let alike: Vec<Device> = all.into_iter().filter(is_alike).collect();
    Ok(alike.get(rank % alike.len().max(1)).cloned().unwrap_or(chosen))
}
