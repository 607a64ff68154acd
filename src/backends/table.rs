//! The table of back ends, from which [`Backend`] and [`Tunable`] are made.

use super::{common, cpu, nvidia, portable};
use crate::plan::{Kernels, Parameters};

macro_rules! table {
    ($($(#[$doc:meta])* $backend:ident = $name:literal, $kernels:path, $tunables:tt;)*) => {
        /// A family of kernels written for one class of device. They are tried in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Backend { $($(#[$doc])* $backend),* }

        impl Backend {
            pub(crate) const ALL: &[Self] = &[$(Self::$backend),*];

            pub(super) fn name(self) -> &'static str {
                match self { $(Self::$backend => $name),* }
            }

            #[inline(always)]
            pub(crate) fn kernels(self) -> &'static dyn Kernels {
                match self { $(Self::$backend => &$kernels),* }
            }
        }

        tunables!([] $($tunables)*);
    };
}

/// Takes the rows from the last to the first, so that a new back end's parameters come after the existing ones.
macro_rules! tunables {
    ([$($later:tt)*] { $($own:tt)* } $($rest:tt)*) => { tunables!([$($own)* $($later)*] $($rest)*); };
    ([$($kernel:ident: $parameters:path,)*]) => {
        /// A kernel that has parameters. Those up to `TrsvRoutine` are CLBlast's.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs)]
        #[non_exhaustive]
        pub enum Tunable { $($kernel),* }

        impl Tunable {
            /// Every kernel.
            pub const ALL: &[Self] = &[$(Self::$kernel),*];

            pub(crate) fn declaration(self) -> &'static Parameters {
                match self { $(Self::$kernel => &$parameters),* }
            }
        }
    };
}

// A row has the variant, the name for FERROBLAS_BACKEND, the kernels, and their tunables. The last runs on any device.
table! {
    /// Inline PTX, for NVIDIA GPUs of compute capability 8.0 and up.
    Nvidia = "nvidia", nvidia::Nvidia, { NvidiaGemm: nvidia::GEMM, NvidiaTrsm: nvidia::TRSM, };
    /// Vector code, for CPUs.
    Cpu = "cpu", cpu::Cpu, { CpuGemm: cpu::GEMM, };
    /// Plain OpenCL C 1.2, for any device.
    Portable = "portable", portable::Portable, {
        Xaxpy: portable::XAXPY,
        Xdot: portable::XDOT,
        Xgemv: portable::XGEMV,
        XgemvFast: portable::XGEMV_FAST,
        XgemvFastRot: portable::XGEMV_FAST_ROT,
        Xger: portable::XGER,
        Copy: portable::COPY,
        Pad: portable::PAD,
        Transpose: portable::TRANSPOSE,
        Padtranspose: portable::PADTRANSPOSE,
        Xgemm: portable::XGEMM,
        XgemmDirect: portable::XGEMM_DIRECT,
        Xconvgemm: portable::XCONVGEMM,
        Invert: portable::INVERT,
        GemmRoutine: portable::GEMM_ROUTINE,
        TrsvRoutine: common::TRSV_ROUTINE,
    };
}
