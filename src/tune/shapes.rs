//! The calls that a kernel is timed on.

use super::Work;
use crate::cl::{Device, DeviceKind};
use crate::types::Side;

/// A GPU with this many compute units needs larger problems to show its speed.
const LARGE_GPU: usize = 40;
/// The columns of a thin product's result, or the right-hand sides of a thin solve.
const THIN: usize = 32;

/// One call on column-major operands. A triangle is a lower one with a unit diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The routine.
    pub work: Work,
    /// Whether A is transposed.
    pub is_transposed: bool,
    /// The side of TRSM's triangle.
    pub side: Side,
    /// BLAS's m, n and k. A routine with one size has it as both m and n.
    pub sizes: [usize; 3],
}

impl Shape {
    /// Takes the routine's own sizes in order. The first stands for any that are left out.
    pub(super) fn new(work: Work, sizes: &[usize]) -> Self {
        let sizes = [0, 1, 2].map(|index| *sizes.get(index).unwrap_or(&sizes[0]));
        Self { work, is_transposed: work == Work::Transpose, side: Side::Left, sizes }
    }

    /// A row serves every call of its kernel, so it must do well on thin shapes as well as on square ones.
    pub(super) fn usual(work: Work, device: &Device) -> Vec<Self> {
        let n = match device.kind {
            DeviceKind::Cpu => 768,
            _ if device.compute_units >= LARGE_GPU => 2048,
            _ => 1024,
        };
        let plain = |sizes: &[usize]| Self::new(work, sizes);
        let transposed = |sizes: &[usize]| Self { is_transposed: true, ..plain(sizes) };
        match work {
            Work::Gemm => vec![plain(&[n]), plain(&[n / 4]), transposed(&[2 * n, THIN, 2 * n])],
            Work::SmallGemm => vec![plain(&[n / 8]), transposed(&[n / 4]), transposed(&[n, THIN, n / 4])],
            Work::MediumGemm => [8, 6, 4, 3, 2].map(|part| plain(&[n / part])).into(),
            Work::Trsm => vec![plain(&[n]), Self { side: Side::Right, ..plain(&[n / 2]) }, plain(&[n, THIN])],
            Work::Gemv => vec![plain(&[2 * n]), transposed(&[2 * n]), plain(&[n / 8, 32 * n])],
            Work::Trsv => vec![plain(&[n]), transposed(&[n])],
            Work::Ger | Work::Transpose => vec![plain(&[2 * n])],
            Work::Axpy | Work::Dot => vec![plain(&[4 * n * n])],
        }
    }

    /// The rows and columns of each operand as it is stored, in the routine's order.
    pub(super) fn operands(self) -> Vec<(usize, usize)> {
        let [m, n, k] = self.sizes;
        match self.work {
            Work::Axpy => vec![(n, 1), (n, 1)],
            Work::Dot => vec![(n, 1), (n, 1), (1, 1)],
            Work::Gemv if self.is_transposed => vec![(m, n), (m, 1), (n, 1)],
            Work::Gemv => vec![(m, n), (n, 1), (m, 1)],
            Work::Ger => vec![(m, 1), (n, 1), (m, n)],
            Work::Transpose => vec![(m, n), (n, m)],
            Work::Trsv => vec![(n, n), (n, 1)],
            Work::Trsm => vec![if self.side == Side::Left { (m, m) } else { (n, n) }, (m, n)],
            Work::Gemm | Work::MediumGemm | Work::SmallGemm => {
                vec![if self.is_transposed { (k, m) } else { (m, k) }, (k, n), (m, n)]
            }
        }
    }

    /// Its operations on real numbers. A transposition counts one for each element.
    pub(super) fn flops(self) -> f64 {
        let [m, n, k] = self.sizes.map(|size| size as f64);
        match self.work {
            Work::Axpy | Work::Dot => 2.0 * n,
            Work::Gemv | Work::Ger => 2.0 * m * n,
            Work::Transpose | Work::Trsv => m * n,
            Work::Trsm => m * n * if self.side == Side::Left { m } else { n },
            Work::Gemm | Work::MediumGemm | Work::SmallGemm => 2.0 * m * n * k,
        }
    }
}
