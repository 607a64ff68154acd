//! An operand in any storage, with NaN in everything that must not be read.

use ferroblas::opencl3::memory::Buffer;
use ferroblas::{
    Banded, Complex64, Diagonal, Element, Hermitian, Layout, Matrix, Precision, Slot, Symmetric, Triangle, Triangular,
    Vector,
};

use super::operand::{bytes, positions};
use super::{Host, Op, Placement, Rig, roundoff};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Storage {
    Dense,
    /// The diagonals below and above the main one.
    Band(usize, usize),
    Packed,
    /// One column with this increment.
    Vector(isize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    General,
    Symmetric,
    Hermitian,
    Triangular(Diagonal),
}

#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub rows: usize,
    pub cols: usize,
    pub storage: Storage,
    pub kind: Kind,
    pub triangle: Triangle,
    pub placement: Placement,
}

impl Form {
    pub fn ld(&self) -> usize {
        let length = if self.placement.layout == Layout::RowMajor { self.cols } else { self.rows };
        self.placement.gap + if let Storage::Band(below, above) = self.storage { below + above + 1 } else { length }
    }

    /// Where an entry lies, if it has a place.
    fn index(&self, row: usize, col: usize) -> Option<usize> {
        let (by_rows, upper) = (self.placement.layout == Layout::RowMajor, self.triangle == Triangle::Upper);
        if self.kind != Kind::General && row != col && (row < col) != upper {
            return None;
        }
        let (line, position) = if by_rows { (row, col) } else { (col, row) };
        let index = match self.storage {
            Storage::Dense => line * self.ld() + position,
            Storage::Band(below, above) if row > col + below || col > row + above => return None,
            Storage::Band(below, above) => line * self.ld() + (if by_rows { below } else { above }) + position - line,
            Storage::Packed if upper == by_rows => {
                (0..line).map(|earlier| self.rows - earlier).sum::<usize>() + position - line
            }
            Storage::Packed => (1..=line).sum::<usize>() + position,
            Storage::Vector(step) => (if step < 0 { self.rows - 1 - row } else { row }) * step.unsigned_abs(),
        };
        Some(self.placement.offset + index)
    }

    fn places(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        positions(self.rows, self.cols).filter_map(|(row, col)| Some((row, col, self.index(row, col)?)))
    }
}

pub struct Stored<T> {
    pub form: Form,
    memory: Vec<T>,
    pub buffer: Buffer<T>,
}

impl<T: Element> Stored<T> {
    pub fn new(rig: &Rig, form: Form, mut entry: impl FnMut(usize, usize) -> Complex64) -> Self {
        let end = form.places().map(|(_, _, index)| index + 1).max().unwrap_or(1);
        let mut memory = vec![T::narrow(Complex64::new(f64::NAN, f64::NAN)); end + form.placement.tail];
        for (row, col, index) in form.places() {
            memory[index] = T::narrow(match form.kind {
                Kind::Triangular(Diagonal::Unit) if row == col => continue,
                Kind::Hermitian if row == col => Complex64::new(entry(row, col).re, f64::NAN),
                _ => entry(row, col),
            });
        }
        Self { form, buffer: rig.upload(&memory), memory }
    }

    /// The matrix that the uploaded entries stand for.
    pub fn host(&self) -> Host {
        self.meaning(&self.memory)
    }

    /// The same for what is on the device now.
    pub fn download(&self, rig: &Rig) -> Host {
        self.meaning(&self.current(rig))
    }

    /// The real parts of that, column after column.
    pub fn reals(&self, rig: &Rig) -> Vec<f64> {
        self.download(rig).values().map(|value| value.re).collect()
    }

    fn meaning(&self, memory: &[T]) -> Host {
        let stored = |row, col| self.form.index(row, col).map(|index| memory[index].widen());
        Host::new(self.form.rows, self.form.cols, |row, col| {
            let entry = match self.form.kind {
                Kind::Triangular(Diagonal::Unit) if row == col => Some(Complex64::ONE),
                Kind::Hermitian if row == col => stored(row, col).map(|entry| entry.re.into()),
                Kind::Hermitian => stored(row, col).or_else(|| Some(stored(col, row)?.conj())),
                Kind::Symmetric => stored(row, col).or_else(|| stored(col, row)),
                _ => stored(row, col),
            };
            entry.unwrap_or_default()
        })
    }

    /// The device's buffer, in which only the entries may have changed.
    fn current(&self, rig: &Rig) -> Vec<T> {
        let now = rig.download(&self.buffer, 0, self.memory.len());
        let mut rest = now.clone();
        self.form.places().for_each(|(_, _, index)| rest[index] = self.memory[index]);
        assert!(bytes(&rest) == bytes(&self.memory), "memory outside the operand has changed in {:?}", self.form);
        now
    }

    pub fn assert_unchanged(&self, rig: &Rig) {
        assert!(bytes(&self.current(rig)) == bytes(&self.memory), "an operand has changed in {:?}", self.form);
    }

    /// Asserts that every stored entry is within rounding of `wanted`.
    #[track_caller]
    pub fn assert_holds(&self, rig: &Rig, wanted: &Host) {
        assert_eq!((self.form.rows, self.form.cols), (wanted.rows, wanted.cols));
        let now = self.current(rig);
        for (row, col, index) in self.form.places() {
            let (got, (value, size)) = (now[index].widen(), wanted.at(row, col));
            // The rounding errors of random terms grow as the square root of their number, in the reference too.
            let summing = (8.0 + 2.0 * (wanted.terms as f64).sqrt()) * roundoff::<T>() * size;
            let storing = if T::PRECISION == Precision::Half { (value.norm() + summing) / 2048.0 + 3e-8 } else { 0.0 };
            let is_real_if_it_must_be = self.form.kind != Kind::Hermitian || row != col || got.im == 0.0;
            assert!(
                (got - value).norm() <= summing + storing && is_real_if_it_must_be,
                "({row}, {col}) is {got}, not {value}, in {:?}",
                self.form
            );
        }
    }

    pub fn slot(&self) -> Slot<'_, T> {
        Slot::new(&self.buffer, self.form.placement.offset)
    }

    pub fn vector(&self) -> Vector<'_, T> {
        let Storage::Vector(step) = self.form.storage else { panic!("not a vector") };
        Vector::new(&self.buffer, self.form.rows).with_offset(self.form.placement.offset).with_increment(step)
    }

    pub fn matrix(&self, op: Op) -> Matrix<'_, T> {
        let Form { rows, cols, placement, .. } = self.form;
        let view = Matrix::new(&self.buffer, placement.layout, rows, cols)
            .with_offset(placement.offset)
            .with_leading_dimension(self.form.ld());
        [view, view.transposed(), view.adjoint()][op as usize]
    }

    pub fn banded(&self, op: Op) -> Banded<'_, T> {
        let Form { rows, cols, placement, storage: Storage::Band(below, above), .. } = self.form else {
            panic!("not a band")
        };
        let view = Banded::new(&self.buffer, placement.layout, rows, cols, below, above)
            .with_offset(placement.offset)
            .with_leading_dimension(self.form.ld());
        [view, view.transposed(), view.adjoint()][op as usize]
    }

    pub fn symmetric(&self) -> Symmetric<'_, T> {
        let Form { rows, triangle, placement, .. } = self.form;
        match self.form.storage {
            Storage::Packed => {
                Symmetric::packed(&self.buffer, placement.layout, rows, triangle).with_offset(placement.offset)
            }
            Storage::Band(..) => self.banded(Op::Plain).symmetric(triangle),
            _ => self.matrix(Op::Plain).symmetric(triangle),
        }
    }

    pub fn hermitian(&self) -> Hermitian<'_, T> {
        let Form { rows, triangle, placement, .. } = self.form;
        match self.form.storage {
            Storage::Packed => {
                Hermitian::packed(&self.buffer, placement.layout, rows, triangle).with_offset(placement.offset)
            }
            Storage::Band(..) => self.banded(Op::Plain).hermitian(triangle),
            _ => self.matrix(Op::Plain).hermitian(triangle),
        }
    }

    pub fn triangular(&self, op: Op) -> Triangular<'_, T> {
        let Form { rows, triangle, placement, kind: Kind::Triangular(diagonal), .. } = self.form else {
            panic!("not a triangle")
        };
        let view = match self.form.storage {
            Storage::Packed => Triangular::packed(&self.buffer, placement.layout, rows, triangle, diagonal)
                .with_offset(placement.offset),
            Storage::Band(..) => self.banded(Op::Plain).triangle(triangle, diagonal),
            _ => self.matrix(Op::Plain).triangle(triangle, diagonal),
        };
        [view, view.transposed(), view.adjoint()][op as usize]
    }
}
