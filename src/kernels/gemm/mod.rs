mod cpu;
mod nvidia;
mod portable;

use super::arguments::long;
use super::{Problem, Target};
use crate::runtime::{Argument, Backend, Plan};
use crate::types::{Scalar, View};

/// `C = alpha A Bᵀ + beta C`, with `C` column-major. Both inputs have k columns, so that one piece
/// of code serves either.
#[derive(Clone, Copy)]
pub struct Product {
    alpha: Scalar,
    a: View,
    b: View,
    beta: Scalar,
    c: View,
}

impl Product {
    /// `C = alpha A B + beta C`, for views of any layout.
    pub fn new(alpha: Scalar, a: View, b: View, beta: Scalar, c: View) -> Self {
        if c.is_row_major() {
            Self { alpha, a: b.transposed(), b: a, beta, c: c.transposed() }
        } else {
            Self { alpha, a, b: b.transposed(), beta, c }
        }
    }

    fn sizes(&self) -> [usize; 3] {
        [self.c.rows, self.c.cols, self.a.cols]
    }

    fn tiles(&self, rows: usize, cols: usize) -> usize {
        self.c.rows.div_ceil(rows) * self.c.cols.div_ceil(cols)
    }

    /// The arguments that every GEMM kernel starts with.
    fn head(&self) -> [Argument; 5] {
        let [m, n, k] = self.sizes().map(long);
        [m, n, k, Argument::Scalar(self.alpha), Argument::Scalar(self.beta)]
    }
}

impl Problem for Product {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        match target.backend {
            Backend::Nvidia => nvidia::plan(self, target, plan),
            Backend::Cpu => cpu::plan(self, target, plan),
            Backend::Portable => portable::plan(self, target, plan),
        }
    }
}
