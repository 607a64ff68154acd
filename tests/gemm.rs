//! GEMM against its definition, on every back end.

mod common;

use common::{Gemm, Op, Operand, Placement, Rig, in_precisions};
use ferroblas::{Backend, Complex32, Complex64, Element, Error, Layout, Matrix, f16};

fn every_transposition_and_layout<T: Element>(rig: &Rig, backend: Backend) {
    for &a in Op::all::<T>() {
        for &b in Op::all::<T>() {
            for layout in [Layout::ColumnMajor, Layout::RowMajor] {
                Gemm { ops: [a, b], ..Gemm::new([45, 38, 29], Placement::ODD.with_layout(layout)) }
                    .check::<T>(rig, backend);
            }
        }
    }
}
in_precisions!(every_transposition_and_layout: h s d c z);

fn sizes_around_tile_edges<T: Element>(rig: &Rig, backend: Backend) {
    let edges = [1, 2, 7, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257];
    for (index, &edge) in edges.iter().enumerate() {
        let placement = [Placement::TIGHT, Placement::ODD, Placement::ALIGNED][index % 3];
        for sizes in [[edge, 12, 20], [20, edge, 12], [12, 20, edge], [edge; 3]] {
            Gemm::new(sizes, placement).check::<T>(rig, backend);
        }
    }
}
in_precisions!(sizes_around_tile_edges: h s d c z);

/// On Hopper these take bulk copies. They have ragged edges, and more tiles than the card has multiprocessors.
#[test]
fn large_aligned_halves() {
    let rig = Rig::shared();
    let (backend, [plain, transposed]) = (rig.backends()[0], [Op::Plain, Op::Transposed]);
    // Other back ends have nothing particular to show at that size.
    let [deep, shallow] =
        if backend == Backend::Nvidia { [[3832, 2168, 328], [3832, 2168, 72]] } else { [[136, 72, 72]; 2] };
    for (sizes, ops) in
        [(deep, [plain; 2]), (shallow, [plain, transposed]), (shallow, [transposed, plain]), (shallow, [transposed; 2])]
    {
        let case = Gemm { ops, ..Gemm::new(sizes, Placement::ALIGNED) };
        let beta = if ops[1] == plain { case.beta } else { Complex64::ZERO };
        Gemm { beta, ..case }.check::<f16>(rig, backend);
    }
}

/// NVIDIA's cards read these straight from global memory. Their edges are ragged in m, n and k.
#[test]
fn thin_halves_that_run_along_k() {
    let rig = Rig::shared();
    for sizes in [[1, 1, 512], [77, 9, 520], [31, 100, 1592], [32, 32, 1088], [1000, 24, 600]] {
        let placements = [Placement::ALIGNED, Placement::ALIGNED, Placement::ODD];
        let case = Gemm { ops: [Op::Transposed, Op::Plain], placements, ..Gemm::new(sizes, Placement::ALIGNED) };
        for beta in [case.beta, Complex64::ZERO] {
            Gemm { beta, ..case }.check::<f16>(rig, rig.backends()[0]);
        }
    }
}

fn random_shapes_with_mixed_layouts<T: Element>(rig: &Rig, backend: Backend) {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..24 {
        let mut case = Gemm::new([0; 3].map(|_| random.usize(1..150)), Placement::TIGHT);
        case.placements = case.placements.map(|_| Placement {
            layout: if random.bool() { Layout::RowMajor } else { Layout::ColumnMajor },
            offset: random.usize(..9),
            gap: random.usize(..9),
            tail: random.usize(..2) * 64,
        });
        case.check::<T>(rig, backend);
    }
}
in_precisions!(random_shapes_with_mixed_layouts: h s d c z);

/// Past the direct kernel's range, and with several blocks in each direction.
fn large_products<T: Element>(rig: &Rig, backend: Backend) {
    let last = *Op::all::<T>().last().unwrap();
    Gemm { ops: [last, Op::Plain], ..Gemm::new([531, 301, 277], Placement::ODD) }.check::<T>(rig, backend);
    Gemm { ops: [Op::Plain, last], ..Gemm::new([264, 1608, 48], Placement::ALIGNED) }.check::<T>(rig, backend);
    Gemm { ops: [Op::Plain, last], ..Gemm::new([256, 384, 208], Placement::ALIGNED) }.check::<T>(rig, backend);
    Gemm::new([40, 52, 9001], Placement::TIGHT).check::<T>(rig, backend);
}
in_precisions!(large_products: h s d c z);

/// On a card of 132 multiprocessors, most tiles have one group and the last few are shared.
#[test]
fn a_product_with_tiles_left_over() {
    let rig = Rig::shared();
    Gemm::new([1030, 1030, 389], Placement::ODD).check::<Complex32>(rig, rig.backends()[0]);
}

fn beta_zero_ignores_nan_in_c<T: Element>(rig: &Rig, backend: Backend) {
    for sizes in [[45, 38, 29], [300, 270, 290]] {
        Gemm { beta: Complex64::ZERO, ..Gemm::new(sizes, Placement::ODD) }.check::<T>(rig, backend);
    }
}
in_precisions!(beta_zero_ignores_nan_in_c: h s d c z);

fn alpha_zero_ignores_nan_in_a_and_b<T: Element>(rig: &Rig, backend: Backend) {
    for (beta, layout) in
        [(2.0, Layout::ColumnMajor), (2.0, Layout::RowMajor), (0.0, Layout::ColumnMajor), (1.0, Layout::RowMajor)]
    {
        let case = Gemm {
            alpha: Complex64::ZERO,
            beta: beta.into(),
            ..Gemm::new([700, 5, 9], Placement::ODD.with_layout(layout))
        };
        let prepared = case.prepare::<T>(rig);
        prepared.enqueue(&mut rig.stream(backend));
        prepared.verify(rig);
    }
}
in_precisions!(alpha_zero_ignores_nan_in_a_and_b: h s d c z);

fn empty_sizes_follow_reference_blas<T: Element>(rig: &Rig, backend: Backend) {
    for sizes in [[0, 4, 4], [4, 0, 4], [4, 5, 0]] {
        let prepared = Gemm::new(sizes, Placement::ODD).prepare::<T>(rig);
        prepared.enqueue(&mut rig.stream(backend));
        prepared.verify(rig);
    }
}
in_precisions!(empty_sizes_follow_reference_blas: s z);

fn repeats_give_the_same_bits<T: Element>(rig: &Rig, backend: Backend) {
    let case = Gemm::new([131, 77, 301], Placement::ODD);
    assert_eq!(case.check::<T>(rig, backend), case.check::<T>(rig, backend));
}
in_precisions!(repeats_give_the_same_bits: s d);

fn an_infinity_stays_in_its_row<T: Element>(rig: &Rig, backend: Backend) {
    let a = Operand::<T>::new(rig, (37, 21), Placement::ODD, |row, col| {
        if (row, col) == (36, 20) { f64::INFINITY } else { 1.0 }.into()
    });
    let b = Operand::<T>::new(rig, (21, 9), Placement::ODD, |_, _| Complex64::ONE);
    let c = Operand::<T>::new(rig, (37, 9), Placement::ODD, |_, _| Complex64::ONE);
    let one = T::narrow(Complex64::ONE);
    ferroblas::gemm(&mut rig.stream(backend), one, a.matrix(), b.matrix(), one, c.matrix()).unwrap();
    for (index, value) in c.result(rig).into_iter().enumerate() {
        assert_eq!(value.re, if index % 37 == 36 { f64::INFINITY } else { 22.0 });
    }
}
in_precisions!(an_infinity_stays_in_its_row: h s d z);

/// The partial sums pass 65504, and the last term is far below half precision's spacing there.
#[test]
fn half_precision_sums_in_single() {
    let (rig, k) = (Rig::shared(), 10_001);
    for backend in rig.backends() {
        for m in [3, 64] {
            let term = |l: usize| {
                if l == k / 2 {
                    0.5
                } else if l < k / 2 {
                    64.0
                } else {
                    -64.0
                }
            };
            let a = Operand::<f16>::new(rig, (m, k), Placement::TIGHT, |_, l| term(l).into());
            let b = Operand::<f16>::new(rig, (k, m), Placement::TIGHT, |_, _| Complex64::ONE);
            let c = Operand::<f16>::new(rig, (m, m), Placement::TIGHT, |_, _| f64::NAN.into());
            ferroblas::gemm(&mut rig.stream(backend), f16::ONE, a.matrix(), b.matrix(), f16::ZERO, c.matrix()).unwrap();
            assert_eq!(c.result(rig), vec![Complex64::from(0.5); m * m], "{backend}");
        }
    }
}

#[test]
fn bad_operands_are_refused_and_change_nothing() {
    use ferroblas::Operand::{A, B, C};
    let (rig, other) = (Rig::shared(), Rig::new());
    let operands = Gemm::new([4, 5, 6], Placement::TIGHT).prepare::<Complex32>(rig);
    let (a, b, c) = (operands.a.matrix(), operands.b.matrix(), operands.c.matrix());
    let refusal = |a, b, c| {
        ferroblas::gemm(&mut rig.stream(Backend::Portable), Complex32::ONE, a, b, Complex32::ZERO, c).unwrap_err()
    };
    let foreign = other.upload(&[Complex32::ONE; 30]);
    assert_eq!(refusal(a.with_leading_dimension(3), b, c), Error::LeadingDimension(A));
    assert_eq!(refusal(a, Matrix::column_major(&foreign, 6, 5), c), Error::InvalidBuffer(B));
    assert_eq!(refusal(a, b, c.with_offset(1)), Error::BufferTooSmall(C));
    assert_eq!(refusal(a, b.with_offset(usize::MAX - 3), c), Error::BufferTooSmall(B));
    assert_eq!(refusal(a.with_leading_dimension(1 << 62), b, c), Error::BufferTooSmall(A));
    assert!(matches!(refusal(a, b, c.adjoint().transposed()), Error::InvalidValue(_)));
    assert_eq!(refusal(b, a, c).to_string(), "the shapes do not agree: A is 6 x 5, B is 4 x 6, C is 4 x 5");
    assert!(operands.c.is_unchanged(rig));
}
