//! Matrix-matrix routines.

use super::check::{Given, Region, input, output};
use super::{Call, Checked};
use crate::plan::{Problem, Product, RankK, Scaling, SymmetricProduct, System, TriangularProduct};
use crate::types::Operand::{A, B, C, Temporary};
use crate::types::{Batch, Error, Mem, Result, Rules, Scalar, Side, Storage, View};

fn multiply_to(a: View, b: View, c: View) -> bool {
    (a.rows, a.cols, b.cols) == (c.rows, b.rows, c.cols)
}

/// Only level 2 takes banded and packed matrices.
fn require_dense(view: View) -> Result<()> {
    if view.storage == Storage::Dense {
        Ok(())
    } else {
        Err(Error::InvalidValue("a matrix-matrix routine needs dense storage".into()))
    }
}

impl Call<'_, '_> {
    /// GEMM, or GEMMT if `c` is symmetric: then only its stored triangle is read and written.
    pub fn gemm(&mut self, alpha: Scalar, a: View, b: View, beta: Scalar, c: View) -> Result<()> {
        self.gemm_with_scratch(alpha, [a, b], beta, c, None)
    }

    /// Uses `scratch`, if it is given, in place of the pool's memory.
    pub fn gemm_with_scratch(
        &mut self,
        alpha: Scalar,
        [a, b]: [View; 2],
        beta: Scalar,
        c: View,
        scratch: Option<Mem>,
    ) -> Result<()> {
        let checked = self.check(multiply_to(a, b, c), &[input(A, a), input(B, b), output(C, c)])?;
        if c.is_empty() || alpha == Scalar::ZERO || a.cols == 0 {
            return self.scale_matrix(checked, beta, c);
        }
        let product = Product::new(alpha, a, b, beta, c);
        if let Some(buffer) = scratch
            && let needed @ 1.. = self.stream.scratch_bytes(self.precision, &product)
        {
            let bytes = self.stream.buffer_bytes(buffer).ok_or(Error::InvalidBuffer(Temporary))?;
            if bytes < needed {
                return Err(Error::BufferTooSmall(Temporary));
            }
            self.stream.lent_scratch = Some((buffer, bytes));
        }
        let outcome = self.run(checked, &product);
        self.stream.lent_scratch = None;
        outcome
    }

    /// The scratch memory that a product of these shapes uses. The views' buffers are not looked at.
    pub fn gemm_scratch_bytes(&self, a: View, b: View, c: View) -> Result<usize> {
        let largest = usize::try_from(self.stream.device().max_buffer_bytes).unwrap_or(usize::MAX);
        // A driver need report no more than a quarter of the device's memory, and may make larger buffers.
        self.check_against(multiply_to(a, b, c), &[input(A, a), input(B, b), output(C, c)], |_| {
            Some(largest.saturating_mul(4))
        })?;
        if c.is_empty() || a.cols == 0 {
            return Ok(0);
        }
        Ok(self.stream.scratch_bytes(self.precision, &Product::new(Scalar::ONE, a, b, Scalar::ONE, c)))
    }

    /// A listed batch has its own scalars.
    pub fn gemm_batched(
        &mut self,
        alpha: Scalar,
        [a, b]: [View; 2],
        beta: Scalar,
        c: View,
        batch: Batch,
    ) -> Result<()> {
        self.check_batch(batch.count())?;
        if let Batch::Strided { count, strides: [_, _, 0] } = batch
            && (count > 1 || self.rules == Rules::Clblast)
        {
            return Err(Error::InvalidDimension("the stride of C is 0".into()));
        }
        // CLBlast lets the lines of a listed batch's inputs overlap.
        let may_overlap = self.rules == Rules::Clblast && matches!(batch, Batch::Listed(_));
        let last = |name, view: View, index| {
            let view = view.shifted(batch.reach(index));
            input(name, if may_overlap { Region::Lines(view) } else { Region::Matrix(view) })
        };
        let checked =
            self.check(multiply_to(a, b, c), &[last(A, a, 0), last(B, b, 1), output(C, c.shifted(batch.reach(2)))])?;
        if c.is_empty() || batch.count() == 0 {
            return Ok(());
        }
        self.run(checked, &Product::new(alpha, a, b, beta, c).batched(batch))
    }

    /// SYMM and HEMM.
    pub fn symm(&mut self, side: Side, alpha: Scalar, [a, b]: [View; 2], beta: Scalar, c: View) -> Result<()> {
        require_dense(a)?;
        let operands = [input(A, a), input(B, b), output(C, c)];
        let [s, b, c] = [a, b, c].map(|view| view.transposed_if(side == Side::Right));
        let checked = self.check(multiply_to(s, b, c) && s.rows == s.cols, &operands)?;
        if c.is_empty() || alpha == Scalar::ZERO {
            return self.scale_matrix(checked, beta, c);
        }
        self.run(checked, &SymmetricProduct { alpha, s, b, beta, c })
    }

    /// SYR2K and HER2K; or with no `b`, SYRK and HERK.
    pub fn rank_k(&mut self, alpha: Scalar, a: View, b: Option<View>, beta: Scalar, c: View) -> Result<()> {
        require_dense(c)?;
        let operands: &[Given] = match b {
            None => &[input(A, a), output(C, c)],
            Some(b) => &[input(A, a), input(B, b), output(C, c)],
        };
        let checked =
            self.check(c.shape() == (a.rows, a.rows) && b.is_none_or(|b| b.shape() == a.shape()), operands)?;
        if c.is_empty() || ((alpha == Scalar::ZERO || a.cols == 0) && beta == Scalar::ONE) {
            return Ok(());
        }
        self.run(checked, &RankK { alpha, a, b, beta, c })
    }

    pub fn trmm(&mut self, side: Side, alpha: Scalar, a: View, b: View) -> Result<()> {
        self.with_triangle(side, alpha, a, b, |t, x| TriangularProduct { alpha, t, x })
    }

    pub fn trsm(&mut self, side: Side, alpha: Scalar, a: View, b: View) -> Result<()> {
        self.with_triangle(side, alpha, a, b, |t, x| System { alpha, t, x })
    }

    /// `problem` gets the operands with the triangle on the left.
    fn with_triangle<P: Problem>(
        &mut self,
        side: Side,
        alpha: Scalar,
        a: View,
        b: View,
        problem: impl Fn(View, View) -> P,
    ) -> Result<()> {
        require_dense(a)?;
        let [t, x] = [a, b].map(|view| view.transposed_if(side == Side::Right));
        let checked = self.check(t.shape() == (x.rows, x.rows), &[input(A, a), output(B, b)])?;
        if b.is_empty() || alpha == Scalar::ZERO {
            return self.scale_matrix(checked, alpha, b);
        }
        self.run(checked, &problem(t, x))
    }

    /// `C = factor C`, where a factor of 0 does not read `C`.
    pub(super) fn scale_matrix(&mut self, checked: Checked, factor: Scalar, c: View) -> Result<()> {
        if c.is_empty() || factor == Scalar::ONE { Ok(()) } else { self.run(checked, &Scaling { factor, c }) }
    }
}
