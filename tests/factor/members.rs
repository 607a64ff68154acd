//! A strided batch on the device, with NaN in every gap, and LAPACK's measure of a residual.

use ferroblas::lapack::Strided;
use ferroblas::opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR};
use ferroblas::{Complex64, Element, Layout, Matrix, Slot};

use crate::common::{Host, Op, Operand, Placement, Rig, roundoff, uniform};

/// LAPACK's testers pass a ratio under this.
const THRESHOLD: f64 = 30.0;

/// The members lie side by side or one under another, whichever keeps each one's lines together, with a line between.
pub struct Members<T> {
    whole: Operand<T>,
    layout: Layout,
    pub shape: (usize, usize),
    pub count: usize,
}

impl<T: Element> Members<T> {
    pub fn new(rig: &Rig, layout: Layout, matrices: &[Host]) -> Self {
        let (shape, count) = ((matrices[0].rows, matrices[0].cols), matrices.len());
        let (lines, length) = if layout == Layout::RowMajor { shape } else { (shape.1, shape.0) };
        let whole = Operand::new(rig, (length, count * (lines + 1)), Placement::ODD, |position, line| {
            let (matrix, line) = (&matrices[line / (lines + 1)], line % (lines + 1));
            match layout {
                _ if line == lines => f64::NAN.into(),
                Layout::RowMajor => matrix.at(line, position).0,
                Layout::ColumnMajor => matrix.at(position, line).0,
            }
        });
        Self { whole, layout, shape, count }
    }

    /// Only the first `cols` columns of each member.
    pub fn columns(&self, cols: usize) -> Strided<Matrix<'_, T>> {
        let ld = self.whole.rows + Placement::ODD.gap;
        let first = Matrix::new(&self.whole.buffer, self.layout, self.shape.0, cols);
        let first = first.with_offset(Placement::ODD.offset).with_leading_dimension(ld);
        Strided { first, stride: ld * self.whole.cols / self.count }
    }

    pub fn strided(&self) -> Strided<Matrix<'_, T>> {
        self.columns(self.shape.1)
    }

    /// Asserts that nothing around the members has changed.
    pub fn download(&self, rig: &Rig) -> Vec<Host> {
        let (values, length) = (self.whole.result(rig), self.whole.rows);
        let member = |values: &[Complex64]| {
            let (own, gap) = values.split_at(values.len() - length);
            assert!(gap.iter().all(|value| value.re.is_nan()), "the gap between two members has changed");
            let by_columns = Host::new(length, own.len() / length, |position, line| own[position + line * length]);
            by_columns.op(if self.layout == Layout::RowMajor { Op::Transposed } else { Op::Plain })
        };
        values.chunks(values.len() / self.count).map(member).collect()
    }
}

/// An array of integers for each member, with a guard after each.
pub struct Indices {
    buffer: Buffer<i32>,
    len: usize,
    count: usize,
}

const GUARD: i32 = -77;

impl Indices {
    pub fn holding(rig: &Rig, arrays: &[Vec<i32>]) -> Self {
        let mut values: Vec<i32> = arrays.iter().flat_map(|array| array.iter().copied().chain([GUARD])).collect();
        // SAFETY: OpenCL has copied the values when it returns.
        let buffer =
            unsafe { Buffer::create(&rig.context, CL_MEM_COPY_HOST_PTR, values.len(), values.as_mut_ptr().cast()) };
        Self { buffer: buffer.unwrap(), len: arrays[0].len(), count: arrays.len() }
    }

    pub fn new(rig: &Rig, len: usize, count: usize) -> Self {
        Self::holding(rig, &vec![vec![GUARD; len]; count])
    }

    pub fn strided(&self) -> Strided<Slot<'_, i32>> {
        Strided { first: Slot::new(&self.buffer, 0), stride: self.len + 1 }
    }

    pub fn download(&self, rig: &Rig) -> Vec<Vec<i32>> {
        let mut values = vec![0; self.count * (self.len + 1)];
        // SAFETY: the read blocks, so `values` outlives it.
        unsafe { rig.queue.enqueue_read_buffer(&self.buffer, 1, 0, &mut values, &[]) }.unwrap();
        assert!(values.chunks(self.len + 1).all(|array| array[self.len] == GUARD));
        values.chunks(self.len + 1).map(|array| array[..self.len].to_vec()).collect()
    }
}

/// How hard a matrix is.
#[derive(Clone, Copy, Debug)]
pub enum Entries {
    Random,
    /// Its columns are within the root of the roundoff of being one column.
    IllConditioned,
    /// Its squares would overflow or underflow.
    Huge,
    Tiny,
}

impl Entries {
    pub const ALL: [Self; 4] = [Self::Random, Self::IllConditioned, Self::Huge, Self::Tiny];

    pub fn scale<T: Element>(self) -> f64 {
        let extreme = 2f64.powi(if T::PRECISION.is_double() { 600 } else { 80 });
        match self {
            Self::Huge => extreme,
            Self::Tiny => 1.0 / extreme,
            _ => 1.0,
        }
    }

    /// A matrix before it is scaled.
    pub fn unscaled<T: Element>(self, (rows, cols): (usize, usize), random: &mut fastrand::Rng) -> Host {
        let common: Vec<Complex64> = (0..rows).map(|_| uniform(random)).collect();
        let (shared, own) = if let Self::IllConditioned = self { (1.0, roundoff::<T>().sqrt()) } else { (0.0, 1.0) };
        Host::new(rows, cols, |row, _| T::narrow(shared * common[row] + own * uniform(random)).widen())
    }

    pub fn matrix<T: Element>(self, shape: (usize, usize), random: &mut fastrand::Rng) -> Host {
        self.unscaled::<T>(shape, random).scaled(self.scale::<T>().into())
    }
}

/// The entries of the first rows and columns that `keep` gives for each place.
pub fn part(a: &Host, (rows, cols): (usize, usize), keep: impl Fn(usize, usize, Complex64) -> Complex64) -> Host {
    Host::new(rows, cols, |row, col| keep(row, col, a.at(row, col).0))
}

pub fn upper(a: &Host, rows: usize) -> Host {
    part(a, (rows, a.cols), |row, col, value| if row <= col { value } else { Complex64::ZERO })
}

pub fn identity(n: usize) -> Host {
    Host::new(n, n, |row, col| f64::from(row == col).into())
}

/// The largest sum of a column's sizes. It is NaN if any entry is.
pub fn norm(a: &Host) -> f64 {
    let sums = (0..a.cols).map(|col| (0..a.rows).map(|row| a.at(row, col).0.l1_norm()).sum::<f64>());
    sums.fold(0.0, |most, sum| if sum.is_nan() || sum > most { sum } else { most })
}

/// Asserts that `‖found - wanted‖ / (size scale ε)` is under LAPACK's threshold.
#[track_caller]
pub fn assert_close<T: Element>(found: Host, wanted: &Host, size: usize, scale: f64) {
    let ratio = norm(&(found + wanted.scaled(-Complex64::ONE))) / scale / (size as f64 * roundoff::<T>());
    assert!(ratio < THRESHOLD, "the ratio is {ratio} for {} x {}", wanted.rows, wanted.cols);
}

/// The same for `A X = B`.
#[track_caller]
pub fn assert_solves<T: Element>(a: &Host, x: &Host, b: &Host) {
    assert_close::<T>(a.clone() * x.clone(), b, a.rows, norm(a) * norm(x));
}
