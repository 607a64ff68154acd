//! Checks a result against the routine's definition.
//!
//! A matrix equation is multiplied by one vector of random signs, which reads every element of the
//! result at a cost of O(n²).

use ferroblas::{Complex64, Element, Precision, f16};
use rayon::prelude::*;

use super::host_matrix::HostMatrix;
use super::{CHUNK, Operands, ROTM_PARAMETERS};
use crate::bench::case::{Case, Diag, FILTER_SIDE, Side, Size, Transpose};
use crate::bench::operand::{Operand, Storage, Structure};
use crate::bench::routine::Kind;

/// How many times the expected rounding error is let through.
const SLACK: f64 = 8.0;

/// One member of a case's batch.
pub struct Check<'a, T> {
    pub case: &'a Case,
    pub operands: &'a [Operand],
    pub data: &'a Operands<T>,
    pub member: usize,
}

fn agree(got: impl IntoIterator<Item = Complex64>, wanted: impl IntoIterator<Item = Complex64>, error: f64) -> bool {
    got.into_iter().zip(wanted).all(|(got, wanted)| (got - wanted).l1_norm() <= SLACK * error)
}

fn signs(count: usize) -> Vec<Complex64> {
    let mut random = fastrand::Rng::with_seed(2);
    (0..count).map(|_| if random.bool() { Complex64::ONE } else { -Complex64::ONE }).collect()
}

fn scaled(factor: Complex64, mut vector: Vec<Complex64>) -> Vec<Complex64> {
    vector.iter_mut().for_each(|entry| *entry *= factor);
    vector
}

fn sum(a: Vec<Complex64>, b: Vec<Complex64>) -> Vec<Complex64> {
    a.iter().zip(b).map(|(a, b)| a + b).collect()
}

impl<T: Element> Check<'_, T> {
    pub fn passes(&self) -> bool {
        match self.case.routine().kind {
            Kind::Rotation => self.rotation(),
            Kind::Map => self.map(),
            Kind::Reduction => self.reduction(),
            Kind::Convolution => self.convolution(),
            _ => self.matrix_equation(),
        }
    }

    /// The error of a sum of `terms` in the routine's precision, relative to its size.
    fn rounding(&self, terms: usize) -> f64 {
        let summing = if T::PRECISION.is_double() { f64::EPSILON } else { f32::EPSILON.into() };
        summing * (terms as f64).sqrt() + if T::PRECISION == Precision::Half { f64::from(f16::EPSILON) } else { 0.0 }
    }

    fn part<'v>(&self, buffers: &'v [Vec<T>], index: usize) -> &'v [T] {
        let operand = &self.operands[index];
        &buffers[index][operand.offset + self.member % operand.count * operand.stride()..][..operand.stride()]
    }

    /// The step between the entries of a level-1 routine's vectors.
    fn step(&self) -> usize {
        if matches!(self.case.routine().kind, Kind::Map | Kind::Reduction) { self.case.increment } else { 1 }
    }

    fn before(&self, index: usize) -> impl Iterator<Item = Complex64> {
        self.part(&self.data.values, index).iter().step_by(self.step()).map(|value| value.widen())
    }

    fn after(&self, index: usize) -> impl Iterator<Item = Complex64> {
        self.part(&self.data.results, index).iter().step_by(self.step()).map(|value| value.widen())
    }

    fn rotation(&self) -> bool {
        let first = |buffers, index| self.part(buffers, index)[0].widen();
        let ([a, b, c, d], new) =
            ([0, 1, 2, 3].map(|index| first(&self.data.values, index)), |index| first(&self.data.results, index));
        if self.case.routine().stem == "rotg" {
            return agree(
                [new(2) * a + new(3) * b, new(2) * b - new(3) * a, new(2).powi(2) + new(3).powi(2)],
                [new(0), 0.0.into(), 1.0.into()],
                self.rounding(4),
            );
        }
        // The rotation keeps the weighted norm, and moves all of it to x1.
        agree([new(0) * new(2) * new(2)], [a * c * c + b * d * d], 4.0 * self.rounding(4))
    }

    fn map(&self) -> bool {
        let (error, step, [alpha, beta]) = (self.rounding(4), self.step(), self.case.scalars());
        let combined = |output, of: &(dyn Fn(Complex64, Complex64) -> Complex64 + Sync)| {
            let [x, y] = [0, 1].map(|index| self.part(&self.data.values, index).par_chunks(CHUNK * step));
            (self.part(&self.data.results, output).par_chunks(CHUNK * step), x, y).into_par_iter().all(|(got, x, y)| {
                let wanted = x.iter().zip(y).step_by(step).map(|(x, y)| of(x.widen(), y.widen()));
                agree(got.iter().step_by(step).map(|got| got.widen()), wanted, error)
            })
        };
        let [_, h11, h21, h12, h22] = ROTM_PARAMETERS;
        match self.case.routine().stem {
            "scal" => {
                agree(self.after(0), self.before(0).map(|x| alpha * x), if self.case.is_scaled { error } else { 0.0 })
            }
            "copy" => combined(1, &|x, _| x),
            "swap" => combined(0, &|_, y| y) && combined(1, &|x, _| x),
            "had" => {
                let terms = self.before(0).zip(self.before(1)).zip(self.before(2));
                agree(self.after(2), terms.map(|((x, y), z)| alpha * x * y + beta * z), error)
            }
            "rot" | "rotm" => combined(0, &|x, y| x * h11 + y * h12) && combined(1, &|x, y| x * h21 + y * h22),
            _ => combined(1, &|x, y| alpha * x + y),
        }
    }

    fn reduction(&self) -> bool {
        let (stem, n) = (self.case.routine().stem, self.case.size.n);
        if self.case.routine().is_search() {
            let by_size = stem.starts_with('a') || T::PRECISION.is_complex();
            let key = |x: Complex64| if by_size { x.l1_norm() } else { x.re } * if stem.ends_with("max") { 1.0 } else { -1.0 };
            // SAFETY: the answer's buffer holds at least eight bytes.
            let index = unsafe { self.data.results[0].as_ptr().cast::<u32>().read_unaligned() };
            let best = self.before(1).map(key).fold(f64::MIN, f64::max);
            // Adding a complex number's parts rounds.
            let error = if T::PRECISION.is_complex() { self.rounding(1) * best.abs() } else { 0.0 };
            return self.before(1).nth(index as usize).is_some_and(|found| best - key(found) <= error);
        }
        let other = self.before(self.operands.len() - 1);
        let terms = self.before(1).zip(other).map(|(x, y)| match stem {
            "dot" | "dotu" => x * y,
            "dotc" | "nrm2" => x.conj() * y,
            "asum" => x.l1_norm().into(),
            _ => x,
        });
        let (total, squares) =
            terms.fold((Complex64::ZERO, 0.0), |(total, squares), term| (total + term, squares + term.norm_sqr()));
        let got = self.data.results[0][0].widen();
        let got = match stem {
            "nrm2" => (got.re * got.re).into(),
            "asum" => got.re.into(),
            _ => got,
        };
        let smallest_half = if T::PRECISION == Precision::Half { 6e-8 } else { 0.0 };
        agree([got], [total], self.rounding(n) * (total.norm() + squares.sqrt()) + smallest_half)
    }

    fn matrix_equation(&self) -> bool {
        let (routine, variant, last) = (self.case.routine(), self.case.variant, self.operands.len() - 1);
        let matrix = |buffers, index| {
            HostMatrix::new(self.part(buffers, index), self.operands[index], variant.diag == Diag::Unit)
        };
        let on_right = if variant.side == Side::Right { Transpose::Plain } else { Transpose::None };
        let input = |index| matrix(&self.data.values, index).applied(on_right);
        let (a, result) = (input(0).applied(variant.transa), matrix(&self.data.results, last).applied(on_right));
        let v = signs(result.cols());
        let hermitian = self.operands[last].structure == Structure::Hermitian || routine.stem == "gerc";
        let outer = |left: HostMatrix<T>, right: HostMatrix<T>| {
            left.times(&right.applied(if hermitian { Transpose::Conj } else { Transpose::Plain }).times(&v))
        };
        let [alpha, beta] = self.case.scalars();
        let factors = || {
            let b = input(last - 1).applied(variant.transa);
            let first = scaled(alpha, outer(a, b));
            let other_alpha = if hermitian { alpha.conj() } else { alpha };
            if last == 1 || routine.stem.starts_with('g') {
                first
            } else {
                sum(first, scaled(other_alpha, outer(b, a)))
            }
        };

        let (got, mut wanted) = match routine.kind {
            _ if routine.solves() => (a.times(&result.times(&v)), scaled(alpha, input(1).times(&v))),
            Kind::Omatcopy => (result.times(&v), scaled(alpha, a.times(&v))),
            Kind::RankK | Kind::RankUpdate => (result.times(&v), factors()),
            _ => (result.times(&v), scaled(alpha, a.times(&input(1).applied(variant.transb).times(&v)))),
        };
        let beta = if routine.kind == Kind::RankUpdate { Complex64::ONE } else { beta };
        if beta != Complex64::ZERO {
            wanted = sum(wanted, scaled(beta, input(last).times(&v)));
        }
        let terms = if routine.kind == Kind::Omatcopy { 1 } else { a.cols() };
        let terms = if self.operands[0].storage == Storage::Band { terms.min(self.operands[0].width()) } else { terms };
        let entry_size = if self.operands[0].structure == Structure::Triangular { 1.0 } else { (terms as f64).sqrt() };
        let sides = (v.len() as f64).sqrt();
        agree(got, wanted, (self.rounding(terms + 1) + f64::EPSILON * sides) * entry_size * sides)
    }

    fn convolution(&self) -> bool {
        let (Size { m, n, k }, taps) = (self.case.size, FILTER_SIDE * FILTER_SIDE);
        // The pixel behind each element of the unfolded image, unless that is padding.
        let pixels = (0..k * taps).flat_map(|line| {
            let shifted = move |at: usize, tap: usize| (at + tap).checked_sub(1).filter(|&at| at < n);
            let (channel, i, j) = (line / taps, line % taps / FILTER_SIDE, line % FILTER_SIDE);
            (0..n * n).map(move |patch| Some((channel * n + shifted(patch / n, i)?) * n + shifted(patch % n, j)?))
        });
        let image = self.part(&self.data.values, usize::from(self.case.routine().stem == "col2im"));
        let unfolded = pixels.clone().map(|pixel| pixel.map_or(Complex64::ZERO, |pixel| image[pixel].widen()));
        match self.case.routine().stem {
            "im2col" => agree(self.after(1), unfolded, 0.0),
            "col2im" => {
                let mut wanted: Vec<Complex64> = self.before(1).collect();
                pixels
                    .zip(self.before(0))
                    .for_each(|(pixel, value)| pixel.into_iter().for_each(|pixel| wanted[pixel] += value));
                agree(self.after(1), wanted, 3.0 * self.rounding(taps))
            }
            _ => {
                // A signed sum of the filters gives the same sum of their results.
                let v = signs(m);
                let mixed = |values: &mut dyn Iterator<Item = Complex64>, length: usize| {
                    let mut sums = vec![Complex64::ZERO; length];
                    values.enumerate().for_each(|(index, value)| sums[index % length] += value * v[index / length]);
                    sums
                };
                let (filter, mut wanted) = (mixed(&mut self.before(1), k * taps), vec![Complex64::ZERO; n * n]);
                unfolded
                    .enumerate()
                    .for_each(|(index, value)| wanted[index % (n * n)] += value * filter[index / (n * n)]);
                agree(
                    mixed(&mut self.after(2), n * n),
                    wanted,
                    self.rounding(m + k * taps) * ((m * k * taps) as f64).sqrt(),
                )
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::case::{Uplo, Variant};
    use crate::bench::routine::Routine;
    use crate::bench::workload::{Workload, generate};

    fn case(routine: Routine, sizes: &[usize]) -> Case {
        Case { band: 2, ..Case::new(Variant { uplo: Uplo::Lower, ..Variant::plain(routine) }, sizes) }
    }

    #[test]
    fn one_slightly_wrong_element_fails_a_product() {
        let case = case("dgemm".parse().unwrap(), &[9, 7, 1]);
        let mut operands = Operands::<f64>::new(&case);
        operands.results[2] = (0..63).map(|at| operands.values[0][at % 9] * operands.values[1][at / 9]).collect();
        assert!(operands.is_right(&case));
        operands.results[2][40] += 1e-12;
        assert!(!operands.is_right(&case));
    }

    #[test]
    fn a_write_outside_the_entries_is_seen() {
        let case = Case { padding: 1, offset: 2, ..case("dsyrk".parse().unwrap(), &[2]) };
        let changing = |at: usize| {
            let mut operands = Operands::<f64>::new(&case);
            operands.results[1][at] = 7.0;
            operands.keeps_gaps(&case)
        };
        assert_eq!((0..8).filter(|&at| changing(at)).collect::<Vec<_>>(), [2, 3, 6]);
    }

    #[test]
    fn a_call_that_does_nothing_fails() {
        for routine in Routine::all().filter(|routine| routine.precision.is_double()) {
            let case = case(routine, &[9]);
            let mut workload = generate(&case, false).unwrap();
            if routine.is_search() {
                workload.result(0).fill(0xff);
            }
            assert!(!workload.is_right(&case), "{routine}");
        }
    }
}
