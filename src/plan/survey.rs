//! Problems on dense operands of every shape and orientation, whose plans between them need all the usual programs.

use super::factor::{Cholesky, CholeskySolve, FormQ, Inverse, LeastSquares, Lu, LuSolve};
use super::*;
use crate::types::{
    Arrays, Batch, Diagonal, Layout, Mem, Precision, Scalar, Stack, Structure, Triangle, VectorView, View,
};

/// Each is half as large again as the last, or a third, since the choice of a tile can change within a factor of two.
const SIZES: [usize; 23] =
    [1, 4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096, 8192, 16384];
const DEPTHS: [usize; 7] = [4, 32, 128, 512, 2048, 8192, 65536];
const COUNTS: [usize; 4] = [1, 4, 64, 16384];
/// Few devices hold an operand of more elements.
const MOST_ELEMENTS: usize = 1 << 30;

const LAYOUTS: [Layout; 2] = [Layout::ColumnMajor, Layout::RowMajor];
const TRIANGLES: [Triangle; 2] = [Triangle::Lower, Triangle::Upper];
const ONE: Scalar = Scalar::ONE;

type Visit<'a> = &'a mut dyn FnMut(&dyn Problem);

/// Calls `visit` with each problem. They must never run.
pub fn survey(precision: Precision, visit: Visit) {
    // Odd sizes stand for any operand that is not aligned.
    for odd in [0, 1] {
        for shape in SIZES.into_iter().flat_map(|m| SIZES.map(|n| (m + odd, n + odd))) {
            survey_shape(precision, shape, &DEPTHS.map(|k| k + odd), &COUNTS, visit);
        }
    }
}

/// The problems whose output has one shape. Products have each of the `depths`, in batches of each of the `counts`.
pub fn survey_shape(precision: Precision, shape: (usize, usize), depths: &[usize], counts: &[usize], visit: Visit) {
    let operands = Operands(precision);
    vectors(shape.0 * shape.1, visit);
    depths.iter().for_each(|&k| counts.iter().for_each(|&count| operands.products(shape, k, count, visit)));
    operands.level_2(shape, visit);
    operands.structured(shape, visit);
    if precision != Precision::Half && shape.0 == shape.1 {
        operands.factorisations(shape.0, visit);
    }
}

fn vector(len: usize) -> VectorView {
    VectorView::adjacent(Mem::NONE, 0, len)
}

fn vectors(len: usize, visit: Visit) {
    for x in [vector(len), vector(len).shifted(1), VectorView { step: 2, ..vector(len) }] {
        for operation in
            [MapOperation::Clear, MapOperation::Scal, MapOperation::Copy, MapOperation::Swap, MapOperation::Axpy]
        {
            visit(&Map::new(operation, ONE, &[x, x]));
        }
        for reduction in [Reduction::Dot, Reduction::Asum, Reduction::Nrm2, Reduction::Amax] {
            visit(&Reduce { reduction, x, y: x, result: x, index_base: 0 });
        }
    }
}

#[derive(Clone, Copy)]
struct Operands(Precision);

impl Operands {
    fn plain(self, shape: (usize, usize)) -> [View; 2] {
        LAYOUTS.map(|layout| View::tight(Mem::NONE, 0, layout, shape))
    }

    /// As an input may be: in either layout, and conjugated or not.
    fn inputs(self, shape: (usize, usize)) -> impl Iterator<Item = View> + Clone {
        let conjugates = &[false, true][..self.0.parts()];
        self.plain(shape).into_iter().flat_map(|view| conjugates.iter().map(move |&on| view.conjugated_if(on)))
    }

    fn triangular(self, n: usize) -> impl Iterator<Item = View> {
        let structures =
            TRIANGLES.map(|triangle| [Diagonal::NonUnit, Diagonal::Unit].map(|d| Structure::Triangular(triangle, d)));
        self.inputs((n, n))
            .flat_map(move |view| structures.into_iter().flatten().map(move |each| view.with_structure(each)))
    }

    fn symmetric(self, n: usize) -> impl Iterator<Item = View> {
        let structures = TRIANGLES.map(|triangle| [Structure::Symmetric(triangle), Structure::Hermitian(triangle)]);
        let views = self.plain((n, n)).into_iter();
        views.flat_map(move |view| structures.into_iter().flatten().map(move |each| view.with_structure(each)))
    }

    fn products(self, (m, n): (usize, usize), k: usize, count: usize, visit: Visit) {
        if count.saturating_mul((m * n).max(k * m.max(n))) > MOST_ELEMENTS {
            return;
        }
        let ([c, _], batch) = (self.plain((m, n)), Batch::Strided { count, strides: &[m * k, k * n, m * n] });
        for (a, b) in self.inputs((m, k)).flat_map(|a| self.inputs((k, n)).map(move |b| (a, b))) {
            visit(&Product::new(ONE, a, b, ONE, c).batched(batch));
        }
    }

    fn level_2(self, (m, n): (usize, usize), visit: Visit) {
        let (x, y) = (vector(n), vector(m));
        for a in self.plain((m, n)) {
            visit(&MatVec { alpha: ONE, a, x, beta: ONE, y });
            visit(&RankUpdate { alpha: ONE, u: y, v: x, twice: false, a });
            visit(&Scaling { factor: ONE, c: a });
            self.plain((m, n)).into_iter().for_each(|b| visit(&MatrixCopy { alpha: ONE, a, corner: (0, 0), b }));
        }
        if m != n {
            return;
        }
        for a in self.symmetric(n) {
            visit(&MatVec { alpha: ONE, a, x, beta: ONE, y });
            [false, true].into_iter().for_each(|twice| visit(&RankUpdate { alpha: ONE, u: x, v: x, twice, a }));
        }
        for a in self.triangular(n) {
            visit(&MatVec { alpha: ONE, a, x, beta: Scalar::ZERO, y });
            if self.0 != Precision::Half {
                visit(&VectorSystem { a, x });
            }
        }
    }

    /// The level-3 routines with a structured matrix of order `m`.
    fn structured(self, (m, n): (usize, usize), visit: Visit) {
        for x in self.plain((m, n)) {
            for s in self.symmetric(m) {
                visit(&SymmetricProduct { alpha: ONE, s, b: x, beta: ONE, c: x });
                let a = x.conjugated_if(s.is_hermitian() && x.layout != s.layout);
                [None, Some(a)].into_iter().for_each(|b| visit(&RankK { alpha: ONE, a, b, beta: ONE, c: s }));
            }
            for t in self.triangular(m) {
                visit(&TriangularProduct { alpha: ONE, t, x });
                if self.0 != Precision::Half {
                    visit(&System { alpha: ONE, t, x });
                }
            }
        }
    }

    /// One matrix at a time, as LAPACK's callers have it.
    fn factorisations(self, n: usize, visit: Visit) {
        let (count, arrays) = (1, Arrays { buffer: Mem::NONE, offset: 0, stride: 0 });
        let stack = |shape| Stack { view: self.plain(shape)[0], stride: 0 };
        let a = stack((n, n));
        visit(&Lu { count, a, pivots: arrays, info: arrays });
        visit(&Inverse { count, factors: a, pivots: arrays, b: a });
        visit(&FormQ { count, a, k: n, tau: arrays });
        visit(&LeastSquares { count, a: stack((4 * n, n)), b: stack((4 * n, 1)), info: arrays });
        [a, a.transposed()].into_iter().for_each(|a| visit(&Cholesky { count, a, info: arrays }));
        for b in [stack((n, 1)), a] {
            visit(&LuSolve { count, factors: a, transposed: false, pivots: arrays, b });
            [a, a.adjoint()].into_iter().for_each(|l| visit(&CholeskySolve { count, l, b }));
        }
    }
}
