//! Matrix-vector routines. Those on a triangle take it dense, banded or packed.

use super::{Banded, Exclusive, Hermitian, MatrixMut, MatrixRef, Symmetric, Triangular, VectorMut, VectorRef};
use crate::types::{Element, Result, Solvable};

/// Computes `y = alpha A x + beta y`.
///
/// Pass `a.transposed()` or `a.adjoint()` for the other forms. As in reference BLAS, an empty `A` leaves `y` as it
/// is.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [3.0, 4.0]])?;
/// let x = Vector::<f32>::from_slice(&queue, &[1.0, 2.0])?;
/// let mut y = Vector::zeros(&queue, 2)?;
/// gemv(1.0, &a, &x, 0.0, &mut y)?;
/// assert_eq!(y.to_vec()?, [5.0, 11.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn gemv<'a, T: Element>(
    alpha: T,
    a: impl Into<MatrixRef<'a, T>>,
    x: impl Into<VectorRef<'a, T>>,
    beta: T,
    y: impl Into<VectorMut<'a, T>>,
) -> Result<()> {
    let y = y.into();
    crate::gemv(&mut y.memory.stream()?, alpha, a.into().lend(), x.into().lend(), beta, y.lend())
}

/// Computes `y = alpha A x + beta y`, for a band matrix.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// // Ones on the diagonal, and minus ones under it. The last place lies outside the matrix.
/// let band = Vector::<f32>::from_slice(&queue, &[1.0, -1.0, 1.0, -1.0, 1.0, 0.0])?;
/// let x = Vector::<f32>::from_slice(&queue, &[1.0, 4.0, 9.0])?;
/// let mut y = Vector::zeros(&queue, 3)?;
/// gbmv(1.0, band.view().banded(Layout::ColumnMajor, 3, 3, 1, 0)?, &x, 0.0, &mut y)?;
/// assert_eq!(y.to_vec()?, [1.0, 3.0, 5.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn gbmv<'a, T: Element>(
    alpha: T,
    a: Banded<T>,
    x: impl Into<VectorRef<'a, T>>,
    beta: T,
    y: impl Into<VectorMut<'a, T>>,
) -> Result<()> {
    let y = y.into();
    crate::gbmv(&mut y.memory.stream()?, alpha, a.lend(), x.into().lend(), beta, y.lend())
}

/// Computes `y = alpha A x + beta y`, for a symmetric matrix in any storage.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Matrix::<f32>::from_rows(&queue, &[[2.0, 0.0], [1.0, 4.0]])?;
/// let x = Vector::<f32>::from_slice(&queue, &[1.0, 2.0])?;
/// let mut y = Vector::zeros(&queue, 2)?;
/// symv(1.0, a.symmetric(Triangle::Lower), &x, 0.0, &mut y)?;
/// assert_eq!(y.to_vec()?, [4.0, 9.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
#[doc(alias("sbmv", "spmv"))]
pub fn symv<'a, T: Element>(
    alpha: T,
    a: Symmetric<T>,
    x: impl Into<VectorRef<'a, T>>,
    beta: T,
    y: impl Into<VectorMut<'a, T>>,
) -> Result<()> {
    let y = y.into();
    crate::symv(&mut y.memory.stream()?, alpha, a.lend(), x.into().lend(), beta, y.lend())
}

/// Computes `y = alpha A x + beta y`, for a Hermitian matrix in any storage.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let (one, i, zero) = (Complex32::ONE, Complex32::I, Complex32::ZERO);
/// let a = Matrix::from_rows(&queue, &[[one, zero], [i, one]])?;
/// let x = Vector::from_slice(&queue, &[one, one])?;
/// let mut y = Vector::zeros(&queue, 2)?;
/// hemv(one, a.hermitian(Triangle::Lower), &x, zero, &mut y)?;
/// assert_eq!(y.to_vec()?, [one - i, one + i]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
#[doc(alias("hbmv", "hpmv"))]
pub fn hemv<'a, T: Element>(
    alpha: T,
    a: Hermitian<T>,
    x: impl Into<VectorRef<'a, T>>,
    beta: T,
    y: impl Into<VectorMut<'a, T>>,
) -> Result<()> {
    let y = y.into();
    crate::hemv(&mut y.memory.stream()?, alpha, a.lend(), x.into().lend(), beta, y.lend())
}

/// Computes `x = A x`, for a triangle in any storage.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Matrix::<f32>::from_rows(&queue, &[[2.0, 0.0], [1.0, 4.0]])?;
/// let mut x = Vector::<f32>::from_slice(&queue, &[1.0, 2.0])?;
/// trmv(a.triangle(Triangle::Lower, Diagonal::NonUnit), &mut x)?;
/// assert_eq!(x.to_vec()?, [2.0, 9.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
#[doc(alias("tbmv", "tpmv"))]
pub fn trmv<'a, T: Element>(a: Triangular<T>, x: impl Into<VectorMut<'a, T>>) -> Result<()> {
    let x = x.into();
    crate::trmv(&mut x.memory.stream()?, a.lend(), x.lend())
}

/// Solves `A x = b` for a triangle in any storage, overwriting `b` with `x`. It is as stable as
/// [`trsm`](super::trsm).
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Matrix::<f32>::from_rows(&queue, &[[2.0, 0.0], [1.0, 4.0]])?;
/// let mut b = Vector::<f32>::from_slice(&queue, &[2.0, 9.0])?;
/// trsv(a.triangle(Triangle::Lower, Diagonal::NonUnit), &mut b)?;
/// assert_eq!(b.to_vec()?, [1.0, 2.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
#[doc(alias("tbsv", "tpsv"))]
pub fn trsv<'a, T: Solvable>(a: Triangular<T>, b: impl Into<VectorMut<'a, T>>) -> Result<()> {
    let b = b.into();
    crate::trsv(&mut b.memory.stream()?, a.lend(), b.lend())
}

/// Computes `A = alpha x yᵀ + A`. Pass `y.conjugated()` for `x yᴴ`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[1.0, 2.0])?;
/// let y = Vector::<f32>::from_slice(&queue, &[3.0, 4.0])?;
/// let mut a = Matrix::zeros(&queue, 2, 2)?;
/// ger(1.0, &x, &y, &mut a)?;
/// assert_eq!(a.to_vec(Layout::RowMajor)?, [3.0, 4.0, 6.0, 8.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
#[doc(alias("geru", "gerc"))]
pub fn ger<'a, T: Element>(
    alpha: T,
    x: impl Into<VectorRef<'a, T>>,
    y: impl Into<VectorRef<'a, T>>,
    a: impl Into<MatrixMut<'a, T>>,
) -> Result<()> {
    let a = a.into();
    crate::ger(&mut a.memory.stream()?, alpha, x.into().lend(), y.into().lend(), a.lend())
}

/// Computes `A = alpha x xᵀ + A` on the stored triangle, which may be packed.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[1.0, 2.0])?;
/// let mut a = Vector::zeros(&queue, 3)?;
/// syr(1.0, &x, a.view_mut().packed(Layout::ColumnMajor, 2)?.symmetric(Triangle::Lower))?;
/// assert_eq!(a.to_vec()?, [1.0, 2.0, 4.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
#[doc(alias("spr"))]
pub fn syr<'a, T: Element>(alpha: T, x: impl Into<VectorRef<'a, T>>, a: Symmetric<T, Exclusive>) -> Result<()> {
    crate::syr(&mut a.memory.stream()?, alpha, x.into().lend(), a.lend())
}

/// Computes `A = alpha x xᴴ + A` on the stored triangle, and leaves the diagonal real.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let (one, i, zero) = (Complex32::ONE, Complex32::I, Complex32::ZERO);
/// let x = Vector::from_slice(&queue, &[one, i])?;
/// let mut a = Matrix::zeros(&queue, 2, 2)?;
/// her(1.0, &x, a.hermitian_mut(Triangle::Lower))?;
/// assert_eq!(a.to_vec(Layout::RowMajor)?, [one, zero, i, one]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
#[doc(alias("hpr"))]
pub fn her<'a, T: Element>(alpha: T::Part, x: impl Into<VectorRef<'a, T>>, a: Hermitian<T, Exclusive>) -> Result<()> {
    crate::her(&mut a.memory.stream()?, alpha, x.into().lend(), a.lend())
}

/// Computes `A = alpha x yᵀ + alpha y xᵀ + A` on the stored triangle.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[1.0, 2.0])?;
/// let y = Vector::<f32>::from_slice(&queue, &[3.0, 4.0])?;
/// let mut a = Matrix::zeros(&queue, 2, 2)?;
/// syr2(1.0, &x, &y, a.symmetric_mut(Triangle::Lower))?;
/// assert_eq!(a.to_vec(Layout::RowMajor)?, [6.0, 0.0, 10.0, 16.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
#[doc(alias("spr2"))]
pub fn syr2<'a, T: Element>(
    alpha: T,
    x: impl Into<VectorRef<'a, T>>,
    y: impl Into<VectorRef<'a, T>>,
    a: Symmetric<T, Exclusive>,
) -> Result<()> {
    crate::syr2(&mut a.memory.stream()?, alpha, x.into().lend(), y.into().lend(), a.lend())
}

/// Computes `A = alpha x yᴴ + conj(alpha) y xᴴ + A` on the stored triangle, and leaves the diagonal real.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let (one, i, zero) = (Complex32::ONE, Complex32::I, Complex32::ZERO);
/// let x = Vector::from_slice(&queue, &[one, i])?;
/// let y = Vector::from_slice(&queue, &[one, zero])?;
/// let mut a = Matrix::zeros(&queue, 2, 2)?;
/// her2(one, &x, &y, a.hermitian_mut(Triangle::Lower))?;
/// assert_eq!(a.to_vec(Layout::RowMajor)?, [one + one, zero, i, zero]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
#[doc(alias("hpr2"))]
pub fn her2<'a, T: Element>(
    alpha: T,
    x: impl Into<VectorRef<'a, T>>,
    y: impl Into<VectorRef<'a, T>>,
    a: Hermitian<T, Exclusive>,
) -> Result<()> {
    crate::her2(&mut a.memory.stream()?, alpha, x.into().lend(), y.into().lend(), a.lend())
}
