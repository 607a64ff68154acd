//! Matrix-matrix routines. They refuse banded and packed storage.

use super::{Exclusive, Hermitian, MatrixMut, MatrixRef, Symmetric, Triangular};
use crate::types::{Element, Result, Side, Solvable};

/// Computes `C = alpha A B + beta C`, where `A` is m x k, `B` is k x n and `C` is m x n.
///
/// Pass `a.transposed()` or `a.adjoint()` for the other forms. If `beta` is 0, `C` is not read.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [3.0, 4.0]])?;
/// let b = Matrix::<f32>::from_rows(&queue, &[[0.0, 1.0], [1.0, 0.0]])?;
/// let mut c = Matrix::zeros(&queue, 2, 2)?;
/// gemm(1.0, &a, &b, 0.0, &mut c)?;
/// assert_eq!(c.to_vec(Layout::RowMajor)?, [2.0, 1.0, 4.0, 3.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn gemm<'a, T: Element>(
    alpha: T,
    a: impl Into<MatrixRef<'a, T>>,
    b: impl Into<MatrixRef<'a, T>>,
    beta: T,
    c: impl Into<MatrixMut<'a, T>>,
) -> Result<()> {
    let c = c.into();
    crate::gemm(&mut c.memory.stream()?, alpha, a.into().lend(), b.into().lend(), beta, c.lend())
}

/// Computes `C = alpha A B + beta C` (on the left) or `C = alpha B A + beta C` (on the right), for a symmetric `A`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Matrix::<f32>::from_rows(&queue, &[[2.0, 0.0], [1.0, 4.0]])?;
/// let b = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [3.0, 4.0]])?;
/// let mut c = Matrix::zeros(&queue, 2, 2)?;
/// symm(Side::Left, 1.0, a.symmetric(Triangle::Lower), &b, 0.0, &mut c)?;
/// assert_eq!(c.to_vec(Layout::RowMajor)?, [5.0, 8.0, 13.0, 18.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn symm<'a, T: Element>(
    side: Side,
    alpha: T,
    a: Symmetric<T>,
    b: impl Into<MatrixRef<'a, T>>,
    beta: T,
    c: impl Into<MatrixMut<'a, T>>,
) -> Result<()> {
    let c = c.into();
    crate::symm(&mut c.memory.stream()?, side, alpha, a.lend(), b.into().lend(), beta, c.lend())
}

/// Computes `C = alpha A B + beta C` (on the left) or `C = alpha B A + beta C` (on the right), for a Hermitian `A`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let (one, i, zero) = (Complex32::ONE, Complex32::I, Complex32::ZERO);
/// let a = Matrix::from_rows(&queue, &[[one, zero], [i, one]])?;
/// let b = Matrix::from_rows(&queue, &[[one, zero], [zero, one]])?;
/// let mut c = Matrix::zeros(&queue, 2, 2)?;
/// hemm(Side::Left, one, a.hermitian(Triangle::Lower), &b, zero, &mut c)?;
/// assert_eq!(c.to_vec(Layout::RowMajor)?, [one, -i, i, one]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn hemm<'a, T: Element>(
    side: Side,
    alpha: T,
    a: Hermitian<T>,
    b: impl Into<MatrixRef<'a, T>>,
    beta: T,
    c: impl Into<MatrixMut<'a, T>>,
) -> Result<()> {
    let c = c.into();
    crate::hemm(&mut c.memory.stream()?, side, alpha, a.lend(), b.into().lend(), beta, c.lend())
}

/// Computes `C = alpha A Aᵀ + beta C` on the stored triangle, where `A` is n x k.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [3.0, 4.0]])?;
/// let mut c = Matrix::zeros(&queue, 2, 2)?;
/// syrk(1.0, &a, 0.0, c.symmetric_mut(Triangle::Lower))?;
/// assert_eq!(c.to_vec(Layout::RowMajor)?, [5.0, 0.0, 11.0, 25.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn syrk<'a, T: Element>(
    alpha: T,
    a: impl Into<MatrixRef<'a, T>>,
    beta: T,
    c: Symmetric<T, Exclusive>,
) -> Result<()> {
    crate::syrk(&mut c.memory.stream()?, alpha, a.into().lend(), beta, c.lend())
}

/// Computes `C = alpha A Aᴴ + beta C` on the stored triangle, and leaves the diagonal real.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let (one, i, zero) = (Complex32::ONE, Complex32::I, Complex32::ZERO);
/// let a = Matrix::from_rows(&queue, &[[one], [i]])?;
/// let mut c = Matrix::zeros(&queue, 2, 2)?;
/// herk(1.0, &a, 0.0, c.hermitian_mut(Triangle::Lower))?;
/// assert_eq!(c.to_vec(Layout::RowMajor)?, [one, zero, i, one]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn herk<'a, T: Element>(
    alpha: T::Part,
    a: impl Into<MatrixRef<'a, T>>,
    beta: T::Part,
    c: Hermitian<T, Exclusive>,
) -> Result<()> {
    crate::herk(&mut c.memory.stream()?, alpha, a.into().lend(), beta, c.lend())
}

/// Computes `C = alpha A Bᵀ + alpha B Aᵀ + beta C` on the stored triangle, where `A` and `B` are n x k.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [3.0, 4.0]])?;
/// let b = Matrix::<f32>::from_rows(&queue, &[[1.0, 0.0], [0.0, 1.0]])?;
/// let mut c = Matrix::zeros(&queue, 2, 2)?;
/// syr2k(1.0, &a, &b, 0.0, c.symmetric_mut(Triangle::Lower))?;
/// assert_eq!(c.to_vec(Layout::RowMajor)?, [2.0, 0.0, 5.0, 8.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn syr2k<'a, T: Element>(
    alpha: T,
    a: impl Into<MatrixRef<'a, T>>,
    b: impl Into<MatrixRef<'a, T>>,
    beta: T,
    c: Symmetric<T, Exclusive>,
) -> Result<()> {
    crate::syr2k(&mut c.memory.stream()?, alpha, a.into().lend(), b.into().lend(), beta, c.lend())
}

/// Computes `C = alpha A Bᴴ + conj(alpha) B Aᴴ + beta C` on the stored triangle, and leaves the diagonal real.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let (one, i, zero) = (Complex32::ONE, Complex32::I, Complex32::ZERO);
/// let a = Matrix::from_rows(&queue, &[[one], [i]])?;
/// let b = Matrix::from_rows(&queue, &[[one], [zero]])?;
/// let mut c = Matrix::zeros(&queue, 2, 2)?;
/// her2k(one, &a, &b, 0.0, c.hermitian_mut(Triangle::Lower))?;
/// assert_eq!(c.to_vec(Layout::RowMajor)?, [one + one, zero, i, zero]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn her2k<'a, T: Element>(
    alpha: T,
    a: impl Into<MatrixRef<'a, T>>,
    b: impl Into<MatrixRef<'a, T>>,
    beta: T::Part,
    c: Hermitian<T, Exclusive>,
) -> Result<()> {
    crate::her2k(&mut c.memory.stream()?, alpha, a.into().lend(), b.into().lend(), beta, c.lend())
}

/// Computes `B = alpha A B` (on the left) or `B = alpha B A` (on the right), for a triangular `A`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Matrix::<f32>::from_rows(&queue, &[[2.0, 0.0], [1.0, 4.0]])?;
/// let mut b = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [3.0, 4.0]])?;
/// trmm(Side::Left, 1.0, a.triangle(Triangle::Lower, Diagonal::NonUnit), &mut b)?;
/// assert_eq!(b.to_vec(Layout::RowMajor)?, [2.0, 4.0, 13.0, 18.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn trmm<'a, T: Element>(side: Side, alpha: T, a: Triangular<T>, b: impl Into<MatrixMut<'a, T>>) -> Result<()> {
    let b = b.into();
    crate::trmm(&mut b.memory.stream()?, side, alpha, a.lend(), b.lend())
}

/// Solves `A X = alpha B` (on the left) or `X A = alpha B` (on the right), overwriting `B` with `X`.
///
/// The solve is backward stable however ill-conditioned `A` is. A zero on the diagonal is not an error: it gives
/// infinities or NaNs.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Matrix::<f32>::from_rows(&queue, &[[2.0, 0.0], [1.0, 4.0]])?;
/// let mut b = Matrix::<f32>::from_rows(&queue, &[[2.0, 4.0], [13.0, 18.0]])?;
/// trsm(Side::Left, 1.0, a.triangle(Triangle::Lower, Diagonal::NonUnit), &mut b)?;
/// assert_eq!(b.to_vec(Layout::RowMajor)?, [1.0, 2.0, 3.0, 4.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn trsm<'a, T: Solvable>(side: Side, alpha: T, a: Triangular<T>, b: impl Into<MatrixMut<'a, T>>) -> Result<()> {
    let b = b.into();
    crate::trsm(&mut b.memory.stream()?, side, alpha, a.lend(), b.lend())
}

/// Computes `B = alpha A`. With a transposed view, or another layout, it transposes.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [3.0, 4.0]])?;
/// let mut b = Matrix::zeros(&queue, 2, 2)?;
/// omatcopy(2.0, a.transposed(), &mut b)?;
/// assert_eq!(b.to_vec(Layout::RowMajor)?, [2.0, 6.0, 4.0, 8.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn omatcopy<'a, T: Element>(
    alpha: T,
    a: impl Into<MatrixRef<'a, T>>,
    b: impl Into<MatrixMut<'a, T>>,
) -> Result<()> {
    let b = b.into();
    crate::omatcopy(&mut b.memory.stream()?, alpha, a.into().lend(), b.lend())
}
