//! TRMM, as products with panels of the triangle whose zeros are filled in.

use std::ops::Range;

use super::batch::Batchable;
use super::pieces::{bisection, panel_size, pieces};
use super::{MatrixCopy, Planned, Planner, Primitive, Problem, Product};
use crate::types::{Member, Scalar, View};

/// `X = alpha T X` for a triangular `T`.
#[derive(Clone, Copy)]
pub struct TriangularProduct {
    pub alpha: Scalar,
    pub t: View,
    pub x: View,
}

/// Computes again each NaN of a finished product, since an infinity may have made it by meeting a filled-in zero.
pub struct TriangularRepair {
    pub product: TriangularProduct,
    /// What `X` held before.
    pub before: View,
}

impl TriangularProduct {
    /// The part whose rows read the other's goes first.
    fn plan_bisected(&self, [low, high]: [Range<usize>; 2], planner: &mut Planner) -> Planned {
        let Self { alpha, t, x } = *self;
        let (first, second) = if t.is_upper() { (low, high) } else { (high, low) };
        let [reader, read] = [&first, &second].map(|rows| Self {
            alpha,
            t: t.block(rows.clone(), rows.clone()),
            x: x.block(rows.clone(), 0..x.cols),
        });
        planner.add(&reader)?;
        planner.add(&Product::new(alpha, t.block(first, second), read.x, Scalar::ONE, reader.x))?;
        planner.add(&read)
    }
}

impl Problem for TriangularProduct {
    fn plan(&self, planner: &mut Planner) -> Planned {
        if planner.add(&Primitive::TriangularInPlace(self)).is_ok() {
            return Ok(());
        }
        let Self { alpha, t, x } = *self;
        let (m, lines) = (t.rows, planner.room_for_copies() / 2 / planner.aligned_ld(t.rows));
        if let Some(parts) = bisection(m, lines, planner.precision) {
            return self.plan_bisected(parts, planner);
        }
        let (height, width) = (panel_size(m, lines)?, panel_size(x.cols, lines)?);
        let t_space = planner.reserve_matrix(x.layout, (height, m))?;
        let x_space = planner.reserve_matrix(x.layout, (m, width))?;

        for cols in pieces(x.cols, width) {
            let (before, x) = (x_space.block(0..m, 0..cols.len()), x.block(0..m, cols.clone()));
            planner.add(&MatrixCopy { alpha: Scalar::ONE, a: x, corner: (0, 0), b: before })?;
            for rows in pieces(m, height) {
                let terms = if t.is_upper() { rows.start..m } else { 0..rows.end };
                let (corner, panel) = ((rows.start, terms.start), t_space.block(0..rows.len(), 0..terms.len()));
                if cols.start == 0 || height < m {
                    planner.add(&MatrixCopy { alpha: Scalar::ONE, a: t, corner, b: panel })?;
                }
                let (b, c) = (before.block(terms, 0..x.cols), x.block(rows, 0..x.cols));
                let nonzero = t.bounds().within(corner.0, corner.1);
                planner.add(&Product::new(alpha, panel, b, Scalar::ZERO, c).with_zeros_outside(nonzero))?;
            }
            planner.add(&Primitive::TriangularRepair(&TriangularRepair { product: Self { alpha, t, x }, before }))?;
        }
        Ok(())
    }

    fn multiplies(&self) -> bool {
        true
    }
}

impl Batchable for TriangularProduct {
    fn for_member(&self, member: Member) -> Self {
        Self { alpha: member.alpha(self.alpha), t: member.matrix(0, self.t), x: member.matrix(1, self.x) }
    }
}
