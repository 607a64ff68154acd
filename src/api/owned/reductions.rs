//! Routines that reduce a vector to a number. Each waits for the device.

use super::VectorRef;
use super::memory::Memory;
use crate::types::{Element, Result};
use crate::{Slot, Stream};

/// Returns `Σ x[i] y[i]`. Pass `x.conjugated()` for `Σ conj(x[i]) y[i]`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[1.0, 2.0])?;
/// let y = Vector::<f32>::from_slice(&queue, &[3.0, 4.0])?;
/// assert_eq!(dot(&x, &y)?, 11.0);
/// # Ok::<(), ferroblas::Error>(())
/// ```
#[doc(alias("dotu", "dotc"))]
pub fn dot<'a, T: Element>(x: impl Into<VectorRef<'a, T>>, y: impl Into<VectorRef<'a, T>>) -> Result<T> {
    reduce(x.into(), |stream, x, result| crate::dot(stream, x, y.into().lend(), result))
}

/// Returns `√(Σ |x[i]|²)`, the Euclidean norm, without overflow or underflow on the way.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[3e30, 4e30])?;
/// assert!((nrm2(&x)? / 5e30 - 1.0).abs() < 1e-6);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn nrm2<'a, T: Element>(x: impl Into<VectorRef<'a, T>>) -> Result<T::Part> {
    reduce(x.into(), crate::nrm2)
}

/// Returns `Σ |re x[i]| + |im x[i]|`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[2.0, -5.0, 1.0, 3.0])?;
/// assert_eq!(asum(&x)?, 11.0);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn asum<'a, T: Element>(x: impl Into<VectorRef<'a, T>>) -> Result<T::Part> {
    reduce(x.into(), crate::asum)
}

/// Returns `Σ x[i]`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[2.0, -5.0, 1.0, 3.0])?;
/// assert_eq!(sum(&x)?, 1.0);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn sum<'a, T: Element>(x: impl Into<VectorRef<'a, T>>) -> Result<T> {
    reduce(x.into(), crate::sum)
}

/// Returns the first `i` with the largest `|re x[i]| + |im x[i]|`, or `None` if `x` is empty. NaNs are passed over.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[2.0, -5.0, 1.0, 3.0])?;
/// assert_eq!(amax(&x)?, Some(1));
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn amax<'a, T: Element>(x: impl Into<VectorRef<'a, T>>) -> Result<Option<usize>> {
    search(x.into(), crate::amax)
}

/// Returns the first `i` with the smallest `|re x[i]| + |im x[i]|`, as [`amax`] does for the largest.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[2.0, -5.0, 1.0, 3.0])?;
/// assert_eq!(amin(&x)?, Some(2));
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn amin<'a, T: Element>(x: impl Into<VectorRef<'a, T>>) -> Result<Option<usize>> {
    search(x.into(), crate::amin)
}

/// Returns the first `i` with the largest `x[i]`. It ranks complex elements as [`amax`] does.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[2.0, -5.0, 1.0, 3.0])?;
/// assert_eq!(max(&x)?, Some(3));
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn max<'a, T: Element>(x: impl Into<VectorRef<'a, T>>) -> Result<Option<usize>> {
    search(x.into(), crate::max)
}

/// Returns the first `i` with the smallest `x[i]`. It ranks complex elements as [`amin`] does.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let x = Vector::<f32>::from_slice(&queue, &[2.0, -5.0, 1.0, 3.0])?;
/// assert_eq!(min(&x)?, Some(1));
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn min<'a, T: Element>(x: impl Into<VectorRef<'a, T>>) -> Result<Option<usize>> {
    search(x.into(), crate::min)
}

/// Runs a routine that stores an `R`, and downloads that as an `S`, which has the same size.
fn reduce<T: Element, R, S: Element>(
    x: VectorRef<T>,
    routine: impl FnOnce(&mut Stream, crate::Vector<T>, Slot<R>) -> Result<()>,
) -> Result<S> {
    let result = Memory::of_values(x.queue(), [S::default()])?;
    routine(&mut result.stream()?, x.lend(), result.slot(0))?;
    result.values().map(|[value]| value)
}

fn search<T: Element>(
    x: VectorRef<T>,
    routine: impl FnOnce(&mut Stream, crate::Vector<T>, Slot<u32>) -> Result<()>,
) -> Result<Option<usize>> {
    // Memory holds elements, so the index travels as the bits of one.
    let index = reduce(x, routine).map(f32::to_bits)?;
    Ok((!x.is_empty()).then_some(index as usize))
}
