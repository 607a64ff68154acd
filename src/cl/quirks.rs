//! What is known of particular drivers and cannot be asked of them. `docs/drivers.md` has the symptoms.

use super::{Device, DeviceKind};

impl Device {
    /// Mesa's llvmpipe ends an item's loops after 65535 turns in all, with no error.
    pub(crate) fn cuts_loops_short(&self) -> bool {
        self.name.starts_with("llvmpipe")
    }

    /// llvmpipe compiles slowly where barriers lie among many loads.
    pub(crate) fn compiles_barriers_slowly(&self) -> bool {
        self.name.starts_with("llvmpipe")
    }

    /// PoCL can abort if it is asked for a program's binary while the same program runs in any context.
    pub(crate) fn aborts_on_binaries_in_use(&self) -> bool {
        self.platform == "Portable Computing Language"
    }

    /// NVIDIA's driver lets part of a build run beside others. PoCL does not, and the rest were never tried.
    pub(crate) fn gains_by_compiling_in_threads(&self) -> bool {
        self.sm.is_some()
    }

    /// A CPU runs a work-group fastest if that is a single item with long loops.
    pub(crate) fn suits_single_items(&self) -> bool {
        self.kind == DeviceKind::Cpu && !self.cuts_loops_short()
    }

    /// The assembler in NVIDIA's older drivers takes a tensor map's strides in another unit.
    pub(crate) fn makes_tensor_maps(&self) -> bool {
        self.driver_major >= Some(570)
    }

    /// NVIDIA's driver gives 256 as every kernel's largest group and rusticl 22.3 gives 32, whatever they can launch.
    pub(crate) fn reports_kernel_group_limit(&self) -> bool {
        self.sm.is_none() && self.platform != "rusticl"
    }
}
