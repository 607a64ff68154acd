//! Large solves that are ill-conditioned or badly scaled, and calls that must repeat to the bit.

mod common;

use std::sync::LazyLock;

use common::properties::level2::solve_in_form;
use common::{Form, Gemm, Kind, Op, Placement, Rig, Storage, Trial, Trsm, entries, in_precisions};
use ferroblas::{Backend, Banded, Complex64, Diagonal, Element, Layout, Solvable, Triangle};

/// `make test-stress` makes it 2000.
static N: LazyLock<usize> = LazyLock::new(|| common::setting("FERROBLAS_TEST_SOLVE_SIZE", 600) as usize);

/// Three stretches of the diagonal whose inverses each grow to about the reciprocal of the
/// roundoff. More would overflow the solution. They straddle the edges of every block size.
fn ill_conditioned<T: Element>(value: Complex64, row: usize, col: usize) -> Complex64 {
    let reach = if T::PRECISION.is_double() { 18 } else { 8 };
    let edges = if *N > 1600 { [384, 1024, 1536] } else { [192, 384, 512] };
    if edges.iter().any(|&edge| row.abs_diff(edge) < reach && col.abs_diff(edge) < reach) {
        entries::ill_conditioned(value, row == col)
    } else {
        entries::well_conditioned(*N)(value, row == col)
    }
}

/// Rows and columns are scaled by unrelated powers of two, over half of the exponent's range in all.
fn badly_scaled<T: Element>(value: Complex64, row: usize, col: usize) -> Complex64 {
    let reach = if T::PRECISION.is_double() { 200 } else { 20 };
    let exponent = |index: usize| (index % (2 * reach + 1)) as i32 - reach as i32;
    entries::well_conditioned(*N)(value, row == col) * 2f64.powi(exponent(row * 7919) + exponent(col * 104_729 + 5))
}

fn matrix_solves<T: Solvable>(rig: &Rig, backend: Backend) {
    for (index, case) in Trsm::new(*N, 5, Placement::ODD).in_four_ways().enumerate() {
        let entry = [ill_conditioned::<T>, badly_scaled::<T>][[0, 1, 1, 0][index]];
        let system = case.prepare_by_place::<T>(rig, entry);
        system.enqueue(&mut rig.stream(backend));
        system.verify(rig);
    }
}
in_precisions!(matrix_solves: s d c z);

fn vector_solves<T: Solvable>(rig: &Rig, backend: Backend) {
    Trial::run(rig, backend, 6, *N, |trial| {
        let (entry, triangle) =
            (trial.each(&[ill_conditioned::<T>, badly_scaled::<T>]), trial.any(&[Triangle::Lower, Triangle::Upper]));
        let band = if triangle == Triangle::Lower { Storage::Band(100, 0) } else { Storage::Band(0, 100) };
        let (storage, op) = (trial.each(&[Storage::Dense, Storage::Packed, band]), trial.any(Op::all::<T>()));
        let kind = Kind::Triangular(Diagonal::NonUnit);
        let form = Form { storage, kind, triangle, ..trial.general(Layout::ColumnMajor, Op::Plain, *N, *N) };
        solve_in_form::<T>(trial, form, op, entry);
    });
}
in_precisions!(vector_solves: s d c z);

/// These shapes are shared among many groups, whose sums could meet in any order.
fn shared_sums_repeat<T: Element>(rig: &Rig, backend: Backend) {
    Trial::run(rig, backend, 1, 1, |trial| {
        let (one, n) = (Complex64::ONE, 200_003);
        let (x, a) =
            (trial.random_array::<T>(n, one), trial.random_matrix::<T>(Layout::ColumnMajor, Op::Plain, (5, n), one));
        let results = || {
            let (stream, [dot, y]) = (&mut trial.stream(), [1, 5].map(|len| rig.vector::<T>(&vec![0.0; len])));
            ferroblas::dot(stream, x.vector(), x.vector(), dot.slot()).unwrap();
            ferroblas::gemv(stream, T::narrow(one), a.matrix(Op::Plain), x.vector(), T::default(), y.vector()).unwrap();
            let product = Gemm::new([20, 12, 9001], Placement::ODD).prepare::<T>(rig);
            product.enqueue(stream);
            [dot.download(rig).values().collect(), y.download(rig).values().collect(), product.c.result(rig)]
        };
        let first = results();
        (0..8).for_each(|_| assert_eq!(results(), first));
    });
}
in_precisions!(shared_sums_repeat: s z);

/// Either would be a loop of over 65535 turns, where llvmpipe stops.
fn long_loops<T: Solvable>(rig: &Rig, backend: Backend) {
    let product = Gemm::new([2, 2, 250_000], Placement::ODD).prepare::<T>(rig);
    product.enqueue(&mut rig.stream(backend));
    product.verify(rig);

    // Each equation adds 1 to the unknown that lies a whole band before it.
    let (n, below) = (16_000, 400);
    let column = (0..=below).map(|row| if row == below { -1.0 } else { 0.0 });
    let band: Vec<T> = column.cycle().take(n * (below + 1)).map(|value| T::narrow(value.into())).collect();
    let (band, x) = (rig.upload(&band), rig.vector::<T>(&vec![1.0; n]));
    let a = Banded::new(&band, Layout::ColumnMajor, n, n, below, 0).triangle(Triangle::Lower, Diagonal::Unit);
    ferroblas::trsv(&mut rig.stream(backend), a, x.vector()).unwrap();
    assert!(x.reals(rig).into_iter().enumerate().all(|(index, value)| value == (1 + index / below) as f64));
}
in_precisions!(long_loops: c);
