//! The factorisations and their solves. Each is a strided batch of `count` members, and a size of 0 is nothing to do.

use super::check::{Given, Region, input, output};
use super::{Call, Checked};
use crate::plan::Problem;
use crate::plan::factor::{
    Cholesky, CholeskySolve, FormQ, Inverse, LeastSquares, Lu, LuSolve, MultiplyByQ, Qr, Systems,
};
use crate::types::Operand::{self, A, B, Info, Pivots, Tau};
use crate::types::{Arrays, Error, Result, Rules, Scalar, Side, Stack, Storage, Triangle};

/// Pivots and `info` are 32-bit integers.
const INDEX_BYTES: usize = size_of::<i32>();

/// An operand of every member, and its stride.
type Strided = (Given, usize);

impl Call<'_, '_> {
    /// Factors the given triangle of `A`.
    pub fn potrf(&mut self, triangle: Triangle, a: Stack, info: Arrays, count: usize) -> Result<()> {
        let operands = [matrices(output(A, a.view), a), indices(Info, true, info, 1)];
        // The transpose of `Uᴴ U` is `L Lᴴ` for `L = Uᵀ`.
        let a = a.map(|view| view.transposed_if(triangle == Triangle::Upper));
        self.run_batch(is_square(a), &operands, count, &[a], &Cholesky { count, a, info })
    }

    pub fn potrs(&mut self, triangle: Triangle, a: Stack, b: Stack, count: usize) -> Result<()> {
        let operands = [matrices(input(A, a.view), a), matrices(output(B, b.view), b)];
        let l = if triangle == Triangle::Upper { a.adjoint() } else { a };
        self.run_batch(solves(a, b), &operands, count, &[b], &CholeskySolve { count, l, b })
    }

    pub fn getrf(&mut self, a: Stack, pivots: Arrays, info: Arrays, count: usize) -> Result<()> {
        let steps = a.view.rows.min(a.view.cols);
        let operands =
            [matrices(output(A, a.view), a), indices(Pivots, true, pivots, steps), indices(Info, true, info, 1)];
        self.run_batch(true, &operands, count, &[a], &Lu { count, a, pivots, info })
    }

    /// `factors` are as `getrf` left them, and conjugated to solve with the conjugate of the matrix or of its transpose.
    pub fn getrs(&mut self, transposed: bool, factors: Stack, pivots: Arrays, b: Stack, count: usize) -> Result<()> {
        let operands = with_factors(factors, pivots, b);
        self.run_batch(solves(factors, b), &operands, count, &[b], &LuSolve { count, factors, transposed, pivots, b })
    }

    pub fn getri(&mut self, factors: Stack, pivots: Arrays, b: Stack, count: usize) -> Result<()> {
        let (operands, agree) = (with_factors(factors, pivots, b), solves(factors, b) && is_square(b));
        self.run_batch(agree, &operands, count, &[b], &Inverse { count, factors, pivots, b })
    }

    pub fn geqrf(&mut self, a: Stack, tau: Arrays, count: usize) -> Result<()> {
        let operands = [matrices(output(A, a.view), a), self.tau(true, tau, a.view.rows.min(a.view.cols))];
        self.run_batch(true, &operands, count, &[a], &Qr { count, a, tau })
    }

    /// Multiplies `B` by `Q` or its transpose. `a` has a column for each reflector, and is conjugated for the conjugate.
    pub fn ormqr(&mut self, side: Side, transposed: bool, a: Stack, tau: Arrays, b: Stack, count: usize) -> Result<()> {
        let operands =
            [matrices(input(A, a.view), a), self.tau(false, tau, a.view.cols), matrices(output(B, b.view), b)];
        // `B Q` is the transpose of `Qᵀ Bᵀ`, and `Qᵀ` is the adjoint of the conjugate of `Q`.
        let (b, adjoint) = if side == Side::Right { (b.transposed(), !transposed) } else { (b, transposed) };
        let a = a.map(|view| view.conjugated_if(adjoint));
        let agree = a.view.rows == b.view.rows && a.view.cols <= a.view.rows;
        self.run_batch(agree, &operands, count, &[a, b], &MultiplyByQ { count, a, tau, adjoint, b })
    }

    /// The first `k` columns of `a` hold reflectors.
    pub fn orgqr(&mut self, a: Stack, k: usize, tau: Arrays, count: usize) -> Result<()> {
        let operands = [matrices(output(A, a.view), a), self.tau(false, tau, k)];
        let agree = k <= a.view.cols && a.view.cols <= a.view.rows;
        self.run_batch(agree, &operands, count, &[a], &FormQ { count, a, k, tau })
    }

    pub fn gels(&mut self, a: Stack, b: Stack, info: Arrays, count: usize) -> Result<()> {
        let operands = [matrices(output(A, a.view), a), matrices(output(B, b.view), b), indices(Info, true, info, 1)];
        let agree = a.view.rows == b.view.rows && a.view.cols <= a.view.rows;
        self.run_batch(agree, &operands, count, &[a, b], &LeastSquares { count, a, b, info })
    }

    /// The view of `a` has the triangle's structure.
    pub fn trsm_batched(&mut self, side: Side, alpha: Scalar, a: Stack, b: Stack, count: usize) -> Result<()> {
        let operands = [matrices(input(A, a.view), a), matrices(output(B, b.view), b)];
        let [t, x] = [a, b].map(|stack| stack.map(|view| view.transposed_if(side == Side::Right)));
        self.run_batch(
            solves(t, x) && a.view.storage == Storage::Dense,
            &operands,
            count,
            &[x],
            &Systems { count, alpha, t, x },
        )
    }

    fn tau(&self, written: bool, tau: Arrays, len: usize) -> Strided {
        (Given { name: Tau, region: Region::Slot(tau.first(len), self.precision.bytes()), written }, tau.stride)
    }

    /// Runs `problem` unless there is no member, or one of the `needed` matrices is empty.
    fn run_batch<const N: usize>(
        &mut self,
        shapes_agree: bool,
        operands: &[Strided; N],
        count: usize,
        needed: &[Stack],
        problem: &dyn Problem,
    ) -> Result<()> {
        // Every interface allows a size of 0 here.
        self.rules = Rules::Reference;
        let is_empty = count == 0 || needed.iter().any(|stack| stack.view.is_empty());
        let checked = self.check_members(shapes_agree, operands, count, is_empty)?;
        if needed.iter().any(|stack| i32::try_from(stack.view.rows).is_err()) {
            return Err(Error::InvalidDimension("a row's index might not fit in 32 bits".into()));
        }
        checked.map_or(Ok(()), |checked| self.run(checked, problem))
    }

    /// With nothing to do, no buffer is looked at.
    fn check_members<const N: usize>(
        &mut self,
        shapes_agree: bool,
        operands: &[Strided; N],
        count: usize,
        is_empty: bool,
    ) -> Result<Option<Checked>> {
        if is_empty {
            return self
                .check_against(shapes_agree, &operands.map(|(given, _)| given), |_| Some(usize::MAX))
                .map(|()| None);
        }
        if let Some((given, _)) = operands.iter().find(|&&(given, stride)| given.written && stride == 0 && count > 1) {
            return Err(Error::InvalidDimension(format!("the stride of {:?} is 0", given.name)));
        }
        self.check(shapes_agree, &operands.map(|(given, stride)| given.shifted(stride.saturating_mul(count - 1))))
            .map(Some)
    }
}

fn matrices(first: Given, stack: Stack) -> Strided {
    (first, stack.stride)
}

fn indices(name: Operand, written: bool, arrays: Arrays, len: usize) -> Strided {
    (Given { name, region: Region::Slot(arrays.first(len), INDEX_BYTES), written }, arrays.stride)
}

fn with_factors(factors: Stack, pivots: Arrays, b: Stack) -> [Strided; 3] {
    let pivots = indices(Pivots, false, pivots, factors.view.rows);
    [matrices(input(A, factors.view), factors), pivots, matrices(output(B, b.view), b)]
}

fn is_square(a: Stack) -> bool {
    a.view.rows == a.view.cols
}

fn solves(a: Stack, b: Stack) -> bool {
    is_square(a) && a.view.rows == b.view.rows
}
