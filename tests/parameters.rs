//! Every accepted parameter set gives right results.
//!
//! Overrides last for the process, so each test has precisions of its own.

mod common;

use common::properties::{level1, level2};
use common::{Gemm, Op, Placement, Rig, Trial, Trsm};
use ferroblas::{Backend, Complex32, Complex64, Element, Error, Layout, Precision, f16};

const DIRECT: [&str; 10] = ["WGD", "KWID", "MDIMCD", "NDIMCD", "MDIMAD", "NDIMBD", "VWMD", "VWND", "PADA", "PADB"];
const TILED: [&str; 16] = [
    "GEMMK", "KREG", "KWG", "KWI", "MWG", "NWG", "MDIMC", "NDIMC", "MDIMA", "NDIMB", "VWM", "VWN", "SA", "SB", "STRM",
    "STRN",
];
const PADDING: [&str; 3] = ["PADTRA_TILE", "PADTRA_WPT", "PADTRA_PAD"];

fn set<const N: usize>(
    kernel: &str,
    precision: Precision,
    names: [&str; N],
    values: [usize; N],
) -> ferroblas::Result<()> {
    ferroblas::override_parameters(
        &Rig::shared().device,
        kernel,
        precision,
        &names.into_iter().zip(values).collect::<Vec<_>>(),
    )
}

/// An override selects the portable back end, whichever was asked for.
fn check_portable<T: Element>(sizes: [usize; 3]) {
    let rig = Rig::shared();
    let last = *Op::all::<T>().last().unwrap();
    for (ops, placement) in
        [([Op::Plain; 2], Placement::ODD), ([last; 2], Placement::ODD), ([Op::Plain, last], Placement::ALIGNED)]
    {
        let (product, mut stream) =
            (Gemm { ops, ..Gemm::new(sizes, placement) }.prepare::<T>(rig), rig.stream(rig.backends()[0]));
        product.enqueue(&mut stream);
        assert_eq!(stream.last_backend(), Some(Backend::Portable));
        product.verify(rig);
    }
}

#[test]
fn the_direct_kernel_follows_its_parameters() {
    for values in [[8, 2, 8, 8, 8, 8, 1, 1, 0, 0], [32, 8, 8, 16, 16, 8, 2, 2, 1, 0], [24, 3, 4, 6, 12, 3, 2, 4, 0, 1]]
    {
        set("XgemmDirect", Precision::Single, DIRECT, values).unwrap();
        check_portable::<f32>([67, 45, 40]);
    }
    // Twenty cannot be shared among eight items. The set before it stays in force.
    let refusal = set("XgemmDirect", Precision::Single, DIRECT, [20, 2, 8, 8, 8, 8, 1, 1, 1, 1]);
    assert!(matches!(refusal, Err(Error::InvalidValue(_))));
    check_portable::<f32>([20, 20, 40]);
}

fn check_tiled<T: Element>() {
    let sets = [
        ([0, 1, 16, 2, 32, 64, 8, 8, 4, 16, 4, 2, 1, 1, 0, 1], [8, 2, 1]),
        ([0, 1, 8, 1, 48, 16, 6, 4, 12, 4, 2, 1, 1, 0, 1, 0], [4, 3, 0]),
        ([1, 4, 1, 1, 32, 16, 2, 4, 2, 4, 16, 4, 0, 0, 0, 0], [16, 1, 0]),
    ];
    for (tiled, padding) in sets {
        set("Xgemm", T::PRECISION, TILED, tiled).unwrap();
        set("Padtranspose", T::PRECISION, PADDING, padding).unwrap();
        for sizes in [[1, 1, 1], [64, 64, 32], [97, 65, 49], [9, 11, 4100]] {
            check_portable::<T>(sizes);
        }
    }
}

#[test]
fn the_tiled_kernel_follows_its_parameters_in_half_precision() {
    check_tiled::<f16>();
}

#[test]
fn the_tiled_kernel_follows_its_parameters_in_complex_precision() {
    check_tiled::<Complex32>();
}

#[test]
fn a_set_that_is_incomplete_unknown_or_too_large_is_refused() {
    let precision = Precision::ComplexDouble;
    assert_eq!(
        set("Padtranspose", precision, ["PADTRA_PAD", "PADTRA_WPT"], [0, 1]),
        Err(Error::MissingParameter("PADTRA_TILE"))
    );
    assert_eq!(set("Xnone", precision, [], []), Err(Error::UnknownKernel("Xnone".into())));
    assert!(matches!(set("Padtranspose", precision, PADDING, [8, 512, 0]), Err(Error::LocalMemory { .. })));
    for values in [[0, 1, 0], [4096, 1, 0], [usize::MAX; 3]] {
        assert!(matches!(set("Padtranspose", precision, PADDING, values), Err(Error::InvalidValue(_))));
    }
    assert!(set("Xdot", precision, ["WGS1", "WGS2"], [48, 32]).is_err());
    assert_eq!(set("Xdot", precision, ["WGS1", "WGS2", "OTHER"], [64, 32, 0]), Ok(()));
}

/// The register tiles of 128-, 256- and 512-bit CPUs, with blocks small enough to have many edges.
#[test]
fn the_cpu_kernels_follow_their_parameters() {
    let rig = Rig::shared();
    let names = ["LANES", "VECTORS", "COLUMNS", "BLOCK_ROWS", "DEPTH", "PACKED_COLS"];
    for values in [[2, 2, 6, 16, 16, 12], [4, 1, 6, 32, 32, 12], [8, 3, 4, 24, 8, 4], [16, 1, 6, 32, 32, 12]] {
        assert_eq!(set("CpuGemm", Precision::Double, names, values), Ok(()));
        assert_eq!(set("CpuGemm", Precision::ComplexDouble, names, values), Ok(()));
        for layout in [Layout::ColumnMajor, Layout::RowMajor] {
            let product =
                Gemm { ops: [Op::Plain, Op::Adjoint], ..Gemm::new([67, 45, 41], Placement::ODD.with_layout(layout)) };
            product.check::<f64>(rig, rig.backends()[0]);
            product.check::<Complex64>(rig, rig.backends()[0]);
            Trsm::new(45, 67, Placement::ODD).with_layout(layout).check::<f64>(rig, rig.backends()[0]);
        }
    }
}

/// Group sizes that are no power of two among them.
#[test]
fn the_vector_kernels_follow_their_parameters() {
    let (rig, single) = (Rig::shared(), Precision::Single);
    for [items, each, lanes, block] in [[48, 3, 4, 24], [1, 1, 1, 1], [256, 2, 16, 64]] {
        set("Xaxpy", single, ["WGS", "WPT", "VW"], [items, each, lanes]).unwrap();
        set("Xdot", single, ["WGS1", "WGS2"], [items.next_power_of_two(), lanes]).unwrap();
        set("Xgemv", single, ["WGS1", "WPT1"], [items, each]).unwrap();
        set("Xger", single, ["WGS1", "WGS2", "WPT"], [block, each, lanes]).unwrap();
        set("TrsvRoutine", single, ["TRSV_BLOCK_SIZE"], [block]).unwrap();
        for backend in rig.backends() {
            Trial::run(rig, backend, 3, 20_000, level1::maps::<f32>);
            Trial::run(rig, backend, 3, 20_000, level1::sums::<f32>);
            Trial::run(rig, backend, 8, 500, level2::general_products::<f32>);
            Trial::run(rig, backend, 4, 100, level2::general_updates::<f32>);
            Trial::run(rig, backend, 4, 200, level2::solves::<f32>);
        }
    }
}
