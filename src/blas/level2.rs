//! Matrix-vector routines. A view's storage and structure say which of the BLAS names is meant.

use super::check::{input, output};
use super::{Call, Checked};
use crate::plan::{MatVec, RankUpdate, VectorSystem};
use crate::types::Operand::{A, X, Y};
use crate::types::{Result, Scalar, Structure, VectorView, View};

/// Whether `a` is rows x cols, and square if its structure needs that.
fn has_shape(a: View, rows: usize, cols: usize) -> bool {
    a.shape() == (rows, cols) && (a.structure == Structure::General || rows == cols)
}

impl Call<'_, '_> {
    /// GEMV, GBMV, SYMV, SBMV, SPMV, HEMV, HBMV and HPMV.
    pub fn matvec(&mut self, alpha: Scalar, a: View, x: VectorView, beta: Scalar, y: VectorView) -> Result<()> {
        let checked = self.check(has_shape(a, y.len, x.len), &[input(A, a), input(X, x), output(Y, y)])?;
        if a.is_empty() {
            return Ok(());
        }
        if alpha == Scalar::ZERO {
            return self.scale_output(checked, beta, y);
        }
        self.run(checked, &MatVec { alpha, a, x, beta, y })
    }

    /// TRMV, TBMV and TPMV.
    pub fn trmv(&mut self, a: View, x: VectorView) -> Result<()> {
        let checked = self.check_triangle(a, x)?;
        if a.is_empty() {
            Ok(())
        } else {
            self.run(checked, &MatVec { alpha: Scalar::ONE, a, x, beta: Scalar::ZERO, y: x })
        }
    }

    /// TRSV, TBSV and TPSV.
    pub fn trsv(&mut self, a: View, x: VectorView) -> Result<()> {
        let checked = self.check_triangle(a, x)?;
        if a.is_empty() { Ok(()) } else { self.run(checked, &VectorSystem { a, x }) }
    }

    /// GER, GERU, GERC, SYR2, SPR2, HER2 and HPR2; or with no `y`, SYR, SPR, HER and HPR.
    pub fn rank_update(&mut self, alpha: Scalar, x: VectorView, y: Option<VectorView>, a: View) -> Result<()> {
        let v = y.unwrap_or(x);
        let operands = [output(A, a), input(X, x), input(Y, v)];
        let checked = self.check(has_shape(a, x.len, v.len), &operands[..2 + usize::from(y.is_some())])?;
        if a.is_empty() || alpha == Scalar::ZERO {
            return Ok(());
        }
        let twice = y.is_some() && a.structure != Structure::General;
        self.run(checked, &RankUpdate { alpha, u: x, v: v.conjugated_if(a.is_hermitian()), twice, a })
    }

    fn check_triangle(&mut self, a: View, x: VectorView) -> Result<Checked> {
        self.check(has_shape(a, x.len, x.len), &[input(A, a), output(X, x)])
    }
}
