//! Routines that work on vectors element by element.

use super::{VectorMut, VectorRef};
use crate::types::{Element, Result};

/// Exchanges `x` and `y`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let mut a = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [3.0, 4.0]])?;
/// let [top, bottom] = a.view_mut().split_at_row(1)?;
/// swap(top.row(0)?, bottom.row(0)?)?;
/// assert_eq!(a.to_vec(Layout::RowMajor)?, [3.0, 4.0, 1.0, 2.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn swap<'a, T: Element>(x: impl Into<VectorMut<'a, T>>, y: impl Into<VectorMut<'a, T>>) -> Result<()> {
    let y = y.into();
    crate::swap(&mut y.memory.stream()?, x.into().lend(), y.lend())
}

/// Computes `x = alpha x`. An `alpha` of 0 multiplies too, so it keeps a NaN.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let mut x = Vector::<f32>::from_slice(&queue, &[1.0, 2.0])?;
/// scal(3.0, &mut x)?;
/// assert_eq!(x.to_vec()?, [3.0, 6.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn scal<'a, T: Element>(alpha: T, x: impl Into<VectorMut<'a, T>>) -> Result<()> {
    let x = x.into();
    crate::scal(&mut x.memory.stream()?, alpha, x.lend())
}

/// Computes `y = x`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let a = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [3.0, 4.0]])?;
/// let mut y = Vector::zeros(&queue, 2)?;
/// copy(a.column(1)?, &mut y)?;
/// assert_eq!(y.to_vec()?, [2.0, 4.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn copy<'a, T: Element>(x: impl Into<VectorRef<'a, T>>, y: impl Into<VectorMut<'a, T>>) -> Result<()> {
    let y = y.into();
    crate::copy(&mut y.memory.stream()?, x.into().lend(), y.lend())
}

/// Computes `y = alpha x + y`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[1.0, 2.0])?;
/// let mut y = Vector::<f32>::from_slice(&queue, &[3.0, 4.0])?;
/// axpy(2.0, &x, &mut y)?;
/// assert_eq!(y.to_vec()?, [5.0, 8.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn axpy<'a, T: Element>(alpha: T, x: impl Into<VectorRef<'a, T>>, y: impl Into<VectorMut<'a, T>>) -> Result<()> {
    let y = y.into();
    crate::axpy(&mut y.memory.stream()?, alpha, x.into().lend(), y.lend())
}

/// Computes `z[i] = alpha x[i] y[i] + beta z[i]`, the Hadamard product.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[1.0, 2.0])?;
/// let y = Vector::<f32>::from_slice(&queue, &[3.0, 4.0])?;
/// let mut z = Vector::zeros(&queue, 2)?;
/// had(1.0, &x, &y, 0.0, &mut z)?;
/// assert_eq!(z.to_vec()?, [3.0, 8.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn had<'a, T: Element>(
    alpha: T,
    x: impl Into<VectorRef<'a, T>>,
    y: impl Into<VectorRef<'a, T>>,
    beta: T,
    z: impl Into<VectorMut<'a, T>>,
) -> Result<()> {
    let z = z.into();
    crate::had(&mut z.memory.stream()?, alpha, x.into().lend(), y.into().lend(), beta, z.lend())
}
