//! Many small calls at once.

use super::access::index_within;
use super::{Batch, BatchRef, MatrixMut, MatrixRef};
use crate::StridedBatch;
use crate::types::{Element, Error, Result};

/// One call of [`axpy_batched`].
#[derive(Clone, Copy, Debug)]
pub struct AxpyMember<T> {
    /// Its alpha.
    pub alpha: T,
    /// The column of `X` that it reads.
    pub x: usize,
    /// The column of `Y` that it adds to.
    pub y: usize,
}

/// One call of [`gemm_batched`].
#[derive(Clone, Copy, Debug)]
pub struct GemmMember<T> {
    /// Its alpha.
    pub alpha: T,
    /// The index of its `A`.
    pub a: usize,
    /// The index of its `B`.
    pub b: usize,
    /// Its beta.
    pub beta: T,
    /// The index of its `C`.
    pub c: usize,
}

/// Computes `C[i] = alpha A[i] B[i] + beta C[i]` for each member of three batches of one length.
///
/// Pass `a.view().repeated(count)` to use one matrix for every member.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Batch::<f32>::from_slice(&queue, Layout::RowMajor, 2, 1, 2, &[1.0, 2.0, 3.0, 4.0])?;
/// let mut c = Batch::zeros(&queue, 2, 1, 1)?;
/// gemm_strided_batched(1.0, &a, a.transposed(), 0.0, &mut c)?;
/// assert_eq!(c.to_vec(Layout::RowMajor)?, [5.0, 25.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn gemm_strided_batched<'a, T: Element>(
    alpha: T,
    a: impl Into<BatchRef<'a, T>>,
    b: impl Into<BatchRef<'a, T>>,
    beta: T,
    c: &mut Batch<T>,
) -> Result<()> {
    let (a, b, c) = (a.into(), b.into(), c.view());
    if [a.count, b.count] != [c.count; 2] {
        let why = format!("the batches differ in length: A has {}, B has {}, C has {}", a.count, b.count, c.count);
        return Err(Error::InvalidDimension(why));
    }
    if c.count == 0 {
        return Ok(());
    }
    let batch = StridedBatch { count: c.count, strides: [a.stride, b.stride, c.stride] };
    let [a, b, c] = [a.first, b.first, c.first];
    crate::gemm_strided_batched(&mut c.memory.stream()?, alpha, a.lend(), b.lend(), beta, c.lend(), batch)
}

/// Computes `C[c] = alpha A[a] B[b] + beta C[c]` for each of a list of calls, all at once. No two may have the same
/// `c`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Batch::<f32>::from_slice(&queue, Layout::RowMajor, 2, 1, 2, &[1.0, 2.0, 3.0, 4.0])?;
/// let mut c = Batch::zeros(&queue, 2, 1, 1)?;
/// let members = [
///     GemmMember { alpha: 1.0, a: 0, b: 1, beta: 0.0, c: 1 },
///     GemmMember { alpha: 2.0, a: 0, b: 0, beta: 0.0, c: 0 },
/// ];
/// gemm_batched(&a, a.transposed(), &mut c, &members)?;
/// assert_eq!(c.to_vec(Layout::RowMajor)?, [10.0, 11.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn gemm_batched<'a, T: Element>(
    a: impl Into<BatchRef<'a, T>>,
    b: impl Into<BatchRef<'a, T>>,
    c: &mut Batch<T>,
    members: &[GemmMember<T>],
) -> Result<()> {
    let (a, b, c) = (a.into(), b.into(), c.view());
    let placed = |member: &GemmMember<T>| {
        let offsets = [a.offset_of(member.a)?, b.offset_of(member.b)?, c.offset_of(member.c)?];
        Ok(crate::GemmMember { alpha: member.alpha, beta: member.beta, offsets })
    };
    let placed: Vec<_> = members.iter().map(placed).collect::<Result<_>>()?;
    require_distinct(members.iter().map(|member| member.c).collect())?;
    if placed.is_empty() {
        return Ok(());
    }
    crate::gemm_batched(&mut c.first.memory.stream()?, a.first.lend(), b.first.lend(), c.first.lend(), &placed)
}

/// Computes `Y[.., y] = alpha X[.., x] + Y[.., y]` for each of a list of calls, all at once. No two may have the same
/// `y`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [3.0, 4.0]])?;
/// let mut y = Matrix::zeros(&queue, 2, 2)?;
/// let members = [AxpyMember { alpha: 1.0, x: 0, y: 1 }, AxpyMember { alpha: -1.0, x: 1, y: 0 }];
/// axpy_batched(&x, &mut y, &members)?;
/// assert_eq!(y.to_vec(Layout::RowMajor)?, [-2.0, 1.0, -4.0, 3.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn axpy_batched<'a, T: Element>(
    x: impl Into<MatrixRef<'a, T>>,
    y: impl Into<MatrixMut<'a, T>>,
    members: &[AxpyMember<T>],
) -> Result<()> {
    let (x, y) = (x.into(), MatrixRef::from(y.into()));
    let offset = |of: MatrixRef<T>, column| Ok(index_within(column, of.view.cols, "columns")? * of.view.steps().1);
    let placed = |member: &AxpyMember<T>| {
        Ok(crate::AxpyMember { alpha: member.alpha, offsets: [offset(x, member.x)?, offset(y, member.y)?] })
    };
    let placed: Vec<_> = members.iter().map(placed).collect::<Result<_>>()?;
    require_distinct(members.iter().map(|member| member.y).collect())?;
    if placed.is_empty() {
        return Ok(());
    }
    crate::axpy_batched(&mut y.memory.stream()?, x.column(0)?.lend(), y.column(0)?.lend(), &placed)
}

/// The calls of a batch run at the same time, so two with one output would race.
fn require_distinct(mut outputs: Vec<usize>) -> Result<()> {
    outputs.sort_unstable();
    match outputs.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(Error::InvalidValue(format!("two members of the batch have the output {}", pair[0]))),
        None => Ok(()),
    }
}
