use ferroblas::{Complex64, Element, Solvable};

use super::{ONE, ZERO};
use crate::common::{Form, Host, Kind, Op, Storage, Stored, Trial, entries, rounded, roundoff, uniform};

pub fn general_products<T: Element>(trial: &mut Trial) {
    let (layout, op, m, n) = (trial.layout(), trial.op::<T>(), trial.size(), trial.size());
    let (alpha, beta) = (trial.scalar::<T>(), trial.scalar::<T>());
    let band = Storage::Band(trial.band_width(m), trial.band_width(n));
    let form = Form { storage: trial.each(&[Storage::Dense, band]), ..trial.general(layout, op, m, n) };
    let (a, x, y) =
        (trial.fill::<T>(form, alpha), trial.random_vector::<T>(n, alpha), trial.random_vector::<T>(m, beta));
    if form.storage == Storage::Dense {
        ferroblas::gemv(&mut trial.stream(), T::narrow(alpha), a.matrix(op), x.vector(), T::narrow(beta), y.vector())
            .unwrap();
    } else {
        ferroblas::gbmv(&mut trial.stream(), T::narrow(alpha), a.banded(op), x.vector(), T::narrow(beta), y.vector())
            .unwrap();
    }
    y.assert_holds(trial.rig, &((a.host().op(op) * x.host()).scaled(alpha) + y.host().scaled(beta)));
    [a, x].iter().for_each(|input| input.assert_unchanged(trial.rig));
}

pub fn symmetric_products<T: Element>(trial: &mut Trial) {
    let (layout, kind, n) = (trial.layout(), trial.mirrored::<T>(), trial.size());
    let (alpha, beta, form) = (trial.scalar::<T>(), trial.scalar::<T>(), trial.half(layout, n, kind, 3));
    let (a, x, y) =
        (trial.fill::<T>(form, alpha), trial.random_vector::<T>(n, alpha), trial.random_vector::<T>(n, beta));
    if kind == Kind::Symmetric {
        ferroblas::symv(&mut trial.stream(), T::narrow(alpha), a.symmetric(), x.vector(), T::narrow(beta), y.vector())
            .unwrap();
    } else {
        ferroblas::hemv(&mut trial.stream(), T::narrow(alpha), a.hermitian(), x.vector(), T::narrow(beta), y.vector())
            .unwrap();
    }
    y.assert_holds(trial.rig, &((a.host() * x.host()).scaled(alpha) + y.host().scaled(beta)));
}

pub fn triangular_products<T: Element>(trial: &mut Trial) {
    let (layout, kind, n) = (trial.layout(), trial.triangular(), trial.size());
    let (form, op) = (trial.half(layout, n, kind, 3), trial.op::<T>());
    let (a, x) = (trial.fill::<T>(form, ONE), trial.random_vector::<T>(n, ONE));
    ferroblas::trmv(&mut trial.stream(), a.triangular(op), x.vector()).unwrap();
    x.assert_holds(trial.rig, &(a.host().op(op) * x.host()));
}

pub fn solve<T: Solvable>(trial: &mut Trial, n: usize, entry: impl Fn(Complex64, bool) -> Complex64) {
    let (layout, kind) = (trial.layout(), trial.triangular());
    let (form, op) = (trial.half(layout, n, kind, 3), trial.op::<T>());
    solve_in_form::<T>(trial, form, op, |value, row, col| entry(value, row == col));
}

/// Holds each equation's residual to its own terms, with LAPACK's threshold. A second solve must give the same bits.
pub fn solve_in_form<T: Solvable>(
    trial: &mut Trial,
    form: Form,
    op: Op,
    entry: impl Fn(Complex64, usize, usize) -> Complex64,
) {
    let n = form.rows;
    let a = Stored::<T>::new(trial.rig, form, |row, col| entry(uniform(&mut trial.random), row, col));
    let matrix = a.host().op(op);
    let sides = matrix.clone() * Host::new(n, 1, |_, _| rounded::<T>(uniform(&mut trial.random)));
    let vector = trial.vector(n);
    let [b, again] = [(); 2].map(|()| Stored::<T>::new(trial.rig, vector, |row, _| sides.at(row, 0).0));
    [&b, &again].iter().for_each(|b| ferroblas::trsv(&mut trial.stream(), a.triangular(op), b.vector()).unwrap());
    assert!(b.download(trial.rig).values().eq(again.download(trial.rig).values()));
    let product = matrix * b.download(trial.rig);
    for (row, wanted) in b.host().values().enumerate() {
        let (got, size) = product.at(row, 0);
        let ratio = (got - wanted).norm() / (2.0 * roundoff::<T>() * size);
        assert!(size.is_finite() && ratio <= 30.0, "ratio {ratio} in row {row} of {form:?}, {op:?}");
    }
    a.assert_unchanged(trial.rig);
}

pub fn solves<T: Solvable>(trial: &mut Trial) {
    let n = trial.size();
    solve::<T>(trial, n, entries::well_conditioned(n));
}

pub fn ill_conditioned_solves<T: Solvable>(trial: &mut Trial) {
    let n = trial.size();
    solve::<T>(trial, n, entries::ill_conditioned);
}

pub fn general_updates<T: Element>(trial: &mut Trial) {
    let (layout, conjugate, m, n, alpha) =
        (trial.layout(), trial.each(&[false, true]), trial.size(), trial.size(), trial.scalar::<T>());
    let (x, y) = (trial.random_vector::<T>(m, alpha), trial.random_vector::<T>(n, alpha));
    let a = trial.random_matrix::<T>(layout, Op::Plain, (m, n), ONE);
    let (view, op) = if conjugate { (y.vector().conjugated(), Op::Adjoint) } else { (y.vector(), Op::Transposed) };
    ferroblas::ger(&mut trial.stream(), T::narrow(alpha), x.vector(), view, a.matrix(Op::Plain)).unwrap();
    a.assert_holds(trial.rig, &((x.host() * y.host().op(op)).scaled(alpha) + a.host()));
}

pub fn symmetric_updates<T: Element>(trial: &mut Trial) {
    let (layout, twice, n) = (trial.layout(), trial.each(&[false, true]), trial.size());
    let hermitian = T::PRECISION.is_complex();
    let form = trial.half(layout, n, if hermitian { Kind::Hermitian } else { Kind::Symmetric }, 2);
    let alpha = if twice { trial.scalar::<T>() } else { trial.scalar::<T::Part>() };
    let (a, [x, y]) = (trial.fill::<T>(form, ONE), [alpha; 2].map(|alpha| trial.random_vector::<T>(n, alpha)));
    let stream = &mut trial.stream();
    match (hermitian, twice) {
        (false, false) => ferroblas::syr(stream, T::narrow(alpha), x.vector(), a.symmetric()),
        (false, true) => ferroblas::syr2(stream, T::narrow(alpha), x.vector(), y.vector(), a.symmetric()),
        (true, false) => ferroblas::her(stream, T::Part::narrow(alpha), x.vector(), a.hermitian()),
        (true, true) => ferroblas::her2(stream, T::narrow(alpha), x.vector(), y.vector(), a.hermitian()),
    }
    .unwrap();
    if alpha == ZERO {
        return a.assert_unchanged(trial.rig);
    }
    let once = (x.host() * (if twice { &y } else { &x }).host().op(Op::Adjoint)).scaled(alpha);
    a.assert_holds(trial.rig, &(if twice { once.op(Op::Adjoint) + once } else { once } + a.host()));
}
