//! The factorisations of `include/ferroblas.h`, which take CLBlast's enums and return its statuses.

use super::operands::{Stored, StoredTriangle, matrix, order_on};
use super::*;
use crate::api::c_types::Operation;
use crate::types::{Arrays, Stack};

fn stack(layout: CLBlastLayout, shape: (usize, usize), stored: Stored, stride: usize) -> Result<Stack> {
    Ok(Stack { view: matrix(layout, shape, stored)?, stride })
}

fn arrays(buffer: ClMem, offset: usize, stride: usize) -> Arrays {
    Arrays { buffer: buffer.mem(), offset, stride }
}

/// Whether `transpose` transposes, and the factors conjugated if it conjugates.
fn applied(transpose: CLBlastTranspose, factors: Stack) -> Result<(bool, Stack)> {
    let operation = transpose.decode()?;
    Ok((operation != Operation::None, factors.map(|view| view.conjugated_if(operation == Operation::Adjoint))))
}

export! {
    /// Factors a positive definite A as L L^H or U^H U, in the given triangle. info gets the order of the first leading
    /// minor that is not positive.
    [FerroblasSpotrf: f32, FerroblasDpotrf: f64, FerroblasCpotrf: ClFloat2, FerroblasZpotrf: ClDouble2]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, n: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize,
        a_stride: usize, info_buffer: ClMem, info_offset: usize, batch_count: usize,
    )
    |call| {
        let a = stack(layout, (n, n), (a_buffer, a_offset, a_ld), a_stride)?;
        call.potrf(triangle.decode()?, a, arrays(info_buffer, info_offset, 1), batch_count)
    }
}

export! {
    /// Solves A X = B from the factor that potrf left. X overwrites B.
    [FerroblasSpotrs: f32, FerroblasDpotrs: f64, FerroblasCpotrs: ClFloat2, FerroblasZpotrs: ClDouble2]
    (
        layout: CLBlastLayout, triangle: CLBlastTriangle, n: usize, nrhs: usize, a_buffer: ClMem, a_offset: usize,
        a_ld: usize, a_stride: usize, b_buffer: ClMem, b_offset: usize, b_ld: usize, b_stride: usize, batch_count: usize,
    )
    |call| {
        let a = stack(layout, (n, n), (a_buffer, a_offset, a_ld), a_stride)?;
        let b = stack(layout, (n, nrhs), (b_buffer, b_offset, b_ld), b_stride)?;
        call.potrs(triangle.decode()?, a, b, batch_count)
    }
}

export! {
    /// Factors A as P L U with partial pivoting, and gives min(m, n) pivots. info gets the first zero pivot, past which
    /// the factorisation goes on.
    [FerroblasSgetrf: f32, FerroblasDgetrf: f64, FerroblasCgetrf: ClFloat2, FerroblasZgetrf: ClDouble2]
    (
        layout: CLBlastLayout, m: usize, n: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize, a_stride: usize,
        pivots_buffer: ClMem, pivots_offset: usize, pivots_stride: usize, info_buffer: ClMem, info_offset: usize,
        batch_count: usize,
    )
    |call| {
        let a = stack(layout, (m, n), (a_buffer, a_offset, a_ld), a_stride)?;
        let pivots = arrays(pivots_buffer, pivots_offset, pivots_stride);
        call.getrf(a, pivots, arrays(info_buffer, info_offset, 1), batch_count)
    }
}

export! {
    /// Solves op(A) X = B from the factors that getrf left. X overwrites B. A pivot that names no row is no exchange.
    [FerroblasSgetrs: f32, FerroblasDgetrs: f64, FerroblasCgetrs: ClFloat2, FerroblasZgetrs: ClDouble2]
    (
        layout: CLBlastLayout, transpose: CLBlastTranspose, n: usize, nrhs: usize, a_buffer: ClMem, a_offset: usize,
        a_ld: usize, a_stride: usize, pivots_buffer: ClMem, pivots_offset: usize, pivots_stride: usize, b_buffer: ClMem,
        b_offset: usize, b_ld: usize, b_stride: usize, batch_count: usize,
    )
    |call| {
        let (transposed, a) = applied(transpose, stack(layout, (n, n), (a_buffer, a_offset, a_ld), a_stride)?)?;
        let b = stack(layout, (n, nrhs), (b_buffer, b_offset, b_ld), b_stride)?;
        call.getrs(transposed, a, arrays(pivots_buffer, pivots_offset, pivots_stride), b, batch_count)
    }
}

export! {
    /// Sets B to the inverse of A, from the factors that getrf left.
    [FerroblasSgetri: f32, FerroblasDgetri: f64, FerroblasCgetri: ClFloat2, FerroblasZgetri: ClDouble2]
    (
        layout: CLBlastLayout, n: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize, a_stride: usize,
        pivots_buffer: ClMem, pivots_offset: usize, pivots_stride: usize, b_buffer: ClMem, b_offset: usize, b_ld: usize,
        b_stride: usize, batch_count: usize,
    )
    |call| {
        let a = stack(layout, (n, n), (a_buffer, a_offset, a_ld), a_stride)?;
        let b = stack(layout, (n, n), (b_buffer, b_offset, b_ld), b_stride)?;
        call.getri(a, arrays(pivots_buffer, pivots_offset, pivots_stride), b, batch_count)
    }
}

export! {
    /// Factors A as Q R. R takes the upper triangle, and Q is min(m, n) reflectors under it and in tau.
    [FerroblasSgeqrf: f32, FerroblasDgeqrf: f64, FerroblasCgeqrf: ClFloat2, FerroblasZgeqrf: ClDouble2]
    (
        layout: CLBlastLayout, m: usize, n: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize, a_stride: usize,
        tau_buffer: ClMem, tau_offset: usize, tau_stride: usize, batch_count: usize,
    )
    |call| {
        let a = stack(layout, (m, n), (a_buffer, a_offset, a_ld), a_stride)?;
        call.geqrf(a, arrays(tau_buffer, tau_offset, tau_stride), batch_count)
    }
}

export! {
    /// Multiplies an m x n B by op(Q) on the given side, from k reflectors that geqrf left. In complex precisions
    /// LAPACK calls this unmqr.
    [FerroblasSormqr: f32, FerroblasDormqr: f64, FerroblasCormqr: ClFloat2, FerroblasZormqr: ClDouble2]
    (
        layout: CLBlastLayout, side: CLBlastSide, transpose: CLBlastTranspose, m: usize, n: usize, k: usize,
        a_buffer: ClMem, a_offset: usize, a_ld: usize, a_stride: usize, tau_buffer: ClMem, tau_offset: usize,
        tau_stride: usize, b_buffer: ClMem, b_offset: usize, b_ld: usize, b_stride: usize, batch_count: usize,
    )
    |call| {
        let a = stack(layout, (order_on(side, m, n)?, k), (a_buffer, a_offset, a_ld), a_stride)?;
        let ((transposed, a), b) = (applied(transpose, a)?, stack(layout, (m, n), (b_buffer, b_offset, b_ld), b_stride)?);
        call.ormqr(side.decode()?, transposed, a, arrays(tau_buffer, tau_offset, tau_stride), b, batch_count)
    }
}

export! {
    /// Overwrites A with the first n columns of Q, from the k reflectors that geqrf left in it, for m >= n >= k. In
    /// complex precisions LAPACK calls this ungqr.
    [FerroblasSorgqr: f32, FerroblasDorgqr: f64, FerroblasCorgqr: ClFloat2, FerroblasZorgqr: ClDouble2]
    (
        layout: CLBlastLayout, m: usize, n: usize, k: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize,
        a_stride: usize, tau_buffer: ClMem, tau_offset: usize, tau_stride: usize, batch_count: usize,
    )
    |call| {
        let a = stack(layout, (m, n), (a_buffer, a_offset, a_ld), a_stride)?;
        call.orgqr(a, k, arrays(tau_buffer, tau_offset, tau_stride), batch_count)
    }
}

export! {
    /// Overwrites the first n rows of B with the X that makes A X - B least, for m >= n. A is left as geqrf leaves it,
    /// and info gets the first zero on the diagonal of R.
    [FerroblasSgels: f32, FerroblasDgels: f64, FerroblasCgels: ClFloat2, FerroblasZgels: ClDouble2]
    (
        layout: CLBlastLayout, m: usize, n: usize, nrhs: usize, a_buffer: ClMem, a_offset: usize, a_ld: usize,
        a_stride: usize, b_buffer: ClMem, b_offset: usize, b_ld: usize, b_stride: usize, info_buffer: ClMem,
        info_offset: usize, batch_count: usize,
    )
    |call| {
        let a = stack(layout, (m, n), (a_buffer, a_offset, a_ld), a_stride)?;
        let b = stack(layout, (m, nrhs), (b_buffer, b_offset, b_ld), b_stride)?;
        call.gels(a, b, arrays(info_buffer, info_offset, 1), batch_count)
    }
}

export! {
    /// Solves op(A) X = alpha B or X op(A) = alpha B for a triangular A. X overwrites B.
    [FerroblasStrsm: f32, FerroblasDtrsm: f64, FerroblasCtrsm: ClFloat2, FerroblasZtrsm: ClDouble2]
    (
        layout: CLBlastLayout, side: CLBlastSide, triangle: CLBlastTriangle, transpose: CLBlastTranspose,
        diagonal: CLBlastDiagonal, m: usize, n: usize, alpha: Scalar, a_buffer: ClMem, a_offset: usize, a_ld: usize,
        a_stride: usize, b_buffer: ClMem, b_offset: usize, b_ld: usize, b_stride: usize, batch_count: usize,
    )
    |call| {
        let a = StoredTriangle::triangular(layout, triangle, transpose, diagonal, order_on(side, m, n)?)?;
        let a = Stack { view: a.dense((a_buffer, a_offset, a_ld)), stride: a_stride };
        let b = stack(layout, (m, n), (b_buffer, b_offset, b_ld), b_stride)?;
        call.trsm_batched(side.decode()?, alpha.scalar(), a, b, batch_count)
    }
}
