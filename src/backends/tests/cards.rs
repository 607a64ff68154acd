//! What each kind of NVIDIA card is given.

use super::*;
use crate::backends::nvidia::GEMM;
use crate::plan::{Origin, Tuning, Values};

fn card(sm: usize, name: &str) -> Device {
    Device { name: name.into(), ..Device::nvidia(sm) }
}

/// The values that a plan's programs give to a name.
fn defined(plan: &Plan, name: &str) -> Vec<usize> {
    let defines = plan.launches().iter().flat_map(|launch| &launch.program.defines);
    defines.filter(|define| define.0 == name).map(|define| define.1).collect()
}

#[test]
fn single_precision_is_widened_only_on_cards_known_for_fast_doubles() {
    let fast = [
        (80, "NVIDIA A100-SXM4-80GB"),
        (80, "A30"),
        (90, "NVIDIA H100 80GB HBM3 MIG 1g.10gb"),
        (90, "NVIDIA H200"),
        (90, "NVIDIA GH200 480GB"),
    ];
    let others = [
        (90, "NVIDIA H20"),
        (90, "NVIDIA H20-3e"),
        (90, "NVIDIA H800 PCIe"),
        (90, "NVIDIA Graphics Device"),
        (80, "NVIDIA CMP 170HX"),
        (86, "NVIDIA RTX A1000"),
        (100, "NVIDIA B200"),
        (110, "NVIDIA Thor"),
        (130, "NVIDIA H100"),
    ];
    let solve = system(2048, Side::Left, Triangle::Lower, Diagonal::NonUnit);
    for (cards, is_widened) in [(&fast[..], true), (&others[..], false)] {
        for &(sm, name) in cards {
            for precision in [Precision::Single, Precision::ComplexSingle] {
                for problem in [&product([2048; 3], Layout::ColumnMajor) as &dyn Problem, &solve] {
                    let plan = plan(problem, &card(sm, name), precision, false);
                    assert_eq!(defined(&plan, "DOUBLE_SUMS").contains(&1), is_widened, "{name}");
                }
            }
        }
    }
}

#[test]
fn slow_doubles_spread_a_small_product_over_the_card() {
    for device in [Device::nvidia(86), Device::nvidia(110), card(90, "NVIDIA H20")] {
        let plan = plan(&product([128; 3], Layout::ColumnMajor), &device, Precision::Double, false);
        assert!(plan.launches()[0].groups >= 64, "{}", device.architecture);
    }
}

#[test]
fn a_row_sets_the_tile_of_large_products_and_an_override_that_of_all() {
    let (device, precision) = (&Device::nvidia(86), Precision::Single);
    let tile_rows = |values: &[usize], origin, sizes| {
        let tuning = &Tuning::new([(Values::new(&GEMM, values.into()), origin)]);
        let target = Target { kernels: Backend::Nvidia.kernels(), is_fallback: false, device, precision, tuning };
        let mut plan = Plan::default();
        Planner::new(target, scratch_limit(), &mut plan).add(&product(sizes, Layout::ColumnMajor)).unwrap();
        defined(&plan, "TILE_M")[0]
    };
    let tile = [256, 128, 4, 2, 8, 4, 0];
    assert_eq!(tile_rows(&tile, Origin::TuningFile, [2048; 3]), 256);
    assert_eq!(tile_rows(&tile, Origin::Override, [64; 3]), 256);
    assert!(tile_rows(&tile, Origin::TuningFile, [64; 3]) <= 64);
    assert_eq!(tile_rows(&tile, Origin::TuningFile, [8, 100_000, 512]), 32);
}

#[test]
fn large_halves_take_bulk_copies_unless_the_driver_is_old() {
    for (driver_major, entry) in [(Some(580), c"nvidia_bulk_gemm"), (Some(550), c"nvidia_gemm"), (None, c"nvidia_gemm")]
    {
        let device = Device { driver_major, ..Device::nvidia(90) };
        for sizes in [[4096; 3], [3832, 2168, 328], [3832, 2168, 72]] {
            let plan = plan(&product(sizes, Layout::ColumnMajor), &device, Precision::Half, false);
            assert_eq!(plan.launches()[0].program.family.entry, entry, "{sizes:?}");
        }
    }
}

/// The thin ones are those of `tests/gemm.rs`.
#[test]
fn thin_halves_skip_local_memory_if_one_round_of_whole_tiles_suits_them() {
    let is_thin = |sizes| {
        let plan = plan(&product_along_k(sizes), &Device::nvidia(90), Precision::Half, false);
        plan.launches()[0].program.family.entry == c"nvidia_thin_gemm"
    };
    assert_eq!([[1, 1, 512], [77, 9, 520], [31, 100, 1592], [32, 32, 1088], [1000, 24, 600]].map(is_thin), [true; 5]);
    assert_eq!([[33, 33, 512], [77, 9, 521], [77, 9, 64], [77, 9, 65_536], [65_536, 8, 512]].map(is_thin), [false; 5]);
}

#[test]
fn the_groups_of_one_cholesky_keep_a_multiprocessor_each_and_those_of_a_batch_share_them() {
    for precision in [Precision::Single, Precision::Double, Precision::ComplexSingle, Precision::ComplexDouble] {
        let staged_bytes = |count| {
            let a = Stack { view: view(Layout::ColumnMajor, 256, 256), stride: 256 * 256 };
            let info = Arrays { buffer: Mem::NONE, offset: 0, stride: 1 };
            let plan = plan(&factor::Cholesky { count, a, info }, &card(90, "NVIDIA H200"), precision, false);
            defined(&plan, "STAGES")[0] * defined(&plan, "DEPTH")[0] * 64 * precision.bytes()
        };
        assert!(staged_bytes(1) > 110 << 10 && staged_bytes(1000) <= 24 << 10, "{precision:?}");
    }
}

#[test]
fn only_a_solve_of_several_rounds_has_head_starts() {
    let device = card(90, "NVIDIA H200");
    let head_starts = |size: usize, precision| {
        let plan = plan(&system(size, Side::Left, Triangle::Lower, Diagonal::Unit), &device, precision, false);
        let tiles = ["TILE_M", "TILE_N"].map(|side| size.div_ceil(defined(&plan, side)[0]));
        plan.launches()[0].groups - tiles[0] * tiles[1]
    };
    for precision in [Precision::Single, Precision::Double, Precision::ComplexSingle, Precision::ComplexDouble] {
        assert_eq!([300, 5000].map(|size| head_starts(size, precision)), [0, device.compute_units / 2]);
    }
}
