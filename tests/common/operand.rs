//! A matrix on the host and the device, with NaN in everything around it.

use ferroblas::opencl3::memory::Buffer;
use ferroblas::{Complex64, Element, Layout, Matrix};

use super::Rig;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Plain,
    Transposed,
    Adjoint,
}

impl Op {
    /// The ones that differ in this precision.
    pub fn all<T: Element>() -> &'static [Self] {
        &[Self::Plain, Self::Transposed, Self::Adjoint][..if T::PRECISION.is_complex() { 3 } else { 2 }]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub layout: Layout,
    pub offset: usize,
    /// Elements between the end of one line and the start of the next.
    pub gap: usize,
    /// Elements after the last line.
    pub tail: usize,
}

impl Placement {
    /// A buffer of exactly the needed size.
    pub const TIGHT: Self = Self { layout: Layout::ColumnMajor, offset: 0, gap: 0, tail: 0 };
    /// Guards on every side that keep 16-byte alignment.
    pub const ALIGNED: Self = Self { offset: 16, gap: 8, tail: 200, ..Self::TIGHT };
    pub const ODD: Self = Self { offset: 3, gap: 5, tail: 200, ..Self::TIGHT };

    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }
}

pub struct Operand<T> {
    pub rows: usize,
    pub cols: usize,
    placement: Placement,
    memory: Vec<T>,
    pub buffer: Buffer<T>,
}

impl<T: Element> Operand<T> {
    pub fn new(
        rig: &Rig,
        (rows, cols): (usize, usize),
        placement: Placement,
        mut entry: impl FnMut(usize, usize) -> Complex64,
    ) -> Self {
        let index = |row, col| index(placement, (rows, cols), row, col);
        let end = if rows * cols == 0 { 1 } else { index(rows - 1, cols - 1) + 1 };
        let mut memory = vec![T::narrow(Complex64::new(f64::NAN, f64::NAN)); end + placement.tail];
        for (row, col) in positions(rows, cols) {
            memory[index(row, col)] = T::narrow(entry(row, col));
        }
        Self { rows, cols, placement, buffer: rig.upload(&memory), memory }
    }

    pub fn matrix(&self) -> Matrix<'_, T> {
        let Placement { layout, offset, gap, .. } = self.placement;
        let length = if layout == Layout::RowMajor { self.cols } else { self.rows };
        Matrix::new(&self.buffer, layout, self.rows, self.cols).with_offset(offset).with_leading_dimension(length + gap)
    }

    pub fn view(&self, op: Op) -> Matrix<'_, T> {
        match op {
            Op::Plain => self.matrix(),
            Op::Transposed => self.matrix().transposed(),
            Op::Adjoint => self.matrix().adjoint(),
        }
    }

    /// An entry of `op` of the matrix as it was uploaded.
    pub fn at(&self, op: Op, row: usize, col: usize) -> Complex64 {
        let stored = |row, col| self.memory[index(self.placement, (self.rows, self.cols), row, col)].widen();
        match op {
            Op::Plain => stored(row, col),
            Op::Transposed => stored(col, row),
            Op::Adjoint => stored(col, row).conj(),
        }
    }

    /// The matrix on the device, column after column. Asserts that nothing around it has changed.
    pub fn result(&self, rig: &Rig) -> Vec<Complex64> {
        let mut now = rig.download(&self.buffer, 0, self.memory.len());
        let take = |(row, col)| {
            let at = index(self.placement, (self.rows, self.cols), row, col);
            std::mem::replace(&mut now[at], self.memory[at]).widen()
        };
        let entries = positions(self.rows, self.cols).map(take).collect();
        assert!(bytes(&now) == bytes(&self.memory), "memory outside the matrix has changed");
        entries
    }

    pub fn is_unchanged(&self, rig: &Rig) -> bool {
        bytes(&rig.download(&self.buffer, 0, self.memory.len())) == bytes(&self.memory)
    }
}

pub fn positions(rows: usize, cols: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..cols).flat_map(move |col| (0..rows).map(move |row| (row, col)))
}

fn index(placement: Placement, (rows, cols): (usize, usize), row: usize, col: usize) -> usize {
    match placement.layout {
        Layout::RowMajor => placement.offset + row * (cols + placement.gap) + col,
        Layout::ColumnMajor => placement.offset + col * (rows + placement.gap) + row,
    }
}

pub fn bytes<T: Element>(values: &[T]) -> &[u8] {
    // SAFETY: every `Element` is plain floating-point data without padding.
    unsafe { std::slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) }
}
