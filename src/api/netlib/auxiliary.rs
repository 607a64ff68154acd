//! Exports the helper functions of reference BLAS, which need no device.

use super::export::*;

/// Whether two characters are the same letter. The result is as wide as any Fortran `LOGICAL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lsame_(a: *const u8, b: *const u8) -> isize {
    // SAFETY: the caller passes two characters.
    unsafe { (*a).eq_ignore_ascii_case(&*b) }.into()
}

export! {
    /// |re| + |im|.
    fn abs1
    [cblas_scabs1: Complex32, cblas_dcabs1: Complex64]
    [scabs1_: Complex32, dcabs1_: Complex64]
    (z: scalar) -> real
    |_call| Ok(Scalar::from(z.l1_norm()))
}
