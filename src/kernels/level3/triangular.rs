use crate::kernels::arguments::{dense, flag, long, strided};
use crate::kernels::extra::launch_over_lines;
use crate::kernels::pieces::{panel_size, pieces};
use crate::kernels::{MatrixCopy, Problem, Product, Target};
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Scalar, View};

static REPAIR: Family = family!(c"trmm_repair": "common/strided.cl", "common/each_position.cl", "extra/trmm_repair.cl");

/// `X = alpha T X` for a triangular `T`. Panels of both are copied, and the product skips the zeros.
pub struct TriangularProduct {
    pub alpha: Scalar,
    pub t: View,
    pub x: View,
}

impl Problem for TriangularProduct {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let Self { alpha, t, x } = *self;
        let (m, lines) = (t.rows, target.room_for_copies() / 2 / target.aligned_ld(t.rows));
        let (height, width) = (panel_size(m, lines)?, panel_size(x.cols, lines)?);
        let mut target = *target;
        let t_space = target.reserve_matrix(x.layout, (height, m), plan);
        let b_space = target.reserve_matrix(x.layout, (m, width), plan);

        for cols in pieces(x.cols, width) {
            let (b, x) = (b_space.block(0..m, 0..cols.len()), x.block(0..m, cols.clone()));
            MatrixCopy { alpha: Scalar::ONE, a: x, corner: (0, 0), b }.plan(&target, plan)?;
            for rows in pieces(m, height) {
                let terms = if t.is_upper() { rows.start..m } else { 0..rows.end };
                let panel = t_space.block(0..rows.len(), 0..terms.len());
                if cols.start == 0 || height < m {
                    MatrixCopy { alpha: Scalar::ONE, a: t, corner: (rows.start, terms.start), b: panel }
                        .plan(&target, plan)?;
                }
                let nonzero = t.bounds().within(rows.start, terms.start);
                let product =
                    Product::new(alpha, panel, b.block(terms, 0..b.cols), Scalar::ZERO, x.block(rows, 0..x.cols));
                product.with_zeros_outside(nonzero).plan(&target, plan)?;
            }
            let sizes = [long(m), long(x.lines().1), flag(x.is_row_major())];
            let triangle = [Argument::Scalar(alpha), flag(t.is_upper()), flag(t.is_unit())];
            launch_over_lines(
                &REPAIR,
                x.lines(),
                &[&sizes, &triangle, &strided(t), &strided(b), &dense(x)],
                &target,
                plan,
            );
        }
        Some(())
    }

    fn multiplies(&self) -> bool {
        true
    }
}
