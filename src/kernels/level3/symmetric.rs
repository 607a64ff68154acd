use std::ops::Range;

use super::halves;
use crate::kernels::pieces::{panel_size, pieces};
use crate::kernels::{MatrixCopy, Problem, Product, Target};
use crate::runtime::Plan;
use crate::types::{Layout, Scalar, View};

/// `C = alpha S B + beta C` for a symmetric or Hermitian `S`. Unless it is small, its rows are filled in a panel
/// at a time.
pub struct SymmetricProduct {
    pub alpha: Scalar,
    pub s: View,
    pub b: View,
    pub beta: Scalar,
    pub c: View,
}

impl SymmetricProduct {
    /// Only the diagonal blocks need filling in.
    fn plan_halves(&self, [low, high]: [Range<usize>; 2], target: &Target, plan: &mut Plan) -> Option<()> {
        let Self { alpha, s, b, beta, c } = *self;
        let mirror = s.transposed().conjugated_if(s.is_hermitian());
        let (above, below) = if s.is_upper() { (s, mirror) } else { (mirror, s) };
        for (own, other, stored) in [(&low, &high, above), (&high, &low, below)] {
            let (s, c) = (s.block(own.clone(), own.clone()), c.block(own.clone(), 0..c.cols));
            let [b, other_b] = [own, other].map(|rows| b.block(rows.clone(), 0..b.cols));
            Self { alpha, s, b, beta, c }.plan(target, plan)?;
            Product::new(alpha, stored.block(own.clone(), other.clone()), other_b, Scalar::ONE, c)
                .plan(target, plan)?;
        }
        Some(())
    }
}

impl Problem for SymmetricProduct {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let Self { alpha, s, b, beta, c } = *self;
        if Product::new(alpha, s, b, beta, c).plan_half_stored(target, plan).is_some() {
            return Some(());
        }
        let lines = target.room_for_copies() / s.cols;
        if let Some(halves) = halves(s.rows, lines, target) {
            return self.plan_halves(halves, target, plan);
        }
        let height = panel_size(s.rows, lines)?;
        let mut target = *target;
        let space = target.reserve_matrix(Layout::ColumnMajor, (height, s.cols), plan);
        for rows in pieces(s.rows, height) {
            let panel = space.block(0..rows.len(), 0..s.cols);
            MatrixCopy { alpha: Scalar::ONE, a: s, corner: (rows.start, 0), b: panel }.plan(&target, plan)?;
            Product::new(alpha, panel, b, beta, c.block(rows, 0..c.cols)).plan(&target, plan)?;
        }
        Some(())
    }

    fn multiplies(&self) -> bool {
        true
    }
}
