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

impl Lu {
    /// Factors some columns that all earlier ones have updated.
    fn plan_columns(&self, cols: Range<usize>, planner: &mut Planner) -> Planned {
        let (Self { count, a, pivots, info }, (m, n)) = (*self, self.a.view.shape());
        let panel = Step::LuPanel { a: a.block(cols.start..m, cols.clone()), first_column: cols.start, pivots, info };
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
        let (a, pivots, Range { start: first, end }) = (self.a.columns(others), self.pivots, factored);
        let exchange = Step::ExchangeRows { a, pivots, first, end, skipped: 0, backwards: false };
        if defers_exchanges(planner) { Members(self.count).step(exchange, planner) } else { Ok(()) }
    }

    /// Applies the `factored` columns to `later` ones.
    fn plan_update(&self, factored: Range<usize>, later: Range<usize>, planner: &mut Planner) -> Planned {
        let (a, members, below) = (self.a, Members(self.count), factored.end..self.a.view.rows);
        self.plan_deferred_exchanges(factored.clone(), later.clone(), planner)?;
        let u = a.block(factored.clone(), later.clone());
        members.solve(a.block(factored.clone(), factored.clone()).with_structure(UNIT_LOWER), u, planner)?;
        if below.is_empty() {
            return Ok(());
        }
        members.multiply(-1.0, [a.block(below.clone(), factored), u], Scalar::ONE, a.block(below, later), planner)
    }
}

/// A column that takes many exchanges at once stays in the cache, but that doubles their launches.
fn defers_exchanges(planner: &Planner) -> bool {
    planner.kernels.abilities().launches_cheaply
}

impl Problem for Lu {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let (m, n) = self.a.view.shape();
        self.plan_columns(0..m.min(n), planner)?;
        if n > m { self.plan_update(0..m, m..n, planner) } else { Ok(()) }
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
