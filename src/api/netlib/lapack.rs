//! Exports LAPACK's LU, Cholesky and QR, with their solves.

use super::arguments::{Array, Integers, Step};
use super::export::*;
use crate::api::c_types::Operation;
use crate::api::operands::{StoredTriangle, matrix};
use crate::offload::{HostMatrix, NextBlas, Stop};
use crate::types::{Layout, Precision, Triangle};

fn general(shape: (usize, usize), array: Array, ld: Step) -> Outcome<HostMatrix> {
    array.matrix(ld, |stored| matrix(Layout::ColumnMajor, shape, stored))
}

fn hermitian(triangle: Triangle, n: usize, array: Array, ld: Step) -> Outcome<HostMatrix> {
    array.matrix(ld, |stored| Ok(StoredTriangle::hermitian(Layout::ColumnMajor, triangle, n)?.dense(stored)))
}

fn lu(call: &mut HostCall, a: HostMatrix, pivots: Integers, b: Option<HostMatrix>) -> Outcome<i32> {
    let mut found = vec![0; a.view().rows.min(a.view().cols)];
    call.getrf(a, &mut found, b).inspect(|_| pivots.store(&found))
}

/// Answers a query, or runs a routine if its workspace has the `least` length that LAPACK demands. The device needs none.
fn with_workspace(
    call: &mut HostCall,
    (work, len): (Array, Step),
    least: usize,
    routine: impl FnOnce(&mut HostCall) -> Outcome<i32>,
) -> Outcome<i32> {
    let (info, enough) = match len.value {
        // The call that follows may go to the next LAPACK, which is slow with less than it asks for.
        -1 if call.next != NextBlas::Absent => return Err(Stop::Query),
        -1 => (0, least.max(1)),
        _ => len.within(least.max(1)..=usize::MAX).and_then(|len| Ok((routine(call)?, len)))?,
    };
    // A float must not round the length down.
    let rounds_down = call.precision.real() == Precision::Single && (enough as f32 as usize) < enough;
    let enough = if rounds_down { (enough as f32).next_up().into() } else { enough as f64 };
    work.adjacent(1).memory.unpack(0, &call.precision.encode(enough.into())[..call.precision.bytes()]);
    Ok(info)
}

export! {
    /// Factors A as P L U.
    fn getrf
    []
    [sgetrf_: f32, dgetrf_: f64, cgetrf_: Complex32, zgetrf_: Complex64]
    (m: size, n: size, a: output, a_ld: step, pivots: integers) -> info sized by (m, n, n)
    |call| lu(call, general((m, n), a, a_ld)?, pivots, None)
}

export! {
    /// Solves op(A) X = B from the factors that getrf left.
    fn getrs
    []
    [sgetrs_: f32, dgetrs_: f64, cgetrs_: Complex32, zgetrs_: Complex64]
    (op: operation, n: size, nrhs: size, a: input, a_ld: step, pivots: integers, b: output, b_ld: step)
    -> info sized by (n, n, nrhs)
    |call| {
        let (a, b) = (general((n, n), a, a_ld)?, general((n, nrhs), b, b_ld)?);
        let mut pivots = pivots.load(if nrhs == 0 { 0 } else { n });
        call.getrs(op != Operation::None, a.conjugated_if(op == Operation::Adjoint), &mut pivots, b)
    }
}

export! {
    /// Factors A as getrf does, and solves A X = B unless A is singular.
    fn gesv
    []
    [sgesv_: f32, dgesv_: f64, cgesv_: Complex32, zgesv_: Complex64]
    (n: size, nrhs: size, a: output, a_ld: step, pivots: integers, b: output, b_ld: step) -> info sized by (n, n, n)
    |call| lu(call, general((n, n), a, a_ld)?, pivots, Some(general((n, nrhs), b, b_ld)?))
}

export! {
    /// Replaces the factors that getrf left with the inverse, unless they are singular.
    fn getri
    []
    [sgetri_: f32, dgetri_: f64, cgetri_: Complex32, zgetri_: Complex64]
    (n: size, a: output, a_ld: step, pivots: integers, work: output, work_len: step) -> info sized by (n, n, n)
    |call| {
        let a = general((n, n), a, a_ld)?;
        with_workspace(call, (work, work_len), n, |call| call.getri(a, &mut pivots.load(n)))
    }
}

export! {
    /// Factors a positive definite A as L L^H or U^H U.
    fn potrf
    []
    [spotrf_: f32, dpotrf_: f64, cpotrf_: Complex32, zpotrf_: Complex64]
    (triangle: triangle, n: size, a: output, a_ld: step) -> info sized by (n, n, n)
    |call| call.potrf(triangle, hermitian(triangle, n, a, a_ld)?, None)
}

export! {
    /// Solves A X = B from the factor that potrf left.
    fn potrs
    []
    [spotrs_: f32, dpotrs_: f64, cpotrs_: Complex32, zpotrs_: Complex64]
    (triangle: triangle, n: size, nrhs: size, a: input, a_ld: step, b: output, b_ld: step)
    -> info sized by (n, n, nrhs)
    |call| call.potrs(triangle, hermitian(triangle, n, a, a_ld)?, general((n, nrhs), b, b_ld)?)
}

export! {
    /// Factors A as potrf does, and solves A X = B if A is positive definite.
    fn posv
    []
    [sposv_: f32, dposv_: f64, cposv_: Complex32, zposv_: Complex64]
    (triangle: triangle, n: size, nrhs: size, a: output, a_ld: step, b: output, b_ld: step) -> info sized by (n, n, n)
    |call| call.potrf(triangle, hermitian(triangle, n, a, a_ld)?, Some(general((n, nrhs), b, b_ld)?))
}

export! {
    /// Factors A as Q R.
    fn geqrf
    []
    [sgeqrf_: f32, dgeqrf_: f64, cgeqrf_: Complex32, zgeqrf_: Complex64]
    (m: size, n: size, a: output, a_ld: step, tau: output, work: output, work_len: step) -> info sized by (m, n, n)
    |call| {
        let a = general((m, n), a, a_ld)?;
        with_workspace(call, (work, work_len), if m == 0 { 0 } else { n }, |call| call.geqrf(a, tau.adjacent(m.min(n))))
    }
}

export! {
    /// Forms the first n columns of Q from the k reflectors that geqrf left.
    fn orgqr
    []
    [sorgqr_: f32, dorgqr_: f64, cungqr_: Complex32, zungqr_: Complex64]
    (m: size, n: extent, k: extent, a: output, a_ld: step, tau: input, work: output, work_len: step)
    -> info sized by (m, n, k)
    |call| {
        let n = n.within(0..=m)?;
        let (k, a) = (k.within(0..=n)?, general((m, n), a, a_ld)?);
        with_workspace(call, (work, work_len), n, |call| call.orgqr(a, tau.adjacent(k)))
    }
}
