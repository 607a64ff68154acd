//! The operands of a case, as they lie in their buffers. A vector is a matrix of one column.

use std::ops::Range;

use super::case::{Case, FILTER_SIDE, Order, Size, Transpose, Uplo};
use super::routine::Kind;

/// The letters are the first of a BLAS name: ge, sy, he, tr.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Structure {
    General,
    Symmetric,
    Hermitian,
    Triangular,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    Dense,
    Band,
    Packed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    Update,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Operand {
    pub access: Access,
    pub structure: Structure,
    pub storage: Storage,
    pub row_major: bool,
    pub lines: usize,
    pub length: usize,
    /// How far a line's entries reach before and after the diagonal.
    reach: [usize; 2],
    pub ld: usize,
    pub offset: usize,
    /// The members of a batch, one after another.
    pub count: usize,
}

impl Operand {
    /// The elements from one member of a batch to the next.
    pub fn stride(&self) -> usize {
        if self.storage == Storage::Packed {
            self.lines * (self.lines + 1) / 2
        } else {
            self.lines.saturating_mul(self.ld)
        }
    }

    pub fn elements(&self) -> usize {
        self.stride().saturating_mul(self.count).saturating_add(self.offset)
    }

    /// The most entries in any row or column.
    pub fn width(&self) -> usize {
        self.reach[0].saturating_add(self.reach[1]).saturating_add(1).min(self.lines.max(self.length))
    }

    /// A line's stored positions, and the index of the first in its member.
    pub fn line(&self, line: usize) -> (Range<usize>, usize) {
        let [before, after] = self.reach;
        let first = line.saturating_sub(before).min(self.length);
        let index = match self.storage {
            Storage::Dense => line * self.ld + first,
            Storage::Band => line * self.ld + (before + first).saturating_sub(line),
            Storage::Packed if after == 0 => line * (line + 1) / 2,
            Storage::Packed => line * (2 * self.length + 1 - line) / 2,
        };
        (first..self.length.min(line.saturating_add(after).saturating_add(1)), index)
    }

    /// How many entries of one member are stored.
    pub fn entries(&self) -> f64 {
        if self.reach == [usize::MAX; 2] {
            return self.lines as f64 * self.length as f64;
        }
        (0..self.lines).map(|line| self.line(line).0.len() as f64).sum()
    }

    pub fn passes(&self) -> f64 {
        if self.access == Access::Update { 2.0 } else { 1.0 }
    }
}

impl Case {
    /// In the order of the routine's parameters.
    pub fn operands(&self) -> Vec<Operand> {
        use Access::{Read, Update, Write};
        let (Size { m, n, k }, variant, stem) = (self.size, self.variant, self.routine().stem);
        let array = |access, length| Operand { count: self.count, ..self.array(access, length) };
        // With an increment, a vector is a column whose rows lie that far apart.
        let vector = |access, lines| match self.increment {
            1 => array(access, lines),
            ld => Operand { row_major: true, lines, length: 1, ld, ..array(access, lines) },
        };
        let applied = |op, rows, cols| if op == Transpose::None { (rows, cols) } else { (cols, rows) };
        let plain = |access, shape| self.matrix(access, shape, "ge");
        let inputs = |operand: Operand, two: bool| vec![operand; 1 + usize::from(two)];
        match self.routine().kind {
            Kind::Rotation if stem == "rotg" => vec![array(Update, 1); 4],
            Kind::Rotation => [vec![array(Update, 1); 4], vec![array(Update, 5)]].concat(),
            Kind::Map => match stem {
                "scal" => vec![vector(Update, n)],
                "copy" => vec![vector(Read, n), vector(Write, n)],
                "had" => vec![vector(Read, n), vector(Read, n), vector(Write, n)],
                "swap" | "rot" => vec![vector(Update, n); 2],
                "rotm" => vec![vector(Update, n), vector(Update, n), array(Read, 5)],
                _ => vec![vector(Read, n), vector(Update, n)],
            },
            // The answer has room for any library's index.
            Kind::Reduction => {
                [vec![Operand { offset: 0, ..array(Write, 4) }], inputs(vector(Read, n), stem.starts_with("dot"))]
                    .concat()
            }
            Kind::MatVec => {
                let rows = if stem.starts_with('g') { m } else { n };
                let (outputs, terms) = applied(variant.transa, rows, n);
                vec![self.matrix(Read, (rows, n), stem), vector(Read, terms), vector(Write, outputs)]
            }
            Kind::TriangleVector => vec![self.matrix(Read, (n, n), stem), vector(Update, n)],
            Kind::RankUpdate if stem.starts_with('g') => vec![vector(Read, m), vector(Read, n), plain(Update, (m, n))],
            Kind::RankUpdate => {
                [inputs(vector(Read, n), stem.ends_with('2')), vec![self.matrix(Update, (n, n), stem)]].concat()
            }
            Kind::Gemm => vec![
                plain(Read, applied(variant.transa, m, k)),
                plain(Read, applied(variant.transb, k, n)),
                plain(Write, (m, n)),
            ],
            Kind::Symm => vec![
                self.matrix(Read, (self.order_of_a(), self.order_of_a()), stem),
                plain(Read, (m, n)),
                plain(Write, (m, n)),
            ],
            Kind::RankK => [
                inputs(plain(Read, applied(variant.transa, n, k)), stem.ends_with("2k")),
                vec![self.matrix(Write, (n, n), stem)],
            ]
            .concat(),
            Kind::TriangleMatrix => {
                vec![self.matrix(Read, (self.order_of_a(), self.order_of_a()), stem), plain(Update, (m, n))]
            }
            Kind::Omatcopy => vec![plain(Read, (m, n)), plain(Write, applied(variant.transa, m, n))],
            Kind::Convolution => {
                let (image, taps) = (k.saturating_mul(n * n), FILTER_SIDE * FILTER_SIDE);
                match stem {
                    "im2col" => vec![array(Read, image), array(Write, image.saturating_mul(taps))],
                    "col2im" => vec![array(Read, image.saturating_mul(taps)), array(Update, image)],
                    _ => {
                        vec![array(Read, image), self.array(Read, m * k * taps), array(Write, m.saturating_mul(n * n))]
                    }
                }
            }
        }
    }

    /// The sizes of the operands' buffers.
    pub fn bytes(&self) -> Vec<u128> {
        let element = self.routine().precision.bytes() as u128;
        self.operands().iter().map(|operand| operand.elements() as u128 * element).collect()
    }

    fn array(&self, access: Access, length: usize) -> Operand {
        Operand { row_major: false, lines: 1, length, ld: length, count: 1, ..self.matrix(access, (1, 1), "ge") }
    }

    /// The first two letters of `name` give the structure and the storage, as in BLAS.
    fn matrix(&self, access: Access, (rows, cols): (usize, usize), name: &str) -> Operand {
        let structure = match &name[..1] {
            "s" => Structure::Symmetric,
            "h" => Structure::Hermitian,
            "t" => Structure::Triangular,
            _ => Structure::General,
        };
        let (storage, far) = match &name[1..2] {
            "b" => (Storage::Band, self.band),
            "p" => (Storage::Packed, usize::MAX),
            _ => (Storage::Dense, usize::MAX),
        };
        let row_major = self.variant.order == Order::Row;
        let reach = match structure {
            Structure::General => [far, far],
            _ if (self.variant.uplo == Uplo::Upper) == row_major => [0, far],
            _ => [far, 0],
        };
        let (lines, length) = if row_major { (rows, cols) } else { (cols, rows) };
        let ld = self.padding + if storage == Storage::Band { reach[0] + reach[1] + 1 } else { length };
        Operand {
            access,
            structure,
            storage,
            row_major,
            lines,
            length,
            reach,
            ld,
            offset: self.offset,
            count: self.count,
        }
    }
}
