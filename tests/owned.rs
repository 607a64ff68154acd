//! The owned API. Entries are small integers, so every result is exact and must equal the host's.

#![deny(unsafe_code)]

#[allow(unsafe_code)]
mod common;

use std::sync::LazyLock;

use common::{Host, Op};
use fastrand::Rng;
use ferroblas::owned::*;
use ferroblas::{Backend, Device, DeviceKind, Element, Error, Operand};

type C = Complex32;

const LAYOUTS: [Layout; 2] = [Layout::RowMajor, Layout::ColumnMajor];
const ALPHA: C = C::new(2.0, -1.0);
const BETA: C = C::new(-1.0, 3.0);

static QUEUE: LazyLock<Queue> = LazyLock::new(|| Queue::open().expect("the tests need an OpenCL device"));

fn rounds(count: u64, test: impl Fn(&Queue, &mut Rng)) {
    for backend in Backend::available(QUEUE.device()) {
        for round in 0..count {
            println!("{backend}, round {round}");
            let seed = common::setting("FERROBLAS_TEST_SEED", 0) << 32 | round;
            test(&QUEUE.clone().with_backend(backend), &mut Rng::with_seed(seed));
        }
    }
}

fn integers(random: &mut Rng, rows: usize, cols: usize) -> Host {
    Host::new(rows, cols, |_, _| Complex64::new(random.i8(-3..=3).into(), random.i8(-3..=3).into()))
}

fn listed<T: Element>(host: &Host, layout: Layout) -> Vec<T> {
    host.op(if layout == Layout::RowMajor { Op::Transposed } else { Op::Plain }).values().map(T::narrow).collect()
}

fn mapped(host: &Host, entry: impl Fn(usize, usize, Complex64) -> Complex64) -> Host {
    Host::new(host.rows, host.cols, |row, col| entry(row, col, host.at(row, col).0))
}

/// The symmetric or Hermitian matrix that the lower triangle stands for.
fn completed(host: &Host, op: Op) -> Host {
    let upper = host.op(op);
    mapped(host, |row, col, value| match row.cmp(&col) {
        std::cmp::Ordering::Less => upper.at(row, col).0,
        std::cmp::Ordering::Equal => (value + upper.at(row, col).0) / 2.0,
        std::cmp::Ordering::Greater => value,
    })
}

fn unit_lower(host: &Host) -> Host {
    mapped(host, |row, col, value| if row > col { value } else { f64::from(row == col).into() })
}

/// A block of a larger matrix, which has any layout and is perhaps transposed.
struct Block<T> {
    parent: Matrix<T>,
    is_transposed: bool,
    around: Host,
    corner: (usize, usize),
    host: Host,
}

impl<T: Element> Block<T> {
    fn new(queue: &Queue, random: &mut Rng, rows: usize, cols: usize) -> Self {
        let corner = (random.usize(..3), random.usize(..3));
        let (all_rows, all_cols) = (corner.0 + rows + random.usize(..3), corner.1 + cols + random.usize(..3));
        let around = mapped(&integers(random, all_rows, all_cols), |_, _, value| T::narrow(value).widen());
        let (is_transposed, layout) = (random.bool(), LAYOUTS[random.usize(..2)]);
        let stored = around.op(if is_transposed { Op::Transposed } else { Op::Plain });
        let parent = Matrix::from_slice(queue, layout, stored.rows, stored.cols, &listed(&stored, layout)).unwrap();
        let host = Host::new(rows, cols, |row, col| around.at(corner.0 + row, corner.1 + col).0);
        Self { parent, is_transposed, around, corner, host }
    }

    fn view_mut(&mut self) -> MatrixMut<'_, T> {
        let (whole, (row, col)) = (self.parent.view_mut(), self.corner);
        let whole = if self.is_transposed { whole.transposed() } else { whole };
        whole.block(row..row + self.host.rows, col..col + self.host.cols).unwrap()
    }

    fn view(&mut self) -> MatrixRef<'_, T> {
        self.view_mut().into()
    }

    fn vector_mut(&mut self) -> VectorMut<'_, T> {
        self.view_mut().column(0).unwrap()
    }

    fn vector(&mut self) -> VectorRef<'_, T> {
        self.vector_mut().into()
    }

    /// The block must now be `expected`, and the rest of its parent as it was.
    #[track_caller]
    fn became(&mut self, expected: Host) {
        let whole = mapped(&self.around, |row, col, value| {
            let (row, col) = (row.wrapping_sub(self.corner.0), col.wrapping_sub(self.corner.1));
            if row < expected.rows && col < expected.cols { expected.at(row, col).0 } else { value }
        });
        let found = self.parent.to_vec(LAYOUTS[usize::from(!self.is_transposed)]).unwrap();
        assert_eq!(found.into_iter().map(T::widen).collect::<Vec<_>>(), whole.values().collect::<Vec<_>>());
        self.host = expected;
    }

    /// The same for a routine that writes the lower triangle alone.
    #[track_caller]
    fn lower_became(&mut self, expected: Host) {
        self.became(mapped(&self.host, |row, col, old| if row >= col { expected.at(row, col).0 } else { old }));
    }
}

fn scaled(factor: C, host: &Host) -> Host {
    host.scaled(factor.widen())
}

/// `alpha a b + beta c`.
fn product(a: &Host, b: &Host, c: &Host) -> Host {
    scaled(ALPHA, a) * b.clone() + scaled(BETA, c)
}

fn views_download<T: Element>(queue: &Queue, random: &mut Rng) {
    let same = |found: Vec<T>, expected: Vec<T>| {
        let [found, expected] = [found, expected].map(|values| values.into_iter().map(T::widen).collect::<Vec<_>>());
        assert_eq!(found, expected);
    };
    let (rows, cols) = (random.usize(..6), random.usize(..6));
    let mut block = Block::<T>::new(queue, random, rows, cols);
    let host = block.host.clone();
    let view = block.view();
    for layout in LAYOUTS {
        same(view.to_vec(layout).unwrap(), listed(&host, layout));
        same(view.adjoint().to_vec(layout).unwrap(), listed(&host.op(Op::Adjoint), layout));
    }
    for row in 0..rows {
        let (skipped, values) = (random.usize(..=cols), listed(&host, Layout::RowMajor));
        let [_, rest] = view.row(row).unwrap().split_at(skipped).unwrap();
        same(rest.to_vec().unwrap(), values[row * cols..][skipped..cols].to_vec());
    }
    for col in 0..cols {
        same(view.column(col).unwrap().to_vec().unwrap(), listed(&host, LAYOUTS[1])[col * rows..][..rows].to_vec());
    }
}

#[test]
fn any_view_downloads_in_any_layout() {
    rounds(40, |queue, random| {
        views_download::<f16>(queue, random);
        views_download::<f32>(queue, random);
        views_download::<Complex64>(queue, random);
    });
}

#[test]
fn new_memory_holds_zeros_and_not_what_was_there() {
    for len in [0, 1, 3, 8, 1001, 1 << 16] {
        drop(Vector::from_slice(&QUEUE, &vec![f16::NAN; len]).unwrap());
        assert_eq!(Vector::<f16>::zeros(&QUEUE, len).unwrap().to_vec().unwrap(), vec![f16::ZERO; len]);
    }
}

#[test]
fn level_1_works_on_rows_and_columns() {
    rounds(3, |queue, random| {
        let n = random.usize(1..40);
        let [mut x, mut y, mut z] = [(); 3].map(|()| Block::<C>::new(queue, random, n, 1));
        let sum_of = |host: Host| C::narrow(host.values().sum());
        assert_eq!(dot(x.vector().conjugated(), y.vector()), Ok(sum_of(x.host.op(Op::Adjoint) * y.host.clone())));
        assert_eq!(sum(x.vector()), Ok(sum_of(x.host.clone())));
        let sizes: Vec<f32> = x.host.values().map(|value| value.l1_norm() as f32).collect();
        assert_eq!(asum(x.vector()), Ok(sizes.iter().sum()));
        let first =
            |extreme: fn(f32, f32) -> f32| sizes.iter().position(|&s| Some(s) == sizes.iter().copied().reduce(extreme));
        assert_eq!((amax(x.vector()), amin(x.vector())), (Ok(first(f32::max)), Ok(first(f32::min))));
        let norm = x.host.values().map(|value| value.norm_sqr()).sum::<f64>().sqrt();
        assert!((f64::from(nrm2(x.vector()).unwrap()) - norm).abs() <= (n + 4) as f64 * common::roundoff::<C>() * norm);

        axpy(ALPHA, x.vector(), y.vector_mut()).unwrap();
        y.became(scaled(ALPHA, &x.host) + y.host.clone());
        had(ALPHA, x.vector(), y.vector(), BETA, z.vector_mut()).unwrap();
        z.became(scaled(ALPHA, &mapped(&x.host, |row, _, x| x * y.host.at(row, 0).0)) + scaled(BETA, &z.host));
        scal(BETA, x.vector_mut()).unwrap();
        x.became(scaled(BETA, &x.host));
        let (old_x, old_y) = (x.host.clone(), y.host.clone());
        rot(x.vector_mut(), y.vector_mut(), 2.0, 3.0).unwrap();
        swap(x.vector_mut(), y.vector_mut()).unwrap();
        y.became(scaled(2.0.into(), &old_x) + scaled(3.0.into(), &old_y));
        x.became(scaled(2.0.into(), &old_y) + scaled((-3.0).into(), &old_x));
        copy(x.vector(), z.vector_mut()).unwrap();
        z.became(x.host.clone());
    });
}

#[test]
fn level_2_works_on_blocks() {
    rounds(2, |queue, random| {
        let (m, n) = (random.usize(1..7), random.usize(1..7));
        let shapes = [(m, n), (n, n), (n, 1), (m, 1), (n, 1)];
        let [mut a, mut s, mut x, mut y, mut z] = shapes.map(|(rows, cols)| Block::<C>::new(queue, random, rows, cols));
        let (lower, unit) = (Triangle::Lower, Diagonal::Unit);

        gemv(ALPHA, a.view(), x.vector(), BETA, y.vector_mut()).unwrap();
        y.became(product(&a.host, &x.host, &y.host));
        hemv(ALPHA, s.view().hermitian(lower), x.vector(), BETA, z.vector_mut()).unwrap();
        z.became(product(&completed(&s.host, Op::Adjoint), &x.host, &z.host));
        symv(ALPHA, s.view().symmetric(lower), x.vector(), BETA, z.vector_mut()).unwrap();
        z.became(product(&completed(&s.host, Op::Transposed), &x.host, &z.host));
        let before = x.host.clone();
        trmv(s.view().triangle(lower, unit), x.vector_mut()).unwrap();
        x.became(unit_lower(&s.host) * before.clone());
        trsv(s.view().triangle(lower, unit), x.vector_mut()).unwrap();
        x.became(before);

        ger(ALPHA, y.vector(), x.vector().conjugated(), a.view_mut()).unwrap();
        a.became(scaled(ALPHA, &y.host) * x.host.op(Op::Adjoint) + a.host.clone());
        let twice = |x: &Host, z: &Host, op| {
            let once = scaled(ALPHA, x) * z.op(op);
            once.op(op) + once
        };
        syr(ALPHA, x.vector(), s.view_mut().symmetric(lower)).unwrap();
        s.lower_became(scaled(ALPHA, &x.host) * x.host.op(Op::Transposed) + s.host.clone());
        syr2(ALPHA, x.vector(), z.vector(), s.view_mut().symmetric(lower)).unwrap();
        s.lower_became(twice(&x.host, &z.host, Op::Transposed) + s.host.clone());
        her(1.0, x.vector(), s.view_mut().hermitian(lower)).unwrap();
        s.lower_became(x.host.clone() * x.host.op(Op::Adjoint) + completed(&s.host, Op::Adjoint));
        her2(ALPHA, x.vector(), z.vector(), s.view_mut().hermitian(lower)).unwrap();
        s.lower_became(twice(&x.host, &z.host, Op::Adjoint) + s.host.clone());
    });
}

#[test]
fn part_of_a_vector_can_hold_a_band_or_a_packed_triangle() {
    rounds(1, |queue, random| {
        let (n, below, above) = (5, 2, 1);
        let [a, x] = [n, 1].map(|cols| integers(random, n, cols));
        let in_band = |row: usize, col: usize| row <= col + below && col <= row + above;
        let band = mapped(&a, |row, col, value| if in_band(row, col) { value } else { Complex64::ZERO });
        let on_device = Vector::from_slice(queue, &listed::<C>(&x, LAYOUTS[0])).unwrap();
        for layout in LAYOUTS {
            let (mut banded, mut packed) = (vec![C::from(f32::NAN); 3 + n * 4], vec![C::from(f32::NAN); 3]);
            for (line, place) in (0..n * n).map(|index| (index / n, index % n)) {
                let (row, col, first) =
                    if layout == Layout::RowMajor { (line, place, below) } else { (place, line, above) };
                let value = C::narrow(a.at(row, col).0);
                if in_band(row, col) {
                    banded[3 + line * 4 + first + place - line] = value;
                }
                packed.extend((row >= col).then_some(value));
            }
            let [banded, packed] = [banded, packed].map(|values| Vector::from_slice(queue, &values).unwrap());
            let banded = banded.slice(3..).unwrap().banded(layout, n, n, below, above).unwrap();
            let packed = packed.slice(3..).unwrap().packed(layout, n).unwrap();
            let mut y = Vector::zeros(queue, n).unwrap();
            let is = |y: &Vector<C>, a: Host| assert_eq!(y.to_vec().unwrap(), listed::<C>(&(a * x.clone()), layout));

            gbmv(C::ONE, banded.adjoint(), &on_device, C::ZERO, &mut y).unwrap();
            is(&y, band.op(Op::Adjoint));
            hemv(C::ONE, banded.hermitian(Triangle::Lower), &on_device, C::ZERO, &mut y).unwrap();
            is(&y, completed(&band, Op::Adjoint));
            hemv(C::ONE, packed.hermitian(Triangle::Lower), &on_device, C::ZERO, &mut y).unwrap();
            is(&y, completed(&a, Op::Adjoint));
        }
    });
}

#[test]
fn level_3_works_on_blocks() {
    rounds(2, |queue, random| {
        let (n, k) = (random.usize(1..7), random.usize(1..7));
        let shapes = [(n, n), (n, k), (n, k), (n, k)];
        let [mut s, mut a, mut b, mut c] = shapes.map(|(rows, cols)| Block::<C>::new(queue, random, rows, cols));
        let (lower, unit) = (Triangle::Lower, Diagonal::Unit);

        gemm(ALPHA, s.view().adjoint(), b.view(), BETA, c.view_mut()).unwrap();
        c.became(product(&s.host.op(Op::Adjoint), &b.host, &c.host));
        hemm(Side::Left, ALPHA, s.view().hermitian(lower), b.view(), BETA, c.view_mut()).unwrap();
        c.became(product(&completed(&s.host, Op::Adjoint), &b.host, &c.host));
        let (b_transposed, c_transposed) = (b.view().transposed(), c.view_mut().transposed());
        symm(Side::Right, ALPHA, s.view().symmetric(lower), b_transposed, BETA, c_transposed).unwrap();
        c.became(product(&completed(&s.host, Op::Transposed), &b.host, &c.host));
        omatcopy(ALPHA, a.view(), c.view_mut()).unwrap();
        c.became(scaled(ALPHA, &a.host));
        let before = c.host.clone();
        trmm(Side::Left, ALPHA, s.view().triangle(lower, unit), c.view_mut()).unwrap();
        c.became(unit_lower(&s.host) * scaled(ALPHA, &before));
        trsm(Side::Left, C::I, s.view().triangle(lower, unit), c.view_mut()).unwrap();
        c.became(scaled(ALPHA * C::I, &before));
        assert_eq!(c.view().to_matrix().unwrap().to_vec(LAYOUTS[0]).unwrap(), listed::<C>(&c.host, LAYOUTS[0]));

        let twice = |a: &Host, b: &Host, op| {
            let once = scaled(ALPHA, a) * b.op(op);
            once.op(op) + once
        };
        syrk(ALPHA, a.view(), BETA, s.view_mut().symmetric(lower)).unwrap();
        s.lower_became(product(&a.host, &a.host.op(Op::Transposed), &s.host));
        syr2k(ALPHA, a.view(), b.view(), BETA, s.view_mut().symmetric(lower)).unwrap();
        s.lower_became(twice(&a.host, &b.host, Op::Transposed) + scaled(BETA, &s.host));
        herk(1.0, a.view(), 2.0, s.view_mut().hermitian(lower)).unwrap();
        s.lower_became(a.host.clone() * a.host.op(Op::Adjoint) + scaled(2.0.into(), &completed(&s.host, Op::Adjoint)));
        her2k(ALPHA, a.view(), b.view(), 1.0, s.view_mut().hermitian(lower)).unwrap();
        s.lower_became(twice(&a.host, &b.host, Op::Adjoint) + s.host.clone());
    });
}

#[test]
fn batches_reach_the_members_that_they_name() {
    rounds(2, |queue, random| {
        let ([m, n, k], layout) = ([(); 3].map(|()| random.usize(1..6)), LAYOUTS[random.usize(..2)]);
        let all = |hosts: &[Host], layout| hosts.iter().flat_map(|host| listed::<C>(host, layout)).collect::<Vec<_>>();
        let mut batch = |rows, cols| {
            let hosts = [(); 3].map(|()| integers(random, rows, cols));
            (Batch::from_slice(queue, layout, 3, rows, cols, &all(&hosts, layout)).unwrap(), hosts)
        };
        let ((a, a_hosts), (mut c, mut c_hosts)) = (batch(k, m), batch(m, n));
        let mut b = Block::<C>::new(queue, random, k, n);

        gemm_strided_batched(ALPHA, a.adjoint(), b.view().repeated(3), BETA, &mut c).unwrap();
        let members = [(0, 2), (1, 0)].map(|(a, c)| GemmMember { alpha: ALPHA, a, b: 0, beta: BETA, c });
        gemm_batched(a.adjoint(), b.view().repeated(1), &mut c, &members).unwrap();
        gemm(ALPHA, a.member(2).unwrap().adjoint(), b.view(), BETA, c.member_mut(1).unwrap()).unwrap();
        for (from, to) in [(0, 0), (1, 1), (2, 2), (0, 2), (1, 0), (2, 1)] {
            c_hosts[to] = product(&a_hosts[from].op(Op::Adjoint), &b.host, &c_hosts[to]);
        }
        for layout in LAYOUTS {
            assert_eq!(c.to_vec(layout).unwrap(), all(&c_hosts, layout));
        }

        let [mut x, mut y] = [2, 3].map(|cols| Block::<C>::new(queue, random, m, cols));
        axpy_batched(x.view(), y.view_mut(), &[(1, 0), (1, 2)].map(|(x, y)| AxpyMember { alpha: ALPHA, x, y }))
            .unwrap();
        y.became(mapped(
            &y.host,
            |row, col, old| if col == 1 { old } else { old + ALPHA.widen() * x.host.at(row, 1).0 },
        ));
    });
}

#[test]
fn threads_write_the_parts_of_one_matrix() {
    fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(Queue, Matrix<C>, Vector<C>, Batch<C>, BatchRef<C>, VectorMut<C>, Hermitian<C, Exclusive>)>();

    rounds(1, |queue, random| {
        let [mut a, mut b, mut c] = [(); 3].map(|()| Block::<C>::new(queue, random, 9, 9));
        let (rows, cols) = (a.view().split_at_row(4).unwrap(), b.view().split_at_column(7).unwrap());
        std::thread::scope(|scope| {
            for (a, parts) in rows.into_iter().zip(c.view_mut().split_at(4, 7).unwrap()) {
                for (b, part) in cols.into_iter().zip(parts) {
                    scope.spawn(move || gemm(ALPHA, a, b, BETA, part).unwrap());
                }
            }
        });
        c.became(product(&a.host, &b.host, &c.host));
    });
}

#[test]
fn empty_operands_follow_reference_blas() {
    let mut c = Matrix::from_rows(&QUEUE, &[[C::ONE, C::I]]).unwrap();
    let [a, b] = [(1, 0), (0, 2)].map(|(rows, cols)| Matrix::zeros(&QUEUE, rows, cols).unwrap());
    gemm(ALPHA, &a, &b, BETA, &mut c).unwrap();
    assert_eq!(c.to_vec(Layout::RowMajor).unwrap(), [BETA, BETA * C::I]);
    assert_eq!((dot(a.row(0).unwrap(), b.column(1).unwrap()), amax(a.row(0).unwrap())), (Ok(C::ZERO), Ok(None)));
    for (count, n) in [(0, 3), (3, 0)] {
        let [a, mut c] = [(); 2].map(|()| Batch::zeros(&QUEUE, count, n, n).unwrap());
        assert_eq!(gemm_strided_batched(ALPHA, &a, &a, BETA, &mut c), Ok(()));
        assert_eq!(gemm_batched(&a, &a, &mut c, &[]), Ok(()));
        assert_eq!(c.to_vec(Layout::RowMajor), Ok(Vec::new()));
    }
}

#[test]
fn refusals_name_their_cause_and_change_nothing() {
    #[track_caller]
    fn says<T>(outcome: Result<T, Error>, words: &str) {
        let message = outcome.err().expect("it is refused").to_string();
        assert!(message.contains(words), "{message}");
    }
    let values = [1.0_f32, 2.0, 3.0, 4.0, 5.0, 6.0];
    let [a, mut c] = [(); 2].map(|()| Matrix::from_slice(&QUEUE, Layout::RowMajor, 2, 3, &values).unwrap());
    let x = Vector::from_slice(&QUEUE, &values).unwrap();

    says(Matrix::from_slice(&QUEUE, Layout::RowMajor, 2, 2, &values), "6 values were given for 2 x 2");
    says(Matrix::<f32>::zeros(&QUEUE, usize::MAX, 2), "do not fit");
    says(Batch::<f32>::zeros(&QUEUE, 1 << 20, 1 << 15, 1 << 15), "do not fit");
    says(a.block(1..3, ..), "1..3 is not a range within 2 rows");
    says(a.block(.., ..=usize::MAX), "within 3 columns");
    says(a.row(2), "2 is not an index of 2 rows");
    says(c.view_mut().split_at(1, 4), "within 3 columns");
    says(x.slice(7..), "within 6 elements");
    says(x.view().packed(Layout::RowMajor, 4), "takes 10 elements, and the vector has 6");
    says(x.view().banded(Layout::RowMajor, 2, 2, usize::MAX, usize::MAX), "the vector has 6");
    says(a.column(0).unwrap().banded(Layout::RowMajor, 2, 2, 0, 0), "must be adjacent");
    says(gemm(1.0, &a, &a, 0.0, &mut c), "A is 2 x 3, B is 2 x 3, C is 2 x 3");
    says(trsm(Side::Left, 1.0, a.triangle(Triangle::Lower, Diagonal::Unit), &mut c), "A is 2 x 3");
    let packed = x.view().packed(Layout::RowMajor, 3).unwrap();
    says(trmm(Side::Right, 1.0, packed.triangle(Triangle::Lower, Diagonal::Unit), &mut c), "dense storage");
    says(axpy_batched(&a, &mut c, &[AxpyMember { alpha: 1.0, x: 0, y: 1 }; 2]), "have the output 1");
    says(axpy_batched(&a, &mut c, &[AxpyMember { alpha: 1.0, x: 3, y: 1 }]), "3 is not an index of 3 columns");

    let [inputs, mut outputs] = [2, 3].map(|count| Batch::<f32>::zeros(&QUEUE, count, 2, 2).unwrap());
    let member = GemmMember { alpha: 1.0, a: 0, b: 0, beta: 0.0, c: 2 };
    says(gemm_strided_batched(1.0, &inputs, &inputs, 0.0, &mut outputs), "A has 2, B has 2, C has 3");
    says(gemm_batched(&inputs, &inputs, &mut outputs, &[member; 2]), "have the output 2");
    says(gemm_batched(&inputs, &inputs, &mut outputs, &[GemmMember { b: 2, ..member }]), "2 members");

    let foreign = Matrix::<f32>::zeros(&Queue::open().unwrap(), 3, 3).unwrap();
    assert_eq!(gemm(1.0, &a, &foreign, 0.0, &mut c), Err(Error::InvalidBuffer(Operand::B)));
    assert_eq!(dot(a.row(0).unwrap(), foreign.row(0).unwrap()), Err(Error::InvalidBuffer(Operand::Y)));
    says(Queue::on(&Device::described(DeviceKind::Gpu, "AMD", "", "Absent")), "CL_INVALID_DEVICE");
    assert_eq!(c.to_vec(Layout::RowMajor).unwrap(), values);
}

#[cfg(feature = "ndarray")]
#[test]
fn arrays_of_any_strides_come_back_the_same() {
    use ndarray::{Array, ShapeBuilder, s};

    for is_fortran in [false, true] {
        let whole = Array::from_shape_fn((3, 4, 5).set_f(is_fortran), |(i, j, k)| (100 * i + 10 * j + k) as f32);
        for part in [s![.., .., ..], s![..;-1, 1..;2, ..;-2], s![.., 2..2, ..], s![1.., 3.., ..]] {
            let batch = whole.slice(part);
            assert_eq!(Batch::from_array(&QUEUE, &batch).unwrap().to_array().unwrap(), batch);
            let matrix = batch.slice(s![0, .., ..]);
            for matrix in [matrix, matrix.t()] {
                let uploaded = Matrix::from_array(&QUEUE, &matrix).unwrap();
                assert_eq!(uploaded.to_vec(Layout::RowMajor).unwrap(), matrix.iter().copied().collect::<Vec<_>>());
                assert_eq!(uploaded.transposed().to_array().unwrap(), matrix.t());
            }
            let vector = batch.slice(s![0, .., 0]);
            assert_eq!(Vector::from_array(&QUEUE, &vector).unwrap().to_array().unwrap(), vector);
        }
    }
    let row = ndarray::array![1.0_f32, 2.0];
    let repeated = row.broadcast((3, 2)).unwrap();
    assert_eq!(Matrix::from_array(&QUEUE, &repeated).unwrap().to_array().unwrap(), repeated);
    let refused = Matrix::from_array(&QUEUE, &row.broadcast((1 << 50, 2)).unwrap());
    assert!(matches!(refused, Err(Error::InvalidDimension(_))));
}
