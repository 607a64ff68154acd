use crate::kernels::pieces::{panel_size, pieces};
use crate::kernels::{MatrixCopy, Problem, Product, Target};
use crate::runtime::Plan;
use crate::types::{Layout, Scalar, View};

/// `C = alpha S B + beta C` for a symmetric or Hermitian `S`, whose rows are filled in a panel at a time.
pub struct SymmetricProduct {
    pub alpha: Scalar,
    pub s: View,
    pub b: View,
    pub beta: Scalar,
    pub c: View,
}

impl Problem for SymmetricProduct {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let Self { alpha, s, b, beta, c } = *self;
        let height = panel_size(s.rows, target.room_for_copies() / s.cols)?;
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
