//! The matrix-vector routines against their definitions, on every back end.

mod common;

use common::properties::level2::solve;
use common::{Form, Kind, Op, Placement, Rig, Storage, Stored, Trial, entries, in_precisions, property};
use ferroblas::{Backend, Complex64, Diagonal, Element, Error, Layout, Operand, Solvable, Triangle};

property!(level2::general_products(48, 600): h s d c z);
property!(level2::symmetric_products(48, 400): h s d c z);
property!(level2::triangular_products(72, 400): h s d c z);
property!(level2::solves(72, 400): s d c z);
property!(level2::ill_conditioned_solves(36, 70): s d c z);
property!(level2::general_updates(16, 600): h s d c z);
property!(level2::symmetric_updates(32, 600): h s d c z);

fn products_of<T: Element>(rig: &Rig, backend: Backend, shapes: &[(usize, usize)]) {
    Trial::run(rig, backend, 2 * shapes.len(), 1, |trial| {
        let (layout, (m, n), one) = (trial.layout(), trial.each(shapes), Complex64::ONE);
        let (a, x) = (trial.random_matrix::<T>(layout, Op::Plain, (m, n), one), trial.random_vector::<T>(n, one));
        let y = trial.random_vector::<T>(m, one);
        ferroblas::gemv(
            &mut trial.stream(),
            T::narrow(one),
            a.matrix(Op::Plain),
            x.vector(),
            T::narrow(-one),
            y.vector(),
        )
        .unwrap();
        y.assert_holds(rig, &(a.host() * x.host() + y.host().scaled(-one)));
    });
}

fn long_and_thin_products<T: Element>(rig: &Rig, backend: Backend) {
    products_of::<T>(rig, backend, &[(3, 70_001), (70_001, 3), (100, 9001), (9001, 100)]);
}
in_precisions!(long_and_thin_products: s z);

/// Two cores share these by columns, in gangs that do not come out even.
fn products_beyond_the_caches<T: Element>(rig: &Rig, backend: Backend) {
    products_of::<T>(rig, backend, &[(1021, 2203)]);
}
in_precisions!(products_beyond_the_caches: s z);

/// Large enough to be solved in several chunks.
fn large_solves<T: Solvable>(rig: &Rig, backend: Backend) {
    Trial::run(rig, backend, 12, 1, |trial| solve::<T>(trial, 1100, entries::well_conditioned(1100)));
}
in_precisions!(large_solves: s d c z);

/// Calls `check` with an n x n lower triangle in each storage and layout.
fn lower_triangles<T: Element>(rig: &Rig, n: usize, entry: impl Fn(usize, usize) -> f64, check: impl Fn(&Stored<T>)) {
    for storage in [Storage::Dense, Storage::Packed, Storage::Band(n - 1, 0)] {
        for layout in [Layout::ColumnMajor, Layout::RowMajor] {
            let (kind, placement) = (Kind::Triangular(Diagonal::NonUnit), Placement::ODD.with_layout(layout));
            check(&Stored::new(
                rig,
                Form { rows: n, cols: n, storage, kind, triangle: Triangle::Lower, placement },
                |row, col| entry(row, col).into(),
            ));
        }
    }
}

fn an_infinity_does_not_cross_the_diagonal<T: Element>(rig: &Rig, backend: Backend) {
    lower_triangles::<T>(
        rig,
        2,
        |row, col| if row == col { 2.0 } else { 1.0 },
        |a| {
            let x = rig.vector::<T>(&[1.0, f64::INFINITY]);
            ferroblas::trmv(&mut rig.stream(backend), a.triangular(Op::Plain), x.vector()).unwrap();
            assert_eq!(x.reals(rig), [2.0, f64::INFINITY]);
        },
    );
}
in_precisions!(an_infinity_does_not_cross_the_diagonal: h s d c z);

fn a_tiny_diagonal_does_not_overflow<T: Solvable>(rig: &Rig, backend: Backend) {
    let tiny = 2f64.powi(-70);
    lower_triangles::<T>(
        rig,
        2,
        |row, col| if row == col { tiny } else { 1.0 },
        |a| {
            let x = rig.vector::<T>(&[tiny, 1.0]);
            ferroblas::trsv(&mut rig.stream(backend), a.triangular(Op::Plain), x.vector()).unwrap();
            assert_eq!(x.reals(rig), [1.0, 0.0]);
        },
    );
}
in_precisions!(a_tiny_diagonal_does_not_overflow: s d c z);

#[test]
fn a_still_increment_or_a_wrong_length_is_refused() {
    Trial::run(Rig::shared(), Backend::Portable, 1, 1, |trial| {
        let a = trial.random_matrix::<f32>(Layout::RowMajor, Op::Plain, (3, 2), Complex64::ONE);
        let (x, y) = (trial.rig.vector::<f32>(&[1.0; 2]), trial.rig.vector::<f32>(&[1.0; 3]));
        let refusal =
            |x| ferroblas::gemv(&mut trial.stream(), 1.0, a.matrix(Op::Plain), x, 0.0, y.vector()).unwrap_err();
        assert_eq!(refusal(x.vector().with_increment(0)), Error::Increment(Operand::X));
        assert_eq!(refusal(x.vector().with_increment(isize::MIN)), Error::BufferTooSmall(Operand::X));
        assert_eq!(
            refusal(y.vector()).to_string(),
            "the shapes do not agree: A is 3 x 2, X has 3 elements, Y has 3 elements"
        );
        y.assert_unchanged(trial.rig);
    });
}
