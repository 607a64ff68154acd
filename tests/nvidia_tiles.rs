//! The NVIDIA kernels with each kind of tile, at sizes where the plan would choose only small ones.
//!
//! On other devices the overrides steer nothing, so only their constraints are checked.

mod common;

use common::{Gemm, Op, Placement, Rig, Trsm, entries, types};
use ferroblas::{Backend, Diagonal, Element, Solvable};

const NAMES: [&str; 7] = ["TILE_M", "TILE_N", "WARPS_M", "WARPS_N", "DEPTH", "STAGES", "DOUBLE_SUMS"];

/// So deep that groups share each tile, and add up its parts in several steps.
const SHARED: [usize; 3] = [40, 24, 12_001];

/// The override must be accepted on any device. Returns whether it steers anything on this one.
fn set<T: Element>(kernel: &str, values: &[usize]) -> bool {
    let parameters: Vec<_> = NAMES.into_iter().zip(values.iter().copied()).collect();
    ferroblas::override_parameters(&Rig::shared().device, kernel, T::PRECISION, &parameters).unwrap();
    Rig::shared().backends()[0] == Backend::Nvidia
}

/// Only these cards have the local memory for the largest tiles.
fn has_most_memory() -> bool {
    let architecture = Rig::shared().device.architecture.as_str();
    !architecture.starts_with("SM") || matches!(architecture, "SM9.0" | "SM10.0")
}

fn fits(tile: &[usize]) -> bool {
    tile[0] * tile[1] <= 32 * 32 || has_most_memory()
}

fn products<T: Element>(tiles: &[[usize; 7]]) {
    let rig = Rig::shared();
    let last = *Op::all::<T>().last().unwrap();
    for tile in tiles.iter().filter(|tile| fits(&tile[..])) {
        if !set::<T>("NvidiaGemm", tile) {
            continue;
        }
        for ops in [[Op::Plain, last], [last, Op::Plain]] {
            for (sizes, placement) in [
                ([257, 131, 101], Placement::ODD),
                ([260, 132, 100], Placement::ALIGNED),
                ([4, 8, 4], Placement::TIGHT),
            ] {
                Gemm { ops, ..Gemm::new(sizes, placement) }.check::<T>(rig, rig.backends()[0]);
            }
        }
        Gemm::new(SHARED, Placement::ODD).check::<T>(rig, rig.backends()[0]);
    }
}

fn solves<T: Solvable>(tiles: &[[usize; 6]]) {
    let rig = Rig::shared();
    let last = *Op::all::<T>().last().unwrap();
    for tile in tiles.iter().filter(|tile| fits(&tile[..])) {
        if !set::<T>("NvidiaTrsm", tile) {
            continue;
        }
        for case in Trsm::new(261, 131, Placement::ODD).in_four_ways() {
            case.check::<T>(rig, rig.backends()[0]);
            Trsm { unknowns: 75, ..case }.check_with::<T>(rig, rig.backends()[0], entries::ill_conditioned);
        }
        for case in Trsm::new(388, 132, Placement::ALIGNED).in_four_ways().step_by(3) {
            Trsm { op: last, diagonal: Diagonal::Unit, ..case }.check::<T>(rig, rig.backends()[0]);
        }
    }
}

/// Twelve stages keep other groups off a multiprocessor, so the last of some hundred tiles get head starts. Two do not.
fn solves_with_head_starts<T: Solvable>(tile: [usize; 5]) {
    let rig = Rig::shared();
    let solve = |case: Trsm, stages| {
        let is_steered = has_most_memory() && set::<T>("NvidiaTrsm", &[&tile[..], &[stages]].concat());
        is_steered.then(|| case.check::<T>(rig, rig.backends()[0]))
    };
    // The last has more panels than the card has multiprocessors.
    let shapes = [(327, 27 * tile[0] + 3, Placement::ODD), (132, 140 * tile[0], Placement::ALIGNED)];
    for (unknowns, sides, placement) in shapes {
        for case in Trsm::new(unknowns, sides, placement).in_four_ways() {
            assert!(solve(case, 12) == solve(case, 2), "{case:?}");
        }
    }
}

const REAL_PRODUCTS: [[usize; 7]; 3] = [[128, 128, 2, 4, 16, 4, 1], [64, 64, 2, 2, 16, 2, 1], [16, 32, 1, 4, 8, 3, 1]];
const COMPLEX_PRODUCTS: [[usize; 7]; 2] = [[128, 64, 4, 2, 8, 4, 1], [32, 32, 2, 2, 8, 4, 1]];
/// The first has lines of eight elements. The second has several strips along k, and copies as little as a line at a time.
const SWIZZLED_PRODUCTS: [[usize; 7]; 2] = [[16, 8, 1, 1, 8, 2, 1], [32, 32, 1, 1, 32, 2, 1]];
/// Among them are one column of warps, warps of 64 rows, and a stage that is deeper than a warp is wide.
const REAL_SOLVES: [[usize; 6]; 5] = [
    [128, 128, 4, 2, 16, 4],
    [64, 64, 4, 1, 16, 3],
    [64, 128, 1, 4, 16, 2],
    [16, 64, 1, 4, 16, 3],
    [16, 64, 1, 4, 32, 3],
];
const COMPLEX_SOLVES: [[usize; 6]; 2] = [[128, 64, 4, 2, 8, 4], [64, 64, 2, 4, 16, 3]];

#[test]
fn single_products() {
    products::<types::s>(&REAL_PRODUCTS);
    products::<types::s>(&[[256, 128, 4, 2, 8, 4, 0], [32, 32, 1, 2, 16, 2, 0]]);
    products::<types::s>(&[[128, 64, 2, 2, 8, 4, 0], [128, 32, 4, 1, 8, 4, 0], [32, 128, 1, 4, 8, 4, 0]]);
}

#[test]
fn double_products() {
    products::<types::d>(&REAL_PRODUCTS);
    products::<types::d>(&[[128, 64, 2, 2, 16, 3, 1], [128, 32, 4, 1, 16, 4, 1], [32, 128, 1, 4, 16, 4, 1]]);
    products::<types::d>(&SWIZZLED_PRODUCTS);
    products::<types::d>(&[[128, 64, 4, 1, 16, 3, 1], [64, 32, 2, 2, 16, 4, 1], [32, 32, 2, 2, 8, 3, 1]]);
}

#[test]
fn complex_single_products() {
    products::<types::c>(&COMPLEX_PRODUCTS);
    products::<types::c>(&[[128, 128, 2, 4, 8, 4, 0], [32, 32, 1, 2, 8, 3, 0]]);
}

#[test]
fn complex_double_products() {
    products::<types::z>(&COMPLEX_PRODUCTS);
    products::<types::z>(&[[128, 32, 4, 1, 8, 3, 1], [32, 128, 1, 4, 8, 3, 1], [64, 32, 2, 2, 8, 4, 1]]);
    products::<types::z>(&SWIZZLED_PRODUCTS);
    products::<types::z>(&[[16, 32, 1, 4, 8, 3, 1]]);
}

#[test]
fn single_solves() {
    solves::<types::s>(&REAL_SOLVES);
    solves_with_head_starts::<types::s>([32, 32, 2, 2, 32]);
}

#[test]
fn double_solves() {
    solves::<types::d>(&REAL_SOLVES);
    solves_with_head_starts::<types::d>([16, 32, 1, 2, 32]);
}

#[test]
fn complex_single_solves() {
    solves::<types::c>(&COMPLEX_SOLVES);
    solves_with_head_starts::<types::c>([16, 32, 1, 2, 32]);
}

#[test]
fn complex_double_solves() {
    solves::<types::z>(&COMPLEX_SOLVES);
    solves_with_head_starts::<types::z>([16, 32, 1, 2, 16]);
}

#[test]
fn half_products() {
    let rig = Rig::shared();
    let on_warps =
        [[256, 128, 4, 2, 64, 3, 0], [128, 128, 2, 2, 32, 4, 0], [128, 64, 2, 2, 32, 3, 0], [32, 32, 2, 1, 32, 2, 0]];
    let on_warp_groups = [
        [128, 256, 8, 1, 64, 4, 0],
        [128, 128, 8, 1, 64, 6, 0],
        [64, 64, 4, 1, 64, 6, 0],
        [64, 64, 4, 1, 64, 11, 0],
        [64, 128, 4, 1, 64, 8, 0],
    ];
    // The first has lines of only 16 halves, and the others have two strips to a stage.
    let in_strips = [[16, 16, 1, 1, 32, 3, 0], [32, 32, 2, 2, 128, 2, 0], [64, 64, 4, 1, 128, 6, 0]];
    let on_three = [[192, 192, 12, 1, 64, 4, 0], [192, 128, 12, 1, 64, 4, 0]];
    for tile in on_warps.iter().chain(&on_warp_groups).chain(&in_strips).chain(&on_three).filter(|tile| fits(&tile[..]))
    {
        if !set::<types::h>("NvidiaGemm", tile) {
            continue;
        }
        for ops in Op::all::<types::h>().iter().flat_map(|&a| [[a, Op::Plain], [a, Op::Transposed]]) {
            for sizes in [[264, 296, 584], [8, 8, 8]] {
                Gemm { ops, ..Gemm::new(sizes, Placement::ALIGNED) }.check::<types::h>(rig, rig.backends()[0]);
            }
        }
        Gemm::new([40, 24, 12_008], Placement::ALIGNED).check::<types::h>(rig, rig.backends()[0]);
    }
}

/// On a card of 132 multiprocessors these take each tile for halves that are not aligned, whatever the override.
#[test]
fn unaligned_half_products() {
    let rig = Rig::shared();
    for ops in Op::all::<types::h>().iter().flat_map(|&a| [[a, Op::Plain], [a, Op::Transposed]]) {
        for sizes in [[1, 3, 1], [61, 35, 131], [703, 541, 67], [1401, 1403, 33], SHARED] {
            Gemm { ops, ..Gemm::new(sizes, Placement::ODD) }.check::<types::h>(rig, rig.backends()[0]);
        }
    }
}

#[test]
fn half_products_so_large_that_aligned_copies_pay() {
    let rig = Rig::shared();
    let case = Gemm::new([1201, 1203, 603], Placement::ODD);
    Gemm { ops: [Op::Transposed, Op::Plain], ..case }.check::<types::h>(rig, rig.backends()[0]);
    // A is aligned as it lies.
    let placements = [Placement::ALIGNED, Placement::ODD, Placement::ODD];
    Gemm { sizes: [1000, 1003, 376], placements, ..case }.check::<types::h>(rig, rig.backends()[0]);
}
