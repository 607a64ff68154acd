//! `ferroblas devices`, and the choice of a device for the other commands.

use std::io::{Write, stdout};

use anyhow::{Result, anyhow, ensure};
use ferroblas::{Backend, Device, Precision};

const WHAT_TO_INSTALL: &str = "\
Install the OpenCL loader and a driver for your device. On Debian or Ubuntu:
  the loader   sudo apt install ocl-icd-libopencl1
  any CPU      sudo apt install pocl-opencl-icd
  NVIDIA GPU   sudo apt install nvidia-opencl-icd (on Ubuntu it comes with the NVIDIA driver)
  AMD GPU      sudo apt install mesa-opencl-icd (or AMD's ROCm)
  Intel GPU    sudo apt install intel-opencl-icd";

fn all() -> Result<Vec<Device>> {
    Device::all().map_err(|error| anyhow!("{error}.\n{WHAT_TO_INSTALL}"))
}

pub fn select(choice: Option<&str>) -> Result<Device> {
    all()?;
    Ok(Device::select(choice)?)
}

/// Those that were asked for, or else all that the device has.
pub fn precisions(device: &Device, asked: &[Precision]) -> Result<Vec<Precision>> {
    ensure!(asked.iter().all(|&precision| device.supports(precision)), "{} has no double precision", device.name);
    let wanted = |precision: &Precision| device.supports(*precision) && (asked.is_empty() || asked.contains(precision));
    Ok(Precision::ALL.into_iter().filter(wanted).collect())
}

pub fn list(choice: Option<&str>) -> Result<()> {
    let chosen = select(choice)?;
    let mut out = stdout().lock();
    for (index, device) in all()?.iter().enumerate() {
        let mark = if device.id() == chosen.id() { '*' } else { ' ' };
        let backends: Vec<String> = Backend::available(device).iter().map(Backend::to_string).collect();
        writeln!(out, "{mark} {index}  {} ({}, {})", device.name, device.kind.name(), device.platform)?;
        writeln!(
            out,
            "     {} compute units at {} MHz, {:.1} GiB, {} double precision; back ends: {}",
            device.compute_units,
            device.megahertz,
            device.memory_bytes as f64 / f64::from(1 << 30),
            if device.supports(Precision::Double) { "with" } else { "without" },
            backends.join(", "),
        )?;
    }
    Ok(())
}
