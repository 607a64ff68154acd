//! A triangular solve, checked by its residual.

use ferroblas::{Backend, Complex64, Diagonal, Layout, Side, Solvable, Stream, Triangle};

use super::operand::positions;
use super::{Op, Operand, Placement, Rig, rounded, roundoff, uniform};

/// LAPACK's threshold for a backward stable solve.
const MOST_RESIDUAL_RATIO: f64 = 30.0;

#[derive(Clone, Copy, Debug)]
pub struct Trsm {
    pub unknowns: usize,
    pub sides: usize,
    pub side: Side,
    pub triangle: Triangle,
    pub diagonal: Diagonal,
    pub op: Op,
    pub placements: [Placement; 2],
    pub alpha: Complex64,
}

pub struct PreparedTrsm<T> {
    case: Trsm,
    pub a: Operand<T>,
    pub b: Operand<T>,
}

/// Ways to fill a triangle, given a random value and whether it is on the diagonal.
pub mod entries {
    use ferroblas::Complex64;

    pub fn well_conditioned(unknowns: usize) -> impl Fn(Complex64, bool) -> Complex64 {
        move |x, on_diagonal| if on_diagonal { x + 1.5f64.copysign(x.re) } else { x / (unknowns as f64).sqrt() }
    }

    /// The inverse grows as 2.75^n, which defeats any method that multiplies by inverted blocks.
    pub fn ill_conditioned(x: Complex64, on_diagonal: bool) -> Complex64 {
        x * 0.05 + if on_diagonal { 1.0 } else { -1.75 }
    }
}

impl Trsm {
    pub fn new(unknowns: usize, sides: usize, placement: Placement) -> Self {
        let (side, triangle, diagonal, alpha) =
            (Side::Left, Triangle::Lower, Diagonal::NonUnit, Complex64::new(-0.75, 0.5));
        Self { unknowns, sides, side, triangle, diagonal, op: Op::Plain, placements: [placement; 2], alpha }
    }

    /// This case on both sides and with both triangles.
    pub fn in_four_ways(self) -> impl Iterator<Item = Self> {
        let on = move |side| [Triangle::Lower, Triangle::Upper].map(|triangle| Self { side, triangle, ..self });
        [Side::Left, Side::Right].into_iter().flat_map(on)
    }

    pub fn with_layout(self, layout: Layout) -> Self {
        Self { placements: self.placements.map(|placement| placement.with_layout(layout)), ..self }
    }

    fn shape(&self) -> (usize, usize) {
        if self.side == Side::Left { (self.unknowns, self.sides) } else { (self.sides, self.unknowns) }
    }

    fn is_stored(&self, row: usize, col: usize) -> bool {
        if row == col { self.diagonal == Diagonal::NonUnit } else { (row > col) == (self.triangle == Triangle::Lower) }
    }

    /// Makes `B` from a random solution, so that the solution is modest however bad the triangle is.
    /// What must not be read is NaN.
    pub fn prepare<T: Solvable>(self, rig: &Rig, entry: impl Fn(Complex64, bool) -> Complex64) -> PreparedTrsm<T> {
        self.prepare_by_place(rig, |value, row, col| entry(value, row == col))
    }

    /// The same, for entries that depend on their row and column.
    pub fn prepare_by_place<T: Solvable>(
        self,
        rig: &Rig,
        entry: impl Fn(Complex64, usize, usize) -> Complex64,
    ) -> PreparedTrsm<T> {
        let mut random = fastrand::Rng::with_seed((self.unknowns * 31 + self.sides) as u64);
        let a = Operand::new(rig, (self.unknowns, self.unknowns), self.placements[0], |row, col| {
            if self.is_stored(row, col) { entry(uniform(&mut random), row, col) } else { f64::NAN.into() }
        });
        let x: Vec<Complex64> = (0..self.unknowns * self.sides).map(|_| rounded::<T>(uniform(&mut random))).collect();
        let product = self.times(&self.dense(&a), &x);
        let b = Operand::new(rig, self.shape(), self.placements[1], |row, col| product[self.index(row, col)]);
        PreparedTrsm { case: self, a, b }
    }

    /// Solves a well-conditioned system on `backend`, and asserts that it served and that the result is right.
    pub fn check<T: Solvable>(self, rig: &Rig, backend: Backend) -> Vec<Complex64> {
        self.check_with::<T>(rig, backend, entries::well_conditioned(self.unknowns))
    }

    pub fn check_with<T: Solvable>(
        self,
        rig: &Rig,
        backend: Backend,
        entry: impl Fn(Complex64, bool) -> Complex64,
    ) -> Vec<Complex64> {
        let (prepared, mut stream) = (self.prepare::<T>(rig, entry), rig.stream(backend));
        prepared.enqueue(&mut stream);
        assert_eq!(stream.last_backend(), Some(backend), "{self:?}");
        prepared.verify(rig)
    }

    /// Where an entry of `B` lies when the unknowns of each right-hand side are adjacent.
    fn index(&self, row: usize, col: usize) -> usize {
        if self.side == Side::Left { col * self.unknowns + row } else { row * self.unknowns + col }
    }

    /// The coefficients of each equation in turn.
    fn dense<T: Solvable>(&self, a: &Operand<T>) -> Vec<Complex64> {
        let coefficient = |(unknown, equation)| {
            let (row, col) = if self.side == Side::Left { (equation, unknown) } else { (unknown, equation) };
            let stored = if self.op == Op::Plain { self.is_stored(row, col) } else { self.is_stored(col, row) };
            if stored { a.at(self.op, row, col) } else { f64::from(row == col).into() }
        };
        positions(self.unknowns, self.unknowns).map(coefficient).collect()
    }

    fn times(&self, dense: &[Complex64], x: &[Complex64]) -> Vec<Complex64> {
        let dot = |a: &[Complex64], b: &[Complex64]| a.iter().zip(b).map(|(a, b)| a * b).sum();
        x.chunks(self.unknowns)
            .flat_map(|side| dense.chunks(self.unknowns).map(move |equation| dot(equation, side)))
            .collect()
    }
}

impl<T: Solvable> PreparedTrsm<T> {
    pub fn enqueue(&self, stream: &mut Stream) {
        let Trsm { side, triangle, diagonal, op, alpha, .. } = self.case;
        let stored = self.a.matrix().triangle(triangle, diagonal);
        let a = match op {
            Op::Plain => stored,
            Op::Transposed => stored.transposed(),
            Op::Adjoint => stored.adjoint(),
        };
        ferroblas::trsm(stream, side, T::narrow(alpha), a, self.b.matrix()).unwrap();
    }

    /// Holds each equation's residual to its own terms, which is stricter than LAPACK's ratio of norms.
    pub fn verify(&self, rig: &Rig) -> Vec<Complex64> {
        let (case, result) = (self.case, self.b.result(rig));
        let (rows, cols) = case.shape();
        let mut x = vec![Complex64::ZERO; result.len()];
        positions(rows, cols).zip(&result).for_each(|((row, col), value)| x[case.index(row, col)] = *value);
        let sizes =
            |values: &[Complex64]| values.iter().map(|value| value.l1_norm().into()).collect::<Vec<Complex64>>();
        let dense = case.dense(&self.a);
        let (product, size) = (case.times(&dense, &x), case.times(&sizes(&dense), &sizes(&x)));
        for (row, col) in positions(rows, cols) {
            let at = case.index(row, col);
            let residual = (product[at] - rounded::<T>(case.alpha) * self.b.at(Op::Plain, row, col)).norm();
            let unit = 2.0 * roundoff::<T>() * size[at].re;
            assert!(
                unit.is_finite() && residual <= MOST_RESIDUAL_RATIO * unit,
                "ratio {} at ({row}, {col}) in {case:?}",
                residual / unit
            );
        }
        assert!(self.a.is_unchanged(rig), "A has changed in {case:?}");
        result
    }
}
