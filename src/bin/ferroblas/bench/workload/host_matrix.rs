//! The host's own matrix-vector product, which the checks are made of.

use std::ops::Range;

use ferroblas::{Complex64, Element};
use rayon::prelude::*;

use super::CHUNK;
use crate::bench::case::Transpose;
use crate::bench::operand::{Operand, Structure};

/// The most threads that work on one product.
const MOST_SHARES: usize = 16;

/// One member of an operand on the host, with any transposition applied.
#[derive(Clone, Copy)]
pub struct HostMatrix<'a, T> {
    values: &'a [T],
    operand: Operand,
    lines_are_rows: bool,
    conjugate: bool,
    unit: bool,
}

impl<'a, T: Element> HostMatrix<'a, T> {
    /// `unit` matters only to a triangle.
    pub fn new(values: &'a [T], operand: Operand, unit: bool) -> Self {
        let unit = unit && operand.structure == Structure::Triangular;
        Self { values, operand, lines_are_rows: operand.row_major, conjugate: false, unit }
    }

    pub fn applied(self, op: Transpose) -> Self {
        Self {
            lines_are_rows: self.lines_are_rows == (op == Transpose::None),
            conjugate: self.conjugate != (op == Transpose::Conj),
            ..self
        }
    }

    pub fn cols(&self) -> usize {
        if self.lines_are_rows { self.operand.length } else { self.operand.lines }
    }

    pub fn times(&self, x: &[Complex64]) -> Vec<Complex64> {
        let lines = self.operand.lines;
        // Each share has a result of its own, so it must have many lines for that to be cheap.
        let shares = (self.values.len() / CHUNK).min(self.operand.width().min(lines) / 64).min(MOST_SHARES);
        if shares < 2 {
            return self.lines_times(0..lines, x);
        }
        let share = |index: usize| self.lines_times(index * lines / shares..(index + 1) * lines / shares, x);
        let parts: Vec<Vec<Complex64>> = (0..shares).into_par_iter().map(share).collect();
        (0..parts[0].len()).map(|index| parts.iter().map(|part| part[index]).sum()).collect()
    }

    /// What some of the stored lines add to the product.
    fn lines_times(&self, share: Range<usize>, x: &[Complex64]) -> Vec<Complex64> {
        let Operand { lines, length, structure, .. } = self.operand;
        let mut y = vec![Complex64::ZERO; if self.lines_are_rows { lines } else { length }];
        let symmetric = matches!(structure, Structure::Symmetric | Structure::Hermitian);
        let product = |entry: &T, x: &Complex64, mirror: bool| match entry.widen() {
            entry if !T::PRECISION.is_complex() => x * entry.re,
            entry => {
                x * if self.conjugate != (mirror && structure == Structure::Hermitian) { entry.conj() } else { entry }
            }
        };
        for line in share {
            let (mut positions, start) = self.operand.line(line);
            let mut entries = self.values.get(start..start + positions.len()).unwrap_or_default();
            if structure != Structure::General {
                y[line] += if self.unit { x[line] } else { product(&entries[line - positions.start], &x[line], false) };
                (entries, positions) = if positions.start == line {
                    (&entries[1..], line + 1..positions.end)
                } else {
                    (&entries[..entries.len() - 1], positions.start..line)
                };
            }
            if self.lines_are_rows || symmetric {
                let terms = entries.iter().zip(&x[positions.clone()]);
                y[line] += terms.map(|(entry, x)| product(entry, x, !self.lines_are_rows)).sum::<Complex64>();
            }
            if !self.lines_are_rows || symmetric {
                entries
                    .iter()
                    .zip(&mut y[positions])
                    .for_each(|(entry, y)| *y += product(entry, &x[line], self.lines_are_rows));
            }
        }
        y
    }
}
