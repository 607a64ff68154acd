//! LU, Cholesky and QR factors that own their memory.

use super::memory::Memory;
use super::{Matrix, MatrixMut, MatrixRef, Triangular};
use crate::lapack::{self, Transpose};
use crate::types::{Diagonal, Error, Result, Side, Solvable, Triangle};

/// 32-bit integers, in memory that is typed as another value of their size.
struct Indices(Memory<f32>);

impl Indices {
    fn zeros(like: &Matrix<impl Solvable>, count: usize) -> Result<Self> {
        Memory::zeros(like.queue(), &[count]).map(Self)
    }

    fn slot(&self) -> crate::Slot<'_, i32> {
        self.0.slot(0)
    }

    /// Waits for the device. They count from 1, and the result from 0.
    fn download(&self, count: usize) -> Result<Vec<Option<usize>>> {
        let values = self.0.read(self.0.matrix(crate::Layout::ColumnMajor, count, 1))?;
        Ok(values.into_iter().map(|value| (value.to_bits() as usize).checked_sub(1)).collect())
    }

    /// The error for the pivot that an `info` names, if it names one.
    fn check(&self, error: fn(usize) -> Error) -> Result<()> {
        self.download(1)?[0].map(error).map_or(Ok(()), Err)
    }
}

/// `A = P L U`, from [`Matrix::lu`].
pub struct Lu<T> {
    factors: Matrix<T>,
    pivots: Indices,
}

/// `A = L Lᴴ`, from [`Matrix::cholesky`].
pub struct Cholesky<T> {
    factor: Matrix<T>,
}

/// `A = Q R`, from [`Matrix::qr`].
pub struct Qr<T> {
    factors: Matrix<T>,
    tau: Memory<T>,
}

impl<T: Solvable> Matrix<T> {
    /// Factors a copy of the matrix as `P L U`, with partial pivoting, and waits for the outcome.
    ///
    /// ```
    /// # use ferroblas::owned::*;
    /// # let queue = Queue::open()?;
    /// let a = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [4.0, 4.0]])?;
    /// let mut b = Matrix::from_rows(&queue, &[[5.0], [12.0]])?;
    /// a.lu()?.solve(&mut b)?;
    /// assert_eq!(b.to_vec(Layout::RowMajor)?, [1.0, 2.0]);
    ///
    /// let singular = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [2.0, 4.0]])?;
    /// assert_eq!(singular.lu().err(), Some(ferroblas::Error::Singular(1)));
    /// # Ok::<(), ferroblas::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Singular`] if a pivot is zero.
    pub fn lu(&self) -> Result<Lu<T>> {
        let (factors, (m, n)) = (self.view().to_matrix()?, self.shape());
        let (pivots, info) = (Indices::zeros(self, m.min(n))?, Indices::zeros(self, 1)?);
        lapack::getrf(&mut self.queue().stream()?, factors.view().lend().into(), pivots.slot().into(), info.slot(), 1)?;
        info.check(Error::Singular)?;
        Ok(Lu { factors, pivots })
    }

    /// Factors the positive definite matrix that this triangle stands for as `L Lᴴ`, and waits for the outcome.
    ///
    /// ```
    /// # use ferroblas::owned::*;
    /// # let queue = Queue::open()?;
    /// let a = Matrix::<f32>::from_rows(&queue, &[[4.0, 2.0], [2.0, 5.0]])?;
    /// let mut b = Matrix::from_rows(&queue, &[[8.0], [12.0]])?;
    /// a.cholesky(Triangle::Lower)?.solve(&mut b)?;
    /// assert_eq!(b.to_vec(Layout::RowMajor)?, [1.0, 2.0]);
    /// # Ok::<(), ferroblas::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NotPositiveDefinite`] if a pivot is not positive.
    pub fn cholesky(&self, triangle: Triangle) -> Result<Cholesky<T>> {
        let factor = if triangle == Triangle::Lower { self.view() } else { self.adjoint() }.to_matrix()?;
        let info = Indices::zeros(self, 1)?;
        lapack::potrf(&mut self.queue().stream()?, Triangle::Lower, factor.view().lend().into(), info.slot(), 1)?;
        info.check(Error::NotPositiveDefinite)?;
        Ok(Cholesky { factor })
    }

    /// Factors a copy of the matrix as `Q R`.
    ///
    /// ```
    /// # use ferroblas::owned::*;
    /// # let queue = Queue::open()?;
    /// let a = Matrix::<f32>::from_rows(&queue, &[[3.0], [4.0]])?;
    /// let r = a.qr()?.r()?.to_vec(Layout::RowMajor)?;
    /// assert!((r[0] + 5.0).abs() < 1e-5);
    /// # Ok::<(), ferroblas::Error>(())
    /// ```
    pub fn qr(&self) -> Result<Qr<T>> {
        let (factors, (m, n)) = (self.view().to_matrix()?, self.shape());
        let tau = Memory::zeros(self.queue(), &[m.min(n)])?;
        lapack::geqrf(&mut self.queue().stream()?, factors.view().lend().into(), tau.slot(0).into(), 1)?;
        Ok(Qr { factors, tau })
    }

    /// The `X` that makes `‖A X - B‖` least, for a matrix that is no wider than it is tall. It waits for the outcome.
    ///
    /// ```
    /// # use ferroblas::owned::*;
    /// # let queue = Queue::open()?;
    /// let ones = Matrix::<f32>::from_rows(&queue, &[[1.0], [1.0], [1.0]])?;
    /// let values = Matrix::from_rows(&queue, &[[1.0], [2.0], [6.0]])?;
    /// let mean = ones.least_squares(&values)?.to_vec(Layout::RowMajor)?;
    /// assert!((mean[0] - 3.0).abs() < 1e-5);
    /// # Ok::<(), ferroblas::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Singular`] if `R` has a zero on its diagonal.
    pub fn least_squares<'a>(&self, b: impl Into<MatrixRef<'a, T>>) -> Result<Self> {
        let (a, b, info) = (self.view().to_matrix()?, b.into().to_matrix()?, Indices::zeros(self, 1)?);
        lapack::gels(&mut self.queue().stream()?, a.view().lend().into(), b.view().lend().into(), info.slot(), 1)?;
        info.check(Error::Singular)?;
        b.block(..self.shape().1, ..)?.to_matrix()
    }
}

impl<T: Solvable> Lu<T> {
    /// Solves `A X = B` for a square `A`. `X` overwrites `B`.
    pub fn solve<'a>(&self, b: impl Into<MatrixMut<'a, T>>) -> Result<()> {
        self.solve_with(Transpose::No, b)
    }

    /// The same with the transpose or the conjugate transpose of `A`.
    pub fn solve_with<'a>(&self, transpose: Transpose, b: impl Into<MatrixMut<'a, T>>) -> Result<()> {
        let (b, a) = (b.into(), self.factors.view().lend());
        lapack::getrs(&mut b.memory.stream()?, transpose, a.into(), self.pivots.slot().into(), b.lend().into(), 1)
    }

    /// `A⁻¹`. To solve a system, [`solve`](Self::solve) is faster and more accurate.
    pub fn inverse(&self) -> Result<Matrix<T>> {
        let (queue, (m, n), a) = (self.factors.queue(), self.factors.shape(), self.factors.view().lend());
        let inverse = Matrix::zeros(queue, m, n)?;
        lapack::getri(&mut queue.stream()?, a.into(), self.pivots.slot().into(), inverse.view().lend().into(), 1)?;
        Ok(inverse)
    }

    /// `U` on and above the diagonal, and `L` below it without its diagonal of ones.
    pub fn factors(&self) -> &Matrix<T> {
        &self.factors
    }

    /// The row that each row was exchanged with in turn, counting from 0.
    pub fn pivots(&self) -> Result<Vec<usize>> {
        let (m, n) = self.factors.shape();
        Ok(self.pivots.download(m.min(n))?.into_iter().flatten().collect())
    }
}

impl<T: Solvable> Cholesky<T> {
    /// Solves `A X = B`. `X` overwrites `B`.
    pub fn solve<'a>(&self, b: impl Into<MatrixMut<'a, T>>) -> Result<()> {
        let (b, l) = (b.into(), self.factor.view().lend());
        lapack::potrs(&mut b.memory.stream()?, Triangle::Lower, l.into(), b.lend().into(), 1)
    }

    /// The factor, as the triangular routines take it.
    pub fn l(&self) -> Triangular<'_, T> {
        self.factor.triangle(Triangle::Lower, Diagonal::NonUnit)
    }

    /// A matrix whose lower triangle is `L`. Its upper triangle is no part of the factor.
    pub fn factor(&self) -> &Matrix<T> {
        &self.factor
    }
}

impl<T: Solvable> Qr<T> {
    /// The columns that hold the reflectors.
    fn reflectors(&self) -> Result<MatrixRef<'_, T>> {
        let (m, n) = self.factors.shape();
        self.factors.block(.., ..m.min(n))
    }

    /// The first min(m, n) columns of `Q`, which are orthonormal.
    pub fn q(&self) -> Result<Matrix<T>> {
        let q = self.reflectors()?.to_matrix()?;
        lapack::orgqr(&mut q.queue().stream()?, q.view().lend().into(), q.shape().1, self.tau.slot(0).into(), 1)?;
        Ok(q)
    }

    /// The first min(m, n) rows of `R`, with zeros under the diagonal.
    pub fn r(&self) -> Result<Matrix<T>> {
        let (m, n) = self.factors.shape();
        let mut r = self.factors.block(..m.min(n), ..)?.to_matrix()?;
        // With no terms and a beta of 0, a rank update zeroes one triangle. This one starts just under the diagonal.
        let size = m.min(n).saturating_sub(1);
        let (nothing, below) = (self.factors.block(..size, ..0)?, r.block_mut(m.min(n) - size.., ..size)?);
        super::syrk(T::default(), nothing, T::default(), below.symmetric(Triangle::Lower))?;
        Ok(r)
    }

    /// Multiplies `B` by the whole m x m `Q`, or its transpose or conjugate transpose, on the given side.
    pub fn apply_q<'a>(&self, side: Side, transpose: Transpose, b: impl Into<MatrixMut<'a, T>>) -> Result<()> {
        let (b, a) = (b.into(), self.reflectors()?.lend());
        lapack::ormqr(&mut b.memory.stream()?, side, transpose, a.into(), self.tau.slot(0).into(), b.lend().into(), 1)
    }
}
