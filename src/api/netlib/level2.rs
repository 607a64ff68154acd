//! Exports the matrix-vector routines.

use super::arguments::{Array, Step};
use super::export::*;
use crate::api::c_types::ClMem;
use crate::api::operands::{StoredTriangle, applied, matrix};
use crate::blas::Call;
use crate::offload::Access;
use crate::offload::Access::{Read, Update};
use crate::offload::{HostMatrix, HostVector, Stop};
use crate::types::{Result, Storage, VectorView, View};

/// A vector and its increment.
type Strided = (Array, Step);

fn vector(len: usize, (array, increment): Strided) -> Outcome<HostVector> {
    Ok(array.vector(len, increment.nonzero()?))
}

fn packed(array: Array, triangle: Result<StoredTriangle>) -> Outcome<HostMatrix> {
    Ok(array.holding(triangle.map_err(Stop::Failed)?.packed(ClMem(std::ptr::null_mut()), 0)))
}

fn matvec(call: &mut HostCall, alpha: Scalar, a: HostMatrix, x: Strided, beta: Scalar, y: Strided) -> Outcome {
    let (x, y) = (vector(a.view().cols, x)?, vector(a.view().rows, y)?);
    if a.view().is_empty() || (alpha == Scalar::ZERO && beta == Scalar::ONE) {
        return Ok(());
    }
    let (input, output) = (Access::input(alpha != Scalar::ZERO), Access::output(beta != Scalar::ZERO));
    call.run(|device| {
        let (a, x, y) = (device.matrix(a, input)?, device.vector(x, input)?, device.vector(y, output)?);
        device.compute(|call| call.matvec(alpha, a, x, beta, y))
    })
}

fn in_place(
    call: &mut HostCall,
    a: HostMatrix,
    x: Strided,
    routine: fn(&mut Call, View, VectorView) -> Result<()>,
) -> Outcome {
    let x = vector(a.view().rows, x)?;
    if x.len == 0 {
        return Ok(());
    }
    call.run(|device| {
        let (a, x) = (device.matrix(a, Read)?, device.vector(x, Update)?);
        device.compute(|call| routine(call, a, x))
    })
}

/// `y` comes with whether it is conjugated.
fn rank_update(
    call: &mut HostCall,
    alpha: Scalar,
    x: HostVector,
    y: Option<(HostVector, bool)>,
    a: HostMatrix,
) -> Outcome {
    if a.view().is_empty() || alpha == Scalar::ZERO {
        return Ok(());
    }
    call.run(|device| {
        let y = y.map(|(y, conjugate)| device.vector(y, Read).map(|y| y.conjugated_if(conjugate))).transpose()?;
        let (x, a) = (device.vector(x, Read)?, device.matrix(a, Update)?);
        device.compute(|call| call.rank_update(alpha, x, y, a))
    })
}

export! {
    /// y = alpha op(A) x + beta y, where A is m x n.
    fn gemv
    [cblas_sgemv: f32, cblas_dgemv: f64, cblas_cgemv: Complex32, cblas_zgemv: Complex64]
    [sgemv_: f32, dgemv_: f64, cgemv_: Complex32, zgemv_: Complex64]
    in layout (
        op: operation, m: size, n: size, alpha: scalar, a: input, a_ld: step, x: input, x_inc: step, beta: scalar,
        y: output, y_inc: step,
    ) -> nothing
    |call| {
        let a = a.matrix(a_ld, |a| applied(op, matrix(layout, (m, n), a)?))?;
        matvec(call, alpha, a, (x, x_inc), beta, (y, y_inc))
    }
}

export! {
    /// y = alpha op(A) x + beta y, where A is m x n with kl diagonals below the main one and ku above.
    fn gbmv
    [cblas_sgbmv: f32, cblas_dgbmv: f64, cblas_cgbmv: Complex32, cblas_zgbmv: Complex64]
    [sgbmv_: f32, dgbmv_: f64, cgbmv_: Complex32, zgbmv_: Complex64]
    in layout (
        op: operation, m: size, n: size, kl: size, ku: size, alpha: scalar, a: input, a_ld: step, x: input, x_inc: step,
        beta: scalar, y: output, y_inc: step,
    ) -> nothing
    |call| {
        let band = Storage::Band { below: kl, above: ku };
        let a = a.matrix(a_ld, |a| applied(op, matrix(layout, (m, n), a)?.with_storage(band)))?;
        matvec(call, alpha, a, (x, x_inc), beta, (y, y_inc))
    }
}

export! {
    /// y = alpha A x + beta y, for a Hermitian or real symmetric A.
    fn hemv
    [cblas_ssymv: f32, cblas_dsymv: f64, cblas_chemv: Complex32, cblas_zhemv: Complex64]
    [ssymv_: f32, dsymv_: f64, chemv_: Complex32, zhemv_: Complex64]
    in layout (
        triangle: triangle, n: size, alpha: scalar, a: input, a_ld: step, x: input, x_inc: step, beta: scalar,
        y: output, y_inc: step,
    ) -> nothing
    |call| {
        let a = a.matrix(a_ld, |a| Ok(StoredTriangle::hermitian(layout, triangle, n)?.dense(a)))?;
        matvec(call, alpha, a, (x, x_inc), beta, (y, y_inc))
    }
}

export! {
    /// y = alpha A x + beta y, for a Hermitian or real symmetric A with k diagonals beside the main one.
    fn hbmv
    [cblas_ssbmv: f32, cblas_dsbmv: f64, cblas_chbmv: Complex32, cblas_zhbmv: Complex64]
    [ssbmv_: f32, dsbmv_: f64, chbmv_: Complex32, zhbmv_: Complex64]
    in layout (
        triangle: triangle, n: size, k: size, alpha: scalar, a: input, a_ld: step, x: input, x_inc: step, beta: scalar,
        y: output, y_inc: step,
    ) -> nothing
    |call| {
        let a = a.matrix(a_ld, |a| Ok(StoredTriangle::hermitian(layout, triangle, n)?.banded(k, a)))?;
        matvec(call, alpha, a, (x, x_inc), beta, (y, y_inc))
    }
}

export! {
    /// y = alpha A x + beta y, for a Hermitian or real symmetric A in packed storage.
    fn hpmv
    [cblas_sspmv: f32, cblas_dspmv: f64, cblas_chpmv: Complex32, cblas_zhpmv: Complex64]
    [sspmv_: f32, dspmv_: f64, chpmv_: Complex32, zhpmv_: Complex64]
    in layout (
        triangle: triangle, n: size, alpha: scalar, a: input, x: input, x_inc: step, beta: scalar, y: output,
        y_inc: step,
    ) -> nothing
    |call| {
        let a = packed(a, StoredTriangle::hermitian(layout, triangle, n))?;
        matvec(call, alpha, a, (x, x_inc), beta, (y, y_inc))
    }
}

export! {
    /// x = op(A) x, for a triangular A.
    fn trmv
    [cblas_strmv: f32, cblas_dtrmv: f64, cblas_ctrmv: Complex32, cblas_ztrmv: Complex64]
    [strmv_: f32, dtrmv_: f64, ctrmv_: Complex32, ztrmv_: Complex64]
    in layout (
        triangle: triangle, op: operation, diagonal: diagonal, n: size, a: input, a_ld: step, x: output, x_inc: step,
    ) -> nothing
    |call| {
        let a = a.matrix(a_ld, |a| Ok(StoredTriangle::triangular(layout, triangle, op, diagonal, n)?.dense(a)))?;
        in_place(call, a, (x, x_inc), |call, a, x| call.trmv(a, x))
    }
}

export! {
    /// x = op(A) x, for a triangular A with k diagonals beside the main one.
    fn tbmv
    [cblas_stbmv: f32, cblas_dtbmv: f64, cblas_ctbmv: Complex32, cblas_ztbmv: Complex64]
    [stbmv_: f32, dtbmv_: f64, ctbmv_: Complex32, ztbmv_: Complex64]
    in layout (
        triangle: triangle, op: operation, diagonal: diagonal, n: size, k: size, a: input, a_ld: step, x: output,
        x_inc: step,
    ) -> nothing
    |call| {
        let a = a.matrix(a_ld, |a| Ok(StoredTriangle::triangular(layout, triangle, op, diagonal, n)?.banded(k, a)))?;
        in_place(call, a, (x, x_inc), |call, a, x| call.trmv(a, x))
    }
}

export! {
    /// x = op(A) x, for a triangular A in packed storage.
    fn tpmv
    [cblas_stpmv: f32, cblas_dtpmv: f64, cblas_ctpmv: Complex32, cblas_ztpmv: Complex64]
    [stpmv_: f32, dtpmv_: f64, ctpmv_: Complex32, ztpmv_: Complex64]
    in layout (
        triangle: triangle, op: operation, diagonal: diagonal, n: size, a: input, x: output, x_inc: step,
    ) -> nothing
    |call| {
        let a = packed(a, StoredTriangle::triangular(layout, triangle, op, diagonal, n))?;
        in_place(call, a, (x, x_inc), |call, a, x| call.trmv(a, x))
    }
}

export! {
    /// Solves op(A) y = x and leaves y in x, for a triangular A.
    fn trsv
    [cblas_strsv: f32, cblas_dtrsv: f64, cblas_ctrsv: Complex32, cblas_ztrsv: Complex64]
    [strsv_: f32, dtrsv_: f64, ctrsv_: Complex32, ztrsv_: Complex64]
    in layout (
        triangle: triangle, op: operation, diagonal: diagonal, n: size, a: input, a_ld: step, x: output, x_inc: step,
    ) -> nothing
    |call| {
        let a = a.matrix(a_ld, |a| Ok(StoredTriangle::triangular(layout, triangle, op, diagonal, n)?.dense(a)))?;
        in_place(call, a, (x, x_inc), |call, a, x| call.trsv(a, x))
    }
}

export! {
    /// Solves op(A) y = x and leaves y in x, for a triangular A with k diagonals beside the main one.
    fn tbsv
    [cblas_stbsv: f32, cblas_dtbsv: f64, cblas_ctbsv: Complex32, cblas_ztbsv: Complex64]
    [stbsv_: f32, dtbsv_: f64, ctbsv_: Complex32, ztbsv_: Complex64]
    in layout (
        triangle: triangle, op: operation, diagonal: diagonal, n: size, k: size, a: input, a_ld: step, x: output,
        x_inc: step,
    ) -> nothing
    |call| {
        let a = a.matrix(a_ld, |a| Ok(StoredTriangle::triangular(layout, triangle, op, diagonal, n)?.banded(k, a)))?;
        in_place(call, a, (x, x_inc), |call, a, x| call.trsv(a, x))
    }
}

export! {
    /// Solves op(A) y = x and leaves y in x, for a triangular A in packed storage.
    fn tpsv
    [cblas_stpsv: f32, cblas_dtpsv: f64, cblas_ctpsv: Complex32, cblas_ztpsv: Complex64]
    [stpsv_: f32, dtpsv_: f64, ctpsv_: Complex32, ztpsv_: Complex64]
    in layout (
        triangle: triangle, op: operation, diagonal: diagonal, n: size, a: input, x: output, x_inc: step,
    ) -> nothing
    |call| {
        let a = packed(a, StoredTriangle::triangular(layout, triangle, op, diagonal, n))?;
        in_place(call, a, (x, x_inc), |call, a, x| call.trsv(a, x))
    }
}

export! {
    /// A = alpha x y^T + A, where A is m x n.
    fn ger
    [cblas_sger: f32, cblas_dger: f64, cblas_cgeru: Complex32, cblas_zgeru: Complex64]
    [sger_: f32, dger_: f64, cgeru_: Complex32, zgeru_: Complex64]
    in layout (
        m: size, n: size, alpha: scalar, x: input, x_inc: step, y: input, y_inc: step, a: output, a_ld: step,
    ) -> nothing
    |call| {
        let (x, y) = (vector(m, (x, x_inc))?, vector(n, (y, y_inc))?);
        rank_update(call, alpha, x, Some((y, false)), a.matrix(a_ld, |a| matrix(layout, (m, n), a))?)
    }
}

export! {
    /// A = alpha x conj(y)^T + A, where A is m x n.
    fn gerc
    [cblas_cgerc: Complex32, cblas_zgerc: Complex64]
    [cgerc_: Complex32, zgerc_: Complex64]
    in layout (
        m: size, n: size, alpha: scalar, x: input, x_inc: step, y: input, y_inc: step, a: output, a_ld: step,
    ) -> nothing
    |call| {
        let (x, y) = (vector(m, (x, x_inc))?, vector(n, (y, y_inc))?);
        rank_update(call, alpha, x, Some((y, true)), a.matrix(a_ld, |a| matrix(layout, (m, n), a))?)
    }
}

export! {
    /// A = alpha x x^H + A, for a Hermitian or real symmetric A.
    fn her
    [cblas_ssyr: f32, cblas_dsyr: f64, cblas_cher: Complex32, cblas_zher: Complex64]
    [ssyr_: f32, dsyr_: f64, cher_: Complex32, zher_: Complex64]
    in layout (triangle: triangle, n: size, alpha: real, x: input, x_inc: step, a: output, a_ld: step) -> nothing
    |call| {
        let x = vector(n, (x, x_inc))?;
        rank_update(call, alpha, x, None, a.matrix(a_ld, |a| Ok(StoredTriangle::hermitian(layout, triangle, n)?.dense(a)))?)
    }
}

export! {
    /// A = alpha x y^H + conj(alpha) y x^H + A, for a Hermitian or real symmetric A.
    fn her2
    [cblas_ssyr2: f32, cblas_dsyr2: f64, cblas_cher2: Complex32, cblas_zher2: Complex64]
    [ssyr2_: f32, dsyr2_: f64, cher2_: Complex32, zher2_: Complex64]
    in layout (
        triangle: triangle, n: size, alpha: scalar, x: input, x_inc: step, y: input, y_inc: step, a: output, a_ld: step,
    ) -> nothing
    |call| {
        let (x, y) = (vector(n, (x, x_inc))?, vector(n, (y, y_inc))?);
        let a = a.matrix(a_ld, |a| Ok(StoredTriangle::hermitian(layout, triangle, n)?.dense(a)))?;
        rank_update(call, alpha, x, Some((y, false)), a)
    }
}

export! {
    /// A = alpha x x^H + A, for a Hermitian or real symmetric A in packed storage.
    fn hpr
    [cblas_sspr: f32, cblas_dspr: f64, cblas_chpr: Complex32, cblas_zhpr: Complex64]
    [sspr_: f32, dspr_: f64, chpr_: Complex32, zhpr_: Complex64]
    in layout (triangle: triangle, n: size, alpha: real, x: input, x_inc: step, a: output) -> nothing
    |call| {
        let x = vector(n, (x, x_inc))?;
        rank_update(call, alpha, x, None, packed(a, StoredTriangle::hermitian(layout, triangle, n))?)
    }
}

export! {
    /// A = alpha x y^H + conj(alpha) y x^H + A, for a Hermitian or real symmetric A in packed storage.
    fn hpr2
    [cblas_sspr2: f32, cblas_dspr2: f64, cblas_chpr2: Complex32, cblas_zhpr2: Complex64]
    [sspr2_: f32, dspr2_: f64, chpr2_: Complex32, zhpr2_: Complex64]
    in layout (
        triangle: triangle, n: size, alpha: scalar, x: input, x_inc: step, y: input, y_inc: step, a: output,
    ) -> nothing
    |call| {
        let (x, y) = (vector(n, (x, x_inc))?, vector(n, (y, y_inc))?);
        let a = packed(a, StoredTriangle::hermitian(layout, triangle, n))?;
        rank_update(call, alpha, x, Some((y, false)), a)
    }
}
