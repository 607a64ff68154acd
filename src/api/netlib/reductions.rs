//! Exports the level-1 routines that reduce vectors to one value.

use super::arguments::{Array, Step};
use super::export::*;
use super::level1::on_vectors;
use crate::offload::Access::{Read, Write};
use crate::offload::HostVector;
use crate::plan::Reduction;
use crate::types::Precision;

/// Has `compute` fill a slot of this many bytes, which starts as zeros.
fn into_slot(bytes: usize, compute: impl FnOnce(HostVector) -> Outcome) -> Outcome<[u8; 16]> {
    let mut slot = 0u128;
    // SAFETY: the slot is large enough for any result, and outlives the call.
    compute(unsafe { HostVector::new((&raw mut slot).cast(), bytes, 1, 1) })?;
    Ok(slot.to_ne_bytes())
}

fn inner_product(call: &mut HostCall, [x, y]: [HostVector; 2], conjugate: bool) -> Outcome<Scalar> {
    let slot = into_slot(call.precision.bytes(), |slot| {
        on_vectors(call, [x, y, slot], [Read, Read, Write], |call, [x, y, slot]| {
            call.dot(x.conjugated_if(conjugate), y, slot)
        })
    })?;
    Ok(call.precision.decode(slot))
}

/// `first` plus the inner product of two single-precision vectors, all in double precision.
fn widened_product(call: &mut HostCall, first: f64, n: usize, vectors: [(Array, Step); 2]) -> Outcome<Scalar> {
    if n == 0 {
        return Ok(first.into());
    }
    let [mut x, mut y] = vectors.map(|(array, increment)| {
        let memory = array.vector(n, increment).memory;
        let mut bytes = vec![0; memory.packed_bytes()];
        memory.pack(0, &mut bytes);
        let values = bytes.as_chunks().0.iter().map(|&single| f64::from(f32::from_ne_bytes(single)));
        if increment.value < 0 { values.rev().collect() } else { values.cycle().take(n).collect::<Vec<f64>>() }
    });
    x.push(first);
    y.push(1.0);
    call.precision = Precision::Double;
    // SAFETY: both outlive the call.
    inner_product(
        call,
        [&mut x, &mut y].map(|values| unsafe { HostVector::new(values.as_mut_ptr().cast(), 8, n + 1, 1) }),
        false,
    )
}

fn reduce(call: &mut HostCall, reduction: Reduction, x: HostVector) -> Outcome<[u8; 16]> {
    into_slot(reduction.result_bytes(call.precision), |slot| {
        on_vectors(call, [x, slot], [Read, Write], |call, [x, slot]| call.reduce(reduction, x, slot))
    })
}

/// In reference BLAS, a routine on one vector takes it for empty unless its increment is positive.
fn single_operand(n: usize, x: Array, increment: Step) -> HostVector {
    x.vector(if increment.value > 0 { n } else { 0 }, increment)
}

fn total(call: &mut HostCall, reduction: Reduction, x: HostVector) -> Outcome<Scalar> {
    reduce(call, reduction, x).map(|slot| call.precision.real().decode(slot))
}

/// Whether the first element of a vector whose increment is positive holds a NaN.
fn starts_with_nan(precision: Precision, x: HostVector) -> bool {
    let mut first = [0; 16];
    x.memory.pack(0, &mut first[..precision.bytes()]);
    precision.decode(first).is_nan()
}

/// `base` is the index of the first element.
fn search(call: &mut HostCall, reduction: Reduction, x: HostVector, base: u32) -> Outcome<Scalar> {
    // Reference BLAS starts from the first element, and nothing compares better than a NaN. Kernels skip every NaN.
    if x.len > 0 && starts_with_nan(call.precision, x) {
        return Ok(f64::from(base).into());
    }
    let [a, b, c, d, ..] = reduce(call, reduction, x)?;
    Ok(f64::from(if x.len == 0 { 0 } else { base + u32::from_ne_bytes([a, b, c, d]) }).into())
}

fn store(precision: Precision, value: Scalar, result: Array) {
    result.adjacent(1).memory.unpack(0, &precision.encode(value)[..precision.bytes()]);
}

export! {
    /// The sum of x_i y_i.
    fn dot
    [cblas_sdot: f32, cblas_ddot: f64]
    [sdot_: f32, ddot_: f64]
    (n: count, x: input, x_inc: step, y: input, y_inc: step) -> scalar
    |call| inner_product(call, [x.vector(n, x_inc), y.vector(n, y_inc)], false)
}

export! {
    fn dotu
    []
    [cdotu_: Complex32, zdotu_: Complex64]
    (n: count, x: input, x_inc: step, y: input, y_inc: step) -> complex
    |call| inner_product(call, [x.vector(n, x_inc), y.vector(n, y_inc)], false)
}

export! {
    /// dot = the sum of x_i y_i.
    fn dotu_sub
    [cblas_cdotu_sub: Complex32, cblas_zdotu_sub: Complex64]
    []
    (n: count, x: input, x_inc: step, y: input, y_inc: step, dot: output) -> nothing
    |call| {
        let product = inner_product(call, [x.vector(n, x_inc), y.vector(n, y_inc)], false);
        product.map(|value| store(call.precision, value, dot))
    }
}

export! {
    fn dotc
    []
    [cdotc_: Complex32, zdotc_: Complex64]
    (n: count, x: input, x_inc: step, y: input, y_inc: step) -> complex
    |call| inner_product(call, [x.vector(n, x_inc), y.vector(n, y_inc)], true)
}

export! {
    /// dot = the sum of conj(x_i) y_i.
    fn dotc_sub
    [cblas_cdotc_sub: Complex32, cblas_zdotc_sub: Complex64]
    []
    (n: count, x: input, x_inc: step, y: input, y_inc: step, dot: output) -> nothing
    |call| {
        let product = inner_product(call, [x.vector(n, x_inc), y.vector(n, y_inc)], true);
        product.map(|value| store(call.precision, value, dot))
    }
}

export! {
    /// The sum of x_i y_i, made in double precision.
    fn dsdot
    [cblas_dsdot: f32]
    [dsdot_: f32]
    (n: count, x: input, x_inc: step, y: input, y_inc: step) -> double
    |call| widened_product(call, 0.0, n, [(x, x_inc), (y, y_inc)])
}

export! {
    /// alpha plus the sum of x_i y_i, made in double precision.
    fn sdsdot
    [cblas_sdsdot: f32]
    [sdsdot_: f32]
    (n: count, alpha: real, x: input, x_inc: step, y: input, y_inc: step) -> real
    |call| widened_product(call, alpha.re, n, [(x, x_inc), (y, y_inc)])
}

export! {
    /// The Euclidean norm of x.
    fn nrm2
    [cblas_snrm2: f32, cblas_dnrm2: f64, cblas_scnrm2: Complex32, cblas_dznrm2: Complex64]
    [snrm2_: f32, dnrm2_: f64, scnrm2_: Complex32, dznrm2_: Complex64]
    (n: count, x: input, x_inc: step) -> real
    |call| total(call, Reduction::Nrm2, x.vector(n, x_inc))
}

export! {
    /// The sum of |re| + |im|.
    fn asum
    [cblas_sasum: f32, cblas_dasum: f64, cblas_scasum: Complex32, cblas_dzasum: Complex64]
    [sasum_: f32, dasum_: f64, scasum_: Complex32, dzasum_: Complex64]
    (n: count, x: input, x_inc: step) -> real
    |call| total(call, Reduction::Asum, single_operand(n, x, x_inc))
}

export! {
    /// The real part of the sum of the elements.
    extra fn sum
    [cblas_ssum: f32, cblas_dsum: f64, cblas_scsum: Complex32, cblas_dzsum: Complex64]
    []
    (n: count, x: input, x_inc: step) -> real
    |call| total(call, Reduction::Sum, single_operand(n, x, x_inc))
}

export! {
    fn fortran_iamax
    []
    [isamax_: f32, idamax_: f64, icamax_: Complex32, izamax_: Complex64]
    (n: count, x: input, x_inc: step) -> index
    |call| search(call, Reduction::Amax, single_operand(n, x, x_inc), 1)
}

export! {
    /// The index, from 0, of the first element with the largest |re| + |im|.
    fn iamax
    [cblas_isamax: f32, cblas_idamax: f64, cblas_icamax: Complex32, cblas_izamax: Complex64]
    []
    (n: count, x: input, x_inc: step) -> index
    |call| search(call, Reduction::Amax, single_operand(n, x, x_inc), 0)
}

export! {
    /// The index, from 0, of the first element with the smallest |re| + |im|.
    extra fn iamin
    [cblas_isamin: f32, cblas_idamin: f64, cblas_icamin: Complex32, cblas_izamin: Complex64]
    []
    (n: count, x: input, x_inc: step) -> index
    |call| search(call, Reduction::Amin, single_operand(n, x, x_inc), 0)
}

export! {
    /// The index, from 0, of the first element with the largest value, or if complex |re| + |im|.
    extra fn imax
    [cblas_ismax: f32, cblas_idmax: f64, cblas_icmax: Complex32, cblas_izmax: Complex64]
    []
    (n: count, x: input, x_inc: step) -> index
    |call| search(call, Reduction::Max, single_operand(n, x, x_inc), 0)
}

export! {
    /// The index, from 0, of the first element with the smallest value, or if complex |re| + |im|.
    extra fn imin
    [cblas_ismin: f32, cblas_idmin: f64, cblas_icmin: Complex32, cblas_izmin: Complex64]
    []
    (n: count, x: input, x_inc: step) -> index
    |call| search(call, Reduction::Min, single_operand(n, x, x_inc), 0)
}
