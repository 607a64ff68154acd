//! LU, Cholesky, QR and their solves, as recursions into products, triangular solves and a few small kernels.
//!
//! Every problem here is a strided batch of `count` members, and all of them take each step together.

mod cholesky;
mod lu;
mod qr;
mod solve;

use std::ops::Range;

pub use cholesky::{Cholesky, CholeskySolve};
pub use lu::{Inverse, Lu, LuSolve};
pub use qr::{FormQ, LeastSquares, MultiplyByQ, Qr};
pub use solve::Systems;

use super::{Batched, MatrixCopy, Planned, Planner, Primitive, Problem, Product, require};
use crate::types::{Arrays, Batch, Layout, Scalar, Stack, View};

/// The steps that have kernels of their own. A back end declines a panel or a triangle that is too wide for its kernel,
/// and takes any of up to [`NARROW`] columns.
#[derive(Clone, Copy)]
pub enum Step {
    /// Factors the top square of a lower trapezoid whose first column is `first_column` of its matrix, and solves the rows
    /// below. Of a single matrix, a back end must take all the narrow trapezoids or none.
    CholeskyColumns {
        a: Stack,
        first_column: usize,
        info: Arrays,
    },
    /// The same where groups cannot wait for each other. With `keeps_square` it leaves the square as it was, which lets
    /// several of them share the rows.
    CholeskyPanel {
        a: Stack,
        first_column: usize,
        info: Arrays,
        keeps_square: bool,
    },
    /// Factors squares that such panels have left.
    CholeskySquares {
        a: Stack,
    },
    /// Factors a panel, and exchanges rows within it. The `pivots` are those of the whole matrix.
    LuPanel {
        a: Stack,
        first_column: usize,
        pivots: Arrays,
        info: Arrays,
    },
    /// Exchanges the rows from `first` to `end` with their pivots' rows, outside `skipped` columns from `first` on.
    ExchangeRows {
        a: Stack,
        pivots: Arrays,
        first: usize,
        end: usize,
        skipped: usize,
        backwards: bool,
    },
    QrPanel {
        a: Stack,
        tau: Arrays,
    },
    /// Writes the reflectors of `a` to the left half of `v`, and the same times `tau` to the right half.
    ExpandReflectors {
        a: Stack,
        tau: Arrays,
        conjugate_tau: bool,
        v: Stack,
    },
    /// Puts ones where a row's index less a column's is `diagonal`, and zeros elsewhere.
    Identity {
        a: Stack,
        diagonal: usize,
    },
    FindZeroPivot {
        a: Stack,
        info: Arrays,
    },
    /// `T X = alpha B` for a small triangle.
    Substitute {
        alpha: Scalar,
        t: Stack,
        x: Stack,
    },
}

/// The width of panel that every back end takes.
pub const NARROW: usize = 4;

/// The widest panel that is factored in a column-major copy.
const MOST_COPIED_COLS: usize = 128;
/// A smaller panel stays in the second-level cache in either layout.
const LEAST_COPIED_BYTES: usize = 256 << 10;

/// The members of a batch, for which each step is planned at once.
#[derive(Clone, Copy)]
struct Members(usize);

impl Members {
    fn step(self, step: Step, planner: &mut Planner) -> Planned {
        planner.add(&Primitive::Factor(&step, self.0))
    }

    /// `C = alpha A B + beta C` on the stored entries of `C`.
    fn multiply(self, alpha: f64, [a, b]: [Stack; 2], beta: Scalar, c: Stack, planner: &mut Planner) -> Planned {
        let batch = Batch::Strided { count: self.0, strides: &[a.stride, b.stride, c.stride] };
        planner.add(&Product::new(alpha.into(), a.view, b.view, beta, c.view).batched(batch))
    }

    /// `T X = B`, with `X` overwriting `B`.
    fn solve(self, t: Stack, x: Stack, planner: &mut Planner) -> Planned {
        Systems { count: self.0, alpha: Scalar::ONE, t, x }.plan(planner)
    }

    fn reserve(self, (rows, cols): (usize, usize), planner: &mut Planner) -> Planned<Stack> {
        let all = planner.reserve_matrix(Layout::ColumnMajor, (rows, cols * self.0))?;
        Ok(Stack { view: View { cols, ..all }, stride: cols * all.ld })
    }

    fn copy(self, a: Stack, b: Stack, planner: &mut Planner) -> Planned {
        let batch = Batch::Strided { count: self.0, strides: &[a.stride, b.stride] };
        planner.add(&Batched(MatrixCopy { alpha: Scalar::ONE, a: a.view, corner: (0, 0), b: b.view }, batch))
    }

    /// Runs `steps` on a column-major copy of a row-major panel, and copies it back, or declines where that does not pay.
    /// The panels' kernels run down columns, which in such a matrix takes a cache line for each entry.
    fn in_column_major(
        self,
        panel: Stack,
        planner: &mut Planner,
        steps: impl FnOnce(Stack, &mut Planner) -> Planned,
    ) -> Planned {
        let (m, n) = panel.view.shape();
        require(panel.view.is_row_major() && planner.abilities().launches_cheaply && n <= MOST_COPIED_COLS)?;
        require(m * n * planner.precision.bytes() >= LEAST_COPIED_BYTES)?;
        // The steps need most of the scratch memory themselves.
        require(self.0.saturating_mul(m * n) <= planner.room_for_copies() / 4)?;
        planner.attempt(|planner| {
            let copy = self.reserve((m, n), planner)?;
            self.copy(panel, copy, planner)?;
            steps(copy, planner)?;
            self.copy(copy, panel, planner)
        })
    }
}

/// Cuts a range at the largest power of two inside it, so that all panels but the last are full.
fn bisected(range: Range<usize>) -> Planned<[Range<usize>; 2]> {
    require(range.len() > NARROW)?;
    let middle = range.start + range.len().next_power_of_two() / 2;
    Ok([range.start..middle, middle..range.end])
}
