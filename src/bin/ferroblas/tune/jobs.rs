//! What there is to tune, and the calls that each kernel is timed on.

use ferroblas::parameters::Tunable;
use ferroblas::{Backend, Device, DeviceKind, Precision};

use crate::bench::Routine;
use crate::bench::case::{Case, Diag, Transpose, Variant};

/// How much each kernel's and each precision's speed is worth.
const KERNELS: [(Tunable, f64); 10] = [
    (Tunable::Xgemm, 24.0),
    (Tunable::CpuGemm, 24.0),
    (Tunable::XgemmDirect, 4.0),
    (Tunable::Xgemv, 4.0),
    (Tunable::Padtranspose, 2.0),
    (Tunable::GemmRoutine, 1.5),
    (Tunable::Xaxpy, 1.5),
    (Tunable::Xdot, 1.5),
    (Tunable::TrsvRoutine, 1.0),
    (Tunable::Xger, 1.0),
];
const PRECISIONS: [(Precision, f64); 5] = [
    (Precision::Single, 1.0),
    (Precision::Double, 1.0),
    (Precision::Half, 0.15),
    (Precision::ComplexSingle, 0.12),
    (Precision::ComplexDouble, 0.12),
];
/// A GPU with this many compute units needs larger problems to show its speed.
const LARGE_GPU: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub struct Job {
    pub kernel: Tunable,
    pub precision: Precision,
}

impl Job {
    /// Those that steer the device's back end, with their worth, the most valuable first.
    pub fn all(device: &Device, precisions: &[Precision]) -> Vec<(Self, f64)> {
        let each = |(kernel, worth): (Tunable, f64)| {
            PRECISIONS.map(|(precision, share)| (Self { kernel, precision }, worth * share))
        };
        let mut jobs: Vec<(Self, f64)> = KERNELS.into_iter().flat_map(each).collect();
        jobs.retain(|(job, _)| {
            precisions.contains(&job.precision) && job.kernel.steers(Backend::preferred(device), job.precision)
        });
        jobs.sort_by(|a, b| b.1.total_cmp(&a.1));
        jobs
    }

    /// The calls to time, then ragged ones that only have to be right.
    pub fn cases(self, device: &Device) -> (Vec<Case>, Vec<Case>) {
        let n = match device.kind {
            DeviceKind::Cpu => 768,
            _ if device.compute_units >= LARGE_GPU => 2048,
            _ => 1024,
        };
        let (plain, transposed) = (Transpose::None, Transpose::Plain);
        let (stem, timed) = match self.kernel {
            Tunable::Xgemm | Tunable::CpuGemm => ("gemm", vec![(plain, n)]),
            Tunable::XgemmDirect => ("gemm", vec![(plain, n / 8), (transposed, n / 4)]),
            Tunable::GemmRoutine => ("gemm", [8, 6, 4, 3, 2].map(|part| (plain, n / part)).into()),
            Tunable::Xgemv => ("gemv", vec![(plain, 2 * n), (transposed, 2 * n)]),
            Tunable::Padtranspose => ("omatcopy", vec![(transposed, 2 * n)]),
            Tunable::TrsvRoutine => ("trsv", vec![(plain, n), (transposed, n)]),
            Tunable::Xger => (if self.precision.is_complex() { "geru" } else { "ger" }, vec![(plain, 2 * n)]),
            Tunable::Xdot => (if self.precision.is_complex() { "dotu" } else { "dot" }, vec![(plain, 4 * n * n)]),
            _ => ("axpy", vec![(plain, 4 * n * n)]),
        };
        let routine = Routine::of(stem, self.precision).expect("each job has its routine");
        let variant = |transa| Variant { transa, diag: Diag::Nonunit, ..Variant::plain(routine) };
        let ragged = |&(transa, size): &(Transpose, usize)| Case {
            padding: 3,
            offset: 5,
            ..Case::new(variant(transa), &[size / 4 + 3, size / 2 + 1, 67])
        };
        (
            timed.iter().map(|&(transa, size)| Case::new(variant(transa), &[size])).collect(),
            timed.iter().map(ragged).collect(),
        )
    }
}

impl std::fmt::Display for Job {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(&format!("{:?} {}", self.kernel, self.precision.letter()))
    }
}
