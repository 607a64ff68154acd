//! clBLAS's matrix-matrix routines.

use super::*;
use crate::types::View;

/// The N x K factor of an update of `c`. A complex one may be transposed only in the way that suits `c`.
fn factor(call: &Call, c: View, order: clblasOrder, op: clblasTranspose, k: usize, stored: Stored) -> Result<View> {
    let other = if c.is_hermitian() { clblasTranspose::TRANS } else { clblasTranspose::CONJ_TRANS };
    if call.precision.is_complex() && op == other {
        return Err(Error::InvalidValue(format!("this routine does not take the transposition {}", op.0)));
    }
    operand(order, op, (c.rows, k), stored)
}

export! {
    /// C = alpha op(A) op(B) + beta C, where op(A) is M x K and op(B) is K x N.
    [clblasSgemm: f32, clblasDgemm: f64, clblasCgemm: ClFloat2, clblasZgemm: ClDouble2]
    (
        order: clblasOrder, transA: clblasTranspose, transB: clblasTranspose, M: usize, N: usize, K: usize,
        alpha: Scalar, A: ClMem, offA: usize, lda: usize, B: ClMem, offB: usize, ldb: usize, beta: Scalar, C: ClMem,
        offC: usize, ldc: usize,
    )
    |call| {
        let stored = [(A, offA, lda), (B, offB, ldb), (C, offC, ldc)];
        let [a, b, c] = gemm_operands(order, [transA, transB], [M, N, K], stored)?;
        call.gemm(alpha.scalar(), a, b, beta.scalar(), c)
    }
}

export! {
    /// B = alpha op(A) B or B = alpha B op(A), for a triangular A and an M x N B.
    [clblasStrmm: f32, clblasDtrmm: f64, clblasCtrmm: ClFloat2, clblasZtrmm: ClDouble2]
    (
        order: clblasOrder, side: clblasSide, uplo: clblasUplo, trans: clblasTranspose, diag: clblasDiag, M: usize,
        N: usize, alpha: Scalar, A: ClMem, offA: usize, lda: usize, B: ClMem, offB: usize, ldb: usize,
    )
    |call| {
        let a = StoredTriangle::triangular(order, uplo, trans, diag, order_on(side, M, N)?)?.dense((A, offA, lda));
        call.trmm(side.decode()?, alpha.scalar(), a, matrix(order, (M, N), (B, offB, ldb))?)
    }
}

export! {
    /// Solves op(A) X = alpha B or X op(A) = alpha B, overwriting the M x N matrix B with X.
    [clblasStrsm: f32, clblasDtrsm: f64, clblasCtrsm: ClFloat2, clblasZtrsm: ClDouble2]
    (
        order: clblasOrder, side: clblasSide, uplo: clblasUplo, trans: clblasTranspose, diag: clblasDiag, M: usize,
        N: usize, alpha: Scalar, A: ClMem, offA: usize, lda: usize, B: ClMem, offB: usize, ldb: usize,
    )
    |call| {
        let a = StoredTriangle::triangular(order, uplo, trans, diag, order_on(side, M, N)?)?.dense((A, offA, lda));
        call.trsm(side.decode()?, alpha.scalar(), a, matrix(order, (M, N), (B, offB, ldb))?)
    }
}

export! {
    /// C = alpha A B + beta C or C = alpha B A + beta C, for a symmetric A and an M x N C.
    [clblasSsymm: f32, clblasDsymm: f64, clblasCsymm: ClFloat2, clblasZsymm: ClDouble2]
    (
        order: clblasOrder, side: clblasSide, uplo: clblasUplo, M: usize, N: usize, alpha: Scalar, A: ClMem,
        offA: usize, lda: usize, B: ClMem, offB: usize, ldb: usize, beta: Scalar, C: ClMem, offC: usize, ldc: usize,
    )
    |call| {
        let a = StoredTriangle::symmetric(order, uplo, order_on(side, M, N)?)?.dense((A, offA, lda));
        let (b, c) = (matrix(order, (M, N), (B, offB, ldb))?, matrix(order, (M, N), (C, offC, ldc))?);
        call.symm(side.decode()?, alpha.scalar(), [a, b], beta.scalar(), c)
    }
}

export! {
    /// C = alpha A B + beta C or C = alpha B A + beta C, for a Hermitian A and an M x N C.
    [clblasChemm: ClFloat2, clblasZhemm: ClDouble2]
    (
        order: clblasOrder, side: clblasSide, uplo: clblasUplo, M: usize, N: usize, alpha: Scalar, A: ClMem,
        offA: usize, lda: usize, B: ClMem, offB: usize, ldb: usize, beta: Scalar, C: ClMem, offC: usize, ldc: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(order, uplo, order_on(side, M, N)?)?.dense((A, offA, lda));
        let (b, c) = (matrix(order, (M, N), (B, offB, ldb))?, matrix(order, (M, N), (C, offC, ldc))?);
        call.symm(side.decode()?, alpha.scalar(), [a, b], beta.scalar(), c)
    }
}

export! {
    /// C = alpha op(A) op(A)^T + beta C on one triangle, where op(A) is N x K.
    [clblasSsyrk: f32, clblasDsyrk: f64, clblasCsyrk: ClFloat2, clblasZsyrk: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, trans: clblasTranspose, N: usize, K: usize, alpha: Scalar, A: ClMem,
        offA: usize, lda: usize, beta: Scalar, C: ClMem, offC: usize, ldc: usize,
    )
    |call| {
        let c = StoredTriangle::symmetric(order, uplo, N)?.dense((C, offC, ldc));
        let a = factor(call, c, order, trans, K, (A, offA, lda))?;
        call.rank_k(alpha.scalar(), a, None, beta.scalar(), c)
    }
}

export! {
    /// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C on one triangle, where op(A) is N x K.
    [clblasSsyr2k: f32, clblasDsyr2k: f64, clblasCsyr2k: ClFloat2, clblasZsyr2k: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, trans: clblasTranspose, N: usize, K: usize, alpha: Scalar, A: ClMem,
        offA: usize, lda: usize, B: ClMem, offB: usize, ldb: usize, beta: Scalar, C: ClMem, offC: usize, ldc: usize,
    )
    |call| {
        let c = StoredTriangle::symmetric(order, uplo, N)?.dense((C, offC, ldc));
        let a = factor(call, c, order, trans, K, (A, offA, lda))?;
        let b = factor(call, c, order, trans, K, (B, offB, ldb))?;
        call.rank_k(alpha.scalar(), a, Some(b), beta.scalar(), c)
    }
}

export! {
    /// C = alpha op(A) op(A)^H + beta C on one triangle, where op(A) is N x K.
    [clblasCherk: ClFloat2, clblasZherk: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, trans: clblasTranspose, N: usize, K: usize, alpha: Real, A: ClMem,
        offA: usize, lda: usize, beta: Real, C: ClMem, offC: usize, ldc: usize,
    )
    |call| {
        let c = StoredTriangle::hermitian(order, uplo, N)?.dense((C, offC, ldc));
        let a = factor(call, c, order, trans, K, (A, offA, lda))?;
        call.rank_k(alpha.scalar(), a, None, beta.scalar(), c)
    }
}

export! {
    /// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C on one triangle, where op(A) is N x K.
    [clblasCher2k: ClFloat2, clblasZher2k: ClDouble2]
    (
        order: clblasOrder, uplo: clblasUplo, trans: clblasTranspose, N: usize, K: usize, alpha: Scalar, A: ClMem,
        offA: usize, lda: usize, B: ClMem, offB: usize, ldb: usize, beta: Real, C: ClMem, offC: usize, ldc: usize,
    )
    |call| {
        let c = StoredTriangle::hermitian(order, uplo, N)?.dense((C, offC, ldc));
        let a = factor(call, c, order, trans, K, (A, offA, lda))?;
        let b = factor(call, c, order, trans, K, (B, offB, ldb))?;
        call.rank_k(alpha.scalar(), a, Some(b), beta.scalar(), c)
    }
}
