//! What a device is and what it can do.

use cl3::device::*;
use cl3::platform::{CL_PLATFORM_NAME, CL_PLATFORM_VERSION, get_platform_info};

use super::{common_architecture, common_device_name, common_vendor_name, failed, trimmed};
use crate::types::{Precision, Result};

/// Half of the most registers that any GPU gives a work-item.
const MOST_SUM_BYTES: usize = 512;

/// A device handle, as a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeviceId(pub(super) usize);

impl DeviceId {
    pub(super) fn raw(self) -> cl_device_id {
        self.0 as cl_device_id
    }
}

/// The class of a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeviceKind {
    /// A graphics processor.
    Gpu,
    /// The host's processor.
    Cpu,
    /// A dedicated accelerator.
    Accelerator,
    /// Anything else.
    Other,
}

impl DeviceKind {
    /// The name that the parameter database uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gpu => "GPU",
            Self::Cpu => "CPU",
            Self::Accelerator => "accelerator",
            Self::Other => "default",
        }
    }
}

/// The facts about an OpenCL device. Names are normalised as the parameter database keys them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Device {
    pub(crate) id: DeviceId,
    /// The product's name.
    pub name: String,
    /// Its maker, such as `NVIDIA`.
    pub vendor: String,
    /// Its architecture, such as `SM9.0`; empty if unknown.
    pub architecture: String,
    /// The name of its OpenCL platform.
    pub platform: String,
    /// Its class.
    pub kind: DeviceKind,
    /// Cores or multiprocessors.
    pub compute_units: usize,
    /// The highest clock rate.
    pub megahertz: usize,
    /// The size of global memory.
    pub memory_bytes: u64,
    /// The size of the largest buffer.
    pub max_buffer_bytes: u64,
    /// Changes whenever its compiler might.
    pub(crate) driver: String,
    /// The first number of the driver's version.
    pub(crate) driver_major: Option<u32>,
    pub(crate) has_double: bool,
    /// Whether it says that it works in the host's memory.
    pub(crate) claims_host_memory: bool,
    pub(crate) max_group_items: usize,
    pub(crate) local_bytes: usize,
    /// The registers that a work-item may fill with sums. No driver reports this; a kernel that spills lowers it.
    pub(crate) sum_bytes: usize,
    pub(crate) vector_bytes: usize,
    /// The compute capability times ten, under NVIDIA's own driver only.
    pub(crate) sm: Option<usize>,
}

impl Device {
    /// The OpenCL handle, for making a context.
    pub fn id(&self) -> cl_device_id {
        self.id.raw()
    }

    /// Whether routines of this precision can run here.
    pub fn supports(&self, precision: Precision) -> bool {
        self.has_double || !precision.is_double()
    }

    /// A device that need not be present, with limits that are usual for its kind. It serves to look
    /// parameters up, and has no handle.
    pub fn described(kind: DeviceKind, vendor: &str, architecture: &str, name: &str) -> Self {
        let capability =
            architecture.to_uppercase().strip_prefix("SM").and_then(|number| number.replace('.', "").parse().ok());
        let vendor = common_vendor_name(vendor).to_owned();
        let is_nvidia = vendor.eq_ignore_ascii_case("NVIDIA");
        let (max_group_items, local_bytes, vector_bytes) = match kind {
            DeviceKind::Cpu => (4096, 256 << 10, 32),
            _ if is_nvidia => (1024, 48 << 10, 4),
            _ => (256, 32 << 10, 4),
        };
        Self {
            id: DeviceId(0),
            name: common_device_name(name),
            vendor,
            architecture: common_architecture(architecture).into(),
            platform: String::new(),
            kind,
            compute_units: 16,
            megahertz: 1000,
            memory_bytes: 1 << 36,
            max_buffer_bytes: 1 << 34,
            driver: String::new(),
            driver_major: None,
            has_double: true,
            claims_host_memory: kind == DeviceKind::Cpu,
            max_group_items,
            local_bytes,
            sum_bytes: MOST_SUM_BYTES,
            vector_bytes,
            sm: capability.filter(|_| is_nvidia),
        }
    }

    /// # Safety
    /// `raw` is null or a device handle.
    pub(crate) unsafe fn from_raw(raw: cl_device_id) -> Result<Self> {
        if raw.is_null() {
            return Err(failed("clGetDeviceInfo")(cl3::error_codes::CL_INVALID_DEVICE));
        }
        Self::query(DeviceId(raw as usize))
    }

    pub(crate) fn query(id: DeviceId) -> Result<Self> {
        let info = |what| get_device_info(id.raw(), what).map_err(failed("clGetDeviceInfo"));
        let text = |what| info(what).map(trimmed);
        let count = |what| info(what).map(|value| value.to_uint() as usize);

        let extensions = text(CL_DEVICE_EXTENSIONS)?;
        let has = |extension: &str| extensions.split_whitespace().any(|name| name == extension);
        let platform_id = info(CL_DEVICE_PLATFORM)?.to_ptr();
        let platform_text =
            |what| get_platform_info(platform_id as _, what).map_err(failed("clGetPlatformInfo")).map(trimmed);
        let platform = platform_text(CL_PLATFORM_NAME)?;
        let driver_version = text(CL_DRIVER_VERSION)?;
        let driver_major = driver_version.split('.').next().and_then(|major| major.parse().ok());
        let driver =
            [text(CL_DEVICE_NAME)?, text(CL_DEVICE_VERSION)?, driver_version, platform_text(CL_PLATFORM_VERSION)?]
                .join("\n");
        let kind = kind_of(info(CL_DEVICE_TYPE)?.to_ulong());
        let vendor = common_vendor_name(&text(CL_DEVICE_VENDOR)?).to_owned();

        let (mut name, mut architecture, mut sm) = (text(CL_DEVICE_NAME)?, String::new(), None);
        if has("cl_nv_device_attribute_query") {
            let major = count(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV)?;
            let minor = count(CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV)?;
            architecture = format!("SM{major}.{minor}");
            sm = platform.starts_with("NVIDIA").then_some(major * 10 + minor);
        } else if has("cl_amd_device_attribute_query") {
            architecture = common_architecture(&name).to_owned();
            name = text(CL_DEVICE_BOARD_NAME_AMD).unwrap_or(name);
        } else if vendor == "QUALCOMM" && kind == DeviceKind::Gpu {
            architecture = text(CL_DEVICE_OPENCL_C_VERSION)?;
        }

        // Every launch is one-dimensional.
        let first_dimension = info(CL_DEVICE_MAX_WORK_ITEM_SIZES)?.to_vec_size().first().copied().unwrap_or(1);
        Ok(Self {
            id,
            name: common_device_name(&name),
            vendor,
            architecture,
            platform,
            kind,
            compute_units: count(CL_DEVICE_MAX_COMPUTE_UNITS)?.max(1),
            megahertz: count(CL_DEVICE_MAX_CLOCK_FREQUENCY)?,
            memory_bytes: info(CL_DEVICE_GLOBAL_MEM_SIZE)?.to_ulong(),
            max_buffer_bytes: info(CL_DEVICE_MAX_MEM_ALLOC_SIZE)?.to_ulong(),
            driver,
            driver_major,
            has_double: has("cl_khr_fp64"),
            claims_host_memory: kind == DeviceKind::Cpu
                || count(CL_DEVICE_HOST_UNIFIED_MEMORY).is_ok_and(|claim| claim != 0),
            max_group_items: info(CL_DEVICE_MAX_WORK_GROUP_SIZE)?.to_size().min(first_dimension).max(1),
            local_bytes: info(CL_DEVICE_LOCAL_MEM_SIZE)?.to_ulong() as usize,
            sum_bytes: MOST_SUM_BYTES,
            vector_bytes: 4 * count(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)?,
            sm,
        })
    }
}

/// A simulator may claim several types.
fn kind_of(bits: cl_device_type) -> DeviceKind {
    let kinds = [
        (CL_DEVICE_TYPE_GPU, DeviceKind::Gpu),
        (CL_DEVICE_TYPE_CPU, DeviceKind::Cpu),
        (CL_DEVICE_TYPE_ACCELERATOR, DeviceKind::Accelerator),
    ];
    kinds.into_iter().find(|(bit, _)| bits & bit != 0).map_or(DeviceKind::Other, |(_, kind)| kind)
}

/// Described devices, for tests of code that needs no real one.
#[cfg(test)]
impl Device {
    pub(crate) fn plain_gpu() -> Self {
        Self::described(DeviceKind::Gpu, "Nobody", "", "Plain GPU")
    }

    pub(crate) fn nvidia(sm: usize) -> Self {
        let architecture = format!("SM{}.{}", sm / 10, sm % 10);
        let name = match sm {
            80 => "NVIDIA A100",
            90 => "NVIDIA H100",
            _ => "Plain GPU",
        };
        Self {
            compute_units: 132,
            driver_major: Some(580),
            ..Self::described(DeviceKind::Gpu, "NVIDIA", &architecture, name)
        }
    }

    pub(crate) fn cpu(vector_bytes: usize, local_bytes: usize) -> Self {
        Self { kind: DeviceKind::Cpu, max_group_items: 4096, vector_bytes, local_bytes, ..Self::plain_gpu() }
    }
}
