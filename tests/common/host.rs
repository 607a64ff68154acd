//! The reference: dense matrices in double precision, straight from the definitions.

use std::ops::{Add, Mul};

use ferroblas::Complex64;

use super::Op;
use super::operand::positions;

/// Each entry comes with the sum of its terms' sizes, which bounds its rounding error.
#[derive(Clone)]
pub struct Host {
    pub rows: usize,
    pub cols: usize,
    entries: Vec<(Complex64, f64)>,
    /// The length of the longest sum behind an entry.
    pub terms: usize,
}

impl Host {
    pub fn new(rows: usize, cols: usize, mut entry: impl FnMut(usize, usize) -> Complex64) -> Self {
        Self::sized(rows, cols, 1, |row, col| {
            let value = entry(row, col);
            (value, value.l1_norm())
        })
    }

    fn sized(rows: usize, cols: usize, terms: usize, mut entry: impl FnMut(usize, usize) -> (Complex64, f64)) -> Self {
        Self { rows, cols, entries: positions(rows, cols).map(|(row, col)| entry(row, col)).collect(), terms }
    }

    /// Matrices of one shape, one under another.
    pub fn stacked(parts: &[Self]) -> Self {
        let Self { rows, cols, terms, .. } = parts[0];
        Self::sized(rows * parts.len(), cols, terms, |row, col| parts[row / rows].at(row % rows, col))
    }

    pub fn at(&self, row: usize, col: usize) -> (Complex64, f64) {
        self.entries[row + col * self.rows]
    }

    pub fn values(&self) -> impl Iterator<Item = Complex64> {
        self.entries.iter().map(|entry| entry.0)
    }

    pub fn op(&self, op: Op) -> Self {
        if op == Op::Plain {
            return self.clone();
        }
        Self::sized(self.cols, self.rows, self.terms, |row, col| {
            let (value, size) = self.at(col, row);
            (if op == Op::Adjoint { value.conj() } else { value }, size)
        })
    }

    /// A factor of 0 wipes out NaNs, as BLAS has it.
    pub fn scaled(&self, factor: Complex64) -> Self {
        Self::sized(self.rows, self.cols, self.terms, |row, col| {
            let (value, size) = self.at(row, col);
            if factor == Complex64::ZERO { (factor, 0.0) } else { (factor * value, factor.l1_norm() * size) }
        })
    }
}

impl Add for Host {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        assert_eq!((self.rows, self.cols), (other.rows, other.cols));
        let entries = self.entries.iter().zip(&other.entries).map(|(a, b)| (a.0 + b.0, a.1 + b.1)).collect();
        Self { entries, terms: self.terms + other.terms, ..self }
    }
}

impl Mul for Host {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        assert_eq!(self.cols, other.rows);
        let mut entries = vec![(Complex64::ZERO, 0.0); self.rows * other.cols];
        for (term, col) in positions(other.rows, other.cols) {
            let (factor, size) = other.at(term, col);
            for (sum, entry) in
                entries[col * self.rows..].iter_mut().zip(&self.entries[term * self.rows..][..self.rows])
            {
                *sum = (sum.0 + entry.0 * factor, sum.1 + entry.1 * size);
            }
        }
        Self { rows: self.rows, cols: other.cols, entries, terms: self.cols }
    }
}
