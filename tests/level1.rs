//! The vector routines against their definitions, on every back end.

mod common;

use approx::assert_relative_eq;
use common::properties::level1::{Search, search};
use common::{Rig, in_precisions, property, rounded, roundoff};
use ferroblas::opencl3::memory::{Buffer, CL_MEM_READ_WRITE};
use ferroblas::opencl3::types::CL_BLOCKING;
use ferroblas::{Backend, Complex64, Element, Precision, Real, Vector, f16};

property!(level1::maps(15, 150_000): h s d c z);
property!(level1::rot(10, 70_000): h s d c z);
property!(level1::rotm(12, 70_000): s d);
property!(level1::rotation_makers(200, 1): s d);
property!(level1::sums(15, 300_000): h s d c z);
property!(level1::searches(15, 300_000): h s d c z);

fn scaling_by_zero_multiplies<T: Element>(rig: &Rig, backend: Backend) {
    let x = rig.vector::<T>(&[3.0, f64::NAN, f64::INFINITY]);
    ferroblas::scal(&mut rig.stream(backend), T::default(), x.vector()).unwrap();
    assert!(matches!(x.reals(rig)[..], [0.0, a, b] if a.is_nan() && b.is_nan()));
}
in_precisions!(scaling_by_zero_multiplies: h s d c z);

fn the_norm_neither_overflows_nor_underflows<T: Element>(rig: &Rig, backend: Backend) {
    let norm = |values: &[f64]| {
        let (x, result) = (rig.vector::<T>(values), rig.vector::<T::Part>(&[0.0]));
        ferroblas::nrm2(&mut rig.stream(backend), x.vector(), result.slot()).unwrap();
        result.reals(rig)[0]
    };
    let (sizes, tolerance): (&[f64], _) = match T::PRECISION.real() {
        Precision::Half => (&[3e4, 1e-4], 1e-3),
        Precision::Single => (&[1e30, 1e-30, 1e38, 2e-38, 1e-15, 1e12], 8.0 * roundoff::<T>()),
        _ => (&[1e200, 1e-200, 8e307, 3e-308], 8.0 * roundoff::<T>()),
    };
    for size in sizes.iter().map(|&size| rounded::<T>(size).re) {
        assert_relative_eq!(norm(&[size; 4]), 2.0 * size, max_relative = tolerance, epsilon = 0.0);
    }
    assert_relative_eq!(norm(&[sizes[1], 1.0, sizes[0]]), sizes[0], max_relative = tolerance);
    assert_eq!((norm(&[0.0; 3]), norm(&[1.0, f64::INFINITY])), (0.0, f64::INFINITY));
    assert!(norm(&[f64::INFINITY, f64::NAN]).is_nan());
}
in_precisions!(the_norm_neither_overflows_nor_underflows: h s d c z);

fn the_first_of_equal_extremes_wins_at_any_magnitude<T: Element>(rig: &Rig, backend: Backend) {
    let index = |routine: Search<T>, values: &[f64]| {
        search(rig, &mut rig.stream(backend), routine, rig.vector::<T>(values).vector())
    };
    let (big, infinity) = (if T::PRECISION.is_double() { 1e40 } else { 1e4 }, f64::INFINITY);
    assert_eq!(index(ferroblas::amax, &[1.0, 5.0, -5.0]), 1);
    assert_eq!(index(ferroblas::amin, &[3.0 * big, 2.0 * big, 3.0 * big]), 1);
    assert_eq!(index(ferroblas::min, &[3.0 * big, 2.0 * big, 2.0 * big]), 1);
    assert_eq!(index(ferroblas::max, &[f64::NAN, -infinity, -infinity]), 1);
    assert_eq!(index(ferroblas::amin, &[f64::NAN, infinity, infinity]), 1);
    assert_eq!(index(ferroblas::amax, &[f64::NAN; 3]), 0);
}
in_precisions!(the_first_of_equal_extremes_wins_at_any_magnitude: h s d c z);

fn rotations_of_zeros_and_extremes_follow_reference_blas<T: Real>(rig: &Rig, backend: Backend) {
    let huge = if T::PRECISION.is_double() { 2f64.powi(1020) } else { 2f64.powi(124) };
    let cases = [
        ([0.0, 0.0], [0.0, 0.0, 1.0, 0.0]),
        ([-2.0, 0.0], [-2.0, 0.0, 1.0, 0.0]),
        ([0.0, -2.0], [-2.0, 1.0, 0.0, 1.0]),
        ([4.0 * huge, 3.0 * huge], [5.0 * huge, 0.6, 0.8, 0.6]),
    ];
    for ([a, b], wanted) in cases {
        let slots = [a, b, 9.0, 9.0].map(|value| rig.vector::<T>(&[value]));
        ferroblas::rotg(&mut rig.stream(backend), slots[0].slot(), slots[1].slot(), slots[2].slot(), slots[3].slot())
            .unwrap();
        slots.iter().zip(wanted).for_each(|(slot, wanted)| {
            assert_relative_eq!(slot.reals(rig)[0], wanted, max_relative = 8.0 * roundoff::<T>())
        });
    }
    for (given, flag, left) in [([2.0, 3.0, 4.0, 0.0], -2.0, [2.0, 3.0, 4.0]), ([-2.0, 3.0, 4.0, 5.0], -1.0, [0.0; 3])]
    {
        let ([d1, d2, x1, y1], parameters) = (given.map(|value| rig.vector::<T>(&[value])), rig.vector::<T>(&[9.0; 5]));
        ferroblas::rotmg(&mut rig.stream(backend), d1.slot(), d2.slot(), x1.slot(), y1.slot(), parameters.slot())
            .unwrap();
        assert_eq!((parameters.reals(rig)[0], [d1, d2, x1].map(|slot| slot.reals(rig)[0])), (flag, left));
    }
}
in_precisions!(rotations_of_zeros_and_extremes_follow_reference_blas: s d);

fn empty_vectors_and_still_increments_follow_reference_blas<T: Element>(rig: &Rig, backend: Backend) {
    let (stream, two) = (&mut rig.stream(backend), T::narrow(2.0.into()));
    let (x, y, result) = (rig.vector::<T>(&[1.0, 2.0, 3.0]), rig.vector::<T>(&[10.0]), rig.vector::<T>(&[9.0]));
    let (still, empty) = (Vector::new(&y.buffer, 3).with_increment(0), Vector::new(&x.buffer, 0));
    ferroblas::axpy(stream, two, x.vector(), still).unwrap();
    ferroblas::dot(stream, x.vector(), still, result.slot()).unwrap();
    assert_eq!([y.reals(rig), result.reals(rig)], [[22.0], [132.0]]);
    ferroblas::dot(stream, empty, empty, result.slot()).unwrap();
    assert_eq!(result.reals(rig), [0.0]);
    ferroblas::scal(stream, two, x.vector().with_increment(-1)).unwrap();
    x.assert_unchanged(rig);
}
in_precisions!(empty_vectors_and_still_increments_follow_reference_blas: s z);

fn repeats_give_the_same_bits<T: Element>(rig: &Rig, backend: Backend) {
    let x = rig.vector::<T>(&(0..700_001).map(|index| f64::from(index).sin()).collect::<Vec<_>>());
    let sums = [(); 4].map(|()| {
        let result = rig.vector::<T>(&[0.0]);
        ferroblas::sum(&mut rig.stream(backend), x.vector(), result.slot()).unwrap();
        result.reals(rig)[0]
    });
    assert_eq!(sums, [sums[0]; 4]);
}
in_precisions!(repeats_give_the_same_bits: s d);

/// In half precision itself the sum would stop growing at 2048.
#[test]
fn half_precision_sums_in_single() {
    let rig = Rig::shared();
    for backend in rig.backends() {
        let (x, result) = (rig.vector::<f16>(&[1.0; 60_000]), rig.vector::<f16>(&[0.0]));
        ferroblas::dot(&mut rig.stream(backend), x.vector(), x.vector(), result.slot()).unwrap();
        assert_eq!(result.reals(rig), [60_000.0]);
    }
}

/// 2^31 elements and a few more, if one buffer can hold them.
#[test]
fn a_sum_reaches_the_end_of_the_longest_vector() {
    let rig = Rig::shared();
    let n = (rig.device.max_buffer_bytes as usize / size_of::<f16>()).min((1 << 31) + 5);
    // SAFETY: no host pointer is passed, and the transfers block.
    let buffer = unsafe {
        let mut buffer = Buffer::<f16>::create(&rig.context, CL_MEM_READ_WRITE, n, std::ptr::null_mut()).unwrap();
        let zeros = vec![f16::ZERO; 1 << 26];
        for start in (0..n).step_by(zeros.len()) {
            let piece = &zeros[..zeros.len().min(n - start)];
            rig.queue.enqueue_write_buffer(&mut buffer, CL_BLOCKING, 2 * start, piece, &[]).unwrap();
        }
        for (index, value) in [(0, 1.0), (n - 1, -2.0)] {
            rig.queue
                .enqueue_write_buffer(&mut buffer, CL_BLOCKING, 2 * index, &[f16::narrow(Complex64::from(value))], &[])
                .unwrap();
        }
        buffer
    };
    let (stream, result) = (&mut rig.stream(rig.backends()[0]), rig.vector::<f16>(&[0.0]));
    ferroblas::asum(stream, Vector::new(&buffer, n), result.slot()).unwrap();
    assert_eq!(result.reals(rig), [3.0]);
    assert_eq!(search(rig, stream, ferroblas::amax, Vector::new(&buffer, n)), n - 1);
}
