//! A product, checked element by element against the definition.

use ferroblas::{Backend, Complex64, Element, Precision, Stream};

use super::operand::positions;
use super::{Op, Operand, Placement, Rig, rounded, roundoff, uniform};

#[derive(Clone, Copy, Debug)]
pub struct Gemm {
    pub sizes: [usize; 3],
    pub ops: [Op; 2],
    pub placements: [Placement; 3],
    pub alpha: Complex64,
    pub beta: Complex64,
}

pub struct PreparedGemm<T> {
    case: Gemm,
    pub a: Operand<T>,
    pub b: Operand<T>,
    pub c: Operand<T>,
}

impl Gemm {
    pub fn new(sizes: [usize; 3], placement: Placement) -> Self {
        let (alpha, beta) = (Complex64::new(0.75, -0.5), Complex64::new(-1.25, 0.25));
        Self { sizes, ops: [Op::Plain; 2], placements: [placement; 3], alpha, beta }
    }

    /// Random operands, with NaN in those that must not be read.
    pub fn prepare<T: Element>(self, rig: &Rig) -> PreparedGemm<T> {
        let [m, n, k] = self.sizes;
        let mut random = fastrand::Rng::with_seed((m * 31 + n * 17 + k) as u64);
        let mut operand = |(rows, cols), op, placement, factor: Complex64| {
            let shape = if op == Op::Plain { (rows, cols) } else { (cols, rows) };
            Operand::new(rig, shape, placement, |_, _| {
                if factor == Complex64::ZERO { f64::NAN.into() } else { uniform(&mut random) }
            })
        };
        PreparedGemm {
            case: self,
            a: operand((m, k), self.ops[0], self.placements[0], self.alpha),
            b: operand((k, n), self.ops[1], self.placements[1], self.alpha),
            c: operand((m, n), Op::Plain, self.placements[2], self.beta),
        }
    }

    /// Runs on `backend`, and asserts that it served and that the result is right.
    pub fn check<T: Element>(self, rig: &Rig, backend: Backend) -> Vec<Complex64> {
        let (prepared, mut stream) = (self.prepare::<T>(rig), rig.stream(backend));
        prepared.enqueue(&mut stream);
        assert_eq!(stream.last_backend(), Some(backend), "it handed over {self:?}");
        prepared.verify(rig)
    }
}

impl<T: Element> PreparedGemm<T> {
    pub fn enqueue(&self, stream: &mut Stream) {
        let Gemm { ops, alpha, beta, .. } = self.case;
        let (a, b) = (self.a.view(ops[0]), self.b.view(ops[1]));
        ferroblas::gemm(stream, T::narrow(alpha), a, b, T::narrow(beta), self.c.matrix()).unwrap();
    }

    pub fn verify(&self, rig: &Rig) -> Vec<Complex64> {
        let Gemm { sizes: [m, n, k], ops, alpha, beta, .. } = self.case;
        let (alpha, beta, result) = (rounded::<T>(alpha), rounded::<T>(beta), self.c.result(rig));
        let k = if alpha == Complex64::ZERO { 0 } else { k };
        let rows: Vec<Complex64> = positions(k, m).map(|(l, i)| self.a.at(ops[0], i, l)).collect();
        let cols: Vec<Complex64> = positions(k, n).map(|(l, j)| self.b.at(ops[1], l, j)).collect();
        for ((i, j), got) in positions(m, n).zip(&result) {
            let old = if beta == Complex64::ZERO { beta } else { beta * self.c.at(Op::Plain, i, j) };
            let terms = rows[i * k..][..k].iter().zip(&cols[j * k..]).map(|(a, b)| a * b);
            let (sum, size) =
                terms.fold((Complex64::ZERO, 0.0), |(sum, size), term| (sum + term, size + term.l1_norm()));
            let wanted = alpha * sum + old;
            // The rounding errors of k random terms grow as its square root, in the reference too.
            let summing = (8.0 + 2.0 * (k as f64).sqrt()) * roundoff::<T>() * (alpha.l1_norm() * size + old.l1_norm());
            let storing = if T::PRECISION == Precision::Half { (wanted.norm() + summing) / 2048.0 + 3e-8 } else { 0.0 };
            assert!(
                (got - wanted).norm() <= summing + storing,
                "C({i}, {j}) is {got}, not {wanted}, in {:?}",
                self.case
            );
        }
        assert!(self.a.is_unchanged(rig) && self.b.is_unchanged(rig), "an input has changed in {:?}", self.case);
        result
    }
}
