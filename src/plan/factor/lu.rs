//! LU with partial pivoting, by bisecting its columns, and the solves that follow from it.

use std::ops::Range;

use super::{Members, Step, bisected};
use crate::plan::{Planned, Planner, Problem};
use crate::types::{Arrays, Diagonal, Scalar, Stack, Structure, Triangle};

const UNIT_LOWER: Structure = Structure::Triangular(Triangle::Lower, Diagonal::Unit);
const UPPER: Structure = Structure::Triangular(Triangle::Upper, Diagonal::NonUnit);

/// `A = P L U`, with both triangles overwriting `A`.
#[derive(Clone, Copy)]
pub struct Lu {
    pub count: usize,
    pub a: Stack,
    pub pivots: Arrays,
    pub info: Arrays,
}

/// The same for a matrix that holds only the columns from `first` on. Columns keep their numbers in the whole.
struct Columns {
    lu: Lu,
    first: usize,
}

impl Columns {
    fn block(&self, rows: Range<usize>, cols: Range<usize>) -> Stack {
        self.lu.a.block(rows, cols.start - self.first..cols.end - self.first)
    }

    /// Factors some columns that all earlier ones have updated.
    fn plan_columns(&self, cols: Range<usize>, planner: &mut Planner) -> Planned {
        let (Lu { count, a, pivots, info }, (m, n)) = (self.lu, self.lu.a.view.shape());
        // The copy has every row, since the pivots count from the top. Exchanges are deferred wherever it is made.
        let in_copy = |a, planner: &mut Planner| {
            Self { lu: Lu { a, ..self.lu }, first: cols.start }.plan_columns(cols.clone(), planner)
        };
        if Members(count).in_column_major(self.block(0..m, cols.clone()), planner, in_copy).is_ok() {
            return Ok(());
        }
        let panel =
            Step::LuPanel { a: self.block(cols.start..m, cols.clone()), first_column: cols.start, pivots, info };
        if Members(count).step(panel, planner).is_ok() {
            if defers_exchanges(planner) {
                return Ok(());
            }
            // Whole rows move at once, whatever updates their other columns still await.
            let (first, end, skipped) = (cols.start, cols.end, cols.len());
            let exchange = Step::ExchangeRows { a, pivots, first, end, skipped, backwards: false };
            return if skipped < n { Members(count).step(exchange, planner) } else { Ok(()) };
        }
        let [first, second] = bisected(cols)?;
        self.plan_columns(first.clone(), planner)?;
        self.plan_update(first.clone(), second.clone(), planner)?;
        self.plan_columns(second.clone(), planner)?;
        self.plan_deferred_exchanges(second, first, planner)
    }

    /// Makes the exchanges of the `factored` columns in `others`, unless each panel has made its own.
    fn plan_deferred_exchanges(&self, factored: Range<usize>, others: Range<usize>, planner: &mut Planner) -> Planned {
        let (Lu { count, a, pivots, .. }, Range { start: first, end }) = (self.lu, factored);
        let a = self.block(0..a.view.rows, others);
        let exchange = Step::ExchangeRows { a, pivots, first, end, skipped: 0, backwards: false };
        if defers_exchanges(planner) { Members(count).step(exchange, planner) } else { Ok(()) }
    }

    /// Applies the `factored` columns to `later` ones.
    fn plan_update(&self, factored: Range<usize>, later: Range<usize>, planner: &mut Planner) -> Planned {
        let (members, below) = (Members(self.lu.count), factored.end..self.lu.a.view.rows);
        self.plan_deferred_exchanges(factored.clone(), later.clone(), planner)?;
        let u = self.block(factored.clone(), later.clone());
        members.solve(self.block(factored.clone(), factored.clone()).with_structure(UNIT_LOWER), u, planner)?;
        if below.is_empty() {
            return Ok(());
        }
        members.multiply(-1.0, [self.block(below.clone(), factored), u], Scalar::ONE, self.block(below, later), planner)
    }
}

/// A column that takes many exchanges at once stays in the cache, but that doubles their launches.
fn defers_exchanges(planner: &Planner) -> bool {
    planner.kernels.abilities().launches_cheaply
}

impl Problem for Lu {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let (all, (m, n)) = (Columns { lu: *self, first: 0 }, self.a.view.shape());
        all.plan_columns(0..m.min(n), planner)?;
        if n > m { all.plan_update(0..m, m..n, planner) } else { Ok(()) }
    }

    fn multiplies(&self) -> bool {
        true
    }
}

/// `A X = B`, or `Aᵀ X = B`, from the factors of `A`, with `X` overwriting `B`. Conjugated factors solve with the conjugate.
#[derive(Clone, Copy)]
pub struct LuSolve {
    pub count: usize,
    pub factors: Stack,
    pub transposed: bool,
    pub pivots: Arrays,
    pub b: Stack,
}

impl Problem for LuSolve {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let (Self { factors, transposed, pivots, b, .. }, members) = (*self, Members(self.count));
        let [l, u] = [UNIT_LOWER, UPPER].map(|structure| factors.with_structure(structure));
        let exchange =
            Step::ExchangeRows { a: b, pivots, first: 0, end: b.view.rows, skipped: 0, backwards: transposed };
        if transposed {
            [u, l].into_iter().try_for_each(|t| members.solve(t.transposed(), b, planner))?;
            members.step(exchange, planner)
        } else {
            members.step(exchange, planner)?;
            [l, u].into_iter().try_for_each(|t| members.solve(t, b, planner))
        }
    }

    fn multiplies(&self) -> bool {
        true
    }
}

/// `B = A⁻¹`, from the factors of `A`.
pub struct Inverse {
    pub count: usize,
    pub factors: Stack,
    pub pivots: Arrays,
    pub b: Stack,
}

impl Problem for Inverse {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let Self { count, factors, pivots, b } = *self;
        Members(count).step(Step::Identity { a: b, diagonal: 0 }, planner)?;
        // Solving for the rows keeps `B A - I` small, as LAPACK does.
        planner.add(&LuSolve { count, factors, transposed: true, pivots, b: b.transposed() })
    }

    fn multiplies(&self) -> bool {
        true
    }
}
