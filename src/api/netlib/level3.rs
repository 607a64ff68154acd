//! Exports the matrix-matrix routines.

use super::arguments::{Array, Step};
use super::export::*;
use crate::api::c_types::Operation;
use crate::api::operands::{StoredTriangle, matrix, operand, order_on};
use crate::offload::HostMatrix;
use crate::types::Layout;

fn general(layout: Layout, op: Operation, shape: (usize, usize), array: Array, ld: Step) -> Outcome<HostMatrix> {
    array.matrix(ld, |stored| operand(layout, op, shape, stored))
}

fn plain(layout: Layout, shape: (usize, usize), array: Array, ld: Step) -> Outcome<HostMatrix> {
    array.matrix(ld, |stored| matrix(layout, shape, stored))
}

export! {
    /// C = alpha op(A) op(B) + beta C, where C is m x n.
    fn gemm
    [cblas_sgemm: f32, cblas_dgemm: f64, cblas_cgemm: Complex32, cblas_zgemm: Complex64]
    [sgemm_: f32, dgemm_: f64, cgemm_: Complex32, zgemm_: Complex64]
    in layout (
        op_a: operation, op_b: operation, m: size, n: size, k: size, alpha: scalar, a: input, a_ld: step, b: input,
        b_ld: step, beta: scalar, c: output, c_ld: step,
    ) -> nothing sized by (m, n, k)
    |call| {
        let factors = [general(layout, op_a, (m, k), a, a_ld)?, general(layout, op_b, (k, n), b, b_ld)?];
        call.gemm(alpha, factors, beta, plain(layout, (m, n), c, c_ld)?)
    }
}

export! {
    /// C = alpha op(A) op(B) + beta C on one triangle, where op(A) is n x k.
    fn gemmt
    [
        cblas_sgemmtr: f32, cblas_dgemmtr: f64, cblas_cgemmtr: Complex32, cblas_zgemmtr: Complex64,
        cblas_sgemmt: f32, cblas_dgemmt: f64, cblas_cgemmt: Complex32, cblas_zgemmt: Complex64
    ]
    [
        sgemmtr_: f32, dgemmtr_: f64, cgemmtr_: Complex32, zgemmtr_: Complex64,
        sgemmt_: f32, dgemmt_: f64, cgemmt_: Complex32, zgemmt_: Complex64
    ]
    in layout (
        triangle: triangle, op_a: operation, op_b: operation, n: size, k: size, alpha: scalar, a: input, a_ld: step,
        b: input, b_ld: step, beta: scalar, c: output, c_ld: step,
    ) -> nothing sized by (n, n, k)
    |call| {
        let factors = [general(layout, op_a, (n, k), a, a_ld)?, general(layout, op_b, (k, n), b, b_ld)?];
        let c = c.matrix(c_ld, |c| Ok(StoredTriangle::symmetric(layout, triangle, n)?.dense(c)))?;
        call.gemm(alpha, factors, beta, c)
    }
}

export! {
    /// C = alpha A B + beta C or alpha B A + beta C, for a symmetric A.
    fn symm
    [cblas_ssymm: f32, cblas_dsymm: f64, cblas_csymm: Complex32, cblas_zsymm: Complex64]
    [ssymm_: f32, dsymm_: f64, csymm_: Complex32, zsymm_: Complex64]
    in layout (
        side: side, triangle: triangle, m: size, n: size, alpha: scalar, a: input, a_ld: step, b: input, b_ld: step,
        beta: scalar, c: output, c_ld: step,
    ) -> nothing sized by (m, n)
    |call| {
        let a = a.matrix(a_ld, |a| Ok(StoredTriangle::symmetric(layout, triangle, order_on(side, m, n)?)?.dense(a)))?;
        call.symm(side, alpha, [a, plain(layout, (m, n), b, b_ld)?], beta, plain(layout, (m, n), c, c_ld)?)
    }
}

export! {
    /// C = alpha A B + beta C or alpha B A + beta C, for a Hermitian A.
    fn hemm
    [cblas_chemm: Complex32, cblas_zhemm: Complex64]
    [chemm_: Complex32, zhemm_: Complex64]
    in layout (
        side: side, triangle: triangle, m: size, n: size, alpha: scalar, a: input, a_ld: step, b: input, b_ld: step,
        beta: scalar, c: output, c_ld: step,
    ) -> nothing sized by (m, n)
    |call| {
        let a = a.matrix(a_ld, |a| Ok(StoredTriangle::hermitian(layout, triangle, order_on(side, m, n)?)?.dense(a)))?;
        call.symm(side, alpha, [a, plain(layout, (m, n), b, b_ld)?], beta, plain(layout, (m, n), c, c_ld)?)
    }
}

export! {
    /// C = alpha op(A) op(A)^T + beta C on one triangle, where op(A) is n x k.
    fn syrk
    [cblas_ssyrk: f32, cblas_dsyrk: f64, cblas_csyrk: Complex32, cblas_zsyrk: Complex64]
    [ssyrk_: f32, dsyrk_: f64, csyrk_: Complex32, zsyrk_: Complex64]
    in layout (
        triangle: triangle, op: transposition, n: size, k: size, alpha: scalar, a: input, a_ld: step, beta: scalar,
        c: output, c_ld: step,
    ) -> nothing sized by (n, n, k)
    |call| {
        let a = general(layout, op, (n, k), a, a_ld)?;
        let c = c.matrix(c_ld, |c| Ok(StoredTriangle::symmetric(layout, triangle, n)?.dense(c)))?;
        call.rank_k(alpha, a, None, beta, c)
    }
}

export! {
    /// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C on one triangle, where op(A) is n x k.
    fn syr2k
    [cblas_ssyr2k: f32, cblas_dsyr2k: f64, cblas_csyr2k: Complex32, cblas_zsyr2k: Complex64]
    [ssyr2k_: f32, dsyr2k_: f64, csyr2k_: Complex32, zsyr2k_: Complex64]
    in layout (
        triangle: triangle, op: transposition, n: size, k: size, alpha: scalar, a: input, a_ld: step, b: input,
        b_ld: step, beta: scalar, c: output, c_ld: step,
    ) -> nothing sized by (n, n, k)
    |call| {
        let (a, b) = (general(layout, op, (n, k), a, a_ld)?, general(layout, op, (n, k), b, b_ld)?);
        let c = c.matrix(c_ld, |c| Ok(StoredTriangle::symmetric(layout, triangle, n)?.dense(c)))?;
        call.rank_k(alpha, a, Some(b), beta, c)
    }
}

export! {
    /// C = alpha op(A) op(A)^H + beta C on one triangle, where op(A) is n x k.
    fn herk
    [cblas_cherk: Complex32, cblas_zherk: Complex64]
    [cherk_: Complex32, zherk_: Complex64]
    in layout (
        triangle: triangle, op: adjunction, n: size, k: size, alpha: real, a: input, a_ld: step, beta: real, c: output,
        c_ld: step,
    ) -> nothing sized by (n, n, k)
    |call| {
        let a = general(layout, op, (n, k), a, a_ld)?;
        let c = c.matrix(c_ld, |c| Ok(StoredTriangle::hermitian(layout, triangle, n)?.dense(c)))?;
        call.rank_k(alpha, a, None, beta, c)
    }
}

export! {
    /// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C on one triangle, where op(A) is n x k.
    fn her2k
    [cblas_cher2k: Complex32, cblas_zher2k: Complex64]
    [cher2k_: Complex32, zher2k_: Complex64]
    in layout (
        triangle: triangle, op: adjunction, n: size, k: size, alpha: scalar, a: input, a_ld: step, b: input, b_ld: step,
        beta: real, c: output, c_ld: step,
    ) -> nothing sized by (n, n, k)
    |call| {
        let (a, b) = (general(layout, op, (n, k), a, a_ld)?, general(layout, op, (n, k), b, b_ld)?);
        let c = c.matrix(c_ld, |c| Ok(StoredTriangle::hermitian(layout, triangle, n)?.dense(c)))?;
        call.rank_k(alpha, a, Some(b), beta, c)
    }
}

export! {
    /// B = alpha op(A) B or alpha B op(A), for a triangular A.
    fn trmm
    [cblas_strmm: f32, cblas_dtrmm: f64, cblas_ctrmm: Complex32, cblas_ztrmm: Complex64]
    [strmm_: f32, dtrmm_: f64, ctrmm_: Complex32, ztrmm_: Complex64]
    in layout (
        side: side, triangle: triangle, op: operation, diagonal: diagonal, m: size, n: size, alpha: scalar, a: input,
        a_ld: step, b: output, b_ld: step,
    ) -> nothing sized by (m, n)
    |call| {
        let a = a.matrix(a_ld, |a| Ok(StoredTriangle::triangular(layout, triangle, op, diagonal, order_on(side, m, n)?)?.dense(a)))?;
        call.trmm(side, alpha, a, plain(layout, (m, n), b, b_ld)?)
    }
}

export! {
    /// Solves op(A) X = alpha B or X op(A) = alpha B for a triangular A, and leaves X in B.
    fn trsm
    [cblas_strsm: f32, cblas_dtrsm: f64, cblas_ctrsm: Complex32, cblas_ztrsm: Complex64]
    [strsm_: f32, dtrsm_: f64, ctrsm_: Complex32, ztrsm_: Complex64]
    in layout (
        side: side, triangle: triangle, op: operation, diagonal: diagonal, m: size, n: size, alpha: scalar, a: input,
        a_ld: step, b: output, b_ld: step,
    ) -> nothing sized by (m, n)
    |call| {
        let a = a.matrix(a_ld, |a| Ok(StoredTriangle::triangular(layout, triangle, op, diagonal, order_on(side, m, n)?)?.dense(a)))?;
        call.trsm(side, alpha, a, plain(layout, (m, n), b, b_ld)?)
    }
}
