//! A strided batch of triangular solves.

use super::{Members, Step, bisected};
use crate::plan::{Batched, Planned, Planner, Problem, System};
use crate::types::{Batch, Scalar, Stack};

/// A back end's own solve is the faster while it has at least this many unknowns for each member that it takes in turn.
const UNKNOWNS_PER_TURN: usize = 128;

/// `T X = alpha B` for each member, with `X` overwriting `B`.
#[derive(Clone, Copy)]
pub struct Systems {
    pub count: usize,
    pub alpha: Scalar,
    pub t: Stack,
    pub x: Stack,
}

impl Problem for Systems {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let (Self { count, alpha, t, x }, members) = (*self, Members(self.count));
        if alpha == Scalar::ZERO {
            // That diagonal lies outside the matrix, so this writes only zeros.
            return members.step(Step::Identity { a: x, diagonal: x.view.rows }, planner);
        }
        if count <= (t.view.rows / UNKNOWNS_PER_TURN).max(1) {
            let batch = Batch::Strided { count, strides: &[t.stride, x.stride] };
            return planner.add(&Batched(System { alpha, t: t.view, x: x.view }, batch));
        }
        if members.step(Step::Substitute { alpha, t, x }, planner).is_ok() {
            return Ok(());
        }
        let [low, high] = bisected(0..t.view.rows)?;
        let (first, second) = if t.view.is_upper() { (high, low) } else { (low, high) };
        let [earlier, later] = [(alpha, &first), (Scalar::ONE, &second)].map(|(alpha, rows)| Self {
            count,
            alpha,
            t: t.block(rows.clone(), rows.clone()),
            x: x.rows(rows.clone()),
        });
        planner.add(&earlier)?;
        members.multiply(-1.0, [t.block(second, first), earlier.x], alpha, later.x, planner)?;
        planner.add(&later)
    }

    fn multiplies(&self) -> bool {
        true
    }
}
