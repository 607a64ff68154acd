//! What each kernel's parameters steer, and the steps by which a tuner moves among them.

use super::{ParameterSet, Tunable, derived};
use crate::cl::{Backend, Device};
use crate::types::Precision;

impl Tunable {
    /// Whether its parameters change anything in this precision, when `backend` comes first.
    pub fn steers(self, backend: Backend, precision: Precision) -> bool {
        match self {
            Self::Xaxpy | Self::Xdot | Self::Xgemv | Self::Xger | Self::Padtranspose => backend != Backend::Cpu,
            Self::Xgemm | Self::XgemmDirect | Self::GemmRoutine => backend == Backend::Portable,
            Self::TrsvRoutine => precision != Precision::Half,
            Self::CpuGemm => backend == Backend::Cpu,
            Self::NvidiaGemm => backend == Backend::Nvidia,
            Self::NvidiaTrsm => backend == Backend::Nvidia && precision != Precision::Half,
            _ => false,
        }
    }

    /// The groups of parameters that a step doubles or halves together, the most promising first.
    #[rustfmt::skip]
    fn moves(self) -> &'static [&'static str] {
        match self {
            Self::Xaxpy => &["WPT", "WGS", "VW"],
            Self::Xdot => &["WGS2", "WGS1"],
            Self::Xgemv => &["WGS1", "WPT1"],
            Self::Xger => &["WPT", "WGS1", "WGS2"],
            Self::Padtranspose => &["PADTRA_WPT", "PADTRA_TILE", "PADTRA_PAD"],
            Self::Xgemm => &[
                "NDIMC", "KWG KWI", "MWG MDIMC", "NWG NDIMC", "NWG", "MWG", "MDIMC", "KWI", "VWM", "VWN",
                "MDIMA", "NDIMB", "NDIMC NDIMB", "MDIMC MDIMA", "STRM", "STRN", "SA SB", "SB",
            ],
            Self::XgemmDirect => &["WGD", "MDIMCD NDIMCD MDIMAD NDIMBD", "KWID", "NDIMCD", "MDIMCD", "VWMD VWND", "PADA PADB"],
            Self::GemmRoutine => &["XGEMM_MIN_INDIRECT_SIZE"],
            Self::TrsvRoutine => &["TRSV_BLOCK_SIZE"],
            Self::CpuGemm => &["DEPTH", "BLOCK_ROWS", "PACKED_COLS", "VECTORS", "LANES"],
            _ => &[],
        }
    }
}

impl ParameterSet {
    /// The sets that a search tries after this one: a step away, or derived from the device's limits.
    /// The device can run all of them.
    pub fn neighbours(&self, device: &Device, precision: Precision) -> Vec<Self> {
        let stepped = self.kernel.moves().iter().flat_map(|names| {
            [true, false].map(|up| {
                let step = |(name, value): (&str, usize)| match (names.split(' ').any(|moved| moved == name), up) {
                    (false, _) => value,
                    (true, true) => value.saturating_mul(2).max(1),
                    (true, false) => value / 2,
                };
                Self::from_values(self.kernel, &self.pairs().map(step).collect::<Vec<_>>())
            })
        });
        let all = derived::best(self.kernel, device, precision).into_iter().chain(stepped);
        all.filter(|set| set != self && set.check(device, precision).is_ok()).collect()
    }
}
