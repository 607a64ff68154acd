//! TRSM by its residual, on every back end.

mod common;

use approx::assert_relative_eq;
use common::{Op, Operand, Placement, Rig, Trsm, entries, in_precisions};
use ferroblas::{Backend, Complex64, Diagonal, Error, Layout, Side, Solvable, Triangle};

fn every_side_triangle_transposition_and_diagonal<T: Solvable>(rig: &Rig, backend: Backend) {
    for case in Trsm::new(75, 37, Placement::ODD).in_four_ways() {
        for &op in Op::all::<T>() {
            for diagonal in [Diagonal::NonUnit, Diagonal::Unit] {
                for layout in [Layout::ColumnMajor, Layout::RowMajor] {
                    Trsm { op, diagonal, ..case }.with_layout(layout).check::<T>(rig, backend);
                }
            }
        }
    }
}
in_precisions!(every_side_triangle_transposition_and_diagonal: s d c z);

fn sizes_around_block_edges<T: Solvable>(rig: &Rig, backend: Backend) {
    let edges = [1, 2, 5, 6, 7, 8, 9, 31, 32, 33, 63, 64, 65, 127, 128, 129, 191, 192, 193];
    for (index, &edge) in edges.iter().enumerate() {
        let placement = [Placement::TIGHT, Placement::ODD, Placement::ALIGNED][index % 3];
        for (unknowns, sides) in [(edge, 12), (20, edge)] {
            Trsm::new(unknowns, sides, placement).in_four_ways().for_each(|case| _ = case.check::<T>(rig, backend));
        }
    }
}
in_precisions!(sizes_around_block_edges: s d c z);

fn large_systems<T: Solvable>(rig: &Rig, backend: Backend) {
    Trsm::new(611, 139, Placement::ODD).in_four_ways().for_each(|case| _ = case.check::<T>(rig, backend));
    Trsm::new(1300, 1, Placement::TIGHT).in_four_ways().for_each(|case| _ = case.check::<T>(rig, backend));
}
in_precisions!(large_systems: s d c z);

fn ill_conditioned_systems_keep_a_small_residual<T: Solvable>(rig: &Rig, backend: Backend) {
    // Rounding errors grow as 2.75^n, so these are as large as the solution's range allows.
    for unknowns in [16, 40, if T::PRECISION.is_double() { 500 } else { 75 }] {
        for case in Trsm::new(unknowns, 16, Placement::ODD).in_four_ways() {
            case.check_with::<T>(rig, backend, entries::ill_conditioned);
        }
    }
}
in_precisions!(ill_conditioned_systems_keep_a_small_residual: s d c z);

/// Solves a lower system from the left, for one right-hand side.
fn solve<T: Solvable>(
    rig: &Rig,
    backend: Backend,
    n: usize,
    a: impl Fn(usize, usize) -> Complex64,
    b: impl Fn(usize) -> Complex64,
) -> Vec<Complex64> {
    let a = Operand::<T>::new(
        rig,
        (n, n),
        Placement::ODD,
        |row, col| if row >= col { a(row, col) } else { f64::NAN.into() },
    );
    let b = Operand::<T>::new(rig, (n, 1), Placement::ODD, |row, _| b(row));
    let lower = a.matrix().triangle(Triangle::Lower, Diagonal::NonUnit);
    ferroblas::trsm(&mut rig.stream(backend), Side::Left, T::narrow(Complex64::ONE), lower, b.matrix()).unwrap();
    b.result(rig)
}

fn a_tiny_diagonal_does_not_overflow<T: Solvable>(rig: &Rig, backend: Backend) {
    let a = |row: usize, col: usize| Complex64::from(if row == col { 2f64.powi(-70) } else { 1.0 });
    assert_eq!(solve::<T>(rig, backend, 2, a, |row| a(row, 0)), [Complex64::ONE, Complex64::ZERO]);
}
in_precisions!(a_tiny_diagonal_does_not_overflow: s d c z);

fn diagonals_at_the_ends_of_the_range_divide_correctly<T: Solvable>(rig: &Rig, backend: Backend) {
    // The smallest double here is subnormal; a device need not have subnormal floats.
    let sizes = if T::PRECISION.is_double() { [f64::MIN_POSITIVE / 256.0, f64::MAX / 2.0] } else { [2e-38, 1.6e38] };
    for size in sizes {
        let entry = common::rounded::<T>(Complex64::new(size, -size));
        let x = solve::<T>(rig, backend, 1, |_, _| entry, |_| entry * 2.0)[0];
        assert_relative_eq!(x.re, 2.0, max_relative = 8.0 * common::roundoff::<T>());
        assert_relative_eq!(x.im, 0.0, epsilon = 8.0 * common::roundoff::<T>());
    }
}
in_precisions!(diagonals_at_the_ends_of_the_range_divide_correctly: s d c z);

fn an_infinity_does_not_reach_earlier_unknowns<T: Solvable>(rig: &Rig, backend: Backend) {
    let a = |row: usize, col: usize| Complex64::from(if row == col { 2.0 } else { 0.0 });
    for infinite in [1, 4, 37, 69] {
        let x = solve::<T>(rig, backend, 70, a, |row| if row == infinite { f64::INFINITY } else { 2.0 }.into());
        assert_eq!(x[..infinite], vec![Complex64::ONE; infinite]);
        assert!(!x[infinite].is_finite());
    }
}
in_precisions!(an_infinity_does_not_reach_earlier_unknowns: s d z);

fn alpha_zero_gives_zeros_and_reads_nothing<T: Solvable>(rig: &Rig, backend: Backend) {
    let [a, b] = [(9, 9), (9, 4)].map(|shape| Operand::<T>::new(rig, shape, Placement::ODD, |_, _| f64::NAN.into()));
    let upper = a.matrix().triangle(Triangle::Upper, Diagonal::NonUnit);
    ferroblas::trsm(&mut rig.stream(backend), Side::Left, T::default(), upper, b.matrix()).unwrap();
    assert_eq!(b.result(rig), [Complex64::ZERO; 36]);
}
in_precisions!(alpha_zero_gives_zeros_and_reads_nothing: s d c z);

fn repeats_give_the_same_bits<T: Solvable>(rig: &Rig, backend: Backend) {
    let case = Trsm::new(405, 67, Placement::ODD);
    let first = case.check::<T>(rig, backend);
    (0..3).for_each(|_| assert_eq!(case.check::<T>(rig, backend), first));
}
in_precisions!(repeats_give_the_same_bits: s d);

#[test]
fn the_triangle_must_match_the_side() {
    let rig = Rig::shared();
    let system = Trsm::new(6, 4, Placement::TIGHT).prepare::<f32>(rig, entries::well_conditioned(6));
    let lower = system.a.matrix().triangle(Triangle::Lower, Diagonal::NonUnit);
    let outcome = ferroblas::trsm(&mut rig.stream(Backend::Portable), Side::Right, 1.0, lower, system.b.matrix());
    assert!(matches!(outcome, Err(Error::InvalidDimension(_))));
    assert!(system.b.is_unchanged(rig));
}
