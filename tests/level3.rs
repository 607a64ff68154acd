//! The structured products, batches, copies and convolutions against their definitions, on every back end.

mod common;

use common::{Op, Operand, Placement, Rig, in_precisions, property};
use ferroblas::{Backend, Complex64, Diagonal, Element, Layout, Side, Triangle, f16};

property!(level3::symmetric_products(20, 400): h s d c z);
property!(level3::rank_k_updates(32, 280): h s d c z);
property!(level3::deep_rank_k_updates(16, 150): h s z);
property!(level3::triangular_products(24, 280): h s d c z);
property!(extra::copies(24, 300): h s d c z);
property!(extra::convolutions(20, 40): h s d c z);
property!(extra::batched_products(36, 70): h s d c z);
property!(extra::deep_batched_products(12, 50): d c);
property!(extra::many_batched_products(24, 11): h s z);
property!(extra::batched_axpys(12, 5000): h s d c z);

fn an_infinity_does_not_cross_the_diagonal<T: Element>(rig: &Rig, backend: Backend) {
    for layout in [Layout::ColumnMajor, Layout::RowMajor] {
        let a =
            Operand::<T>::new(rig, (40, 40), Placement::ODD, |row, col| if row >= col { 1.0 } else { f64::NAN }.into());
        let b = Operand::<T>::new(rig, (40, 3), Placement::ODD.with_layout(layout), |row, col| {
            if (row, col) == (20, 1) { f64::INFINITY } else { 1.0 }.into()
        });
        let lower = a.matrix().triangle(Triangle::Lower, Diagonal::NonUnit);
        ferroblas::trmm(&mut rig.stream(backend), Side::Left, T::narrow(Complex64::ONE), lower, b.matrix()).unwrap();
        for (index, value) in b.result(rig).into_iter().enumerate() {
            assert_eq!(value.re, if (60..80).contains(&index) { f64::INFINITY } else { (index % 40 + 1) as f64 });
        }
    }
}
in_precisions!(an_infinity_does_not_cross_the_diagonal: h s d c z);

/// Each of the two products is past the range of half precision, and they cancel.
#[test]
fn a_rank_2k_update_in_half_precision_sums_in_single() {
    let rig = Rig::shared();
    for backend in rig.backends() {
        let a = Operand::<f16>::new(rig, (2, 2), Placement::TIGHT, |row, col| {
            [[300.0, 0.0], [0.0, 300.0]][row][col].into()
        });
        let b = Operand::<f16>::new(rig, (2, 2), Placement::TIGHT, |row, col| {
            [[0.0, -300.0], [300.25, 0.0]][row][col].into()
        });
        let c = Operand::<f16>::new(rig, (2, 2), Placement::TIGHT, |_, _| Complex64::ONE);
        let lower = c.matrix().symmetric(Triangle::Lower);
        ferroblas::syr2k(&mut rig.stream(backend), f16::ONE, a.view(Op::Plain), b.view(Op::Plain), f16::ZERO, lower)
            .unwrap();
        assert_eq!(c.result(rig), [0.0, 75.0, 1.0, 0.0].map(Complex64::from));
    }
}

/// So large that NVIDIA's back end copies what is not aligned, and must then copy the other input to match.
#[test]
fn a_large_rank_2k_update_in_half_precision_takes_one_unaligned_input() {
    let (rig, n, k) = (Rig::shared(), 1200, 608);
    let (a_entry, b_entry) = (|row, col| f64::from((row + col) % 3 == 0), |row, col| f64::from(row % 5 == col % 5));
    let placed = |placement: Placement, entry: &dyn Fn(usize, usize) -> f64| {
        Operand::<f16>::new(rig, (n, k), placement.with_layout(Layout::RowMajor), |row, col| entry(row, col).into())
    };
    let (a, b) = (placed(Placement::ODD, &a_entry), placed(Placement::ALIGNED, &b_entry));
    // The entries repeat every 15 rows.
    let sum = |row, col| (0..k).map(|k| a_entry(row, k) * b_entry(col, k) + b_entry(row, k) * a_entry(col, k)).sum();
    let sums: Vec<f64> = (0..225).map(|at| sum(at % 15, at / 15)).collect();

    let (c, backend) = (Operand::<f16>::new(rig, (n, n), Placement::TIGHT, |_, _| -Complex64::ONE), rig.backends()[0]);
    let (lower, stream) = (c.matrix().symmetric(Triangle::Lower), &mut rig.stream(backend));
    ferroblas::syr2k(stream, f16::ONE, a.view(Op::Plain), b.view(Op::Plain), f16::ZERO, lower).unwrap();
    assert_eq!(stream.last_backend(), Some(backend));
    for (at, value) in c.result(rig).into_iter().enumerate() {
        let (row, col) = (at % n, at / n);
        assert_eq!(value.re, if row >= col { sums[row % 15 + col % 15 * 15] } else { -1.0 }, "{row} {col}");
    }
}
