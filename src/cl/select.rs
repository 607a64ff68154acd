//! Finding devices and choosing one.

use cl3::device::{CL_DEVICE_TYPE_ALL, get_device_ids};
use cl3::error_codes::CL_PLATFORM_NOT_FOUND_KHR;
use cl3::platform::get_platform_ids;
use parking_lot::Mutex;

use super::{Device, DeviceId, DeviceKind, failed};
use crate::log::explain;
use crate::types::{Error, Precision, Result};

impl Device {
    /// Every device of every platform, in the drivers' order. The list is never empty.
    pub fn all() -> Result<Vec<Self>> {
        // PoCL reports no devices to a thread that asks while another is still setting them up.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let platforms = match get_platform_ids() {
            Err(CL_PLATFORM_NOT_FOUND_KHR) => Vec::new(),
            other => other.map_err(failed("clGetPlatformIDs"))?,
        };
        if platforms.is_empty() {
            return Err(Error::NoDriver);
        }
        // One broken driver must not hide the others.
        let devices: Vec<Self> = platforms
            .into_iter()
            .flat_map(|platform| get_device_ids(platform, CL_DEVICE_TYPE_ALL).unwrap_or_default())
            .map(|raw| Self::query(DeviceId(raw as usize)))
            .filter_map(|device| device.inspect_err(|error| explain(format_args!("skipping a device: {error}"))).ok())
            .collect();
        if devices.is_empty() {
            return Err(Error::NoDevice("the OpenCL drivers found no device".into()));
        }
        Ok(devices)
    }

    /// Chooses by type (`gpu`, `cpu`, `accelerator`), by index in [`Device::all`], or by part of the
    /// device's or platform's name. With no choice here or in `FERROBLAS_DEVICE`, a GPU comes first.
    pub fn select(choice: Option<&str>) -> Result<Self> {
        Self::select_for(choice, Precision::Single)
    }

    /// The same, but of the devices that match the choice, those that have `precision` come first.
    pub(crate) fn select_for(choice: Option<&str>, precision: Precision) -> Result<Self> {
        let from_environment = std::env::var("FERROBLAS_DEVICE").unwrap_or_default();
        choose(&Self::all()?, choice.unwrap_or(&from_environment), precision).cloned()
    }

    /// Chooses as CLBlast does, by the index of a platform and that of one of its devices.
    pub(crate) fn of_platform(platform: usize, device: usize) -> Result<Self> {
        let all = Self::all()?;
        let chosen = get_platform_ids().unwrap_or_default().get(platform).and_then(|&platform| {
            let raw = *get_device_ids(platform, CL_DEVICE_TYPE_ALL).ok()?.get(device)?;
            all.into_iter().find(|device| device.id() == raw)
        });
        chosen.ok_or_else(|| Error::NoDevice(format!("there is no platform {platform} with a device {device}")))
    }
}

fn choose<'a>(devices: &'a [Device], choice: &str, precision: Precision) -> Result<&'a Device> {
    let wanted = choice.trim().to_lowercase();
    let best = |matches: &dyn Fn(&&Device) -> bool| {
        devices
            .iter()
            .filter(matches)
            .min_by_key(|device| (!device.supports(precision), device.kind != DeviceKind::Gpu))
    };
    let found = match (wanted.as_str(), wanted.parse::<usize>()) {
        ("gpu" | "cpu" | "accelerator", _) => best(&|device| device.kind.name().eq_ignore_ascii_case(&wanted)),
        // A number of three digits or more is a model, such as 4090.
        (_, Ok(index)) if index < devices.len().max(100) => devices.get(index),
        _ => best(&|device| [&device.name, &device.platform].iter().any(|name| name.to_lowercase().contains(&wanted))),
    };
    found.ok_or_else(|| {
        let missing = match wanted.as_str() {
            "gpu" | "cpu" => format!("there is no OpenCL {}", wanted.to_uppercase()),
            "accelerator" => "there is no OpenCL accelerator".into(),
            _ => format!("no device matches {choice:?}"),
        };
        let line = |(index, device): (usize, &Device)| format!("\n  {index}  {} ({})", device.name, device.kind.name());
        let present: String = devices.iter().enumerate().map(line).collect();
        Error::NoDevice(format!("{missing}. The devices, by index, are:{present}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chooses_by_type_index_or_name_and_prefers_a_gpu() {
        let devices = [
            Device { name: "Xeon 8480".into(), platform: "PoCL".into(), ..Device::cpu(32, 1 << 20) },
            Device { name: "GeForce RTX 4090".into(), ..Device::nvidia(89) },
        ];
        let chosen = |choice| choose(&devices, choice, Precision::Single).map(|device| device.kind).ok();
        for choice in ["", "gpu", " GPU ", "1", "geforce", "4090", "e"] {
            assert_eq!(chosen(choice), Some(DeviceKind::Gpu), "{choice:?}");
        }
        for choice in ["cpu", "0", "xeon", "pocl"] {
            assert_eq!(chosen(choice), Some(DeviceKind::Cpu), "{choice:?}");
        }
        for choice in ["accelerator", "4", "radeon"] {
            assert_eq!(chosen(choice), None, "{choice:?}");
        }
    }

    #[test]
    fn prefers_a_device_that_has_the_precision_unless_another_is_named() {
        let devices = [
            Device { name: "Xeon".into(), ..Device::cpu(32, 1 << 20) },
            Device { name: "Arc".into(), has_double: false, ..Device::plain_gpu() },
            Device { name: "Radeon".into(), ..Device::plain_gpu() },
        ];
        let chosen = |devices, choice, precision| choose(devices, choice, precision).unwrap().name.as_str();
        for choice in ["", "gpu", "r"] {
            assert_eq!(chosen(&devices, choice, Precision::ComplexSingle), "Arc");
            assert_eq!(chosen(&devices, choice, Precision::Double), "Radeon");
        }
        for choice in ["1", "arc", "gpu"] {
            assert_eq!(chosen(&devices[..2], choice, Precision::Double), "Arc");
        }
        assert_eq!(chosen(&devices[..2], "", Precision::ComplexDouble), "Xeon");
    }
}
