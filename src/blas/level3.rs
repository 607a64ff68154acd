//! Matrix-matrix routines.

use super::{Matrix, Triangular, check};
use crate::kernels::{self, Product, Scaling, System};
use crate::runtime::Stream;
use crate::types::{Element, Operand, Precision, Result, Scalar, Side, Solvable, TriangularView, View};

/// Computes `C = alpha A B + beta C`, where `A` is m x k, `B` is k x n and `C` is m x n.
///
/// Pass [`Matrix::transposed`] or [`Matrix::adjoint`] views for the other forms of GEMM. Each matrix
/// may have its own layout. Products of `f16` are summed in single precision.
///
/// # Errors
/// If the shapes disagree, an operand does not lie inside a buffer of the stream's context, the
/// device lacks the precision, or OpenCL fails.
pub fn gemm<T: Element>(
    stream: &mut Stream,
    alpha: T,
    a: Matrix<T>,
    b: Matrix<T>,
    beta: T,
    c: Matrix<T>,
) -> Result<()> {
    gemm_erased(stream, T::PRECISION, alpha.widen(), a.view, b.view, beta.widen(), c.view)
}

/// Solves `A X = alpha B` (on the left) or `X A = alpha B` (on the right), overwriting `B` with `X`.
///
/// The solve is backward stable however ill-conditioned `A` is. A zero on the diagonal is not an
/// error: it gives infinities or NaNs.
///
/// # Errors
/// As for [`gemm`].
pub fn trsm<T: Solvable>(stream: &mut Stream, side: Side, alpha: T, a: Triangular<T>, b: Matrix<T>) -> Result<()> {
    trsm_erased(stream, T::PRECISION, side, alpha.widen(), a.view(), b.view)
}

pub fn gemm_erased(
    stream: &mut Stream,
    precision: Precision,
    alpha: Scalar,
    a: View,
    b: View,
    beta: Scalar,
    c: View,
) -> Result<()> {
    let operands = [(Operand::A, a), (Operand::B, b), (Operand::C, c)];
    check::operands(stream, precision, (a.rows, a.cols, b.cols) == (c.rows, b.rows, c.cols), &operands)?;
    let only_scales = alpha == Scalar::ZERO || a.cols == 0;
    if c.is_empty() || (only_scales && beta == Scalar::ONE) {
        return Ok(());
    }
    let problem: &dyn kernels::Problem =
        if only_scales { &Scaling { factor: beta, c } } else { &Product::new(alpha, a, b, beta, c) };
    // SAFETY: the operands were checked.
    unsafe { kernels::run(stream, precision, problem) }
}

pub fn trsm_erased(
    stream: &mut Stream,
    precision: Precision,
    side: Side,
    alpha: Scalar,
    a: TriangularView,
    b: View,
) -> Result<()> {
    let unknowns = if side == Side::Left { b.rows } else { b.cols };
    let shapes_agree = (a.view.rows, a.view.cols) == (unknowns, unknowns);
    check::operands(stream, precision, shapes_agree, &[(Operand::A, a.view), (Operand::B, b)])?;
    if b.is_empty() {
        return Ok(());
    }
    let problem: &dyn kernels::Problem =
        if alpha == Scalar::ZERO { &Scaling { factor: alpha, c: b } } else { &System::new(side, alpha, a, b) };
    // SAFETY: the operands were checked.
    unsafe { kernels::run(stream, precision, problem) }
}
