//! Random operands for a factorisation, and the check of its result on a random vector.

use ferroblas::{Complex64, Precision};
use rayon::prelude::*;

use super::{Case, Kind};
use crate::bench::workload::start_threads;

/// A residual may be this many roundoffs for each row or column, as in LAPACK's testers.
const THRESHOLD: f64 = 30.0;
const LINES_PER_THREAD: usize = 256;

/// A, then the pivots, tau or B, then `info`, as a library's memory holds them.
pub struct Operands(pub [Vec<u8>; 3]);

/// One member's matrix.
#[derive(Clone, Copy)]
struct Matrix<'a> {
    case: &'a Case,
    bytes: &'a [u8],
    shape: (usize, usize),
}

fn element(bytes: &[u8], precision: Precision) -> Complex64 {
    let part = |index: usize| match precision.is_double() {
        true => f64::from_ne_bytes(bytes.as_chunks().0[index]),
        false => f32::from_ne_bytes(bytes.as_chunks().0[index]).into(),
    };
    Complex64::new(part(0), if precision.is_complex() { part(1) } else { 0.0 })
}

/// The length of a contiguous line of a matrix, and the number of its lines.
fn lines(case: &Case, (rows, cols): (usize, usize)) -> (usize, usize) {
    if case.is_row_major { (cols, rows) } else { (rows, cols) }
}

/// Fills every member's matrix with random entries, apart from a given `diagonal`.
fn fill(bytes: &mut [u8], case: &Case, shape: (usize, usize), diagonal: Option<f64>) {
    let (precision, (length, count)) = (case.precision, lines(case, shape));
    let (part_bytes, seed) = (precision.real().bytes(), u64::from(diagonal.is_some()) << 40);
    bytes.par_chunks_mut(length * precision.bytes()).enumerate().for_each(|(line, bytes)| {
        let mut random = fastrand::Rng::with_seed(seed + line as u64);
        for (at, element) in bytes.chunks_exact_mut(precision.bytes()).enumerate() {
            for (part, bytes) in element.chunks_exact_mut(part_bytes).enumerate() {
                let own = diagonal.filter(|_| at == line % count).map(|value| if part == 0 { value } else { 0.0 });
                let value = own.unwrap_or_else(|| random.f64() - 0.5);
                match precision.is_double() {
                    true => bytes.copy_from_slice(&value.to_ne_bytes()),
                    false => bytes.copy_from_slice(&(value as f32).to_ne_bytes()),
                }
            }
        }
    });
}

impl Matrix<'_> {
    fn at(&self, row: usize, col: usize) -> Complex64 {
        let index = if self.case.is_row_major { row * self.shape.1 + col } else { row + col * self.shape.0 };
        element(&self.bytes[index * self.case.precision.bytes()..], self.case.precision)
    }

    /// The product of `x` with the entries that `keep` accepts, or with their conjugate transpose.
    fn times(&self, x: &[Complex64], adjoint: bool, keep: impl Fn(usize, usize) -> bool + Sync) -> Vec<Complex64> {
        let (precision, (length, _)) = (self.case.precision, lines(self.case, self.shape));
        let zeros = || vec![Complex64::ZERO; if adjoint { self.shape.1 } else { self.shape.0 }];
        let add_line = |mut y: Vec<Complex64>, (line, bytes): (usize, &[u8])| {
            for (at, bytes) in bytes.chunks_exact(precision.bytes()).enumerate() {
                let (row, col) = if self.case.is_row_major { (line, at) } else { (at, line) };
                match keep(row, col) {
                    true if adjoint => y[col] += element(bytes, precision).conj() * x[row],
                    true => y[row] += element(bytes, precision) * x[col],
                    false => {}
                }
            }
            y
        };
        let lines = self.bytes.par_chunks(length * precision.bytes()).enumerate().with_min_len(LINES_PER_THREAD);
        lines.fold(zeros, add_line).reduce(zeros, sum)
    }
}

fn sum(a: Vec<Complex64>, b: Vec<Complex64>) -> Vec<Complex64> {
    a.into_iter().zip(b).map(|(a, b)| a + b).collect()
}

impl Operands {
    /// A triangle or a Hermitian matrix has a diagonal that outweighs the rest, so it is well conditioned.
    pub fn generate(case: &Case) -> anyhow::Result<Self> {
        start_threads()?;
        let mut operands = Self::blank(case)?;
        let diagonal = matches!(case.kind, Kind::Potrf | Kind::Trsm).then(|| 2.0 * (case.m as f64).sqrt() + 2.0);
        fill(&mut operands.0[0], case, case.shape(), diagonal);
        if case.kind == Kind::Trsm {
            fill(&mut operands.0[1], case, (case.m, case.n), None);
        }
        Ok(operands)
    }

    /// Zeros, or an error if the host has no room for them.
    pub(super) fn blank(case: &Case) -> anyhow::Result<Self> {
        let mut operands = [Vec::new(), Vec::new(), Vec::new()];
        for (operand, bytes) in operands.iter_mut().zip(case.bytes()) {
            operand.try_reserve_exact(bytes.try_into()?)?;
            operand.par_extend(rayon::iter::repeat_n(0, bytes as usize));
        }
        Ok(Self(operands))
    }

    fn member<'a>(&'a self, case: &'a Case, operand: usize, member: usize, shape: (usize, usize)) -> Matrix<'a> {
        let size = self.0[operand].len() / case.count;
        Matrix { case, bytes: &self.0[operand][member * size..][..size], shape }
    }

    /// Whether each member of `result` does to a random vector what these operands do.
    pub fn lead_to(&self, result: &Self, case: &Case) -> bool {
        let mut random = fastrand::Rng::with_seed(2);
        let x: Vec<Complex64> = (0..case.n).map(|_| (random.f64() - 0.5).into()).collect();
        let roundoff = if case.precision.is_double() { f64::EPSILON } else { f32::EPSILON.into() } / 2.0;
        let norm = |values: &[Complex64]| values.iter().map(Complex64::norm_sqr).sum::<f64>().sqrt();
        let is_right = |member| {
            let Some([wanted, found]) = self.both_ways(result, case, member, &x) else { return false };
            let difference: Vec<_> = wanted.iter().zip(found).map(|(wanted, found)| wanted - found).collect();
            norm(&difference) <= THRESHOLD * case.m.max(case.n) as f64 * roundoff * norm(&wanted)
        };
        result.0[2].iter().all(|&byte| byte == 0) && (0..case.count).into_par_iter().all(is_right)
    }

    /// A member's product with `x`, from the input and from the result. `None` if a pivot names no row.
    fn both_ways(&self, result: &Self, case: &Case, member: usize, x: &[Complex64]) -> Option<[Vec<Complex64>; 2]> {
        let (Case { m, n, is_upper, .. }, k) = (*case, case.m.min(case.n));
        let [a, factors] = [self, result].map(|operands| operands.member(case, 0, member, case.shape()));
        let second = result.member(case, 1, member, (m, n));
        let (all, is_stored) = (|_, _| true, |row: usize, col: usize| row == col || (row < col) == is_upper);
        Some(match case.kind {
            Kind::Potrf => [
                sum(a.times(x, false, is_stored), a.times(x, true, |row, col| row != col && is_stored(row, col))),
                factors.times(&factors.times(x, !is_upper, is_stored), is_upper, is_stored),
            ],
            Kind::Getrf => {
                let (mut wanted, u) = (a.times(x, false, all), factors.times(x, false, |row, col| row <= col));
                for (row, pivot) in second.bytes.as_chunks().0.iter().enumerate() {
                    wanted.swap(row, usize::try_from(i32::from_ne_bytes(*pivot) - 1).ok().filter(|&pivot| pivot < m)?);
                }
                [wanted, sum(factors.times(&u, false, |row, col| row > col), u)]
            }
            Kind::Geqrf => {
                let mut y = factors.times(x, false, |row, col| row <= col);
                for step in (0..k).rev() {
                    let v: Vec<_> =
                        (step..m).map(|row| if row == step { Complex64::ONE } else { factors.at(row, step) }).collect();
                    let tau = element(&second.bytes[step * case.precision.bytes()..], case.precision);
                    let change = tau * v.iter().zip(&y[step..]).map(|(v, y)| v.conj() * y).sum::<Complex64>();
                    y[step..].iter_mut().zip(v).for_each(|(y, v)| *y -= v * change);
                }
                [a.times(x, false, all), y]
            }
            Kind::Trsm => [
                self.member(case, 1, member, (m, n)).times(x, false, all),
                a.times(&second.times(x, false, all), false, is_stored),
            ],
        })
    }
}
