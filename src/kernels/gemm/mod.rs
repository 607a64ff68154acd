mod cpu;
mod nvidia;
mod portable;

use super::arguments::{bounds, long, table};
use super::{Problem, Target};
use crate::runtime::{Argument, Backend, Plan};
use crate::types::{Batch, Bounds, Member, Scalar, Structure, View};

/// Each group of a launch without idle tiles walks this many columns of tiles at most, to find its own.
const MOST_WALKED_COLUMNS: usize = 48;

/// The forms of `kernels/common/product.cl`, in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Plain,
    TriangleOfC,
    ZerosInA,
    ZerosInB,
    StridedBatch,
    ListedBatch,
}

/// `C = alpha A Bᵀ + beta C`, with `C` column-major. Both inputs have k columns, so that one piece
/// of code serves either.
#[derive(Clone, Copy)]
pub struct Product<'a> {
    alpha: Scalar,
    a: View,
    b: View,
    beta: Scalar,
    c: View,
    form: Form,
    bounds: Bounds,
    /// Its offsets are in the caller's order.
    batch: Batch<'a>,
    /// Whether `a` is the caller's right operand.
    swapped: bool,
    mirrored: bool,
}

impl<'a> Product<'a> {
    /// `C = alpha A B + beta C` on the stored entries of `C`, for dense views of any layout.
    pub fn new(alpha: Scalar, a: View, b: View, beta: Scalar, c: View) -> Self {
        let swapped = c.is_row_major();
        let (a, b, c) = if swapped { (b.transposed(), a, c.transposed()) } else { (a, b.transposed(), c) };
        let form = if c.structure == Structure::General { Form::Plain } else { Form::TriangleOfC };
        Self { alpha, a, b, beta, c, form, bounds: c.bounds(), batch: Batch::SINGLE, swapped, mirrored: false }
    }

    /// Says that the left operand holds zeros outside `bounds`.
    pub fn with_zeros_outside(self, bounds: Bounds) -> Self {
        Self { form: if self.swapped { Form::ZerosInB } else { Form::ZerosInA }, bounds, ..self }
    }

    pub fn batched(self, batch: Batch<'a>) -> Self {
        match batch {
            Batch::Strided { count: 1, .. } => self,
            Batch::Strided { .. } => Self { form: Form::StridedBatch, batch, ..self },
            Batch::Listed(_) => Self { form: Form::ListedBatch, batch, ..self },
        }
    }

    /// Adds the product's own transpose to the same sums.
    pub fn mirrored(self) -> Self {
        Self { mirrored: true, ..self }
    }

    /// Serves a small product straight from the stored triangle of a symmetric or Hermitian input. Adds nothing if it
    /// returns `None`.
    pub fn plan_half_stored(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        portable::half_stored(self, target, plan)
    }

    fn sizes(&self) -> [usize; 3] {
        [self.c.rows, self.c.cols, self.a.cols]
    }

    /// The groups of a launch.
    fn tiles(&self, rows: usize, cols: usize) -> usize {
        self.c.rows.div_ceil(rows) * self.c.cols.div_ceil(cols) * self.batch.count()
    }

    /// The same without the tiles that miss a triangle of `C`, if it is small enough to do without the cache's order.
    /// Groups that leave at once would spread the others unevenly over the device.
    fn wanted_tiles(&self, rows: usize, cols: usize) -> Option<usize> {
        let (n, is_lower) = (self.c.cols, self.bounds.lowest == 0);
        let in_column = |col: usize| {
            if is_lower { n.div_ceil(rows) - col / rows } else { n.min(col + cols).div_ceil(rows) }
        };
        (self.form == Form::TriangleOfC && n <= MOST_WALKED_COLUMNS * cols)
            .then(|| (0..n).step_by(cols).map(in_column).sum())
    }

    fn real_diagonal(&self, target: &Target) -> (&'static str, usize) {
        ("REAL_DIAGONAL", (self.c.is_hermitian() && target.precision.is_complex()).into())
    }

    fn in_own_order(&self, [a, b, c]: [usize; 3]) -> [usize; 3] {
        if self.swapped { [b, a, c] } else { [a, b, c] }
    }

    fn member(&self, index: usize) -> Member {
        let member = self.batch.member(index, self.alpha, self.beta);
        Member { offsets: self.in_own_order(member.offsets), ..member }
    }

    fn defines(&self) -> [(&'static str, usize); 2] {
        [("FORM", self.form as usize), ("MIRRORED", self.mirrored.into())]
    }

    /// The `Product` of `kernels/common/product.cl`, and its members.
    fn head(&self, target: &Target, plan: &mut Plan) -> [Argument; 11] {
        let (strides, members) = match self.batch {
            Batch::Strided { strides, .. } => (self.in_own_order(strides), Argument::Unused),
            Batch::Listed(members) => {
                plan.table = table((0..members.len()).map(|index| self.member(index)), target.precision);
                ([0; 3], Argument::Table)
            }
        };
        let ([m, n, k], [alpha, beta]) = (self.sizes().map(long), [self.alpha, self.beta].map(Argument::Scalar));
        let ([lowest, highest], [a_stride, b_stride, c_stride]) = (bounds(self.bounds), strides.map(long));
        [alpha, beta, m, n, k, lowest, highest, a_stride, b_stride, c_stride, members]
    }
}

impl Problem for Product<'_> {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        // A batch's kernel must not read its inputs if they only scale the output.
        let empty = |view: View| View { cols: 0, ..view };
        let scales = self.alpha == Scalar::ZERO && self.form != Form::ListedBatch;
        let product = &if scales { Self { a: empty(self.a), b: empty(self.b), ..*self } } else { *self };
        match target.backend {
            Backend::Nvidia => nvidia::plan(product, target, plan),
            Backend::Cpu => cpu::plan(product, target, plan),
            Backend::Portable => portable::plan(product, target, plan),
        }
    }

    fn multiplies(&self) -> bool {
        true
    }
}
