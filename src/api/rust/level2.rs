//! Matrix-vector routines. Those on a triangle take it dense, banded or packed.

use super::{Banded, Hermitian, Matrix, Symmetric, Triangular, Vector};
use crate::blas::Call;
use crate::runtime::Stream;
use crate::types::{Element, Result, Solvable};

/// Computes `y = alpha A x + beta y`. Pass a transposed or adjoint view for the other forms.
pub fn gemv<T: Element>(
    stream: &mut Stream,
    alpha: T,
    a: Matrix<T>,
    x: Vector<T>,
    beta: T,
    y: Vector<T>,
) -> Result<()> {
    Call::of::<T>(stream, "gemv").matvec(alpha.widen(), a.view, x.view, beta.widen(), y.view)
}

/// As [`gemv`], for a band matrix.
pub fn gbmv<T: Element>(
    stream: &mut Stream,
    alpha: T,
    a: Banded<T>,
    x: Vector<T>,
    beta: T,
    y: Vector<T>,
) -> Result<()> {
    Call::of::<T>(stream, "gbmv").matvec(alpha.widen(), a.view, x.view, beta.widen(), y.view)
}

/// As [`gemv`], for a symmetric matrix in any storage.
#[doc(alias("sbmv", "spmv"))]
pub fn symv<T: Element>(
    stream: &mut Stream,
    alpha: T,
    a: Symmetric<T>,
    x: Vector<T>,
    beta: T,
    y: Vector<T>,
) -> Result<()> {
    Call::of::<T>(stream, "symv").matvec(alpha.widen(), a.view, x.view, beta.widen(), y.view)
}

/// As [`gemv`], for a Hermitian matrix in any storage.
#[doc(alias("hbmv", "hpmv"))]
pub fn hemv<T: Element>(
    stream: &mut Stream,
    alpha: T,
    a: Hermitian<T>,
    x: Vector<T>,
    beta: T,
    y: Vector<T>,
) -> Result<()> {
    Call::of::<T>(stream, "hemv").matvec(alpha.widen(), a.view, x.view, beta.widen(), y.view)
}

/// Computes `x = A x`, for a triangle in any storage.
#[doc(alias("tbmv", "tpmv"))]
pub fn trmv<T: Element>(stream: &mut Stream, a: Triangular<T>, x: Vector<T>) -> Result<()> {
    Call::of::<T>(stream, "trmv").trmv(a.view, x.view)
}

/// Solves `A x = b` for a triangle in any storage, overwriting `b` with `x`. It is as stable as [`trsm`](crate::trsm).
#[doc(alias("tbsv", "tpsv"))]
pub fn trsv<T: Solvable>(stream: &mut Stream, a: Triangular<T>, b: Vector<T>) -> Result<()> {
    Call::of::<T>(stream, "trsv").trsv(a.view, b.view)
}

/// Computes `A = alpha x yᵀ + A`. Pass [`Vector::conjugated`] `y` for GERC.
#[doc(alias("geru", "gerc"))]
pub fn ger<T: Element>(stream: &mut Stream, alpha: T, x: Vector<T>, y: Vector<T>, a: Matrix<T>) -> Result<()> {
    Call::of::<T>(stream, "ger").rank_update(alpha.widen(), x.view, Some(y.view), a.view)
}

/// Computes `A = alpha x xᵀ + A` on the stored entries.
#[doc(alias("spr"))]
pub fn syr<T: Element>(stream: &mut Stream, alpha: T, x: Vector<T>, a: Symmetric<T>) -> Result<()> {
    Call::of::<T>(stream, "syr").rank_update(alpha.widen(), x.view, None, a.view)
}

/// Computes `A = alpha x xᴴ + A` on the stored entries, and leaves the diagonal real.
#[doc(alias("hpr"))]
pub fn her<T: Element>(stream: &mut Stream, alpha: T::Part, x: Vector<T>, a: Hermitian<T>) -> Result<()> {
    Call::of::<T>(stream, "her").rank_update(alpha.widen(), x.view, None, a.view)
}

/// Computes `A = alpha x yᵀ + alpha y xᵀ + A` on the stored entries.
#[doc(alias("spr2"))]
pub fn syr2<T: Element>(stream: &mut Stream, alpha: T, x: Vector<T>, y: Vector<T>, a: Symmetric<T>) -> Result<()> {
    Call::of::<T>(stream, "syr2").rank_update(alpha.widen(), x.view, Some(y.view), a.view)
}

/// Computes `A = alpha x yᴴ + conj(alpha) y xᴴ + A` on the stored entries, and leaves the diagonal real.
#[doc(alias("hpr2"))]
pub fn her2<T: Element>(stream: &mut Stream, alpha: T, x: Vector<T>, y: Vector<T>, a: Hermitian<T>) -> Result<()> {
    Call::of::<T>(stream, "her2").rank_update(alpha.widen(), x.view, Some(y.view), a.view)
}
