//! clBLAS's matrix-vector routines.

use super::*;
use crate::types::{Operand, Storage, VectorView, View};

/// clBLAS copies X, gaps included, to its scratch buffer.
fn trmv(call: &mut Call, a: View, x: VectorView, scratch: ClMem) -> Result<()> {
    let span = VectorView { offset: 0, ..x }.end().unwrap_or(usize::MAX);
    check_scratch(call, scratch, span, Operand::Y)?;
    call.trmv(a, x)
}

export! {
    /// Y = alpha op(A) X + beta Y, where A is M x N.
    [clblasSgemv: f32, clblasDgemv: f64, clblasCgemv: ClFloat2, clblasZgemv: ClDouble2]
    (
        order: clblasOrder, trans: clblasTranspose, M: usize, N: usize, alpha: Scalar, A: ClMem, offA: usize,
        lda: usize, X: ClMem, offx: usize, incx: c_int, beta: Scalar, Y: ClMem, offy: usize, incy: c_int,
    )
    |call| {
        let a = applied(trans, matrix(order, (M, N), (A, offA, lda))?)?;
        let (x, y) = (vector(a.cols, X, offx, incx), vector(a.rows, Y, offy, incy));
        call.matvec(alpha.scalar(), a, x, beta.scalar(), y)
    }
}

export! {
    /// Y = alpha op(A) X + beta Y, where A is M x N with KL diagonals below the main one and KU above.
    [clblasSgbmv: f32, clblasDgbmv: f64, clblasCgbmv: ClFloat2, clblasZgbmv: ClDouble2]
    (
        order: clblasOrder, trans: clblasTranspose, M: usize, N: usize, KL: usize, KU: usize, alpha: Scalar, A: ClMem,
        offA: usize, lda: usize, X: ClMem, offx: usize, incx: c_int, beta: Scalar, Y: ClMem, offy: usize, incy: c_int,
    )
    |call| {
        let band = Storage::Band { below: KL, above: KU };
        let a = applied(trans, matrix(order, (M, N), (A, offA, lda))?.with_storage(band))?;
        let (x, y) = (vector(a.cols, X, offx, incx), vector(a.rows, Y, offy, incy));
        call.matvec(alpha.scalar(), a, x, beta.scalar(), y)
    }
}

export! {
    /// Y = alpha A X + beta Y, for a Hermitian or real symmetric A.
    [clblasSsymv: f32, clblasDsymv: f64, clblasChemv: ClFloat2, clblasZhemv: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, N: usize, alpha: Scalar, A: ClMem, offA: usize, lda: usize, X: ClMem,
        offx: usize, incx: c_int, beta: Scalar, Y: ClMem, offy: usize, incy: c_int,
    )
    |call| {
        let a = StoredTriangle::hermitian(order, uplo, N)?.dense((A, offA, lda));
        call.matvec(alpha.scalar(), a, vector(N, X, offx, incx), beta.scalar(), vector(N, Y, offy, incy))
    }
}

export! {
    /// Y = alpha A X + beta Y, for a Hermitian or real symmetric A with K diagonals beside the main one.
    [clblasSsbmv: f32, clblasDsbmv: f64, clblasChbmv: ClFloat2, clblasZhbmv: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, N: usize, K: usize, alpha: Scalar, A: ClMem, offA: usize, lda: usize,
        X: ClMem, offx: usize, incx: c_int, beta: Scalar, Y: ClMem, offy: usize, incy: c_int,
    )
    |call| {
        let a = StoredTriangle::hermitian(order, uplo, N)?.banded(K, (A, offA, lda));
        call.matvec(alpha.scalar(), a, vector(N, X, offx, incx), beta.scalar(), vector(N, Y, offy, incy))
    }
}

export! {
    /// Y = alpha A X + beta Y, for a Hermitian or real symmetric A in packed storage.
    [clblasSspmv: f32, clblasDspmv: f64, clblasChpmv: ClFloat2, clblasZhpmv: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, N: usize, alpha: Scalar, A: ClMem, offA: usize, X: ClMem, offx: usize,
        incx: c_int, beta: Scalar, Y: ClMem, offy: usize, incy: c_int,
    )
    |call| {
        let a = StoredTriangle::hermitian(order, uplo, N)?.packed(A, offA);
        call.matvec(alpha.scalar(), a, vector(N, X, offx, incx), beta.scalar(), vector(N, Y, offy, incy))
    }
}

export! {
    /// X = op(A) X, for a triangular A.
    /// scratchBuff holds 1 + (N - 1) |incx| elements.
    [clblasStrmv: f32, clblasDtrmv: f64, clblasCtrmv: ClFloat2, clblasZtrmv: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, trans: clblasTranspose, diag: clblasDiag, N: usize, A: ClMem, offA: usize,
        lda: usize, X: ClMem, offx: usize, incx: c_int, scratchBuff: ClMem,
    )
    |call| {
        let a = StoredTriangle::triangular(order, uplo, trans, diag, N)?.dense((A, offA, lda));
        trmv(call, a, vector(N, X, offx, incx), scratchBuff)
    }
}

export! {
    /// Solves op(A) X = B in place, for a triangular A.
    [clblasStrsv: f32, clblasDtrsv: f64, clblasCtrsv: ClFloat2, clblasZtrsv: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, trans: clblasTranspose, diag: clblasDiag, N: usize, A: ClMem, offA: usize,
        lda: usize, X: ClMem, offx: usize, incx: c_int,
    )
    |call| {
        let a = StoredTriangle::triangular(order, uplo, trans, diag, N)?.dense((A, offA, lda));
        call.trsv(a, vector(N, X, offx, incx))
    }
}

export! {
    /// X = op(A) X, for a triangular A with K diagonals beside the main one.
    /// scratchBuff holds 1 + (N - 1) |incx| elements.
    [clblasStbmv: f32, clblasDtbmv: f64, clblasCtbmv: ClFloat2, clblasZtbmv: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, trans: clblasTranspose, diag: clblasDiag, N: usize, K: usize, A: ClMem,
        offA: usize, lda: usize, X: ClMem, offx: usize, incx: c_int, scratchBuff: ClMem,
    )
    |call| {
        let a = StoredTriangle::triangular(order, uplo, trans, diag, N)?.banded(K, (A, offA, lda));
        trmv(call, a, vector(N, X, offx, incx), scratchBuff)
    }
}

export! {
    /// Solves op(A) X = B in place, for a triangular A with K diagonals beside the main one.
    [clblasStbsv: f32, clblasDtbsv: f64, clblasCtbsv: ClFloat2, clblasZtbsv: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, trans: clblasTranspose, diag: clblasDiag, N: usize, K: usize, A: ClMem,
        offA: usize, lda: usize, X: ClMem, offx: usize, incx: c_int,
    )
    |call| {
        let a = StoredTriangle::triangular(order, uplo, trans, diag, N)?.banded(K, (A, offA, lda));
        call.trsv(a, vector(N, X, offx, incx))
    }
}

export! {
    /// X = op(A) X, for a triangular A in packed storage.
    /// scratchBuff holds 1 + (N - 1) |incx| elements.
    [clblasStpmv: f32, clblasDtpmv: f64, clblasCtpmv: ClFloat2, clblasZtpmv: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, trans: clblasTranspose, diag: clblasDiag, N: usize, A: ClMem, offA: usize,
        X: ClMem, offx: usize, incx: c_int, scratchBuff: ClMem,
    )
    |call| {
        let a = StoredTriangle::triangular(order, uplo, trans, diag, N)?.packed(A, offA);
        trmv(call, a, vector(N, X, offx, incx), scratchBuff)
    }
}

export! {
    /// Solves op(A) X = B in place, for a triangular A in packed storage.
    [clblasStpsv: f32, clblasDtpsv: f64, clblasCtpsv: ClFloat2, clblasZtpsv: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, trans: clblasTranspose, diag: clblasDiag, N: usize, A: ClMem, offA: usize,
        X: ClMem, offx: usize, incx: c_int,
    )
    |call| {
        let a = StoredTriangle::triangular(order, uplo, trans, diag, N)?.packed(A, offA);
        call.trsv(a, vector(N, X, offx, incx))
    }
}

export! {
    /// A = alpha X Y^T + A, where A is M x N.
    [clblasSger: f32, clblasDger: f64, clblasCgeru: ClFloat2, clblasZgeru: ClDouble2]
    (
        order: clblasOrder, M: usize, N: usize, alpha: Scalar, X: ClMem, offx: usize, incx: c_int, Y: ClMem,
        offy: usize, incy: c_int, A: ClMem, offA: usize, lda: usize,
    )
    |call| {
        let (x, y) = (vector(M, X, offx, incx), vector(N, Y, offy, incy));
        call.rank_update(alpha.scalar(), x, Some(y), matrix(order, (M, N), (A, offA, lda))?)
    }
}

export! {
    /// A = alpha X Y^H + A, where A is M x N.
    [clblasCgerc: ClFloat2, clblasZgerc: ClDouble2]
    (
        order: clblasOrder, M: usize, N: usize, alpha: Scalar, X: ClMem, offx: usize, incx: c_int, Y: ClMem,
        offy: usize, incy: c_int, A: ClMem, offA: usize, lda: usize,
    )
    |call| {
        let (x, y) = (vector(M, X, offx, incx), vector(N, Y, offy, incy));
        call.rank_update(alpha.scalar(), x, Some(y.conjugated_if(true)), matrix(order, (M, N), (A, offA, lda))?)
    }
}

export! {
    /// A = alpha X X^H + A, for a Hermitian or real symmetric A.
    [clblasSsyr: f32, clblasDsyr: f64, clblasCher: ClFloat2, clblasZher: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, N: usize, alpha: Real, X: ClMem, offx: usize, incx: c_int, A: ClMem,
        offA: usize, lda: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(order, uplo, N)?.dense((A, offA, lda));
        call.rank_update(alpha.scalar(), vector(N, X, offx, incx), None, a)
    }
}

export! {
    /// A = alpha X Y^H + conj(alpha) Y X^H + A, for a Hermitian or real symmetric A.
    [clblasSsyr2: f32, clblasDsyr2: f64, clblasCher2: ClFloat2, clblasZher2: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, N: usize, alpha: Scalar, X: ClMem, offx: usize, incx: c_int, Y: ClMem,
        offy: usize, incy: c_int, A: ClMem, offA: usize, lda: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(order, uplo, N)?.dense((A, offA, lda));
        call.rank_update(alpha.scalar(), vector(N, X, offx, incx), Some(vector(N, Y, offy, incy)), a)
    }
}

export! {
    /// A = alpha X X^H + A, for a Hermitian or real symmetric A in packed storage.
    [clblasSspr: f32, clblasDspr: f64, clblasChpr: ClFloat2, clblasZhpr: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, N: usize, alpha: Real, X: ClMem, offx: usize, incx: c_int, A: ClMem,
        offA: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(order, uplo, N)?.packed(A, offA);
        call.rank_update(alpha.scalar(), vector(N, X, offx, incx), None, a)
    }
}

export! {
    /// A = alpha X Y^H + conj(alpha) Y X^H + A, for a Hermitian or real symmetric A in packed storage.
    [clblasSspr2: f32, clblasDspr2: f64, clblasChpr2: ClFloat2, clblasZhpr2: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, N: usize, alpha: Scalar, X: ClMem, offx: usize, incx: c_int, Y: ClMem,
        offy: usize, incy: c_int, A: ClMem, offA: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(order, uplo, N)?.packed(A, offA);
        call.rank_update(alpha.scalar(), vector(N, X, offx, incx), Some(vector(N, Y, offy, incy)), a)
    }
}
