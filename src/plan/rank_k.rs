//! SYRK, HERK, SYR2K and HER2K, as products that write one triangle.

use super::batch::Batchable;
use super::{Batched, Map, MapOperation, Planned, Planner, Problem, Product, Scaling};
use crate::types::{Batch, Member, Precision, Scalar, VectorView, View};

/// `C = alpha A Aᵀ + beta C`, or with a `b`, `C = alpha A Bᵀ + alpha B Aᵀ + beta C`, on the stored
/// triangle of `C`. If `C` is Hermitian, the transposes and the second alpha are conjugated.
#[derive(Clone, Copy)]
pub struct RankK {
    pub alpha: Scalar,
    pub a: View,
    pub b: Option<View>,
    pub beta: Scalar,
    pub c: View,
}

impl RankK {
    /// Plans `count` of them, with these strides for `A`, `B` and `C`.
    fn plan_strided(&self, count: usize, strides: [usize; 3], planner: &mut Planner) -> Planned {
        let (Self { alpha, a, b, beta, c }, [a_stride, b_stride, c_stride]) = (*self, strides);
        let (precision, abilities) = (planner.precision, planner.abilities());
        let hermitian = c.is_hermitian() && precision.is_complex();
        let (squared, swapped) = ([a_stride, a_stride, c_stride], [b_stride, a_stride, c_stride]);
        let product = |alpha, left, right: View, beta, strides| {
            let right = right.transposed().conjugated_if(hermitian);
            Product::new(alpha, left, right, beta, c).batched(Batch::Strided { count, strides })
        };
        let takes_one_launch = |b: View| {
            let is_alike = (a.layout, a.conjugate) == (b.layout, b.conjugate) && (!hermitian || alpha == alpha.conj());
            // Between two products, half precision would round the sums.
            precision == Precision::Half || (abilities.prefers_plus_transpose && is_alike)
        };

        let only_scales = alpha == Scalar::ZERO || a.cols == 0;
        match b {
            _ if only_scales => {
                planner.add(&Batched(Scaling { factor: beta, c }, Batch::Strided { count, strides: &[c_stride] }))?
            }
            None => planner.add(&product(alpha, a, a, beta, &squared))?,
            Some(b) if takes_one_launch(b) => {
                let mut both = product(alpha, a, b, beta, &strides);
                both.plus_transpose = true;
                planner.add(&both)?
            }
            Some(b) => {
                planner.add(&product(alpha, a, b, beta, &strides))?;
                planner.add(&product(if hermitian { alpha.conj() } else { alpha }, b, a, Scalar::ONE, &swapped))?;
            }
        }
        if hermitian && (only_scales || !abilities.keeps_diagonal_real) {
            let step = if c.rows > 1 { 2 * (c.ld as isize + 1) } else { 1 };
            let imaginary_diagonal = [VectorView { step, ..VectorView::adjacent(c.buffer, 2 * c.offset + 1, c.rows) }];
            let clear = Map::new(MapOperation::Clear, Scalar::ZERO, &imaginary_diagonal);
            planner.add_in(precision.real(), &clear.batched(Batch::Strided { count, strides: &[2 * c_stride] }))?;
        }
        Ok(())
    }
}

impl Problem for RankK {
    fn plan(&self, planner: &mut Planner) -> Planned {
        self.plan_strided(1, [0; 3], planner)
    }

    fn multiplies(&self) -> bool {
        true
    }
}

impl Batchable for RankK {
    fn for_member(&self, member: Member) -> Self {
        let [alpha, beta] = member.scalars([self.alpha, self.beta]);
        let (a, b, c) = (member.matrix(0, self.a), self.b.map(|b| member.matrix(1, b)), member.matrix(2, self.c));
        Self { alpha, a, b, beta, c }
    }

    fn plan_batch(&self, batch: Batch, planner: &mut Planner) -> Planned {
        match batch {
            Batch::Strided { count, strides: &[a, b, c] } => self.plan_strided(count, [a, b, c], planner),
            _ => self.plan_each(batch, planner),
        }
    }
}
