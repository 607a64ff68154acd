//! Plans, checked without a device.

use std::collections::HashSet;

use super::*;
use crate::plan::*;
use crate::types::{Axis, Batch, Convolution, VectorView};

#[test]
fn the_portable_pieces_fit_in_scratch_memory_and_cover_the_product_once() {
    for precision in Precision::ALL {
        for sizes in [[1000; 3], [30_001, 20_003, 9_001], [5_000_000, 64, 64], [64, 64, 1_000_000]] {
            let plan = plan(&product(sizes, Layout::ColumnMajor), &Device::plain_gpu(), precision, false);
            assert!(plan.scratch_bytes() <= scratch_limit(), "{precision:?} {sizes:?}");
            let products =
                plan.launches().iter().filter(|launch| launch.program.family.entry.to_bytes().starts_with(b"gemm"));
            let volume = |launch: &Launch| {
                let sizes = launch.arguments.values()[2 * precision.number_bytes()..].as_chunks().0[..3].iter();
                sizes.map(|&bytes| i64::from_ne_bytes(bytes) as usize).product::<usize>()
            };
            let (area, covered) = (sizes[0] * sizes[1], products.map(volume).sum::<usize>());
            assert!(covered.is_multiple_of(area) && (sizes[2]..sizes[2] + 16).contains(&(covered / area)), "{sizes:?}");
        }
    }
}

#[test]
fn every_routine_stays_within_the_scratch_limit_at_any_size() {
    for device in [Device::plain_gpu(), Device::cpu(64, 1 << 20), Device::nvidia(90)] {
        for precision in &Precision::ALL[1..] {
            let mut fits = |problem: &dyn Problem| {
                assert!(plan(problem, &device, *precision, false).scratch_bytes() <= scratch_limit())
            };
            for size in [1, 1000, 40_001] {
                samples::each_sample(*precision, size, &mut fits);
            }
            let shape = Convolution { channels: 512, y: Axis::new(2000, 7), x: Axis::new(300, 7), flip: false };
            let [images, filters, results] =
                [(3, shape.image_elements()), (64, shape.filter_elements()), (3 * 64, shape.patches())]
                    .map(|shape| View::tight(Mem::NONE, 0, Layout::RowMajor, shape));
            fits(&Convolve { shape, images, filters, results });
        }
    }
}

#[test]
fn at_ten_times_the_size_plans_grow_only_as_the_work_does() {
    for device in [Device::plain_gpu(), Device::cpu(32, 1 << 20), Device::nvidia(90)] {
        let [usual, tenfold] = [4000, 40_000].map(|size| {
            let mut costs = Vec::new();
            samples::each_sample(Precision::Double, size, &mut |problem| {
                let plan = plan(problem, &device, Precision::Double, false);
                let (launches, scratch_bytes) = (plan.launches(), plan.scratch_bytes());
                let growth = if problem.multiplies() { 1000 } else { 100 };
                costs
                    .push((growth, [launches.len(), launches.iter().map(|launch| launch.groups).sum(), scratch_bytes]));
            });
            costs
        });
        for ((growth, usual), (_, tenfold)) in usual.into_iter().zip(tenfold) {
            let least = [1, 1, 4096];
            assert!((0..3).all(|cost| tenfold[cost] <= growth * usual[cost].max(least[cost])), "{usual:?} {tenfold:?}");
        }
    }
}

#[test]
fn unaligned_halves_are_copied_only_for_a_large_product() {
    let plan = |sizes| plan(&product(sizes, Layout::ColumnMajor), &Device::nvidia(90), Precision::Half, false);
    let mut tiles = HashSet::new();
    for sizes in [[61, 35, 131], [703, 541, 67], [1401, 1403, 33], [45, 3001, 3003]] {
        let plan = plan(sizes);
        let [launch] = plan.launches() else { panic!("{sizes:?} takes several launches") };
        tiles.extend(launch.program.defines.iter().copied().find(|&(name, _)| name == "TILE_M"));
    }
    assert_eq!(tiles.len(), 3, "the device tests rely on these sizes to reach every tile");
    assert_eq!(plan([1201, 1203, 603]).launches().len(), 3);
}

#[test]
fn a_wide_matrix_vector_product_splits_its_terms_to_fill_the_device() {
    let (device, one) = (Device::nvidia(90), Scalar::ONE);
    for layout in [Layout::ColumnMajor, Layout::RowMajor] {
        let [x, y] = [1 << 20, 8].map(|len| VectorView::adjacent(Mem::NONE, 0, len));
        let product = MatVec { alpha: one, a: view(layout, 8, 1 << 20), x, beta: one, y };
        assert!(plan(&product, &device, Precision::Single, false).launches()[0].groups >= device.compute_units);
    }
}

#[test]
fn cpu_cores_share_the_rows_of_a_small_matrix_and_the_columns_of_a_large_one() {
    let (device, one) = (Device { compute_units: 2, ..Device::cpu(32, 1 << 20) }, Scalar::ONE);
    for (cols, groups) in [(1021, &[2][..]), (2203, &[2, 4])] {
        let [x, y] = [cols, 1021].map(|len| VectorView::adjacent(Mem::NONE, 0, len));
        let product = MatVec { alpha: one, a: view(Layout::ColumnMajor, 1021, cols), x, beta: one, y };
        let plan = plan(&product, &device, Precision::Single, false);
        assert_eq!(plan.launches().iter().map(|launch| launch.groups).collect::<Vec<_>>(), groups);
    }
}

#[test]
fn a_vector_solve_takes_a_handful_of_launches_at_any_size() {
    for (device, most) in [(Device::plain_gpu(), 10), (Device::cpu(32, 1 << 20), 10), (Device::nvidia(90), 1)] {
        for size in [1, 4096, 100_001] {
            let a = system(size, Side::Left, Triangle::Upper, Diagonal::NonUnit).t;
            let system = VectorSystem { a, x: VectorView::adjacent(Mem::NONE, 0, size) };
            assert!(plan(&system, &device, Precision::Double, false).launches().len() <= most);
        }
    }
}

#[test]
fn a_cpu_product_has_work_for_every_core() {
    let device = Device::cpu(32, 1 << 20);
    for sizes in [[512; 3], [48, 4000, 64], [4000, 6, 64]] {
        let plan = plan(&product(sizes, Layout::ColumnMajor), &device, Precision::Double, false);
        assert!(plan.launches()[0].groups * 4 >= device.compute_units * 3, "{sizes:?}");
    }
}

#[test]
fn a_deep_rank_k_update_splits_its_terms_to_fill_the_device() {
    let (device, one) = (Device::nvidia(90), Scalar::ONE);
    let c = view(Layout::ColumnMajor, 100, 100).with_structure(Structure::Symmetric(Triangle::Lower));
    let update = RankK { alpha: one, a: view(Layout::ColumnMajor, 100, 50_000), b: None, beta: one, c };
    assert!(plan(&update, &device, Precision::Double, false).launches()[0].groups * 4 >= device.compute_units * 3);
}

#[test]
fn a_product_shares_tiles_in_one_launch_only_if_they_would_leave_multiprocessors_idle() {
    let shares = |sizes, precision, is_fallback| {
        let plan = plan(&product(sizes, Layout::ColumnMajor), &Device::nvidia(90), precision, is_fallback);
        assert_eq!(plan.launches().len(), 1);
        plan.counter_bytes() > 0
    };
    for precision in Precision::ALL {
        assert!(shares([64, 64, 65_536], precision, false), "{precision:?}");
        assert!(!shares([64; 3], precision, false) && !shares([12 * 256, 11 * 256, 4096], precision, false));
    }
    assert!(shares([1030, 1030, 389], Precision::ComplexSingle, false));
    assert!(!shares([64, 64, 65_536], Precision::Double, true));
}

#[test]
fn small_symmetric_products_and_rank_2k_updates_are_one_launch_on_nvidia() {
    let (one, b) = (Scalar::ONE, view(Layout::ColumnMajor, 100, 100));
    let s = b.with_structure(Structure::Hermitian(Triangle::Upper));
    let product = SymmetricProduct { alpha: one, s, b, beta: one, c: b };
    let update = RankK { alpha: one, a: b, b: Some(b), beta: one, c: s };
    for problem in [&product as &dyn Problem, &update] {
        assert_eq!(plan(problem, &Device::nvidia(90), Precision::ComplexDouble, false).launches().len(), 1);
    }
}

#[test]
fn a_solve_on_tensor_cores_is_one_launch_at_any_size() {
    for size in [1, 192, 5761, 100_000] {
        let system = system(size, Side::Right, Triangle::Upper, Diagonal::Unit);
        let plan = plan(&system, &Device::nvidia(90), Precision::Double, false);
        assert_eq!(plan.launches().len(), 1);
        // Only head starts take scratch memory, for the sums of half a round.
        assert!(plan.scratch_bytes() <= if size < 1000 { 0 } else { 9 << 20 });
    }
}

#[test]
fn a_rank_2k_update_of_halves_stays_on_tensor_cores_however_its_inputs_lie() {
    let c = view(Layout::ColumnMajor, 2048, 2048).with_structure(Structure::Symmetric(Triangle::Lower));
    let inputs = [Layout::RowMajor, Layout::ColumnMajor]
        .map(|layout| [0, 1].map(|offset| view(layout, 2048, 2048).shifted(offset)));
    for &a in inputs.as_flattened() {
        for &b in inputs.as_flattened() {
            let update = RankK { alpha: Scalar::ONE, a, b: Some(b), beta: Scalar::ONE, c };
            let plan = plan(&update, &Device::nvidia(90), Precision::Half, false);
            assert_eq!(plan.launches().last().unwrap().program.family.entry, c"nvidia_gemm", "{a:?} {b:?}");
        }
    }
}

#[test]
fn a_batch_of_any_size_takes_a_few_launches() {
    for device in [Device::plain_gpu(), Device::cpu(32, 1 << 20), Device::nvidia(90)] {
        for (size, count) in [(4, 1_000_000), (1000, 1000)] {
            let (strides, c) = (&[size * size; 3], view(Layout::ColumnMajor, size, size));
            let batch = Batch::Strided { count, strides };
            let hermitian = c.with_structure(Structure::Hermitian(Triangle::Upper));
            let update = RankK { alpha: Scalar::I, a: c, b: Some(c), beta: Scalar::ONE, c: hermitian };
            for problem in
                [&product([size; 3], Layout::RowMajor).batched(batch) as &dyn Problem, &Batched(update, batch)]
            {
                assert!(plan(problem, &device, Precision::ComplexSingle, false).launches().len() <= 5);
            }
        }
    }
}
