//! LU, Cholesky and QR on your own buffers, with LAPACK's names and storage.
//!
//! Every routine is a strided batch of `count` members, and one matrix is a batch of 1. Nothing waits for the device:
//! pivots and `info` stay in buffers. Both count from 1, and an `info` of 0 means success. An input's stride may be 0,
//! and a size of 0 is nothing to do. [`owned`](crate::owned) has the same with errors in place of `info`.

use super::{Matrix, Slot, Triangular};
use crate::blas::Call;
use crate::runtime::Stream;
use crate::types::{Arrays, Result, Side, Solvable, Stack, Triangle};

/// An operand for each member of a batch. A [`Matrix`], [`Triangular`] or [`Slot`] converts to one with a stride of 0.
#[derive(Clone, Copy, Debug)]
pub struct Strided<V> {
    /// The first member's.
    pub first: V,
    /// The elements from each member's to the next one's.
    pub stride: usize,
}

impl<V> From<V> for Strided<V> {
    fn from(first: V) -> Self {
        Self { first, stride: 0 }
    }
}

impl<T> Strided<Matrix<'_, T>> {
    fn stack(&self) -> Stack {
        Stack { view: self.first.view, stride: self.stride }
    }
}

impl<T> Strided<Slot<'_, T>> {
    fn arrays(&self) -> Arrays {
        Arrays { buffer: self.first.view.buffer, offset: self.first.view.offset, stride: self.stride }
    }
}

/// `info` has one value for each member, side by side.
fn each_member(info: Slot<i32>) -> Arrays {
    Strided { first: info, stride: 1 }.arrays()
}

/// The form in which a routine takes the matrix that some factors stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transpose {
    /// The matrix itself.
    No,
    /// Its transpose.
    Yes,
    /// Its conjugate transpose.
    Conjugate,
}

impl Transpose {
    /// Whether it transposes, and the factors conjugated if it conjugates.
    fn applied_to(self, factors: Stack) -> (bool, Stack) {
        (self != Self::No, factors.map(|view| view.conjugated_if(self == Self::Conjugate)))
    }
}

/// Factors a positive definite `A` as `L Lᴴ` or `Uᴴ U`, in the given triangle. The other is not touched.
///
/// `info` gets the order of the first leading minor that is not positive.
pub fn potrf<T: Solvable>(
    stream: &mut Stream,
    triangle: Triangle,
    a: Strided<Matrix<T>>,
    info: Slot<i32>,
    count: usize,
) -> Result<()> {
    Call::of::<T>(stream, "potrf").potrf(triangle, a.stack(), each_member(info), count)
}

/// Solves `A X = B` from the factor that [`potrf`] left in `a`. `X` overwrites `B`.
pub fn potrs<T: Solvable>(
    stream: &mut Stream,
    triangle: Triangle,
    a: Strided<Matrix<T>>,
    b: Strided<Matrix<T>>,
    count: usize,
) -> Result<()> {
    Call::of::<T>(stream, "potrs").potrs(triangle, a.stack(), b.stack(), count)
}

/// Factors an m x n `A` as `P L U` with partial pivoting. Row `i` was exchanged with row `pivots[i]`, for min(m, n) rows.
///
/// `info` gets the first zero pivot, past which the factorisation goes on.
pub fn getrf<T: Solvable>(
    stream: &mut Stream,
    a: Strided<Matrix<T>>,
    pivots: Strided<Slot<i32>>,
    info: Slot<i32>,
    count: usize,
) -> Result<()> {
    Call::of::<T>(stream, "getrf").getrf(a.stack(), pivots.arrays(), each_member(info), count)
}

/// Solves `A X = B`, `Aᵀ X = B` or `Aᴴ X = B` from the factors that [`getrf`] left in `a`. `X` overwrites `B`.
///
/// A pivot that names no row counts as no exchange.
pub fn getrs<T: Solvable>(
    stream: &mut Stream,
    transpose: Transpose,
    a: Strided<Matrix<T>>,
    pivots: Strided<Slot<i32>>,
    b: Strided<Matrix<T>>,
    count: usize,
) -> Result<()> {
    let (transposed, a) = transpose.applied_to(a.stack());
    Call::of::<T>(stream, "getrs").getrs(transposed, a, pivots.arrays(), b.stack(), count)
}

/// Computes `B = A⁻¹` from the factors that [`getrf`] left in `a`.
pub fn getri<T: Solvable>(
    stream: &mut Stream,
    a: Strided<Matrix<T>>,
    pivots: Strided<Slot<i32>>,
    b: Strided<Matrix<T>>,
    count: usize,
) -> Result<()> {
    Call::of::<T>(stream, "getri").getri(a.stack(), pivots.arrays(), b.stack(), count)
}

/// Factors an m x n `A` as `Q R`. `R` takes the upper triangle, and `Q` is min(m, n) reflectors under it and in `tau`.
pub fn geqrf<T: Solvable>(
    stream: &mut Stream,
    a: Strided<Matrix<T>>,
    tau: Strided<Slot<T>>,
    count: usize,
) -> Result<()> {
    Call::of::<T>(stream, "geqrf").geqrf(a.stack(), tau.arrays(), count)
}

/// Multiplies `B` by a form of `Q` on the given side. `a` has a column for each of the reflectors that [`geqrf`] left.
///
/// In complex precisions LAPACK calls this `unmqr`.
pub fn ormqr<T: Solvable>(
    stream: &mut Stream,
    side: Side,
    transpose: Transpose,
    a: Strided<Matrix<T>>,
    tau: Strided<Slot<T>>,
    b: Strided<Matrix<T>>,
    count: usize,
) -> Result<()> {
    let (transposed, a) = transpose.applied_to(a.stack());
    Call::of::<T>(stream, "ormqr").ormqr(side, transposed, a, tau.arrays(), b.stack(), count)
}

/// Overwrites an m x n `A` with the first n columns of `Q`, from the `k` reflectors that [`geqrf`] left in it.
///
/// It needs m ≥ n ≥ k. In complex precisions LAPACK calls this `ungqr`.
pub fn orgqr<T: Solvable>(
    stream: &mut Stream,
    a: Strided<Matrix<T>>,
    k: usize,
    tau: Strided<Slot<T>>,
    count: usize,
) -> Result<()> {
    Call::of::<T>(stream, "orgqr").orgqr(a.stack(), k, tau.arrays(), count)
}

/// Finds the `X` that makes `‖A X - B‖` least, for an m x n `A` with m ≥ n. `X` overwrites the first n rows of `B`.
///
/// `A` is left as [`geqrf`] leaves it, and `info` gets the first zero on the diagonal of `R`.
pub fn gels<T: Solvable>(
    stream: &mut Stream,
    a: Strided<Matrix<T>>,
    b: Strided<Matrix<T>>,
    info: Slot<i32>,
    count: usize,
) -> Result<()> {
    Call::of::<T>(stream, "gels").gels(a.stack(), b.stack(), each_member(info), count)
}

/// Does a [`trsm`](crate::trsm) for each member.
pub fn trsm<T: Solvable>(
    stream: &mut Stream,
    side: Side,
    alpha: T,
    a: Strided<Triangular<T>>,
    b: Strided<Matrix<T>>,
    count: usize,
) -> Result<()> {
    let a = Stack { view: a.first.view, stride: a.stride };
    Call::of::<T>(stream, "trsm").trsm_batched(side, alpha.widen(), a, b.stack(), count)
}
