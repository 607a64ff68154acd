//! CLBlast's matrix-matrix routines.

use super::operands::{Stored, StoredTriangle, gemm_operands, matrix, operand, order_on};
use super::*;
use crate::types::{Error, View};

/// The n x k factor of an update of `c`. As in CLBlast, either transposition means the one that suits `c`.
fn factor(c: View, layout: CLBlastLayout, op: CLBlastTranspose, k: usize, stored: Stored) -> Result<View> {
    let conjugate = c.is_hermitian() && op != CLBlastTranspose::NO;
    Ok(View { conjugate, ..operand(layout, op, (c.rows, k), stored)? })
}

export! {
    /// C = alpha op(A) op(B) + beta C, where op(A) is m x k and op(B) is k x n.
    [CLBlastSgemm: f32, CLBlastDgemm: f64, CLBlastCgemm: ClFloat2, CLBlastZgemm: ClDouble2, CLBlastHgemm: ClHalf]
    (
        layout: CLBlastLayout, a_transpose: CLBlastTranspose, b_transpose: CLBlastTranspose, m: usize, n: usize,
        k: usize, alpha: Scalar, a_buffer: ClMem, a_offset: usize, a_ld: usize, b_buffer: ClMem, b_offset: usize,
        b_ld: usize, beta: Scalar, c_buffer: ClMem, c_offset: usize, c_ld: usize,
    )
    |call| {
        let stored = [(a_buffer, a_offset, a_ld), (b_buffer, b_offset, b_ld), (c_buffer, c_offset, c_ld)];
        let [a, b, c] = gemm_operands(layout, [a_transpose, b_transpose], [m, n, k], stored)?;
        call.gemm(alpha.scalar(), a, b, beta.scalar(), c)
    }
}

export! {
    /// C = alpha A B + beta C or C = alpha B A + beta C, for a symmetric A and an m x n C.
    [CLBlastSsymm: f32, CLBlastDsymm: f64, CLBlastCsymm: ClFloat2, CLBlastZsymm: ClDouble2, CLBlastHsymm: ClHalf]
    (
        layout: CLBlastLayout, side: CLBlastSide, triangle: CLBlastTriangle, m: usize, n: usize, alpha: Scalar,
        a_buffer: ClMem, a_offset: usize, a_ld: usize, b_buffer: ClMem, b_offset: usize, b_ld: usize, beta: Scalar,
        c_buffer: ClMem, c_offset: usize, c_ld: usize,
    )
    |call| {
        let a = StoredTriangle::symmetric(layout, triangle, order_on(side, m, n)?)?.dense((a_buffer, a_offset, a_ld));
        let b = matrix(layout, (m, n), (b_buffer, b_offset, b_ld))?;
        let c = matrix(layout, (m, n), (c_buffer, c_offset, c_ld))?;
        call.symm(side.decode()?, alpha.scalar(), [a, b], beta.scalar(), c)
    }
}

export! {
    /// C = alpha A B + beta C or C = alpha B A + beta C, for a Hermitian A and an m x n C.
    [CLBlastChemm: ClFloat2, CLBlastZhemm: ClDouble2]
    (
        layout: CLBlastLayout, side: CLBlastSide, triangle: CLBlastTriangle, m: usize, n: usize, alpha: Scalar,
        a_buffer: ClMem, a_offset: usize, a_ld: usize, b_buffer: ClMem, b_offset: usize, b_ld: usize, beta: Scalar,
        c_buffer: ClMem, c_offset: usize, c_ld: usize,
    )
    |call| {
        let a = StoredTriangle::hermitian(layout, triangle, order_on(side, m, n)?)?.dense((a_buffer, a_offset, a_ld));
        let b = matrix(layout, (m, n), (b_buffer, b_offset, b_ld))?;
        let c = matrix(layout, (m, n), (c_buffer, c_offset, c_ld))?;
        call.symm(side.decode()?, alpha.scalar(), [a, b], beta.scalar(), c)
    }
}

export! {
    /// C = alpha op(A) op(A)^T + beta C on one triangle, where op(A) is n x k.
    [CLBlastSsyrk: f32, CLBlastDsyrk: f64, CLBlastCsyrk: ClFloat2, CLBlastZsyrk: ClDouble2, CLBlastHsyrk: ClHalf]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, a_transpose: CLBlastTranspose, n: usize, k: usize,
        alpha: Scalar, a_buffer: ClMem, a_offset: usize, a_ld: usize, beta: Scalar, c_buffer: ClMem, c_offset: usize,
        c_ld: usize,
    )
    |call| {
        let c = StoredTriangle::symmetric(layout, triangle, n)?.dense((c_buffer, c_offset, c_ld));
        let a = factor(c, layout, a_transpose, k, (a_buffer, a_offset, a_ld))?;
        call.rank_k(alpha.scalar(), a, None, beta.scalar(), c)
    }
}

export! {
    /// C = alpha op(A) op(A)^H + beta C on one triangle, where op(A) is n x k.
    [CLBlastCherk: ClFloat2, CLBlastZherk: ClDouble2]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, a_transpose: CLBlastTranspose, n: usize, k: usize,
        alpha: Real, a_buffer: ClMem, a_offset: usize, a_ld: usize, beta: Real, c_buffer: ClMem, c_offset: usize,
        c_ld: usize,
    )
    |call| {
        let c = StoredTriangle::hermitian(layout, triangle, n)?.dense((c_buffer, c_offset, c_ld));
        let a = factor(c, layout, a_transpose, k, (a_buffer, a_offset, a_ld))?;
        call.rank_k(alpha.scalar(), a, None, beta.scalar(), c)
    }
}

export! {
    /// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C on one triangle, where op(A) is n x k.
    [CLBlastSsyr2k: f32, CLBlastDsyr2k: f64, CLBlastCsyr2k: ClFloat2, CLBlastZsyr2k: ClDouble2, CLBlastHsyr2k: ClHalf]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, ab_transpose: CLBlastTranspose, n: usize, k: usize,
        alpha: Scalar, a_buffer: ClMem, a_offset: usize, a_ld: usize, b_buffer: ClMem, b_offset: usize, b_ld: usize,
        beta: Scalar, c_buffer: ClMem, c_offset: usize, c_ld: usize,
    )
    |call| {
        let c = StoredTriangle::symmetric(layout, triangle, n)?.dense((c_buffer, c_offset, c_ld));
        let a = factor(c, layout, ab_transpose, k, (a_buffer, a_offset, a_ld))?;
        let b = factor(c, layout, ab_transpose, k, (b_buffer, b_offset, b_ld))?;
        call.rank_k(alpha.scalar(), a, Some(b), beta.scalar(), c)
    }
}

export! {
    /// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C on one triangle, where op(A) is n x k.
    [CLBlastCher2k: ClFloat2, CLBlastZher2k: ClDouble2]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, ab_transpose: CLBlastTranspose, n: usize, k: usize,
        alpha: Scalar, a_buffer: ClMem, a_offset: usize, a_ld: usize, b_buffer: ClMem, b_offset: usize, b_ld: usize,
        beta: Real, c_buffer: ClMem, c_offset: usize, c_ld: usize,
    )
    |call| {
        let c = StoredTriangle::hermitian(layout, triangle, n)?.dense((c_buffer, c_offset, c_ld));
        let a = factor(c, layout, ab_transpose, k, (a_buffer, a_offset, a_ld))?;
        let b = factor(c, layout, ab_transpose, k, (b_buffer, b_offset, b_ld))?;
        call.rank_k(alpha.scalar(), a, Some(b), beta.scalar(), c)
    }
}

export! {
    /// B = alpha op(A) B or B = alpha B op(A), for a triangular A and an m x n B.
    [CLBlastStrmm: f32, CLBlastDtrmm: f64, CLBlastCtrmm: ClFloat2, CLBlastZtrmm: ClDouble2, CLBlastHtrmm: ClHalf]
    (
        layout: CLBlastLayout, side: CLBlastSide, triangle: CLBlastTriangle, a_transpose: CLBlastTranspose,
        diagonal: CLBlastDiagonal, m: usize, n: usize, alpha: Scalar, a_buffer: ClMem, a_offset: usize, a_ld: usize,
        b_buffer: ClMem, b_offset: usize, b_ld: usize,
    )
    |call| {
        let a = StoredTriangle::triangular(layout, triangle, a_transpose, diagonal, order_on(side, m, n)?)?;
        let b = matrix(layout, (m, n), (b_buffer, b_offset, b_ld))?;
        call.trmm(side.decode()?, alpha.scalar(), a.dense((a_buffer, a_offset, a_ld)), b)
    }
}

export! {
    /// Solves op(A) X = alpha B or X op(A) = alpha B, overwriting the m x n matrix B with X.
    [CLBlastStrsm: f32, CLBlastDtrsm: f64, CLBlastCtrsm: ClFloat2, CLBlastZtrsm: ClDouble2]
    (
        layout: CLBlastLayout, side: CLBlastSide, triangle: CLBlastTriangle, a_transpose: CLBlastTranspose,
        diagonal: CLBlastDiagonal, m: usize, n: usize, alpha: Scalar, a_buffer: ClMem, a_offset: usize, a_ld: usize,
        b_buffer: ClMem, b_offset: usize, b_ld: usize,
    )
    |call| {
        let a = StoredTriangle::triangular(layout, triangle, a_transpose, diagonal, order_on(side, m, n)?)?;
        let b = matrix(layout, (m, n), (b_buffer, b_offset, b_ld))?;
        call.trsm(side.decode()?, alpha.scalar(), a.dense((a_buffer, a_offset, a_ld)), b)
    }
}

export! {
    /// GEMM that works in temp_buffer, unless that is null, in place of the library's scratch memory.
    [
        CLBlastSgemmWithTempBuffer: f32, CLBlastDgemmWithTempBuffer: f64, CLBlastCgemmWithTempBuffer: ClFloat2,
        CLBlastZgemmWithTempBuffer: ClDouble2, CLBlastHgemmWithTempBuffer: ClHalf,
    ]
    (
        layout: CLBlastLayout, a_transpose: CLBlastTranspose, b_transpose: CLBlastTranspose, m: usize, n: usize,
        k: usize, alpha: Scalar, a_buffer: ClMem, a_offset: usize, a_ld: usize, b_buffer: ClMem, b_offset: usize,
        b_ld: usize, beta: Scalar, c_buffer: ClMem, c_offset: usize, c_ld: usize,
    ) then (temp_buffer: ClMem)
    |call| {
        let stored = [(a_buffer, a_offset, a_ld), (b_buffer, b_offset, b_ld), (c_buffer, c_offset, c_ld)];
        let [a, b, c] = gemm_operands(layout, [a_transpose, b_transpose], [m, n, k], stored)?;
        let scratch = (!temp_buffer.0.is_null()).then(|| temp_buffer.mem());
        call.gemm_with_scratch(alpha.scalar(), [a, b], beta.scalar(), c, scratch)
    }
}

macro_rules! export_temp_buffer_size {
    ($($name:ident: $precision:ident,)*) => {$(
        /// The bytes that temp_buffer must hold for this product; 0 if it is not used.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(
            layout: CLBlastLayout, a_transpose: CLBlastTranspose, b_transpose: CLBlastTranspose, m: usize, n: usize,
            k: usize, a_offset: usize, a_ld: usize, b_offset: usize, b_ld: usize, c_offset: usize, c_ld: usize,
            queue: *mut cl_command_queue, temp_buffer_size: *mut usize,
        ) -> CLBlastStatusCode {
            let none = ClMem(std::ptr::null_mut());
            let stored = [(none, a_offset, a_ld), (none, b_offset, b_ld), (none, c_offset, c_ld)];
            let routine = |call: &mut crate::blas::Call| {
                let [a, b, c] = gemm_operands(layout, [a_transpose, b_transpose], [m, n, k], stored)?;
                if temp_buffer_size.is_null() {
                    return Err(Error::InvalidValue("temp_buffer_size is null".into()));
                }
                let bytes = call.gemm_scratch_bytes(a, b, c)?;
                // SAFETY: by this module's contract, the pointer is writable.
                unsafe { temp_buffer_size.write(bytes) };
                Ok(())
            };
            let run = ||
                // SAFETY: the caller keeps this module's contract for `queue`.
                unsafe { on_queue(stringify!($name), queue, std::ptr::null_mut(), Precision::$precision, routine) };
            CLBlastStatusCode::of(stringify!($name), run)
        }
    )*};
}

export_temp_buffer_size! {
    CLBlastSGemmTempBufferSize: Single,
    CLBlastDGemmTempBufferSize: Double,
    CLBlastCGemmTempBufferSize: ComplexSingle,
    CLBlastZGemmTempBufferSize: ComplexDouble,
    CLBlastHGemmTempBufferSize: Half,
}
