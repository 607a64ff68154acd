//! What the cards can do that their driver does not report.

use crate::cl::Device;
use crate::types::Precision;

/// The cards whose double-precision tensor cores are as fast as their single-precision units. The compute
/// capability does not tell: the H20 and H800 share the H100's, with a sixtieth of its speed in double precision.
const FAST_DOUBLES: [&str; 6] = ["A30", "A100", "A800", "H100", "H200", "GH200"];
const SLOW_DOUBLES: [&str; 2] = ["H20", "H800"];

/// How fast a card is in double precision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubles {
    /// As fast as in single precision, which then runs on the same tensor cores.
    Fast,
    /// About a sixtieth of that.
    Slow,
    /// Between the two, or unknown. Such a card gets the plans that cost least if the guess is wrong.
    Other,
}

impl Doubles {
    pub fn of(device: &Device) -> Self {
        let is_among = |models: &[&str]| {
            device.name.split([' ', '-']).any(|word| models.iter().any(|model| word.eq_ignore_ascii_case(model)))
        };
        match device.sm {
            Some(80 | 90) if is_among(&FAST_DOUBLES) => Self::Fast,
            Some(90) if is_among(&SLOW_DOUBLES) => Self::Slow,
            Some(86 | 87 | 89 | 103 | 110 | 120 | 121) => Self::Slow,
            _ => Self::Other,
        }
    }
}

/// Whether it has the multiprocessor of the GeForces, which workstation and inference cards share.
pub fn is_consumer(device: &Device) -> bool {
    matches!(device.sm, Some(86 | 89 | 120 | 121))
}

/// The local memory that a kernel may declare. The driver reports 48 KB, but builds kernels up to the hardware's
/// limit and refuses to build larger ones.
pub fn declarable_local_bytes(device: &Device) -> usize {
    match device.sm {
        _ if is_consumer(device) => 99 << 10,
        Some(80 | 87) => 163 << 10,
        Some(90 | 100 | 103 | 110) => 227 << 10,
        _ => device.local_bytes,
    }
}

/// What one busy multiprocessor computes in a microsecond. Only ratios of times decide anything.
///
/// The last of each kind is measured on an H100. The others follow from the cards' units and clock rates.
pub fn flops_per_microsecond(device: &Device, precision: Precision) -> f64 {
    match precision {
        Precision::Half if is_consumer(device) => 870e3,
        Precision::Half => 3600e3,
        _ if precision.is_double() && Doubles::of(device) == Doubles::Slow => 7e3,
        _ if device.sm == Some(80) => 180e3,
        _ => 460e3,
    }
}
