//! Typical problems of every routine, for building their programs ahead of time.

use super::*;
use crate::types::{Diagonal, Layout, Mem, Precision, Scalar, Structure, Triangle, VectorView, View};

/// Calls `visit` with each routine's problems on dense operands of one size. They must never run.
pub fn each_sample(precision: Precision, size: usize, visit: &mut dyn FnMut(&dyn Problem)) {
    let (alpha, beta) = (Scalar::ONE, Scalar::ONE);
    let x = VectorView::adjacent(Mem::NONE, 0, size);
    for operation in [MapOperation::Scal, MapOperation::Copy, MapOperation::Swap, MapOperation::Axpy] {
        visit(&Map::new(operation, alpha, &[x, x]));
    }
    for reduction in [Reduction::Dot, Reduction::Asum, Reduction::Nrm2, Reduction::Amax] {
        visit(&Reduce { reduction, x, y: x, result: x, index_base: 0 });
    }

    let c = View::tight(Mem::NONE, 0, Layout::ColumnMajor, (size, size));
    let symmetric = c.with_structure(Structure::Hermitian(Triangle::Lower));
    visit(&RankUpdate { alpha, u: x, v: x, twice: false, a: c });
    visit(&MatVec { alpha, a: symmetric, x, beta, y: x });
    visit(&SymmetricProduct { alpha, s: symmetric, b: c, beta, c });
    for a in [c, c.transposed()] {
        let t = a.with_structure(Structure::Triangular(Triangle::Lower, Diagonal::NonUnit));
        visit(&MatVec { alpha, a, x, beta, y: x });
        visit(&MatrixCopy { alpha, a, corner: (0, 0), b: c });
        visit(&Product::new(alpha, a, c, beta, c));
        visit(&Product::new(alpha, a, c.transposed(), beta, c));
        visit(&RankK { alpha, a, b: None, beta, c: symmetric });
        visit(&TriangularProduct { alpha, t, x: c });
        if precision != Precision::Half {
            visit(&VectorSystem { a: t, x });
            visit(&System { alpha, t, x: c });
        }
    }
}
