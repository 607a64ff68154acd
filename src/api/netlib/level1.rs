//! Exports the level-1 routines that change vectors.

use super::export::*;
use crate::blas::Call;
use crate::offload::Access;
use crate::offload::Access::{Read, Update, Write};
use crate::offload::HostVector;
use crate::types::{Result, VectorView};

/// Runs a routine on vectors, unless the first is empty.
pub fn on_vectors<const N: usize>(
    call: &mut HostCall,
    vectors: [HostVector; N],
    access: [Access; N],
    routine: impl FnOnce(&mut Call, [VectorView; N]) -> Result<()>,
) -> Outcome {
    if vectors[0].len == 0 {
        return Ok(());
    }
    call.run(|device| {
        let views: Vec<VectorView> =
            (0..N).map(|index| device.vector(vectors[index], access[index])).collect::<Result<_>>()?;
        device.compute(|call| routine(call, std::array::from_fn(|index| views[index])))
    })
}

fn scale(call: &mut HostCall, alpha: Scalar, x: HostVector, increment: isize) -> Outcome {
    if increment <= 0 { Ok(()) } else { on_vectors(call, [x], [Update], |call, [x]| call.scal(alpha, x)) }
}

export! {
    /// Makes the rotation (c, s) that takes (a, b) to (r, 0), and leaves r in a.
    fn rotg
    [cblas_srotg: f32, cblas_drotg: f64, cblas_crotg: Complex32, cblas_zrotg: Complex64]
    [srotg_: f32, drotg_: f64, crotg_: Complex32, zrotg_: Complex64]
    (a: output, b: output, c: real_output, s: output) -> nothing
    |call| {
        let access = [Update, if call.precision.is_complex() { Read } else { Update }, Write, Write];
        on_vectors(call, [a, b, c, s].map(|slot| slot.adjacent(1)), access, |call, slots| call.rotg(slots))
    }
}

export! {
    /// Makes the five parameters of the modified rotation that zeroes the second part of (sqrt(d1) x1, sqrt(d2) y1).
    fn rotmg
    [cblas_srotmg: f32, cblas_drotmg: f64]
    [srotmg_: f32, drotmg_: f64]
    (d1: output, d2: output, x1: output, y1: scalar, parameters: output) -> nothing
    |call| {
        let mut y1 = call.precision.encode(y1);
        // SAFETY: `y1` holds one element and outlives the call.
        let y1 = unsafe { HostVector::new(y1.as_mut_ptr(), call.precision.bytes(), 1, 1) };
        let slots = [d1.adjacent(1), d2.adjacent(1), x1.adjacent(1), y1, parameters.adjacent(5)];
        on_vectors(call, slots, [Update, Update, Update, Read, Update], |call, slots| call.rotmg(slots))
    }
}

export! {
    /// (x, y) = (cos x + sin y, cos y - sin x).
    fn rot
    [cblas_srot: f32, cblas_drot: f64, cblas_csrot: Complex32, cblas_zdrot: Complex64]
    [srot_: f32, drot_: f64, csrot_: Complex32, zdrot_: Complex64]
    (n: count, x: output, x_inc: step, y: output, y_inc: step, cos: real, sin: real) -> nothing
    |call| {
        let vectors = [x.vector(n, x_inc), y.vector(n, y_inc)];
        on_vectors(call, vectors, [Update; 2], |call, [x, y]| call.rot(x, y, cos, sin))
    }
}

export! {
    /// Applies a modified rotation to x and y.
    fn rotm
    [cblas_srotm: f32, cblas_drotm: f64]
    [srotm_: f32, drotm_: f64]
    (n: count, x: output, x_inc: step, y: output, y_inc: step, parameters: output) -> nothing
    |call| {
        let vectors = [x.vector(n, x_inc), y.vector(n, y_inc), parameters.adjacent(5)];
        on_vectors(call, vectors, [Update, Update, Read], |call, [x, y, parameters]| call.rotm(x, y, parameters))
    }
}

export! {
    /// Exchanges x and y.
    fn swap
    [cblas_sswap: f32, cblas_dswap: f64, cblas_cswap: Complex32, cblas_zswap: Complex64]
    [sswap_: f32, dswap_: f64, cswap_: Complex32, zswap_: Complex64]
    (n: count, x: output, x_inc: step, y: output, y_inc: step) -> nothing
    |call| on_vectors(call, [x.vector(n, x_inc), y.vector(n, y_inc)], [Update; 2], |call, [x, y]| call.swap(x, y))
}

export! {
    /// x = alpha x.
    fn scal
    [cblas_sscal: f32, cblas_dscal: f64, cblas_cscal: Complex32, cblas_zscal: Complex64]
    [sscal_: f32, dscal_: f64, cscal_: Complex32, zscal_: Complex64]
    (n: count, alpha: scalar, x: output, x_inc: step) -> nothing
    |call| scale(call, alpha, x.vector(n, x_inc), x_inc.value)
}

export! {
    /// x = alpha x, for a real alpha.
    fn real_scal
    [cblas_csscal: Complex32, cblas_zdscal: Complex64]
    [csscal_: Complex32, zdscal_: Complex64]
    (n: count, alpha: real, x: output, x_inc: step) -> nothing
    |call| scale(call, alpha, x.vector(n, x_inc), x_inc.value)
}

export! {
    /// y = x.
    fn copy
    [cblas_scopy: f32, cblas_dcopy: f64, cblas_ccopy: Complex32, cblas_zcopy: Complex64]
    [scopy_: f32, dcopy_: f64, ccopy_: Complex32, zcopy_: Complex64]
    (n: count, x: input, x_inc: step, y: output, y_inc: step) -> nothing
    |call| on_vectors(call, [x.vector(n, x_inc), y.vector(n, y_inc)], [Read, Write], |call, [x, y]| call.copy(x, y))
}

export! {
    /// y = alpha x + y.
    fn axpy
    [cblas_saxpy: f32, cblas_daxpy: f64, cblas_caxpy: Complex32, cblas_zaxpy: Complex64]
    [saxpy_: f32, daxpy_: f64, caxpy_: Complex32, zaxpy_: Complex64]
    (n: count, alpha: scalar, x: input, x_inc: step, y: output, y_inc: step) -> nothing
    |call| {
        let n = if alpha == Scalar::ZERO { 0 } else { n };
        on_vectors(call, [x.vector(n, x_inc), y.vector(n, y_inc)], [Read, Update], |call, [x, y]| call.axpy(alpha, x, y))
    }
}
