//! What the cards can do that their driver does not report.

use crate::cl::Device;

/// The local memory that a kernel may declare. The driver reports 48 KB, but builds kernels up to the hardware's
/// limit and refuses to build larger ones.
pub fn declarable_local_bytes(device: &Device) -> usize {
    match device.sm {
        Some(80 | 87) => 163 << 10,
        Some(86 | 89 | 120 | 121) => 99 << 10,
        Some(90 | 100 | 103) => 227 << 10,
        _ => device.local_bytes,
    }
}

/// Whether the double-precision tensor cores are as fast as the single-precision units.
pub fn has_fast_double_tensors(device: &Device) -> bool {
    matches!(device.sm, Some(80 | 90))
}
