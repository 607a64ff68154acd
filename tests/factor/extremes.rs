//! Matrices and conditions that the property tests do not meet.

use std::hash::{DefaultHasher, Hasher};
use std::process::Command;

use ferroblas::lapack::{self, Strided};
use ferroblas::{Backend, Complex64, Layout, Slot, Solvable, Triangle, owned};

use crate::common::{self, Host, Op, Rig, in_precisions};
use crate::members::{Entries, Indices, Members, assert_close, assert_solves, identity, norm, upper};

/// Equal terms are the worst for one long sum, whose error would grow in step with the rows.
#[test]
fn a_tall_constant_column_keeps_its_norm() {
    const ROWS: usize = 200_000;
    let queue = owned::Queue::open().unwrap();
    let qr = owned::Matrix::<f32>::from_rows(&queue, &vec![[0.7, 0.91]; ROWS]).unwrap().qr().unwrap();
    let found = qr.r().unwrap().to_vec(Layout::ColumnMajor).unwrap()[0];
    let root = (ROWS as f32).sqrt();
    assert!((found / (-0.7 * root) - 1.0).abs() < root * f32::EPSILON, "{found}");
}

/// Each reflector leaves only rounding errors of such a matrix, so its columns soon become subnormal.
fn q_is_orthogonal_where_columns_vanish<T: Solvable>(rig: &Rig, backend: Backend) {
    let (stream, n) = (&mut rig.stream(backend), 70);
    let tiny = if T::PRECISION.is_double() { 1e-320 } else { 1e-42 };
    let graded = |row: usize, col| if col == 0 { 1.0 } else { tiny * (1 + (row * col) % 7) as f64 };
    for m in [n, 600] {
        let matrices = [
            Host::new(m, n, |_, _| common::rounded::<T>(0.7)),
            Host::new(m, n, |i, j| common::rounded::<T>(graded(i, j))),
        ];
        let (members, tau) = (
            Members::<T>::new(rig, Layout::ColumnMajor, &matrices),
            rig.upload(&vec![T::narrow(Complex64::ZERO); 2 * n]),
        );
        let taus = Strided { first: Slot::new(&tau, 0), stride: n };
        lapack::geqrf(stream, members.strided(), taus, 2).unwrap();
        let factors = members.download(rig);
        lapack::orgqr(stream, members.strided(), n, taus, 2).unwrap();
        for ((q, factors), a) in members.download(rig).into_iter().zip(factors).zip(&matrices) {
            assert_close::<T>(q.op(Op::Adjoint) * q.clone(), &identity(n), m, 1.0);
            assert_close::<T>(q * upper(&factors, n), a, m, norm(a));
        }
    }
}
in_precisions!(q_is_orthogonal_where_columns_vanish: s d c);

/// A GPU takes a matrix of this size in several wide panels.
fn large_systems_are_solved<T: Solvable>(rig: &Rig, backend: Backend) {
    let (stream, random) = (&mut rig.stream(backend), &mut fastrand::Rng::with_seed(1));
    let n = if backend == Backend::Nvidia { 2950 } else { 300 };
    let (a, b) = (Entries::Random.matrix::<T>((n, n), random), [Entries::Random.matrix::<T>((n, 1), random)]);
    let positive =
        Host::new(n, n, |row, col| if row == col { (n as f64).into() } else { a.at(row.max(col), row.min(col)).0 });
    let (pivots, info) = (Indices::new(rig, n, 1), Indices::new(rig, 1, 1));
    for (a, is_positive) in [(a, false), (positive, true)] {
        let [factors, x] = [std::slice::from_ref(&a), &b].map(|each| Members::<T>::new(rig, Layout::ColumnMajor, each));
        if is_positive {
            lapack::potrf(stream, Triangle::Lower, factors.strided(), info.strided().first, 1).unwrap();
            lapack::potrs(stream, Triangle::Lower, factors.strided(), x.strided(), 1).unwrap();
        } else {
            lapack::getrf(stream, factors.strided(), pivots.strided(), info.strided().first, 1).unwrap();
            lapack::getrs(stream, lapack::Transpose::No, factors.strided(), pivots.strided(), x.strided(), 1).unwrap();
        }
        assert_eq!(info.download(rig), [[0]]);
        assert_solves::<T>(&a, &x.download(rig)[0], &b[0]);
    }
}
in_precisions!(large_systems_are_solved: d);

/// Adds the bits of a tall matrix's LU and QR to a digest.
fn digest_factors<T: Solvable>(rig: &Rig, digest: &mut DefaultHasher) {
    let (m, n) = (2100, 37);
    let a = [Entries::Random.matrix::<T>((m, n), &mut fastrand::Rng::with_seed(2))];
    for backend in rig.backends_for::<T>() {
        let ([lu, qr], stream) =
            ([&a; 2].map(|a| Members::<T>::new(rig, Layout::ColumnMajor, a)), &mut rig.stream(backend));
        let (pivots, info, tau) =
            (Indices::new(rig, n, 1), Indices::new(rig, 1, 1), rig.upload(&vec![T::narrow(Complex64::ZERO); n]));
        lapack::getrf(stream, lu.strided(), pivots.strided(), info.strided().first, 1).unwrap();
        lapack::geqrf(stream, qr.strided(), Slot::new(&tau, 0).into(), 1).unwrap();
        for factors in [lu, qr] {
            digest.write(common::bytes(&factors.download(rig)[0].values().collect::<Vec<_>>()));
        }
        digest.write(common::bytes(&rig.download(&tau, 0, n)));
        pivots.download(rig)[0].iter().for_each(|&pivot| digest.write_i32(pivot));
    }
}

/// Without patience, the first group of a panel finds the others missing, as it may on a busy card.
#[test]
fn groups_that_fail_to_meet_give_the_same_bits() {
    let (rig, mut digest) = (Rig::shared(), DefaultHasher::new());
    digest_factors::<f64>(rig, &mut digest);
    digest_factors::<ferroblas::Complex32>(rig, &mut digest);
    let line = format!("digest {:016x}", digest.finish());
    println!("{line}");
    if std::env::var_os("FERROBLAS_PATIENCE").is_none() {
        let mut impatient = Command::new(std::env::current_exe().unwrap());
        impatient.args(["groups_that_fail_to_meet", "--nocapture"]).envs(common::FIRST_ENVIRONMENT.clone());
        let output = impatient.env("FERROBLAS_PATIENCE", "0").output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(&line), "{output:?}");
    }
}
