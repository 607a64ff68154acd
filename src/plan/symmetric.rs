//! SYMM and HEMM, as products with panels of the matrix that are filled in.

use std::ops::Range;

use super::batch::Batchable;
use super::pieces::{bisection, panel_size, pieces};
use super::{MatrixCopy, Planned, Planner, Primitive, Problem, Product};
use crate::types::{Layout, Member, Scalar, View};

/// `C = alpha S B + beta C` for a symmetric or Hermitian `S`.
pub struct SymmetricProduct {
    pub alpha: Scalar,
    pub s: View,
    pub b: View,
    pub beta: Scalar,
    pub c: View,
}

impl SymmetricProduct {
    /// Only the two diagonal blocks need filling in.
    fn plan_bisected(&self, [low, high]: [Range<usize>; 2], planner: &mut Planner) -> Planned {
        let Self { alpha, s, b, beta, c } = *self;
        let transpose = s.transposed().conjugated_if(s.is_hermitian());
        let (above, below) = if s.is_upper() { (s, transpose) } else { (transpose, s) };
        for (own, other, stored) in [(&low, &high, above), (&high, &low, below)] {
            let (s, c) = (s.block(own.clone(), own.clone()), c.block(own.clone(), 0..c.cols));
            let [b, other_b] = [own, other].map(|rows| b.block(rows.clone(), 0..b.cols));
            planner.add(&Self { alpha, s, b, beta, c })?;
            planner.add(&Product::new(alpha, stored.block(own.clone(), other.clone()), other_b, Scalar::ONE, c))?;
        }
        Ok(())
    }
}

impl Problem for SymmetricProduct {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let Self { alpha, s, b, beta, c } = *self;
        if planner.add(&Primitive::SymmetricInPlace(&Product::new(alpha, s, b, beta, c))).is_ok() {
            return Ok(());
        }
        let lines = planner.room_for_copies() / s.cols;
        if let Some(parts) = bisection(s.rows, lines, planner.precision) {
            return self.plan_bisected(parts, planner);
        }
        let height = panel_size(s.rows, lines)?;
        let space = planner.reserve_matrix(Layout::ColumnMajor, (height, s.cols))?;
        for rows in pieces(s.rows, height) {
            let panel = space.block(0..rows.len(), 0..s.cols);
            planner.add(&MatrixCopy { alpha: Scalar::ONE, a: s, corner: (rows.start, 0), b: panel })?;
            planner.add(&Product::new(alpha, panel, b, beta, c.block(rows, 0..c.cols)))?;
        }
        Ok(())
    }

    fn multiplies(&self) -> bool {
        true
    }
}

impl Batchable for SymmetricProduct {
    fn for_member(&self, member: Member) -> Self {
        let [alpha, beta] = member.scalars([self.alpha, self.beta]);
        Self { alpha, s: member.matrix(0, self.s), b: member.matrix(1, self.b), beta, c: member.matrix(2, self.c) }
    }
}
