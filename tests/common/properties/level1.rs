use ferroblas::opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR};
use ferroblas::opencl3::types::CL_BLOCKING;
use ferroblas::{Complex64, Element, Real, Result, Slot, Stream, Vector};

use super::{ONE, ZERO};
use crate::common::{Form, Host, Op, Rig, Storage, Stored, Trial, rounded, uniform};

/// The routines on one vector ignore it unless its increment is positive.
fn forward<T: Element>(
    trial: &mut Trial,
    n: usize,
    mut entry: impl FnMut(&mut fastrand::Rng) -> Complex64,
) -> Stored<T> {
    let form = Form { storage: Storage::Vector(trial.any(&[1, 1, 3])), ..trial.vector(n) };
    Stored::new(trial.rig, form, |_, _| entry(&mut trial.random))
}

pub fn maps<T: Element>(trial: &mut Trial) {
    let (rig, stream, n) = (trial.rig, &mut trial.stream(), trial.size());
    let (alpha, beta) = (trial.scalar::<T>(), trial.scalar::<T>());

    let x = forward::<T>(trial, n, uniform);
    ferroblas::scal(stream, T::narrow(alpha), x.vector()).unwrap();
    x.assert_holds(rig, &x.host().scaled(alpha));

    let [x, y] = [ONE, ZERO].map(|factor| trial.random_vector::<T>(n, factor));
    ferroblas::copy(stream, x.vector(), y.vector()).unwrap();
    assert!(y.download(rig).values().eq(x.host().values()));

    let [x, y] = [ONE, ONE].map(|factor| trial.random_vector::<T>(n, factor));
    ferroblas::swap(stream, x.vector(), y.vector()).unwrap();
    assert!(x.download(rig).values().eq(y.host().values()) && y.download(rig).values().eq(x.host().values()));

    let [x, y] = [alpha, ONE].map(|factor| trial.random_vector::<T>(n, factor));
    ferroblas::axpy(stream, T::narrow(alpha), x.vector(), y.vector()).unwrap();
    y.assert_holds(rig, &(x.host().scaled(alpha) + y.host()));
    x.assert_unchanged(rig);

    let [x, y, z] = [alpha, alpha, beta].map(|factor| trial.random_vector::<T>(n, factor));
    ferroblas::had(stream, T::narrow(alpha), x.vector(), y.vector(), T::narrow(beta), z.vector()).unwrap();
    let (xs, ys) = (x.host(), y.host());
    z.assert_holds(rig, &(Host::new(n, 1, |i, _| xs.at(i, 0).0 * ys.at(i, 0).0).scaled(alpha) + z.host().scaled(beta)));
}

fn assert_rotated<T: Element>(rig: &Rig, x: &Stored<T>, y: &Stored<T>, [h11, h21, h12, h22]: [Complex64; 4]) {
    x.assert_holds(rig, &(x.host().scaled(h11) + y.host().scaled(h12)));
    y.assert_holds(rig, &(x.host().scaled(h21) + y.host().scaled(h22)));
}

pub fn rot<T: Element>(trial: &mut Trial) {
    let (n, angle) = (trial.size(), trial.random.f64() * 7.0);
    let ([x, y], [cos, sin]) =
        ([ONE; 2].map(|one| trial.random_vector::<T>(n, one)), [angle.cos(), angle.sin()].map(rounded::<T>));
    ferroblas::rot(&mut trial.stream(), x.vector(), y.vector(), T::Part::narrow(cos), T::Part::narrow(sin)).unwrap();
    assert_rotated(trial.rig, &x, &y, [cos, -sin, sin, cos]);
}

/// The matrix that ROTM's parameters stand for, column by column.
pub fn modified_rotation(parameters: &[Complex64]) -> [Complex64; 4] {
    match parameters[0].re {
        -2.0 => [ONE, ZERO, ZERO, ONE],
        0.0 => [ONE, parameters[2], parameters[3], ONE],
        1.0 => [parameters[1], -ONE, ONE, parameters[4]],
        flag => {
            assert_eq!(flag, -1.0);
            parameters[1..].try_into().unwrap()
        }
    }
}

pub fn rotm<T: Real>(trial: &mut Trial) {
    let (n, nan) = (trial.size(), f64::NAN);
    let values = trial.each(&[
        [-1.0, 0.5, -2.0, 1.5, 0.25],
        [0.0, nan, -2.0, 1.5, nan],
        [1.0, 0.5, nan, nan, 0.25],
        [-2.0, nan, nan, nan, nan],
    ]);
    let parameters = Stored::<T>::new(trial.rig, trial.array(5), |i, _| values[i].into());
    let [x, y] = [ONE; 2].map(|one| trial.random_vector::<T>(n, one));
    ferroblas::rotm(&mut trial.stream(), x.vector(), y.vector(), parameters.slot()).unwrap();
    assert_rotated(trial.rig, &x, &y, modified_rotation(&values.map(Complex64::from)));
}

/// Both rotations are held to what defines them: they zero the second part and keep the norm.
pub fn rotation_makers<T: Real>(trial: &mut Trial) {
    let (rig, tolerance) = (trial.rig, 32.0 * crate::common::roundoff::<T>());
    let mut scalar = |range: f64, sign: f64| {
        let value = sign * (range * (2.0 * trial.random.f64() - 1.0)).exp2() * trial.any(&[1.0, sign]);
        Stored::<T>::new(rig, trial.array(1), |_, _| value.into())
    };
    let (before, after) =
        (|slot: &Stored<T>| slot.host().at(0, 0).0.re, |slot: &Stored<T>| slot.download(rig).at(0, 0).0.re);
    let near = |got: f64, wanted: f64, size: f64| {
        assert!((got - wanted).abs() <= tolerance * size.abs(), "{got} is not {wanted}")
    };
    let [a, b, cos, sin] = [(); 4].map(|()| scalar(4.0, -1.0));
    let [d1, d2, x1, y1] =
        [(30.0, 1.0), (30.0, 1.0), (4.0, -1.0), (4.0, -1.0)].map(|(range, sign)| scalar(range, sign));

    ferroblas::rotg(&mut trial.stream(), a.slot(), b.slot(), cos.slot(), sin.slot()).unwrap();
    let (x, y, c, s) = (before(&a), before(&b), after(&cos), after(&sin));
    let r = x.hypot(y).copysign(if x.abs() > y.abs() { x } else { y });
    [(after(&a), r), (c, x / r), (s, y / r), (after(&b), if x.abs() > y.abs() { y / r } else { r / x })]
        .into_iter()
        .for_each(|(got, wanted)| near(got, wanted, wanted));

    let parameters = trial.random_array::<T>(5, ZERO);
    ferroblas::rotmg(&mut trial.stream(), d1.slot(), d2.slot(), x1.slot(), y1.slot(), parameters.slot()).unwrap();
    let [h11, h21, h12, h22] = modified_rotation(&parameters.download(rig).values().collect::<Vec<_>>()).map(|h| h.re);
    let (x, y) = (before(&x1), before(&y1));
    near(h11 * x + h12 * y, after(&x1), after(&x1));
    near(h21 * x + h22 * y, 0.0, h21 * x);
    near(after(&d1) * h11 * h11 + after(&d2) * h21 * h21, before(&d1), before(&d1));
    near(after(&d1) * h12 * h12 + after(&d2) * h22 * h22, before(&d2), before(&d2));
    assert!([&d1, &d2].into_iter().all(|weight| (2f64.powi(-24)..2f64.powi(24)).contains(&after(weight))));
    y1.assert_unchanged(rig);
}

pub fn sums<T: Element>(trial: &mut Trial) {
    let (rig, stream, n) = (trial.rig, &mut trial.stream(), trial.size());
    let [x, y] = [ONE; 2].map(|one| trial.random_vector::<T>(n, one));
    for (op, view) in [(Op::Transposed, x.vector()), (Op::Adjoint, x.vector().conjugated())] {
        let result = trial.random_array::<T>(1, ZERO);
        ferroblas::dot(stream, view, y.vector(), result.slot()).unwrap();
        result.assert_holds(rig, &(x.host().op(op) * y.host()));
    }
    let result = trial.random_array::<T::Part>(1, ZERO);
    ferroblas::nrm2(stream, x.vector(), result.slot()).unwrap();
    let mut norm = Host::new(1, 1, |_, _| x.host().values().map(|x| x.norm_sqr()).sum::<f64>().sqrt().into());
    norm.terms = n;
    result.assert_holds(rig, &norm);

    // Small enough for half precision to hold their sum.
    let x = forward::<T>(trial, n, |random| uniform(random) / 16.0);
    let (values, ones) = (x.host(), Host::new(1, n, |_, _| ONE));
    let (sum, asum) = (trial.random_array::<T>(1, ZERO), trial.random_array::<T::Part>(1, ZERO));
    ferroblas::sum(stream, x.vector(), sum.slot()).unwrap();
    ferroblas::asum(stream, x.vector(), asum.slot()).unwrap();
    asum.assert_holds(rig, &(ones.clone() * Host::new(n, 1, |i, _| values.at(i, 0).0.l1_norm().into())));
    sum.assert_holds(rig, &(ones * values));
    x.assert_unchanged(rig);
}

pub type Search<T> = fn(&mut Stream, Vector<T>, Slot<u32>) -> Result<()>;

/// Runs a search, and asserts that it writes one index and nothing beside it.
pub fn search<T: Element>(rig: &Rig, stream: &mut Stream, routine: Search<T>, x: Vector<T>) -> usize {
    let mut values = [7u32; 3];
    // SAFETY: OpenCL has copied the values when it returns.
    let buffer = unsafe { Buffer::create(&rig.context, CL_MEM_COPY_HOST_PTR, 3, values.as_mut_ptr().cast()) }.unwrap();
    routine(stream, x, Slot::new(&buffer, 1)).unwrap();
    // SAFETY: the read blocks, so `values` outlives it.
    unsafe { rig.queue.enqueue_read_buffer(&buffer, CL_BLOCKING, 0, &mut values, &[]) }.unwrap();
    assert_eq!([values[0], values[2]], [7, 7]);
    values[1] as usize
}

/// Whole numbers, so that there are ties and no rounding, with a few NaNs.
pub fn searches<T: Element>(trial: &mut Trial) {
    let n = trial.size();
    let limit = (n as i32 / 4).clamp(2, 1000);
    let x = forward::<T>(trial, n, |random| {
        let value = Complex64::new(random.i32(-limit..limit).into(), random.i32(-limit..limit).into());
        if random.u8(..16) == 0 { f64::NAN.into() } else { value }
    });
    let routines: [(Search<T>, bool, f64); 4] = [
        (ferroblas::amax, true, 1.0),
        (ferroblas::amin, true, -1.0),
        (ferroblas::max, false, 1.0),
        (ferroblas::min, false, -1.0),
    ];
    for (routine, by_size, sign) in routines {
        let keys: Vec<f64> = x
            .host()
            .values()
            .map(|x| sign * if by_size || T::PRECISION.is_complex() { x.l1_norm() } else { x.re })
            .collect();
        let best = keys.iter().copied().fold(f64::MIN, f64::max);
        let wanted = keys.iter().position(|&key| key == best).unwrap_or(0);
        assert_eq!(
            search(trial.rig, &mut trial.stream(), routine, x.vector()),
            wanted,
            "{by_size} {sign} {:?}",
            x.form
        );
    }
}
