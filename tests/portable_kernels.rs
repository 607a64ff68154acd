//! Every portable kernel in every precision, at sizes that a simulator can run.
//!
//! `make test-oclgrind` runs this under Oclgrind, which reports races, stray accesses and uninitialised values.

mod common;

use common::properties::{extra, level1, level2, level3};
use common::{Gemm, Op, Placement, Rig, Trial, Trsm, types};
use ferroblas::lapack::{self, Strided};
use ferroblas::{Backend, Complex64, Diagonal, Element, Matrix, Precision, Slot, Solvable, Triangle};

fn run(rounds: usize, largest: usize, property: fn(&mut Trial)) {
    Trial::run(Rig::shared(), Backend::Portable, rounds, largest, property);
}

/// The precisions share their control flow, so one is enough for the rarer paths.
#[test]
fn levels_1_and_2() {
    run(3, 1100, level1::maps::<types::c>);
    run(4, 300, level1::rotm::<types::s>);
    run(2, 1, level1::rotation_makers::<types::s>);
    run(2, 11_000, level1::sums::<types::h>);
    run(2, 11_000, level1::searches::<types::s>);
    run(8, 300, level2::general_products::<types::s>);
    run(12, 40, level2::symmetric_products::<types::c>);
    run(12, 40, level2::triangular_products::<types::h>);
    run(1, 150, level2::triangular_products::<types::s>);
    run(12, 70, level2::solves::<types::s>);
    run(2, 80, level2::general_updates::<types::s>);
    run(16, 80, level2::symmetric_updates::<types::c>);
}

#[test]
fn structured_products() {
    run(4, 35, level3::symmetric_products::<types::c>);
    run(4, 35, level3::rank_k_updates::<types::h>);
    run(8, 35, level3::triangular_products::<types::s>);
}

#[test]
fn a_triangular_product_in_panels() {
    run(1, 100, level3::triangular_products::<types::s>);
}

#[test]
fn the_extra_routines() {
    run(4, 70, extra::copies::<types::s>);
    run(3, 9, extra::convolutions::<types::s>);
    run(4, 9, extra::batched_products::<types::s>);
    run(2, 3, extra::many_batched_products::<types::s>);
    run(2, 40, extra::batched_axpys::<types::s>);
}

/// Each kernel of the factorisations, on one matrix and on a batch.
#[test]
fn the_factorisations() {
    let (rig, n, m) = (Rig::shared(), 9, 1100);
    let stream = &mut rig.stream(Backend::Portable);
    let (pivots, info, tau) = (rig.indices(2 * n), rig.indices(2), rig.upload(&vec![0f32; 2 * n]));
    let (pivots, info) = (Strided { first: Slot::new(&pivots, 0), stride: n }, Slot::new(&info, 0));
    let tau = Strided { first: Slot::new(&tau, 0), stride: n };
    for (rows, cols, count) in [(n, n, 2), (m, 2, 1)] {
        let entry = |at: usize| {
            if at % rows == at / rows % cols { 4.0 } else { 1.0 / (rows + at % rows + at / rows % cols) as f32 }
        };
        let values: Vec<f32> = (0..rows * cols * count).map(entry).collect();
        let buffers = [(); 5].map(|()| rig.upload(&values));
        let [lu, qr, l, a, b] = buffers
            .each_ref()
            .map(|buffer| Strided { first: Matrix::column_major(buffer, rows, cols), stride: rows * cols });
        lapack::getrf(stream, lu, pivots, info, count).unwrap();
        lapack::geqrf(stream, qr, tau, count).unwrap();
        lapack::orgqr(stream, qr, cols, tau, count).unwrap();
        lapack::gels(stream, a, b, info, count).unwrap();
        // A least-squares solution of A X = A is the identity.
        assert!((rig.download(&buffers[4], rows + 1, 1)[0] - 1.0).abs() < 1e-4);
        if rows == cols {
            lapack::potrf(stream, Triangle::Lower, l, info, count).unwrap();
            lapack::getri(stream, lu, pivots, b, count).unwrap();
            assert_eq!(rig.download(&buffers[2], 0, 1), [2.0]);
        }
    }
}

fn products<T: Element>() {
    let rig = Rig::shared();
    let last = *Op::all::<T>().last().unwrap();
    // The direct kernel first, then the padding and the tiled one.
    for threshold in [usize::MAX, 0] {
        let parameters = [("XGEMM_MIN_INDIRECT_SIZE", threshold)];
        ferroblas::override_parameters(&rig.device, "GemmRoutine", T::PRECISION, &parameters).unwrap();
        if T::PRECISION == Precision::Single {
            // Whole tiles are read in place.
            Gemm { ops: [Op::Plain, last], ..Gemm::new([128, 64, 16], Placement::ALIGNED) }
                .check::<T>(rig, Backend::Portable);
        }
        Gemm::new([35, 9, 37], Placement::TIGHT).check::<T>(rig, Backend::Portable);
        Gemm { ops: [last; 2], ..Gemm::new([7, 34, 3], Placement::ODD) }.check::<T>(rig, Backend::Portable);
    }
    Gemm { alpha: Complex64::ZERO, ..Gemm::new([70, 3, 2], Placement::TIGHT) }.check::<T>(rig, Backend::Portable);
}

fn solves<T: Solvable>() {
    for (index, case) in Trsm::new(37, 5, Placement::TIGHT).in_four_ways().enumerate() {
        let diagonal = if index % 3 == 0 { Diagonal::NonUnit } else { Diagonal::Unit };
        Trsm { diagonal, ..case }.check::<T>(Rig::shared(), Backend::Portable);
    }
    // The number of right-hand sides chooses the tile.
    for (unknowns, sides) in [(9, 67), (35, 1), (35, 3), (35, 13)] {
        for case in Trsm::new(unknowns, sides, Placement::TIGHT).in_four_ways().step_by(3) {
            case.check::<T>(Rig::shared(), Backend::Portable);
        }
    }
}

#[test]
fn half() {
    products::<types::h>();
}

#[test]
fn single() {
    solves::<types::s>();
    products::<types::s>();
}

#[test]
fn double() {
    solves::<types::d>();
    products::<types::d>();
}

#[test]
fn complex_single() {
    solves::<types::c>();
    products::<types::c>();
}

#[test]
fn complex_double() {
    solves::<types::z>();
    products::<types::z>();
}
