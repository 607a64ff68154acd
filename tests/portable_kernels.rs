//! Every portable kernel in every precision, at sizes that a simulator can run.
//!
//! `make test-oclgrind` runs this under Oclgrind, which reports races and stray accesses.

mod common;

use common::{Gemm, Op, Placement, Rig, Trsm, types};
use ferroblas::{Backend, Complex64, Diagonal, Element, Solvable};

fn products<T: Element>() {
    let rig = Rig::shared();
    let last = *Op::all::<T>().last().unwrap();
    // The direct kernel first, then the padding and the tiled one.
    for threshold in [usize::MAX, 0] {
        let parameters = [("XGEMM_MIN_INDIRECT_SIZE", threshold)];
        ferroblas::override_parameters(&rig.device, "GemmRoutine", T::PRECISION, &parameters).unwrap();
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
    Trsm::new(9, 67, Placement::TIGHT).check::<T>(Rig::shared(), Backend::Portable);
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
