//! Matrix-matrix routines. They refuse banded and packed storage.

use super::{Hermitian, Matrix, Symmetric, Triangular};
use crate::blas::Call;
use crate::runtime::Stream;
use crate::types::{Element, Result, Side, Solvable};

/// Computes `C = alpha A B + beta C`, where `A` is m x k, `B` is k x n and `C` is m x n.
///
/// Pass [`Matrix::transposed`] or [`Matrix::adjoint`] views for the other forms of GEMM. Each matrix
/// may have its own layout.
pub fn gemm<T: Element>(
    stream: &mut Stream,
    alpha: T,
    a: Matrix<T>,
    b: Matrix<T>,
    beta: T,
    c: Matrix<T>,
) -> Result<()> {
    Call::of::<T>(stream, "gemm").gemm(alpha.widen(), a.view, b.view, beta.widen(), c.view)
}

/// Computes `C = alpha A B + beta C` (on the left) or `C = alpha B A + beta C` (on the right).
pub fn symm<T: Element>(
    stream: &mut Stream,
    side: Side,
    alpha: T,
    a: Symmetric<T>,
    b: Matrix<T>,
    beta: T,
    c: Matrix<T>,
) -> Result<()> {
    Call::of::<T>(stream, "symm").symm(side, alpha.widen(), [a.view, b.view], beta.widen(), c.view)
}

/// As [`symm`], for a Hermitian `A`.
pub fn hemm<T: Element>(
    stream: &mut Stream,
    side: Side,
    alpha: T,
    a: Hermitian<T>,
    b: Matrix<T>,
    beta: T,
    c: Matrix<T>,
) -> Result<()> {
    Call::of::<T>(stream, "hemm").symm(side, alpha.widen(), [a.view, b.view], beta.widen(), c.view)
}

/// Computes `C = alpha A Aᵀ + beta C` on the stored triangle, where `A` is n x k.
pub fn syrk<T: Element>(stream: &mut Stream, alpha: T, a: Matrix<T>, beta: T, c: Symmetric<T>) -> Result<()> {
    Call::of::<T>(stream, "syrk").rank_k(alpha.widen(), a.view, None, beta.widen(), c.view)
}

/// Computes `C = alpha A Aᴴ + beta C` on the stored triangle, and leaves the diagonal real.
pub fn herk<T: Element>(
    stream: &mut Stream,
    alpha: T::Part,
    a: Matrix<T>,
    beta: T::Part,
    c: Hermitian<T>,
) -> Result<()> {
    Call::of::<T>(stream, "herk").rank_k(alpha.widen(), a.view, None, beta.widen(), c.view)
}

/// Computes `C = alpha A Bᵀ + alpha B Aᵀ + beta C` on the stored triangle, where `A` and `B` are n x k.
pub fn syr2k<T: Element>(
    stream: &mut Stream,
    alpha: T,
    a: Matrix<T>,
    b: Matrix<T>,
    beta: T,
    c: Symmetric<T>,
) -> Result<()> {
    Call::of::<T>(stream, "syr2k").rank_k(alpha.widen(), a.view, Some(b.view), beta.widen(), c.view)
}

/// Computes `C = alpha A Bᴴ + conj(alpha) B Aᴴ + beta C` on the stored triangle, and leaves the diagonal real.
pub fn her2k<T: Element>(
    stream: &mut Stream,
    alpha: T,
    a: Matrix<T>,
    b: Matrix<T>,
    beta: T::Part,
    c: Hermitian<T>,
) -> Result<()> {
    Call::of::<T>(stream, "her2k").rank_k(alpha.widen(), a.view, Some(b.view), beta.widen(), c.view)
}

/// Computes `B = alpha A B` (on the left) or `B = alpha B A` (on the right).
pub fn trmm<T: Element>(stream: &mut Stream, side: Side, alpha: T, a: Triangular<T>, b: Matrix<T>) -> Result<()> {
    Call::of::<T>(stream, "trmm").trmm(side, alpha.widen(), a.view, b.view)
}

/// Solves `A X = alpha B` (on the left) or `X A = alpha B` (on the right), overwriting `B` with `X`.
///
/// The solve is backward stable however ill-conditioned `A` is. A zero on the diagonal is not an
/// error: it gives infinities or NaNs.
pub fn trsm<T: Solvable>(stream: &mut Stream, side: Side, alpha: T, a: Triangular<T>, b: Matrix<T>) -> Result<()> {
    Call::of::<T>(stream, "trsm").trsm(side, alpha.widen(), a.view, b.view)
}
