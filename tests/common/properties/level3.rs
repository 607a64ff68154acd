use ferroblas::{Element, Side};

use super::{ONE, ZERO};
use crate::common::{Host, Kind, Op, Trial};

fn on_side(side: Side, a: Host, b: Host) -> Host {
    if side == Side::Left { a * b } else { b * a }
}

pub fn symmetric_products<T: Element>(trial: &mut Trial) {
    let (layout, side, kind, m, n) = (trial.layout(), trial.side(), trial.mirrored::<T>(), trial.size(), trial.size());
    let (alpha, beta) = (trial.scalar::<T>(), trial.scalar::<T>());
    let form = trial.half(layout, if side == Side::Left { m } else { n }, kind, 1);
    let (a, [b, c]) = (
        trial.fill::<T>(form, alpha),
        [alpha, beta].map(|factor| trial.random_matrix::<T>(layout, Op::Plain, (m, n), factor)),
    );
    let (stream, [b_view, c_view]) = (&mut trial.stream(), [&b, &c].map(|matrix| matrix.matrix(Op::Plain)));
    if kind == Kind::Symmetric {
        ferroblas::symm(stream, side, T::narrow(alpha), a.symmetric(), b_view, T::narrow(beta), c_view).unwrap();
    } else {
        ferroblas::hemm(stream, side, T::narrow(alpha), a.hermitian(), b_view, T::narrow(beta), c_view).unwrap();
    }
    c.assert_holds(trial.rig, &(on_side(side, a.host(), b.host()).scaled(alpha) + c.host().scaled(beta)));
    [a, b].iter().for_each(|input| input.assert_unchanged(trial.rig));
}

pub fn rank_k_updates<T: Element>(trial: &mut Trial) {
    rank_k_updates_deeper_by::<T>(0, trial);
}

/// A GPU shares the tiles of these among several groups.
pub fn deep_rank_k_updates<T: Element>(trial: &mut Trial) {
    rank_k_updates_deeper_by::<T>(2000, trial);
}

fn rank_k_updates_deeper_by<T: Element>(depth: usize, trial: &mut Trial) {
    let (layout, twice, kind, n, k) =
        (trial.layout(), trial.each(&[false, true]), trial.mirrored::<T>(), trial.size(), depth + trial.size());
    let (form, hermitian) = (trial.half(layout, n, kind, 1), kind == Kind::Hermitian);
    let mirror = if hermitian { Op::Adjoint } else { Op::Transposed };
    let (op, other) = (trial.each(&[Op::Plain, mirror]), trial.any(&[Op::Plain, mirror]));
    let alpha = if hermitian && !twice { trial.scalar::<T::Part>() } else { trial.scalar::<T>() };
    let beta = if hermitian { trial.scalar::<T::Part>() } else { trial.scalar::<T>() };
    let ([a, b], c) =
        ([op, other].map(|op| trial.random_matrix::<T>(layout, op, (n, k), alpha)), trial.fill::<T>(form, beta));
    let (stream, a_view, b_view) = (&mut trial.stream(), a.matrix(op), b.matrix(other));
    match (hermitian, twice) {
        (false, false) => ferroblas::syrk(stream, T::narrow(alpha), a_view, T::narrow(beta), c.symmetric()),
        (false, true) => ferroblas::syr2k(stream, T::narrow(alpha), a_view, b_view, T::narrow(beta), c.symmetric()),
        (true, false) => ferroblas::herk(stream, T::Part::narrow(alpha), a_view, T::Part::narrow(beta), c.hermitian()),
        (true, true) => {
            ferroblas::her2k(stream, T::narrow(alpha), a_view, b_view, T::Part::narrow(beta), c.hermitian())
        }
    }
    .unwrap();
    if (alpha, beta) == (ZERO, ONE) {
        return c.assert_unchanged(trial.rig);
    }
    let right = if twice { b.host().op(other) } else { a.host().op(op) };
    let once = (a.host().op(op) * right.op(mirror)).scaled(alpha);
    c.assert_holds(trial.rig, &(if twice { once.op(mirror) + once } else { once } + c.host().scaled(beta)));
}

pub fn triangular_products<T: Element>(trial: &mut Trial) {
    let (layout, side, kind, m, n, alpha) =
        (trial.layout(), trial.side(), trial.triangular(), trial.size(), trial.size(), trial.scalar::<T>());
    let (form, op) = (trial.half(layout, if side == Side::Left { m } else { n }, kind, 1), trial.op::<T>());
    let (a, b) = (trial.fill::<T>(form, alpha), trial.random_matrix::<T>(layout, Op::Plain, (m, n), alpha));
    ferroblas::trmm(&mut trial.stream(), side, T::narrow(alpha), a.triangular(op), b.matrix(Op::Plain)).unwrap();
    b.assert_holds(trial.rig, &on_side(side, a.host().op(op), b.host()).scaled(alpha));
    a.assert_unchanged(trial.rig);
}
