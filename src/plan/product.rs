//! The matrix product, on which all of level 3 is built.

use std::ops::Range;

use super::places::{bounds, long, members};
use super::{Argument, MatVec, Planned, Planner, Primitive, Problem};
use crate::types::{Batch, Bounds, Member, Scalar, Structure, VectorView, View};

/// Each group of a launch without idle tiles walks this many columns of tiles at most, to find its own.
const MOST_WALKED_COLUMNS: usize = 48;

/// The forms of `kernels/common/task.cl`, in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// Only the entries of `C` within the bounds are read and written.
    TriangleOfC,
    /// `A` holds zeros outside the bounds, which a kernel may skip.
    ZerosInA,
    ZerosInB,
}

/// `C = alpha A Bᵀ + beta C`, with `C` column-major. Both inputs have k columns, so that one piece of code serves
/// either. Any form can be a batch.
#[derive(Clone, Copy)]
pub struct Product<'a> {
    pub alpha: Scalar,
    pub a: View,
    pub b: View,
    pub beta: Scalar,
    pub c: View,
    pub form: Form,
    pub bounds: Bounds,
    /// Whether `B Aᵀ` is added to the same sums.
    pub plus_transpose: bool,
    /// It numbers the operands in the caller's order.
    batch: Batch<'a>,
    /// Whether `a` is the caller's right operand.
    swapped: bool,
    /// Whether earlier terms are in `C` already, so that a listed member's own beta has been applied.
    continues: bool,
}

impl<'a> Product<'a> {
    /// `C = alpha A B + beta C` on the stored entries of `C`, for dense views of any layout.
    pub fn new(alpha: Scalar, a: View, b: View, beta: Scalar, c: View) -> Self {
        let swapped = c.is_row_major();
        let (a, b, c) = if swapped { (b.transposed(), a, c.transposed()) } else { (a, b.transposed(), c) };
        let form = if c.structure == Structure::General { Form::Plain } else { Form::TriangleOfC };
        let (bounds, batch) = (c.bounds(), Batch::SINGLE);
        Self { alpha, a, b, beta, c, form, bounds, plus_transpose: false, batch, swapped, continues: false }
    }

    /// Says that the left operand holds zeros outside `bounds`. `C` must be a whole matrix.
    pub fn with_zeros_outside(self, bounds: Bounds) -> Self {
        assert!(self.form == Form::Plain, "a product has one set of bounds");
        Self { form: if self.swapped { Form::ZerosInB } else { Form::ZerosInA }, bounds, ..self }
    }

    /// Does it for each member, in as many launches as one takes. The batch's operands are `A`, `B` and `C`.
    pub fn batched(self, batch: Batch<'a>) -> Self {
        Self { batch, ..self }
    }

    /// The same product of other inputs, which stand for `self.a` and `self.b`.
    pub fn with_inputs(&self, [a, b]: [View; 2]) -> Self {
        Self { a, b, ..*self }
    }

    /// The part that makes a block of `C` from some of the terms. It adds to `C` unless those are the first.
    pub fn part(&self, rows: Range<usize>, cols: Range<usize>, terms: Range<usize>) -> Self {
        let bounds = match self.form {
            Form::ZerosInA => self.bounds.within(rows.start, terms.start),
            Form::ZerosInB => self.bounds.within(cols.start, terms.start),
            Form::Plain | Form::TriangleOfC => self.bounds.within(rows.start, cols.start),
        };
        let continues = self.continues || terms.start > 0;
        let beta = if continues { Scalar::ONE } else { self.beta };
        let (a, b) = (self.a.block(rows.clone(), terms.clone()), self.b.block(cols.clone(), terms));
        Self { a, b, beta, c: self.c.block(rows, cols), bounds, continues, ..*self }
    }

    /// The same as a product with a vector, if it is a single, plain one with one column or one row.
    pub fn as_matvec(&self) -> Option<MatVec> {
        let (&Self { alpha, a, b, beta, c, .. }, [m, n, k]) = (self, self.sizes());
        if m.min(n) != 1 || k == 0 || !self.is_single() || self.plus_transpose || self.form != Form::Plain {
            return None;
        }
        let (matrix, vector, result) = if n == 1 { (a, b, c.transposed()) } else { (b, a, c) };
        let row = |view: View| VectorView {
            step: if view.cols > 1 { view.steps().1 as isize } else { 1 },
            conjugate: view.conjugate,
            ..VectorView::adjacent(view.buffer, view.offset, view.cols)
        };
        Some(MatVec { alpha, a: matrix.with_structure(Structure::General), x: row(vector), beta, y: row(result) })
    }

    /// m, n and k.
    pub fn sizes(&self) -> [usize; 3] {
        [self.c.rows, self.c.cols, self.a.cols]
    }

    /// How many products this stands for.
    pub fn count(&self) -> usize {
        self.batch.count()
    }

    pub fn is_single(&self) -> bool {
        self.batch.is_single()
    }

    /// Each of those by itself.
    #[cfg(test)]
    pub fn members(&self) -> impl Iterator<Item = Self> + Clone {
        self.batch.members().map(|member| {
            let ([a, b, c], [alpha, beta]) = self.offsets_and_scalars(member);
            let (a, b, c) = (self.a.shifted(a), self.b.shifted(b), self.c.shifted(c));
            Self { alpha, a, b, beta, c, batch: Batch::SINGLE, ..*self }
        })
    }

    /// Whether the members' offsets into both inputs are multiples of `unit`.
    pub fn batch_keeps_alignment(&self, unit: usize) -> bool {
        self.batch.keeps_alignment(0, unit) && self.batch.keeps_alignment(1, unit)
    }

    /// The tiles that cover every member's `C`.
    pub fn tiles(&self, rows: usize, cols: usize) -> usize {
        self.c.rows.div_ceil(rows) * self.c.cols.div_ceil(cols) * self.count()
    }

    /// The same without the tiles that miss a triangle of `C`, if it is small enough to do without the cache's order.
    /// Groups that leave at once would spread the others unevenly over the device.
    pub fn wanted_tiles(&self, rows: usize, cols: usize) -> Option<usize> {
        let (n, is_lower) = (self.c.cols, self.bounds.lowest == 0);
        let in_column = |col: usize| {
            if is_lower { n.div_ceil(rows) - col / rows } else { n.min(col + cols).div_ceil(rows) }
        };
        let is_whole_triangle =
            self.form == Form::TriangleOfC && self.c.structure != Structure::General && self.c.rows == n;
        (is_whole_triangle && self.is_single() && n <= MOST_WALKED_COLUMNS * cols)
            .then(|| (0..n).step_by(cols).map(in_column).sum())
    }

    /// The number that `kernels/common/task.cl` has for its kind of batch.
    pub fn batch_kind(&self) -> usize {
        match self.batch {
            Batch::Strided { count, .. } => (count > 1).into(),
            Batch::Listed(_) => 2,
        }
    }

    /// The parameters of `kernels/common/product.cl`.
    pub fn defines(&self) -> [(&'static str, usize); 3] {
        [
            ("FORM", self.form as usize),
            ("BATCH_KIND", self.batch_kind()),
            ("PLUS_TRANSPOSE", self.plus_transpose.into()),
        ]
    }

    /// The `Product` of `kernels/common/task.cl`, and the buffer of its members.
    pub fn head(&self, planner: &mut Planner) -> Planned<[Argument; 11]> {
        let (strides, members) = match self.batch {
            Batch::Strided { .. } => (self.offsets_and_scalars(self.batch.member(1)).0, Argument::Unused),
            Batch::Listed(_) => {
                ([0; 3], members(self.batch.members().map(|member| self.offsets_and_scalars(member)), planner)?)
            }
        };
        let ([m, n, k], [alpha, beta]) = (self.sizes().map(long), [self.alpha, self.beta].map(Argument::Scalar));
        let ([lowest, highest], [a_stride, b_stride, c_stride]) = (bounds(self.bounds), strides.map(long));
        Ok([alpha, beta, m, n, k, lowest, highest, a_stride, b_stride, c_stride, members])
    }

    /// A member's offsets into `self.a`, `self.b` and `self.c`, and its alpha and beta.
    fn offsets_and_scalars(&self, member: Member) -> ([usize; 3], [Scalar; 2]) {
        let operands = if self.swapped { [1, 0, 2] } else { [0, 1, 2] };
        let [alpha, beta] = member.scalars([self.alpha, self.beta]);
        (operands.map(|operand| member.offset(operand)), [alpha, if self.continues { Scalar::ONE } else { beta }])
    }
}

impl Problem for Product<'_> {
    fn plan(&self, planner: &mut Planner) -> Planned {
        // A kernel must not read the inputs if they only scale the output. It tests a listed member's alpha itself.
        if self.alpha == Scalar::ZERO && matches!(self.batch, Batch::Strided { .. }) {
            let without_terms = self.with_inputs([self.a, self.b].map(|view| View { cols: 0, ..view }));
            return Primitive::Product(&without_terms).plan(planner);
        }
        Primitive::Product(self).plan(planner)
    }

    fn multiplies(&self) -> bool {
        true
    }
}
