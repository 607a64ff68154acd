//! CLBlast's matrix-vector routines.

use super::operands::{StoredTriangle, applied, matrix, vector};
use super::*;
use crate::types::Storage;

export! {
    /// y = alpha op(A) x + beta y, where A is m x n.
    [CLBlastSgemv: f32, CLBlastDgemv: f64, CLBlastCgemv: ClFloat2, CLBlastZgemv: ClDouble2, CLBlastHgemv: ClHalf]
    (
        layout: CLBlastLayout, a_transpose: CLBlastTranspose, m: usize, n: usize, alpha: Scalar, a_buffer: ClMem,
        a_offset: usize, a_ld: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize, beta: Scalar, y_buffer: ClMem,
        y_offset: usize, y_inc: usize,
    )
    |call| {
        let a = applied(a_transpose, matrix(layout, (m, n), (a_buffer, a_offset, a_ld))?)?;
        let (x, y) = (vector(a.cols, x_buffer, x_offset, x_inc), vector(a.rows, y_buffer, y_offset, y_inc));
        call.matvec(alpha.scalar(), a, x, beta.scalar(), y)
    }
}

export! {
    /// y = alpha op(A) x + beta y, where A is m x n with kl diagonals below the main one and ku above.
    [CLBlastSgbmv: f32, CLBlastDgbmv: f64, CLBlastCgbmv: ClFloat2, CLBlastZgbmv: ClDouble2, CLBlastHgbmv: ClHalf]
    (
        layout: CLBlastLayout, a_transpose: CLBlastTranspose, m: usize, n: usize, kl: usize, ku: usize, alpha: Scalar,
        a_buffer: ClMem, a_offset: usize, a_ld: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize, beta: Scalar,
        y_buffer: ClMem, y_offset: usize, y_inc: usize,
    )
    |call| {
        let band = Storage::Band { below: kl, above: ku };
        let a = applied(a_transpose, matrix(layout, (m, n), (a_buffer, a_offset, a_ld))?.with_storage(band))?;
        let (x, y) = (vector(a.cols, x_buffer, x_offset, x_inc), vector(a.rows, y_buffer, y_offset, y_inc));
        call.matvec(alpha.scalar(), a, x, beta.scalar(), y)
    }
}

export! {
    /// y = alpha A x + beta y, for a Hermitian or real symmetric A.
    [CLBlastChemv: ClFloat2, CLBlastZhemv: ClDouble2, CLBlastSsymv: f32, CLBlastDsymv: f64, CLBlastHsymv: ClHalf]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, n: usize, alpha: Scalar, a_buffer: ClMem, a_offset: usize,
        a_ld: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize, beta: Scalar, y_buffer: ClMem, y_offset: usize,
        y_inc: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(layout, triangle, n)?.dense((a_buffer, a_offset, a_ld));
        let (x, y) = (vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc));
        call.matvec(alpha.scalar(), a, x, beta.scalar(), y)
    }
}

export! {
    /// y = alpha A x + beta y, for a Hermitian or real symmetric A with k diagonals beside the main one.
    [CLBlastChbmv: ClFloat2, CLBlastZhbmv: ClDouble2, CLBlastSsbmv: f32, CLBlastDsbmv: f64, CLBlastHsbmv: ClHalf]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, n: usize, k: usize, alpha: Scalar, a_buffer: ClMem,
        a_offset: usize, a_ld: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize, beta: Scalar, y_buffer: ClMem,
        y_offset: usize, y_inc: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(layout, triangle, n)?.banded(k, (a_buffer, a_offset, a_ld));
        let (x, y) = (vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc));
        call.matvec(alpha.scalar(), a, x, beta.scalar(), y)
    }
}

export! {
    /// y = alpha A x + beta y, for a Hermitian or real symmetric A in packed storage.
    [CLBlastChpmv: ClFloat2, CLBlastZhpmv: ClDouble2, CLBlastSspmv: f32, CLBlastDspmv: f64, CLBlastHspmv: ClHalf]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, n: usize, alpha: Scalar, ap_buffer: ClMem, ap_offset: usize,
        x_buffer: ClMem, x_offset: usize, x_inc: usize, beta: Scalar, y_buffer: ClMem, y_offset: usize, y_inc: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(layout, triangle, n)?.packed(ap_buffer, ap_offset);
        let (x, y) = (vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc));
        call.matvec(alpha.scalar(), a, x, beta.scalar(), y)
    }
}

export! {
    /// x = op(A) x, for a triangular A.
    [CLBlastStrmv: f32, CLBlastDtrmv: f64, CLBlastCtrmv: ClFloat2, CLBlastZtrmv: ClDouble2, CLBlastHtrmv: ClHalf]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, a_transpose: CLBlastTranspose, diagonal: CLBlastDiagonal,
        n: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize,
    )
    |call| {
        let a = StoredTriangle::triangular(layout, triangle, a_transpose, diagonal, n)?.dense((a_buffer, a_offset, a_ld));
        call.trmv(a, vector(n, x_buffer, x_offset, x_inc))
    }
}

export! {
    /// x = op(A) x, for a triangular A with k diagonals beside the main one.
    [CLBlastStbmv: f32, CLBlastDtbmv: f64, CLBlastCtbmv: ClFloat2, CLBlastZtbmv: ClDouble2, CLBlastHtbmv: ClHalf]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, a_transpose: CLBlastTranspose, diagonal: CLBlastDiagonal,
        n: usize, k: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize, x_buffer: ClMem, x_offset: usize,
        x_inc: usize,
    )
    |call| {
        let a = StoredTriangle::triangular(layout, triangle, a_transpose, diagonal, n)?.banded(k, (a_buffer, a_offset, a_ld));
        call.trmv(a, vector(n, x_buffer, x_offset, x_inc))
    }
}

export! {
    /// x = op(A) x, for a triangular A in packed storage.
    [CLBlastStpmv: f32, CLBlastDtpmv: f64, CLBlastCtpmv: ClFloat2, CLBlastZtpmv: ClDouble2, CLBlastHtpmv: ClHalf]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, a_transpose: CLBlastTranspose, diagonal: CLBlastDiagonal,
        n: usize, ap_buffer: ClMem, ap_offset: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize,
    )
    |call| {
        let a = StoredTriangle::triangular(layout, triangle, a_transpose, diagonal, n)?.packed(ap_buffer, ap_offset);
        call.trmv(a, vector(n, x_buffer, x_offset, x_inc))
    }
}

export! {
    /// Solves op(A) x = b in place, for a triangular A.
    [CLBlastStrsv: f32, CLBlastDtrsv: f64, CLBlastCtrsv: ClFloat2, CLBlastZtrsv: ClDouble2]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, a_transpose: CLBlastTranspose, diagonal: CLBlastDiagonal,
        n: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize,
    )
    |call| {
        let a = StoredTriangle::triangular(layout, triangle, a_transpose, diagonal, n)?.dense((a_buffer, a_offset, a_ld));
        call.trsv(a, vector(n, x_buffer, x_offset, x_inc))
    }
}

export! {
    /// Solves op(A) x = b in place, for a triangular A with k diagonals beside the main one.
    [CLBlastStbsv: f32, CLBlastDtbsv: f64, CLBlastCtbsv: ClFloat2, CLBlastZtbsv: ClDouble2]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, a_transpose: CLBlastTranspose, diagonal: CLBlastDiagonal,
        n: usize, k: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize, x_buffer: ClMem, x_offset: usize,
        x_inc: usize,
    )
    |call| {
        let a = StoredTriangle::triangular(layout, triangle, a_transpose, diagonal, n)?.banded(k, (a_buffer, a_offset, a_ld));
        call.trsv(a, vector(n, x_buffer, x_offset, x_inc))
    }
}

export! {
    /// Solves op(A) x = b in place, for a triangular A in packed storage.
    [CLBlastStpsv: f32, CLBlastDtpsv: f64, CLBlastCtpsv: ClFloat2, CLBlastZtpsv: ClDouble2]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, a_transpose: CLBlastTranspose, diagonal: CLBlastDiagonal,
        n: usize, ap_buffer: ClMem, ap_offset: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize,
    )
    |call| {
        let a = StoredTriangle::triangular(layout, triangle, a_transpose, diagonal, n)?.packed(ap_buffer, ap_offset);
        call.trsv(a, vector(n, x_buffer, x_offset, x_inc))
    }
}

export! {
    /// A = alpha x y^T + A, where A is m x n.
    [CLBlastSger: f32, CLBlastDger: f64, CLBlastHger: ClHalf, CLBlastCgeru: ClFloat2, CLBlastZgeru: ClDouble2]
    (
        layout: CLBlastLayout, m: usize, n: usize, alpha: Scalar, x_buffer: ClMem, x_offset: usize, x_inc: usize,
        y_buffer: ClMem, y_offset: usize, y_inc: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize,
    )
    |call| {
        let (x, y) = (vector(m, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc));
        let a = matrix(layout, (m, n), (a_buffer, a_offset, a_ld))?;
        call.rank_update(alpha.scalar(), x, Some(y), a)
    }
}

export! {
    /// A = alpha x y^H + A, where A is m x n.
    [CLBlastCgerc: ClFloat2, CLBlastZgerc: ClDouble2]
    (
        layout: CLBlastLayout, m: usize, n: usize, alpha: Scalar, x_buffer: ClMem, x_offset: usize, x_inc: usize,
        y_buffer: ClMem, y_offset: usize, y_inc: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize,
    )
    |call| {
        let (x, y) = (vector(m, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc));
        let a = matrix(layout, (m, n), (a_buffer, a_offset, a_ld))?;
        call.rank_update(alpha.scalar(), x, Some(y.conjugated_if(true)), a)
    }
}

export! {
    /// A = alpha x x^H + A, for a Hermitian or real symmetric A.
    [CLBlastCher: ClFloat2, CLBlastZher: ClDouble2, CLBlastSsyr: f32, CLBlastDsyr: f64, CLBlastHsyr: ClHalf]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, n: usize, alpha: Real, x_buffer: ClMem, x_offset: usize,
        x_inc: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(layout, triangle, n)?.dense((a_buffer, a_offset, a_ld));
        call.rank_update(alpha.scalar(), vector(n, x_buffer, x_offset, x_inc), None, a)
    }
}

export! {
    /// A = alpha x y^H + conj(alpha) y x^H + A, for a Hermitian or real symmetric A.
    [CLBlastCher2: ClFloat2, CLBlastZher2: ClDouble2, CLBlastSsyr2: f32, CLBlastDsyr2: f64, CLBlastHsyr2: ClHalf]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, n: usize, alpha: Scalar, x_buffer: ClMem, x_offset: usize,
        x_inc: usize, y_buffer: ClMem, y_offset: usize, y_inc: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(layout, triangle, n)?.dense((a_buffer, a_offset, a_ld));
        let (x, y) = (vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc));
        call.rank_update(alpha.scalar(), x, Some(y), a)
    }
}

export! {
    /// A = alpha x x^H + A, for a Hermitian or real symmetric A in packed storage.
    [CLBlastChpr: ClFloat2, CLBlastZhpr: ClDouble2, CLBlastSspr: f32, CLBlastDspr: f64, CLBlastHspr: ClHalf]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, n: usize, alpha: Real, x_buffer: ClMem, x_offset: usize,
        x_inc: usize, ap_buffer: ClMem, ap_offset: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(layout, triangle, n)?.packed(ap_buffer, ap_offset);
        call.rank_update(alpha.scalar(), vector(n, x_buffer, x_offset, x_inc), None, a)
    }
}

export! {
    /// A = alpha x y^H + conj(alpha) y x^H + A, for a Hermitian or real symmetric A in packed storage.
    [CLBlastChpr2: ClFloat2, CLBlastZhpr2: ClDouble2, CLBlastSspr2: f32, CLBlastDspr2: f64, CLBlastHspr2: ClHalf]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, n: usize, alpha: Scalar, x_buffer: ClMem, x_offset: usize,
        x_inc: usize, y_buffer: ClMem, y_offset: usize, y_inc: usize, ap_buffer: ClMem, ap_offset: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(layout, triangle, n)?.packed(ap_buffer, ap_offset);
        let (x, y) = (vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc));
        call.rank_update(alpha.scalar(), x, Some(y), a)
    }
}
