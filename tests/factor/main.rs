//! LU, Cholesky, QR and their solves, held to LAPACK's residual and orthogonality ratios on every back end.

#[path = "../common/mod.rs"]
mod common;
mod extremes;
mod members;

use common::{Host, Op, Rig, in_precisions, rounded, setting};
use ferroblas::lapack::{self, Strided, Transpose};
use ferroblas::{Backend, Complex64, Diagonal, Error, Layout, Operand, Side, Slot, Solvable, Triangle, owned};
use members::{Entries, Indices, Members, assert_close, assert_solves, identity, norm, part, upper};

const NAN: Complex64 = Complex64::new(f64::NAN, f64::NAN);
const TRANSPOSES: [(Transpose, Op); 3] =
    [(Transpose::No, Op::Plain), (Transpose::Yes, Op::Transposed), (Transpose::Conjugate, Op::Adjoint)];

/// One run of a property.
struct Case {
    turn: usize,
    shape: (usize, usize),
    count: usize,
    layout: Layout,
    entries: Entries,
    random: fastrand::Rng,
}

impl Case {
    fn matrices<T: Solvable>(&mut self, shape: (usize, usize), entries: Entries) -> Vec<Host> {
        (0..self.count).map(|_| entries.matrix::<T>(shape, &mut self.random)).collect()
    }

    /// The right-hand sides have the other layout now and then.
    fn sides<T: Solvable>(&mut self, rig: &Rig, shape: (usize, usize)) -> (Vec<Host>, Members<T>) {
        let b = self.matrices::<T>(shape, self.entries);
        let layout = if self.turn % 3 == 2 { Layout::ColumnMajor } else { self.layout };
        let members = Members::new(rig, layout, &b);
        (b, members)
    }
}

/// Each shape comes with its number of members. Every program costs time to compile, so only double precision has all.
fn cases<T: Solvable>(shapes: &[(usize, usize, usize)]) -> impl Iterator<Item = Case> {
    let count = if T::PRECISION == ferroblas::Precision::Double || setting("FERROBLAS_TEST_ALL_SHAPES", 0) == 1 {
        shapes.len()
    } else {
        2
    };
    let seed = setting("FERROBLAS_TEST_SEED", 0);
    let rounds = shapes[..count].iter().flat_map(|&shape| [shape; 4]).enumerate();
    rounds.map(move |(turn, (rows, cols, count))| {
        let layout = [Layout::ColumnMajor, Layout::RowMajor][(turn + turn / 4) % 2];
        let (entries, random) = (Entries::ALL[turn % 4], fastrand::Rng::with_seed(seed + turn as u64));
        println!("{rows} x {cols}, {count} members, {layout:?}, {entries:?}");
        Case { turn, shape: (rows, cols), count, layout, entries, random }
    })
}

fn cholesky<T: Solvable>(rig: &Rig, backend: Backend) {
    let stream = &mut rig.stream(backend);
    for mut case in
        cases::<T>(&[(75, 75, 1), (37, 37, 3), (1, 1, 1), (7, 7, 150), (333, 333, 1), (20, 20, 5), (99, 99, 2)])
    {
        let ((n, _), count, triangle) = (case.shape, case.count, [Triangle::Lower, Triangle::Upper][case.turn / 2 % 2]);
        let mut positive = |_| {
            let root = case.entries.unscaled::<T>((n, n), &mut case.random);
            let square = root.clone() * root.op(Op::Adjoint);
            let shift = identity(n).scaled((8.0 * norm(&square) * common::roundoff::<T>()).into());
            part(&(square + shift), (n, n), |_, _, value| rounded::<T>(value * case.entries.scale::<T>()))
        };
        let a: Vec<Host> = (0..count).map(&mut positive).collect();
        let is_stored = |row, col| if triangle == Triangle::Lower { row >= col } else { row <= col };
        let stored = |row, col, value: Complex64| match is_stored(row, col) {
            true if row == col => Complex64::new(value.re, f64::NAN),
            true => value,
            false => NAN,
        };
        let members =
            Members::<T>::new(rig, case.layout, &a.iter().map(|a| part(a, (n, n), stored)).collect::<Vec<_>>());
        let (info, (b, x)) = (Indices::new(rig, count, 1), case.sides::<T>(rig, (n, 3)));
        lapack::potrf(stream, triangle, members.strided(), info.strided().first, count).unwrap();
        lapack::potrs(stream, triangle, members.strided(), x.strided(), count).unwrap();

        assert_eq!(info.download(rig), [vec![0; count]]);
        for (member, (factor, x)) in members.download(rig).iter().zip(x.download(rig)).enumerate() {
            let factor = part(factor, (n, n), |row, col, value| {
                assert!(is_stored(row, col) || value.re.is_nan(), "the other triangle has changed");
                if is_stored(row, col) { value } else { Complex64::ZERO }
            });
            let l = factor.op(if triangle == Triangle::Lower { Op::Plain } else { Op::Adjoint });
            assert_close::<T>(l.clone() * l.op(Op::Adjoint), &a[member], n, norm(&a[member]));
            assert_solves::<T>(&a[member], &x, &b[member]);
        }
    }
}
in_precisions!(cholesky: s d c z);

fn lu<T: Solvable>(rig: &Rig, backend: Backend) {
    let stream = &mut rig.stream(backend);
    let shapes = [
        (75, 75, 1),
        (2100, 37, 1),
        (1, 1, 1),
        (7, 7, 21),
        (37, 37, 3),
        (40, 75, 2),
        (1100, 20, 70),
        (520, 192, 2),
        (4700, 9, 1),
        (20, 20, 3),
        (65, 65, 2),
    ];
    for mut case in cases::<T>(&shapes) {
        let ((m, n), count, k) = (case.shape, case.count, case.shape.0.min(case.shape.1));
        let a = case.matrices::<T>((m, n), case.entries);
        let (members, pivots) = (Members::<T>::new(rig, case.layout, &a), Indices::new(rig, k, count));
        let info = Indices::new(rig, count, 1);
        lapack::getrf(stream, members.strided(), pivots.strided(), info.strided().first, count).unwrap();

        assert_eq!(info.download(rig), [vec![0; count]]);
        for ((a, factors), pivots) in a.iter().zip(members.download(rig)).zip(pivots.download(rig)) {
            let mut order: Vec<usize> = (0..m).collect();
            pivots.iter().enumerate().for_each(|(row, &pivot)| order.swap(row, pivot as usize - 1));
            let l =
                part(&factors, (m, k), |row, col, value| if row > col { value } else { f64::from(row == col).into() });
            // Pivots are ranked by |re| + |im|, which bounds a complex multiplier only by the root of 2.
            assert!(l.values().all(|value| value.norm() <= if T::PRECISION.is_complex() { 1.42 } else { 1.0 }));
            assert_close::<T>(l * upper(&factors, k), &Host::new(m, n, |row, col| a.at(order[row], col).0), n, norm(a));
        }
        if m != n {
            continue;
        }
        let ((transpose, op), (b, x)) = (TRANSPOSES[case.turn % 3], case.sides::<T>(rig, (n, 5)));
        let inverse = Members::<T>::new(rig, case.layout, &vec![Host::new(n, n, |_, _| NAN); count]);
        lapack::getrs(stream, transpose, members.strided(), pivots.strided(), x.strided(), count).unwrap();
        lapack::getri(stream, members.strided(), pivots.strided(), inverse.strided(), count).unwrap();
        for (member, (x, inverse)) in x.download(rig).iter().zip(inverse.download(rig)).enumerate() {
            assert_solves::<T>(&a[member].op(op), x, &b[member]);
            assert_solves::<T>(&inverse, &a[member], &identity(n));
        }
    }
}
in_precisions!(lu: s d c z);

/// Applies the reflectors to the first columns of the identity, as LAPACK defines them.
fn q_by_definition(factors: &Host, tau: &[Complex64], cols: usize) -> Host {
    let m = factors.rows;
    let column = |col| {
        let mut x: Vec<Complex64> = (0..m).map(|row| f64::from(row == col).into()).collect();
        for (step, tau) in tau.iter().enumerate().rev() {
            let v = |row| if row == step { Complex64::ONE } else { factors.at(row, step).0 };
            let change = tau * (step..m).map(|row| v(row).conj() * x[row]).sum::<Complex64>();
            (step..m).for_each(|row| x[row] -= v(row) * change);
        }
        x
    };
    let columns: Vec<_> = (0..cols).map(column).collect();
    Host::new(m, cols, |row, col| columns[col][row])
}

fn qr<T: Solvable>(rig: &Rig, backend: Backend) {
    let stream = &mut rig.stream(backend);
    for mut case in cases::<T>(&[
        (75, 75, 1),
        (2100, 37, 1),
        (1, 1, 1),
        (9, 7, 5),
        (40, 75, 2),
        (150, 140, 1),
        (650, 192, 2),
        (4700, 9, 1),
    ]) {
        let ((m, n), count, k) = (case.shape, case.count, case.shape.0.min(case.shape.1));
        let a = case.matrices::<T>((m, n), case.entries);
        let (members, tau) = (Members::<T>::new(rig, case.layout, &a), rig.upload(&vec![T::narrow(NAN); k * count]));
        let taus = Strided { first: Slot::new(&tau, 0), stride: k };
        lapack::geqrf(stream, members.strided(), taus, count).unwrap();
        let (factors, tau) = (members.download(rig), rig.download(&tau, 0, k * count));
        let tau: Vec<Complex64> = tau.into_iter().map(T::widen).collect();

        // The whole Q of a tall matrix would be too large for the host.
        if m <= 200 {
            let ((transpose, op), side) = (TRANSPOSES[case.turn % 3], [Side::Left, Side::Right][case.turn / 2 % 2]);
            let (b, product) = case.sides::<T>(rig, if side == Side::Left { (m, 6) } else { (6, m) });
            lapack::ormqr(stream, side, transpose, members.columns(k), taus, product.strided(), count).unwrap();
            for (member, (found, b)) in product.download(rig).into_iter().zip(b).enumerate() {
                let q = q_by_definition(&factors[member], &tau[member * k..][..k], m).op(op);
                assert_close::<T>(found, &if side == Side::Left { q * b.clone() } else { b.clone() * q }, m, norm(&b));
            }
        }

        // Half of the turns leave the last reflectors out.
        let used = if case.turn % 2 == 0 { k } else { k / 2 };
        lapack::orgqr(stream, members.columns(k), used, taus, count).unwrap();
        for (member, formed) in members.download(rig).iter().enumerate() {
            let [q, wanted] = [k, used].map(|used| q_by_definition(&factors[member], &tau[member * k..][..used], k));
            assert_close::<T>(q.op(Op::Adjoint) * q.clone(), &identity(k), m, 1.0);
            assert_close::<T>(q * upper(&factors[member], k), &a[member], m, norm(&a[member]));
            assert_close::<T>(part(formed, (m, k), |_, _, value| value), &wanted, m, 1.0);
        }

        if m >= n {
            let (members, info) = (Members::<T>::new(rig, case.layout, &a), Indices::new(rig, count, 1));
            let (b, x) = case.sides::<T>(rig, (m, 2));
            lapack::gels(stream, members.strided(), x.strided(), info.strided().first, count).unwrap();
            assert_eq!(info.download(rig), [vec![0; count]]);
            for (member, x) in x.download(rig).iter().enumerate() {
                // The residual of a least-squares solution is orthogonal to the columns.
                let [a, b] = [&a, &b].map(|each| each[member].scaled((1.0 / case.entries.scale::<T>()).into()));
                let (x, adjoint) = (part(x, (n, 2), |_, _, value| value), a.op(Op::Adjoint));
                let scale = norm(&adjoint) * (norm(&a) * norm(&x) + norm(&b));
                assert_close::<T>(adjoint.clone() * (a * x), &(adjoint * b), m, scale);
            }
        }
    }
}
in_precisions!(qr: s d c z);

fn triangular_batches<T: Solvable>(rig: &Rig, backend: Backend) {
    for mut case in cases::<T>(&[(37, 5, 3), (20, 70, 2), (5, 3, 40), (260, 4, 2), (70, 100, 3), (131, 33, 3)]) {
        let ((n, sides), count, turn) = (case.shape, case.count, case.turn);
        let (side, triangle) = ([Side::Left, Side::Right][turn % 2], [Triangle::Lower, Triangle::Upper][turn / 2 % 2]);
        let (diagonal, op) = ([Diagonal::NonUnit, Diagonal::Unit][turn % 3 / 2], TRANSPOSES[(turn + 2) % 3].1);
        let fill = |a: &Host, outside: Complex64, unit: Complex64| {
            part(a, (n, n), |row, col, value| match (row == col, (row > col) == (triangle == Triangle::Lower)) {
                (true, _) if diagonal == Diagonal::Unit => unit,
                (true, _) => rounded::<T>(value + 2.0),
                (false, true) => value / 8.0,
                (false, false) => outside,
            })
        };
        let a = case.matrices::<T>((n, n), Entries::Random);
        let members = Members::<T>::new(rig, case.layout, &a.iter().map(|a| fill(a, NAN, NAN)).collect::<Vec<_>>());
        let (b, x) = case.sides::<T>(rig, if side == Side::Left { (n, sides) } else { (sides, n) });
        let t = members.strided().first.triangle(triangle, diagonal);
        let t = Strided { first: [t, t.transposed(), t.adjoint()][(turn + 2) % 3], stride: members.strided().stride };
        let alpha = Complex64::from(if turn == 5 { 0.0 } else { -2.0 });
        lapack::trsm(&mut rig.stream(backend), side, T::narrow(alpha), t, x.strided(), count).unwrap();
        for (member, x) in x.download(rig).iter().enumerate() {
            let (t, b) = (fill(&a[member], Complex64::ZERO, Complex64::ONE).op(op), b[member].scaled(alpha));
            let [t, x, b] =
                [&t, x, &b].map(|each| each.op(if side == Side::Left { Op::Plain } else { Op::Transposed }));
            if alpha == Complex64::ZERO { assert_eq!(norm(&x), 0.0) } else { assert_solves::<T>(&t, &x, &b) }
        }
    }
}
in_precisions!(triangular_batches: d c);

/// The middle member fails in its second panel, and the last is all NaN. Neither disturbs the first.
fn failures_are_reported_member_by_member<T: Solvable>(rig: &Rig, backend: Backend) {
    let (stream, n) = (&mut rig.stream(backend), 37);
    let diagonal = |bad: f64| {
        Host::new(n, n, |row, col| {
            if row != col {
                0.0
            } else if row == 33 || row == 35 {
                bad
            } else {
                4.0
            }
            .into()
        })
    };
    let matrices = [diagonal(4.0), diagonal(0.0), Host::new(n, n, |_, _| NAN)];
    let members = || Members::<T>::new(rig, Layout::ColumnMajor, &matrices);
    let (info, pivots) = (Indices::new(rig, 3, 1), Indices::new(rig, n, 3));

    let a = members();
    lapack::getrf(stream, a.strided(), pivots.strided(), info.strided().first, 3).unwrap();
    assert_eq!(info.download(rig), [[0, 34, 0]]);
    // Of equal pivots the first wins, and LU goes on past a zero.
    assert_eq!(pivots.download(rig), vec![(1..=n as i32).collect::<Vec<_>>(); 3]);
    assert!(a.download(rig)[..2].iter().zip(&matrices).all(|(found, wanted)| found.values().eq(wanted.values())));

    let a = members();
    lapack::potrf(stream, Triangle::Lower, a.strided(), info.strided().first, 3).unwrap();
    assert_eq!(info.download(rig), [[0, 34, 1]]);
    assert_close::<T>(a.download(rig).remove(0), &identity(n).scaled(2.0.into()), 1, 1.0);

    let (a, b) = (members(), members());
    lapack::gels(stream, a.strided(), b.strided(), info.strided().first, 3).unwrap();
    assert_eq!(info.download(rig), [[0, 34, 0]]);
    assert_close::<T>(b.download(rig).remove(0), &identity(n), 1, 1.0);
}
in_precisions!(failures_are_reported_member_by_member: d);

fn a_pivot_outside_the_matrix_is_no_exchange<T: Solvable>(rig: &Rig, backend: Backend) {
    let column = |values: [f64; 5]| Host::new(5, 1, |row, _| values[row].into());
    let [a, b] = [identity(5), column([1.0, 2.0, 3.0, 4.0, 5.0])]
        .map(|each| Members::<T>::new(rig, Layout::ColumnMajor, &[each]));
    let pivots = Indices::holding(rig, &[vec![0, i32::MAX, 5, i32::MIN, 6]]);
    lapack::getrs(&mut rig.stream(backend), Transpose::No, a.strided(), pivots.strided(), b.strided(), 1).unwrap();
    assert!(b.download(rig)[0].values().eq(column([1.0, 2.0, 5.0, 4.0, 3.0]).values()));
}
in_precisions!(a_pivot_outside_the_matrix_is_no_exchange: s);

#[test]
fn bad_arguments_are_refused_and_nothing_is_nothing_to_do() {
    let rig = Rig::shared();
    let (stream, a) = (
        &mut rig.stream(rig.backends()[0]),
        Members::<f32>::new(rig, Layout::ColumnMajor, &[identity(3), identity(3)]),
    );
    let (pivots, info) = (Indices::new(rig, 3, 1), Indices::new(rig, 2, 1));
    let mut getrf = |a, count| lapack::getrf(stream, a, pivots.strided(), info.strided().first, count);
    assert_eq!(getrf(a.strided(), 2), Err(Error::BufferTooSmall(Operand::Pivots)));
    assert_eq!(getrf(a.strided(), 1000), Err(Error::BufferTooSmall(Operand::A)));
    assert!(matches!(getrf(a.strided().first.into(), 2), Err(Error::InvalidDimension(_))));
    assert_eq!((getrf(a.strided(), 0), getrf(a.columns(0), 2)), (Ok(()), Ok(())));
    assert!(matches!(
        lapack::potrf(stream, Triangle::Lower, a.columns(2), info.strided().first, 1),
        Err(Error::InvalidDimension(_))
    ));
    assert!(a.download(rig).iter().all(|member| member.values().eq(identity(3).values())));
    assert!(info.download(rig)[0].iter().all(|&value| value < 0));
}

#[test]
fn owned_factors_rebuild_their_matrix_and_name_a_bad_pivot() {
    let queue = owned::Queue::open().unwrap();
    let host = |matrix: &owned::Matrix<f32>| {
        let (values, (rows, cols)) = (matrix.to_vec(Layout::ColumnMajor).unwrap(), matrix.shape());
        Host::new(rows, cols, |row, col| f64::from(values[row + col * rows]).into())
    };
    let a = owned::Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0, 3.0], [2.0, 1.0, 0.0], [3.0, 0.0, 5.0]]).unwrap();
    let (lu, qr) = (a.lu().unwrap(), a.qr().unwrap());
    assert_eq!(lu.pivots().unwrap(), [2, 2, 2]);
    assert_solves::<f32>(&host(&lu.inverse().unwrap()), &host(&a), &identity(3));
    assert_solves::<f32>(&host(&qr.q().unwrap()), &host(&qr.r().unwrap()), &host(&a));
    let mut r = a.view().to_matrix().unwrap();
    qr.apply_q(Side::Left, Transpose::Yes, &mut r).unwrap();
    assert_close::<f32>(host(&r), &host(&qr.r().unwrap()), 3, norm(&host(&a)));
    assert_eq!(a.cholesky(Triangle::Upper).err(), Some(Error::NotPositiveDefinite(1)));
}
