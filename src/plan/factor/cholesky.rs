//! The Cholesky factorisation, by bisecting its columns.

use std::ops::Range;

use super::{Members, Step, bisected};
use crate::plan::{Planned, Planner, Problem};
use crate::types::{Arrays, Diagonal, Scalar, Stack, Structure, Triangle};

/// Panels with more rows than this below their square are shared among groups, unless a batch fills the device.
const MOST_UNSHARED_ROWS: usize = 256;

/// `A = L Lᴴ`, with `L` overwriting the lower triangle of `A`.
#[derive(Clone, Copy)]
pub struct Cholesky {
    pub count: usize,
    pub a: Stack,
    pub info: Arrays,
}

impl Cholesky {
    /// Factors some columns that all earlier ones have updated. `left` counts the leading panels that keep their squares,
    /// and has their width.
    fn plan_columns(&self, cols: Range<usize>, left: &mut (usize, usize), planner: &mut Planner) -> Planned {
        let (Self { count, a, info }, n) = (*self, self.a.view.rows);
        let (own, first_column) = (a.block(cols.start..n, cols.clone()), cols.start);
        if Members(count).step(Step::CholeskyColumns { a: own, first_column, info }, planner).is_ok() {
            return Ok(());
        }
        let keeps_square = count == 1 && n - cols.end > MOST_UNSHARED_ROWS;
        let panel = Step::CholeskyPanel { a: own, first_column, info, keeps_square };
        if Members(count).step(panel, planner).is_ok() {
            if keeps_square {
                *left = (left.0 + 1, cols.len());
            }
            return Ok(());
        }
        let [first, second] = bisected(cols)?;
        self.plan_columns(first.clone(), left, planner)?;
        let (below, beside) = (a.block(second.start..n, first.clone()), a.block(second.clone(), first));
        let trapezoid = a.block(second.start..n, second.clone()).with_structure(Structure::Symmetric(Triangle::Lower));
        Members(count).multiply(-1.0, [below, beside.adjoint()], Scalar::ONE, trapezoid, planner)?;
        self.plan_columns(second, left, planner)
    }
}

impl Problem for Cholesky {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let mut left = (0, 0);
        self.plan_columns(0..self.a.view.rows, &mut left, planner)?;
        // No later step has read the squares that were left, so they can all be factored now, as one batch.
        let (squares @ 1.., width) = left else { return Ok(()) };
        let a = Stack { stride: width * (self.a.view.ld + 1), ..self.a.block(0..width, 0..width) };
        Members(squares).step(Step::CholeskySquares { a }, planner)
    }

    fn multiplies(&self) -> bool {
        true
    }
}

/// `L Lᴴ X = B`, with `X` overwriting `B`.
pub struct CholeskySolve {
    pub count: usize,
    pub l: Stack,
    pub b: Stack,
}

impl Problem for CholeskySolve {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let l = self.l.with_structure(Structure::Triangular(Triangle::Lower, Diagonal::NonUnit));
        [l, l.adjoint()].into_iter().try_for_each(|t| Members(self.count).solve(t, self.b, planner))
    }

    fn multiplies(&self) -> bool {
        true
    }
}
