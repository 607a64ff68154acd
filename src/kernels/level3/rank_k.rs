use crate::kernels::{Map, MapOperation, Problem, Product, Scaling, Target};
use crate::runtime::{Backend, Plan};
use crate::types::{Precision, Scalar, VectorView, View};

/// `C = alpha A Aᵀ + beta C`, or with a `b`, `C = alpha A Bᵀ + alpha B Aᵀ + beta C`, on the stored
/// triangle of `C`. If `C` is Hermitian, the transposes and the second alpha are conjugated.
pub struct RankK {
    pub alpha: Scalar,
    pub a: View,
    pub b: Option<View>,
    pub beta: Scalar,
    pub c: View,
}

impl Problem for RankK {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let Self { alpha, a, b, beta, c } = *self;
        let hermitian = c.is_hermitian() && target.precision.is_complex();
        let product = |alpha, left, right: View, beta| {
            Product::new(alpha, left, right.transposed().conjugated_if(hermitian), beta, c)
        };
        let (only_scales, on_nvidia) = (alpha == Scalar::ZERO || a.cols == 0, target.backend == Backend::Nvidia);
        let mirrors = |b: View| {
            let is_alike = (a.layout, a.conjugate) == (b.layout, b.conjugate) && (!hermitian || alpha == alpha.conj());
            // Between two products, half precision would round the sums.
            target.precision == Precision::Half || (on_nvidia && is_alike)
        };
        match b {
            _ if only_scales => Scaling { factor: beta, c }.plan(target, plan)?,
            None => product(alpha, a, a, beta).plan(target, plan)?,
            Some(b) if mirrors(b) => product(alpha, a, b, beta).mirrored().plan(target, plan)?,
            Some(b) => {
                product(alpha, a, b, beta).plan(target, plan)?;
                product(if hermitian { alpha.conj() } else { alpha }, b, a, Scalar::ONE).plan(target, plan)?;
            }
        }
        // NVIDIA's products leave the diagonal real themselves.
        if hermitian && (only_scales || !on_nvidia) {
            let step = if c.rows > 1 { 2 * (c.ld as isize + 1) } else { 1 };
            let imaginary_diagonal = [VectorView { step, ..VectorView::adjacent(c.buffer, 2 * c.offset + 1, c.rows) }];
            let mut real = *target;
            real.precision = target.precision.real();
            Map::new(MapOperation::Clear, Scalar::ZERO, &imaginary_diagonal).plan(&real, plan)?;
        }
        Some(())
    }

    fn multiplies(&self) -> bool {
        true
    }
}
