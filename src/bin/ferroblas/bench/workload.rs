//! A case's random operands, and the check of its result.
//!
//! The check multiplies both sides of the routine's equation by one random vector, so it reads
//! every element of the result at a cost of O(n²).

use ferroblas::{Complex32, Complex64, Element, Precision, f16};

use super::case::{Case, Diag, Operation, Order, Side, Storage, Transpose, Uplo};

/// How many times the expected rounding error is let through.
const SLACK: f64 = 8.0;

pub trait Workload {
    /// Whether these operands serve `case` as well.
    fn suits(&self, case: &Case) -> bool;
    fn operand(&self, index: usize) -> &[u8];
    /// Room for the output to be read back into.
    fn result(&mut self) -> &mut [u8];
    /// Whether the result is that of `calls` calls in a row.
    fn is_right(&self, case: &Case, calls: usize) -> bool;
}

pub fn generate(case: &Case) -> Box<dyn Workload> {
    match case.routine().precision {
        Precision::Half => Box::new(Operands::<f16>::new(case)),
        Precision::Single => Box::new(Operands::<f32>::new(case)),
        Precision::Double => Box::new(Operands::<f64>::new(case)),
        Precision::ComplexSingle => Box::new(Operands::<Complex32>::new(case)),
        Precision::ComplexDouble => Box::new(Operands::<Complex64>::new(case)),
    }
}

struct Operands<T> {
    case: Case,
    values: Vec<Vec<T>>,
    result: Vec<T>,
}

impl<T: Element> Operands<T> {
    fn new(case: &Case) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut fill = |storage: &Storage, scale: f64| -> Vec<T> {
            let mut uniform = || (random.f64() * 2.0 - 1.0) * scale;
            let mut next = || Complex64::new(uniform(), if T::PRECISION.is_complex() { uniform() } else { 0.0 });
            (0..storage.elements()).map(|_| T::narrow(next())).collect()
        };
        let storage = case.operands();
        let values = match case.routine().operation {
            // With beta 0, a NaN that survives in C shows an element that was not written.
            Operation::Gemm => {
                vec![
                    fill(&storage[0], 1.0),
                    fill(&storage[1], 1.0),
                    vec![T::narrow(f64::NAN.into()); storage[2].elements()],
                ]
            }
            // Near the identity, so that a thousand solves in a row neither grow nor shrink B much.
            Operation::Trsm => {
                let mut a = fill(&storage[0], 1.0 / case.unknowns().max(4096) as f64);
                for entry in a[storage[0].offset..].iter_mut().step_by(storage[0].ld + 1) {
                    *entry = T::narrow(entry.widen() + 1.0);
                }
                vec![a, fill(&storage[1], 1.0)]
            }
        };
        Self { case: *case, result: values[values.len() - 1].clone(), values }
    }

    /// Returns both sides of `C v = op(A) op(B) v`, and their allowed difference.
    fn product_sides(&self, case: &Case) -> (Vec<Complex64>, Vec<Complex64>, f64) {
        let storage = case.operands();
        let [a, b] = [(0, case.variant.transa), (1, case.variant.transb)]
            .map(|(index, transpose)| HostMatrix::new(case, &self.values[index], storage[index], transpose));
        let c = HostMatrix::new(case, &self.result, storage[2], Transpose::None);
        let [n, k] = [case.size.n, case.size.k].map(|size| size as f64);
        let v = signs(case.size.n);
        let stored = if T::PRECISION == Precision::Half { f64::from(f16::EPSILON) } else { 0.0 };
        let error = epsilon::<T>() * k.sqrt() + stored + f64::EPSILON * n.sqrt();
        (c.times(&v), a.times(&b.times(&v)), error * (n * k).sqrt())
    }

    /// The same for `op(A)^calls X v = B v`. A system on the right is transposed first.
    fn solve_sides(&self, case: &Case, calls: usize) -> (Vec<Complex64>, Vec<Complex64>, f64) {
        let (storage, variant) = (case.operands(), case.variant);
        let diagonal_ends_lines = (variant.uplo == Uplo::Upper) == (variant.order == Order::Column);
        let triangle = Some((diagonal_ends_lines, variant.diag));
        let a = HostMatrix { triangle, ..HostMatrix::new(case, &self.values[0], storage[0], variant.transa) };
        let [x, b] =
            [&self.result, &self.values[1]].map(|values| HostMatrix::new(case, values, storage[1], Transpose::None));
        let [a, x, b] = [a, x, b].map(|matrix| if variant.side == Side::Left { matrix } else { matrix.transposed() });
        let sides = case.size.m * case.size.n / case.unknowns();
        let v = signs(sides);
        let error =
            epsilon::<T>() * calls as f64 * (case.unknowns() as f64).sqrt() + f64::EPSILON * (sides as f64).sqrt();
        ((0..calls).fold(x.times(&v), |y, _| a.times(&y)), b.times(&v), error * (sides as f64).sqrt())
    }
}

impl<T: Element> Workload for Operands<T> {
    fn suits(&self, case: &Case) -> bool {
        self.case.routine() == case.routine() && self.case.operands() == case.operands()
    }

    fn operand(&self, index: usize) -> &[u8] {
        let values = self.values[index].as_slice();
        // SAFETY: every `Element` is plain floating-point data without padding.
        unsafe { std::slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) }
    }

    fn result(&mut self) -> &mut [u8] {
        let values = self.result.as_mut_slice();
        // SAFETY: as above, and any bytes make a valid one.
        unsafe { std::slice::from_raw_parts_mut(values.as_mut_ptr().cast(), size_of_val(values)) }
    }

    fn is_right(&self, case: &Case, calls: usize) -> bool {
        let (got, wanted, error) = match case.routine().operation {
            Operation::Gemm => self.product_sides(case),
            Operation::Trsm => self.solve_sides(case, calls),
        };
        got.iter().zip(wanted).all(|(got, wanted)| (got - wanted).norm() <= SLACK * error)
    }
}

fn epsilon<T: Element>() -> f64 {
    if T::PRECISION.is_double() { f64::EPSILON } else { f32::EPSILON.into() }
}

fn signs(count: usize) -> Vec<Complex64> {
    let mut random = fastrand::Rng::with_seed(2);
    (0..count).map(|_| if random.bool() { Complex64::ONE } else { -Complex64::ONE }).collect()
}

/// An operand with its transposition applied.
struct HostMatrix<'a, T> {
    values: &'a [T],
    storage: Storage,
    lines_are_rows: bool,
    conjugate: bool,
    /// For a triangle: whether each line ends at the diagonal rather than starts there.
    triangle: Option<(bool, Diag)>,
}

impl<'a, T: Element> HostMatrix<'a, T> {
    fn new(case: &Case, values: &'a [T], storage: Storage, transpose: Transpose) -> Self {
        let (lines_are_rows, conjugate) = (case.lines_are_rows(transpose), transpose == Transpose::Conj);
        Self { values, storage, lines_are_rows, conjugate, triangle: None }
    }

    fn transposed(self) -> Self {
        Self { lines_are_rows: !self.lines_are_rows, ..self }
    }

    fn times(&self, x: &[Complex64]) -> Vec<Complex64> {
        let Storage { lines, length, ld, offset } = self.storage;
        let unit = matches!(self.triangle, Some((_, Diag::Unit)));
        let mut y =
            if unit { x.to_vec() } else { vec![Complex64::ZERO; if self.lines_are_rows { lines } else { length }] };
        let product = |entry: &T, x: &Complex64| match entry.widen() {
            entry if !T::PRECISION.is_complex() => x * entry.re,
            entry => x * if self.conjugate { entry.conj() } else { entry },
        };
        for line in 0..lines {
            let part = match self.triangle {
                None => 0..length,
                Some((true, _)) => 0..line + usize::from(!unit),
                Some((false, _)) => line + usize::from(unit)..length,
            };
            let entries = self.values[offset + line * ld..][part.clone()].iter();
            if self.lines_are_rows {
                y[line] += entries.zip(&x[part]).map(|(entry, x)| product(entry, x)).sum::<Complex64>();
            } else {
                entries.zip(&mut y[part]).for_each(|(entry, y)| *y += product(entry, &x[line]));
            }
        }
        y
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::case::{Size, Variant};

    fn case(routine: &str, size: Size) -> Case {
        let (transa, transb) = (Transpose::None, Transpose::None);
        let routine = routine.parse().unwrap();
        let variant = Variant {
            routine,
            order: Order::Column,
            transa,
            transb,
            side: Side::Left,
            uplo: Uplo::Lower,
            diag: Diag::Unit,
        };
        Case { variant, size, padding: 0, offset: 0 }
    }

    #[test]
    fn one_slightly_wrong_element_fails_a_product() {
        let case = case("dgemm", Size { m: 9, n: 7, k: 1 });
        let mut operands = Operands::<f64>::new(&case);
        assert!(!operands.is_right(&case, 1));
        operands.result = (0..63).map(|at| operands.values[0][at % 9] * operands.values[1][at / 9]).collect();
        assert!(operands.is_right(&case, 1));
        operands.result[40] += 1e-12;
        assert!(!operands.is_right(&case, 1));
    }

    #[test]
    fn a_missing_call_fails_a_solve() {
        let case = case("strsm", Size { m: 2, n: 1, k: 2 });
        let mut operands = Operands::<f32>::new(&case);
        assert!(!operands.is_right(&case, 1));
        operands.result[1] -= operands.values[0][1] * operands.result[0];
        assert!(operands.is_right(&case, 1));
        assert!(!operands.is_right(&case, 2));
    }
}
