//! Every shipped row that fits the test device gives right results there. One test, since overrides last.

mod common;

use common::properties::{extra, level1, level2};
use common::{Gemm, Op, Placement, Rig, Trial, types};
use ferroblas::parameters::{Origin, ParameterSet, Tunable, choose, shipped_rows};
use ferroblas::{Backend, Element, Precision, Solvable};

fn set(kernel: Tunable, precision: Precision, pairs: &[(&str, usize)]) -> bool {
    ferroblas::override_parameters(&Rig::shared().device, &format!("{kernel:?}"), precision, pairs).is_ok()
}

fn check<T: Element>(kernel: Tunable) {
    let rig = Rig::shared();
    let run = |rounds, largest, property: fn(&mut Trial)| Trial::run(rig, Backend::Portable, rounds, largest, property);
    let multiply = |backend, threshold| {
        set(Tunable::GemmRoutine, T::PRECISION, &[("XGEMM_MIN_INDIRECT_SIZE", threshold)]);
        Gemm { ops: [Op::Transposed, Op::Plain], ..Gemm::new([141, 133, 75], Placement::ODD) }.check::<T>(rig, backend);
    };
    match kernel {
        Tunable::Xaxpy => run(1, 9000, level1::maps::<T>),
        Tunable::Xdot => run(1, 90_000, level1::sums::<T>),
        Tunable::Xgemv => run(2, 600, level2::general_products::<T>),
        Tunable::Xger => run(2, 300, level2::general_updates::<T>),
        Tunable::XgemmDirect => multiply(Backend::Portable, usize::MAX),
        Tunable::Xgemm | Tunable::GemmRoutine => multiply(Backend::Portable, 0),
        Tunable::Padtranspose => {
            multiply(Backend::Portable, 0);
            run(4, 200, extra::copies::<T>);
        }
        Tunable::CpuGemm => multiply(rig.backends()[0], 0),
        _ => panic!("no check for {kernel:?}"),
    }
}

fn check_solvable<T: Solvable>(kernel: Tunable) {
    if kernel != Tunable::TrsvRoutine {
        return check::<T>(kernel);
    }
    let rig = Rig::shared();
    rig.backends().into_iter().for_each(|backend| Trial::run(rig, backend, 1, 200, level2::solves::<T>));
}

#[test]
fn every_row_that_fits_gives_right_results() {
    let mut distinct: Vec<(&ParameterSet, Precision)> = Vec::new();
    for row in shipped_rows() {
        if !distinct.contains(&(&row.set, row.precision)) {
            distinct.push((&row.set, row.precision));
        }
    }
    // An override of a portable GEMM kernel would take these rows' products away from them.
    distinct.sort_by_key(|(values, _)| values.kernel != Tunable::CpuGemm);
    let mut fitting = 0;
    for &(values, precision) in &distinct {
        if !set(values.kernel, precision, &values.pairs().collect::<Vec<_>>()) {
            continue;
        }
        println!("{:?} {precision:?} {values}", values.kernel);
        let choice = choose(values.kernel, &Rig::shared().device, precision).unwrap();
        assert_eq!((choice.origin, &choice.set), (Origin::Override, values));
        match precision {
            Precision::Half => check::<types::h>(values.kernel),
            Precision::Single => check_solvable::<types::s>(values.kernel),
            Precision::Double => check_solvable::<types::d>(values.kernel),
            Precision::ComplexSingle => check_solvable::<types::c>(values.kernel),
            Precision::ComplexDouble => check_solvable::<types::z>(values.kernel),
        }
        fitting += 1;
    }
    assert!(fitting * 2 > distinct.len(), "only {fitting} of {} rows fit", distinct.len());
}
