//! Problems that are planned inside one another leave each other's scratch memory and tables alone.

use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, ClMem};

use super::*;
use crate::plan::*;
use crate::runtime::Stream;
use crate::types::{Batch, Element, MemberList, VectorView};
use crate::{Complex32, Complex64};

const COLUMNS: Layout = Layout::ColumnMajor;

struct Rig {
    device: Device,
    queue: CommandQueue,
    context: Context,
}

impl Rig {
    fn new() -> Self {
        let device = Device::select(None).expect("the tests need an OpenCL device");
        let context = Context::from_device(&device.id().into()).unwrap();
        Self { queue: CommandQueue::create_default(&context, 0).unwrap(), context, device }
    }

    /// Runs the problem that `make` gives for buffers that hold these values, and returns what they hold then.
    fn run<T: Element, P: Problem, const N: usize>(
        &self,
        backend: Backend,
        mut values: [Vec<T>; N],
        make: impl Fn([Mem; N]) -> P,
    ) -> [Vec<T>; N] {
        let buffers = values.each_mut().map(|values| {
            // SAFETY: OpenCL has copied the values when it returns.
            unsafe {
                Buffer::<T>::create(&self.context, CL_MEM_COPY_HOST_PTR, values.len(), values.as_mut_ptr().cast())
            }
            .unwrap()
        });
        let mut stream = Stream::new(&self.queue).unwrap().with_backend(backend).with_strict(true);
        // SAFETY: the buffers outlive the call, and each test's views lie inside them.
        unsafe { stream.dispatch(T::PRECISION, &make(buffers.each_ref().map(|buffer| Mem::borrow(buffer.get())))) }
            .unwrap();
        for (buffer, values) in buffers.iter().zip(&mut values) {
            // SAFETY: the read blocks, so the values outlive it.
            unsafe { self.queue.enqueue_read_buffer(buffer, 1, 0, values, &[]) }.unwrap();
        }
        values
    }
}

/// Small integers, so that every order of summation gives the same bits.
fn integers(count: usize, seed: u64) -> Vec<f32> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..count).map(|_| random.i8(-2..=2).into()).collect()
}

/// Each member's offsets and alpha.
struct List(&'static [([usize; 3], f64)]);

impl MemberList for List {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn offset(&self, member: usize, operand: usize) -> usize {
        self.0[member].0[operand]
    }

    fn scalars(&self, member: usize) -> Option<[Scalar; 2]> {
        Some([self.0[member].1.into(), Scalar::ZERO])
    }
}

/// So wide that the reduction and the matrix-vector product each want scratch memory of their own.
const PANEL: (usize, usize) = (8, 40_000);
const FIRST: List = List(&[([0, 64, 0], 2.0), ([128, 8, 64], -1.0)]);
const SECOND: List = List(&[([16, 24, 256], 3.0), ([800, 0, 128], 1.0), ([40, 40, 192], -2.0)]);

/// Copies `a` to a panel, reads that in several ways, and copies it back.
struct InsidePanel([Mem; 5]);

impl Problem for InsidePanel {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let ([a, x, sums, products, copy], one) = (self.0, Scalar::ONE);
        let panel = planner.reserve_matrix(COLUMNS, PANEL)?;
        planner.add(&MatrixCopy { alpha: one, a: View::tight(a, 0, COLUMNS, PANEL), corner: (0, 0), b: panel })?;

        let all = VectorView::adjacent(Mem::SCRATCH, panel.offset, PANEL.0 * PANEL.1);
        let result = VectorView::adjacent(sums, PANEL.0, 1);
        planner.add(&Reduce { reduction: Reduction::Dot, x: all, y: all, result, index_base: 0 })?;
        let (x, y) = (VectorView::adjacent(x, 0, PANEL.1), VectorView::adjacent(sums, 0, PANEL.0));
        planner.add(&MatVec { alpha: one, a: panel, x, beta: Scalar::ZERO, y })?;
        let (square, c) = (panel.block(0..8, 0..8), View::tight(products, 0, COLUMNS, (8, 8)));
        for list in [&FIRST, &SECOND] {
            planner.add(&Product::new(one, square, square, one, c).batched(Batch::Listed(list)))?;
        }
        planner.add(&MatrixCopy { alpha: one, a: panel, corner: (0, 0), b: View::tight(copy, 0, COLUMNS, PANEL) })
    }
}

#[test]
fn a_reduction_a_matrix_vector_product_and_two_listed_batches_work_inside_a_reserved_panel() {
    let (rig, (rows, cols)) = (Rig::new(), PANEL);
    let (a, x) = (integers(rows * cols, 1), integers(cols, 2));
    let mut sums: Vec<f32> = (0..rows).map(|row| (0..cols).map(|col| a[row + col * rows] * x[col]).sum()).collect();
    sums.push(a.iter().map(|value| value * value).sum());
    let mut products = vec![0.0; 5 * 64];
    for &([left, right, c], alpha) in FIRST.0.iter().chain(SECOND.0) {
        for at in 0..64 {
            let sum: f32 = (0..8).map(|k| a[left + at % 8 + 8 * k] * a[right + k + at / 8 * 8]).sum();
            products[c + at] = alpha as f32 * sum;
        }
    }

    for backend in Backend::available(&rig.device) {
        let [blank_sums, blank_products, blank_copy] = [sums.len(), products.len(), a.len()].map(|n| vec![f32::NAN; n]);
        let [_, _, found_sums, found_products, copy] =
            rig.run(backend, [a.clone(), x.clone(), blank_sums, blank_products, blank_copy], InsidePanel);
        assert_eq!((&found_sums, &found_products), (&sums, &products), "{backend}");
        assert!(copy == a, "{backend}: the panel was overwritten");
    }
    let plan = plan(&InsidePanel([Mem::NONE; 5]), &Device::plain_gpu(), Precision::Single, false);
    assert!(plan.scratch_bytes() > 4 * rows * cols && plan.tables().len() == 2);
}

#[test]
fn a_batch_of_hermitian_updates_writes_one_triangle_of_each_member() {
    let (rig, count, n, k) = (Rig::new(), 3, 37, 5);
    let complex = |count, seed| -> Vec<Complex32> {
        integers(2 * count, seed).chunks(2).map(|parts| Complex32::new(parts[0], parts[1])).collect()
    };
    let strides = [n * k, n * k + 3, n * n + 1];
    let [a, b, c] = [0, 1, 2].map(|operand| complex(count * strides[operand], operand as u64));
    let mut wanted = c.clone();
    for member in 0..count {
        let [a, b] = [(&a, 0), (&b, 1)].map(|(values, operand)| &values[member * strides[operand]..]);
        for (row, col) in (0..n).flat_map(|col| (col..n).map(move |row| (row, col))) {
            let term = |k: usize| a[row + k * n] * b[col + k * n].conj() + b[row + k * n] * a[col + k * n].conj();
            let entry = &mut wanted[member * strides[2] + row + col * n];
            *entry = 2.0 * (0..k).map(term).sum::<Complex32>() - *entry;
            entry.im *= f32::from(row != col);
        }
    }

    for backend in Backend::available(&rig.device) {
        let [_, _, found] = rig.run(backend, [a.clone(), b.clone(), c.clone()], |[a, b, c]| {
            let [a, b] = [a, b].map(|buffer| View::tight(buffer, 0, COLUMNS, (n, k)));
            let c = View::tight(c, 0, COLUMNS, (n, n)).with_structure(Structure::Hermitian(Triangle::Lower));
            let update = RankK { alpha: Complex64::from(2.0), a, b: Some(b), beta: -Scalar::ONE, c };
            Batched(update, Batch::Strided { count, strides: &strides })
        });
        assert!(found == wanted, "{backend}");
    }
}

#[test]
fn a_listed_batch_of_solves_has_each_members_offsets_and_alpha() {
    const LIST: List = List(&[([4, 0, 0], 1.0), ([0, 2, 0], 2.0)]);
    let rig = Rig::new();
    for backend in Backend::available(&rig.device) {
        let triangles = vec![2.0, 1.0, f32::NAN, 4.0, 1.0, -1.0, f32::NAN, 2.0];
        let [_, found] = rig.run(backend, [triangles, vec![3.0, 5.0, 2.0, 9.0]], |[t, x]| {
            let t = View::tight(t, 0, COLUMNS, (2, 2));
            let t = t.with_structure(Structure::Triangular(Triangle::Lower, Diagonal::NonUnit));
            Batched(System { alpha: Scalar::ONE, t, x: View::tight(x, 0, COLUMNS, (2, 1)) }, Batch::Listed(&LIST))
        });
        assert_eq!(found, [3.0, 4.0, 2.0, 4.0], "{backend}");
    }
}

/// Uses launches, scratch memory, counters and a table, and then declines.
struct Declines;

impl Problem for Declines {
    fn plan(&self, planner: &mut Planner) -> Planned {
        planner.counters(9);
        planner.add(&InsidePanel([Mem::NONE; 5]))?;
        planner.reserve(planner.room() + 1).map(drop)
    }
}

struct Recovers;

impl Problem for Recovers {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let room = planner.room();
        assert_eq!((planner.add(&Declines), planner.room()), (Err(Unsupported), room));
        planner.add(&Scaling { factor: Scalar::ZERO, c: view(COLUMNS, 2, 2) })
    }
}

#[test]
fn a_problem_that_declines_leaves_the_plan_as_it_was() {
    let plan = plan(&Recovers, &Device::plain_gpu(), Precision::Single, false);
    assert_eq!([plan.launches().len(), plan.tables().len(), plan.scratch_bytes(), plan.counter_bytes()], [1, 0, 0, 0]);
}
