//! How the solves divide by the diagonal, on every back end.

mod common;

use common::{Form, Kind, Op, Operand, Placement, Rig, Storage, Stored, in_precisions, rounded, roundoff};
use ferroblas::opencl3::device::{CL_FP_DENORM, Device};
use ferroblas::opencl3::kernel::{ExecuteKernel, Kernel};
use ferroblas::opencl3::program::Program;
use ferroblas::{Backend, Complex64, Diagonal, Side, Solvable, Triangle};

#[derive(Clone, Copy, Debug)]
enum Routine {
    Vector(Storage),
    Matrix,
}

const VECTOR_SOLVES: [Routine; 3] =
    [Routine::Vector(Storage::Dense), Routine::Vector(Storage::Packed), Routine::Vector(Storage::Band(1, 0))];
const SOLVES: [Routine; 4] = [VECTOR_SOLVES[0], VECTOR_SOLVES[1], VECTOR_SOLVES[2], Routine::Matrix];

/// Solves a lower system with `below` next to the diagonal. Each equation is a dividend and its diagonal entry.
fn solve<T: Solvable>(
    (rig, backend): (&Rig, Backend),
    routine: Routine,
    below: f64,
    equations: &[(Complex64, Complex64)],
) -> Vec<Complex64> {
    let (n, stream) = (equations.len(), &mut rig.stream(backend));
    let storage = if let Routine::Vector(storage) = routine { storage } else { Storage::Dense };
    let (kind, triangle, placement) = (Kind::Triangular(Diagonal::NonUnit), Triangle::Lower, Placement::ODD);
    let form = Form { rows: n, cols: n, storage, kind, triangle, placement };
    let a = Stored::<T>::new(rig, form, |row, col| match row - col {
        0 => equations[row].1,
        1 => below.into(),
        _ => Complex64::ZERO,
    });
    let solution = if let Routine::Matrix = routine {
        let b = Operand::<T>::new(rig, (n, 1), placement, |row, _| equations[row].0);
        ferroblas::trsm(stream, Side::Left, T::narrow(Complex64::ONE), a.triangular(Op::Plain), b.matrix()).unwrap();
        b.result(rig)
    } else {
        let form = Form { cols: 1, storage: Storage::Vector(1), kind: Kind::General, ..form };
        let x = Stored::<T>::new(rig, form, |row, _| equations[row].0);
        ferroblas::trsv(stream, a.triangular(Op::Plain), x.vector()).unwrap();
        x.download(rig).values().collect()
    };
    assert_eq!(stream.last_backend(), Some(backend));
    solution
}

/// What the device's own `/` gives, which in single precision need not be the nearest number.
fn quotients_on_device<T: Solvable>(rig: &Rig, pairs: &[(Complex64, Complex64)]) -> Vec<Complex64> {
    let (pragma, real) = if T::PRECISION.is_double() {
        ("#pragma OPENCL EXTENSION cl_khr_fp64 : enable", "double")
    } else {
        ("", "float")
    };
    let source = format!(
        "{pragma}
        __kernel void divide(__global {real}* x, __global {real}* y) {{ x[get_global_id(0)] /= y[get_global_id(0)]; }}"
    );
    let program = Program::create_and_build_from_source(&rig.context, &source, "").unwrap();
    let kernel = Kernel::create(&program, "divide").unwrap();
    let (x, y): (Vec<T>, Vec<T>) = pairs.iter().map(|&(x, y)| (T::narrow(x), T::narrow(y))).unzip();
    let (x, y) = (rig.upload(&x), rig.upload(&y));
    // SAFETY: both buffers hold an element for each work-item.
    unsafe {
        ExecuteKernel::new(&kernel)
            .set_arg(&x)
            .set_arg(&y)
            .set_global_work_size(pairs.len())
            .enqueue_nd_range(&rig.queue)
    }
    .unwrap();
    rig.download(&x, 0, pairs.len()).into_iter().map(T::widen).collect()
}

/// The exponents of the smallest positive number that the device has, and of its largest power of two.
fn exponent_range<T: Solvable>(rig: &Rig) -> (i32, i32) {
    let has_subnormal_floats = Device::new(rig.device.id()).single_fp_config().unwrap() & CL_FP_DENORM != 0;
    if T::PRECISION.is_double() { (-1074, 1023) } else { (if has_subnormal_floats { -149 } else { -126 }, 127) }
}

/// In two steps, because `powi` may take the reciprocal of an overflow.
fn power_of_two(exponent: i32) -> Complex64 {
    (2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2)).into()
}

fn real_vector_solves_divide_as_exactly_as_the_device<T: Solvable>(rig: &Rig, backend: Backend) {
    let (mut random, (_, highest)) = (fastrand::Rng::with_seed(49), exponent_range::<T>(rig));
    let mut pairs: Vec<(Complex64, Complex64)> =
        (1..=300).map(|k| (f64::from(k).into(), f64::from(k).into())).collect();
    // Ordinary numbers, and then ones of any size whose quotients are still normal.
    for reach in [0, highest - 20] {
        pairs.extend((0..150).map(|_| {
            let exponent = random.i32(-reach..=reach);
            let mut number = || rounded::<T>((0.5 + random.f64()) * power_of_two(exponent + random.i32(-9..=9)));
            (number(), -number())
        }));
    }
    let on_device = quotients_on_device::<T>(rig, &pairs);
    for routine in VECTOR_SOLVES {
        for (index, got) in solve::<T>((rig, backend), routine, 0.0, &pairs).into_iter().enumerate() {
            let (x, y) = pairs[index];
            let is_right = got == rounded::<T>(x.re / y.re) || got == on_device[index];
            assert!(is_right, "{x} / {y} is not {got}, in {routine:?} on {backend}");
        }
    }
}
in_precisions!(real_vector_solves_divide_as_exactly_as_the_device: s d);

/// Every unknown is 1, and one that was passed on with an error would show in the next.
fn exact_quotients_reach_later_equations<T: Solvable>(rig: &Rig, backend: Backend) {
    let equation = |k: u32| (f64::from(if k == 1 { 1 } else { k + 4096 }).into(), f64::from(k).into());
    let equations: Vec<_> = (1..=300).map(equation).collect();
    for routine in VECTOR_SOLVES {
        assert_eq!(solve::<T>((rig, backend), routine, 4096.0, &equations), [Complex64::ONE; 300], "{routine:?}");
    }
}
in_precisions!(exact_quotients_reach_later_equations: d);

fn quotients_at_the_ends_of_the_range_are_kept<T: Solvable>(rig: &Rig, backend: Backend) {
    let (lowest, highest) = exponent_range::<T>(rig);
    let exponents = [
        (lowest, 0),
        (lowest + 1, 1),
        (lowest, lowest),
        (lowest, -30),
        (lowest + highest, highest),
        (highest, 0),
        (highest, highest),
        (lowest + highest, lowest),
    ];
    // Three times a power of two has a last digit to lose.
    let mut cases = exponents.map(|(x, y)| (power_of_two(x), power_of_two(y), power_of_two(x - y))).to_vec();
    cases.push((3.0 * power_of_two(lowest), Complex64::ONE, 3.0 * power_of_two(lowest)));
    if T::PRECISION.is_complex() {
        cases.extend(cases.clone().into_iter().map(|(x, y, quotient)| (x, y * Complex64::I, -quotient * Complex64::I)));
    }
    for routine in SOLVES {
        for &(x, y, wanted) in &cases {
            let got = solve::<T>((rig, backend), routine, 0.0, &[(x, y), (x, y)]);
            let is_right = got.iter().all(|got| (got - wanted).norm() <= 4.0 * roundoff::<T>() * wanted.norm());
            assert!(is_right, "{x:e} / {y:e} is not {got:?}, in {routine:?} on {backend}");
        }
    }
}
in_precisions!(quotients_at_the_ends_of_the_range_are_kept: s d c z);

fn an_infinite_diagonal_entry_gives_zero<T: Solvable>(rig: &Rig, backend: Backend) {
    let (x, one, infinity) = (Complex64::new(1.0, 1.0), Complex64::ONE, f64::INFINITY);
    let infinities = [(infinity, 0.0), (-infinity, 2.0), (2.0, infinity), (infinity, -infinity)];
    for routine in SOLVES {
        for &(re, im) in &infinities[..if T::PRECISION.is_complex() { 4 } else { 2 }] {
            let got = solve::<T>((rig, backend), routine, 1.0, &[(x, Complex64::new(re, im)), (one, one)]);
            assert_eq!(got, [Complex64::ZERO, one], "({re}, {im}) in {routine:?} on {backend}");
        }
    }
}
in_precisions!(an_infinite_diagonal_entry_gives_zero: s d c z);

fn real_infinities_keep_their_signs<T: Solvable>(rig: &Rig, backend: Backend) {
    let infinity = f64::INFINITY;
    for routine in SOLVES {
        for (x, y) in [(infinity, 1.0), (infinity, 3.0), (infinity, 49.0), (1.0, 0.0)] {
            let got = solve::<T>((rig, backend), routine, 1.0, &[(x.into(), y.into()), (1.0.into(), 5.0.into())]);
            assert_eq!([got[0].re, got[1].re], [infinity, -infinity], "{x} / {y} in {routine:?} on {backend}");
        }
    }
}
in_precisions!(real_infinities_keep_their_signs: s d);
