//! Plane rotations.

use super::memory::Memory;
use super::{Queue, VectorMut};
use crate::types::{Element, Real, Result};

/// What [`rotg`] makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Givens<T> {
    /// The length of `(a, b)`, with the sign of the larger.
    pub r: T,
    /// The cosine, for [`rot`].
    pub cos: T,
    /// The sine, for [`rot`].
    pub sin: T,
}

/// What [`rotmg`] makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ModifiedGivens<T> {
    /// The new weight of the first part.
    pub d1: T,
    /// The new weight of the second part.
    pub d2: T,
    /// The new first part.
    pub x1: T,
    /// For [`rotm`]: a flag, `h11`, `h21`, `h12` and `h22`. As in reference BLAS, the flag may imply some of them.
    pub parameters: [T; 5],
}

/// Computes `(x, y) = (cos x + sin y, cos y - sin x)`.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let mut x = Vector::<f32>::from_slice(&queue, &[1.0, 2.0])?;
/// let mut y = Vector::<f32>::from_slice(&queue, &[3.0, 4.0])?;
/// rot(&mut x, &mut y, 0.0, 1.0)?;
/// assert_eq!(x.to_vec()?, [3.0, 4.0]);
/// assert_eq!(y.to_vec()?, [-1.0, -2.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn rot<'a, T: Element>(
    x: impl Into<VectorMut<'a, T>>,
    y: impl Into<VectorMut<'a, T>>,
    cos: T::Part,
    sin: T::Part,
) -> Result<()> {
    let y = y.into();
    crate::rot(&mut y.memory.stream()?, x.into().lend(), y.lend(), cos, sin)
}

/// Returns the rotation with `cos a + sin b = r` and `cos b - sin a = 0`. It waits for the device.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let Givens { r, cos, sin } = rotg(&queue, 3.0_f32, 4.0)?;
/// assert!((r - 5.0).abs() + (cos - 0.6).abs() + (sin - 0.8).abs() < 1e-5);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn rotg<T: Real>(queue: &Queue, a: T, b: T) -> Result<Givens<T>> {
    let memory = Memory::of_values(queue, [a, b, T::default(), T::default()])?;
    let [a, b, cos, sin] = std::array::from_fn(|index| memory.slot::<T>(index));
    crate::rotg(&mut queue.stream()?, a, b, cos, sin)?;
    memory.values().map(|[r, _, cos, sin]| Givens { r, cos, sin })
}

/// Computes `(x, y) = (h11 x + h12 y, h21 x + h22 y)`, with the parameters that [`rotmg`] makes.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let mut x = Vector::<f32>::from_slice(&queue, &[1.0, 2.0])?;
/// let mut y = Vector::<f32>::from_slice(&queue, &[3.0, 4.0])?;
/// rotm(&mut x, &mut y, [-1.0, 1.0, 0.0, 2.0, 3.0])?;
/// assert_eq!(x.to_vec()?, [7.0, 10.0]);
/// assert_eq!(y.to_vec()?, [9.0, 12.0]);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn rotm<'a, T: Real>(
    x: impl Into<VectorMut<'a, T>>,
    y: impl Into<VectorMut<'a, T>>,
    parameters: [T; 5],
) -> Result<()> {
    let y = y.into();
    let parameters = Memory::of_values(y.queue(), parameters)?;
    crate::rotm(&mut y.memory.stream()?, x.into().lend(), y.lend(), parameters.slot(0))
}

/// Returns the modified rotation `H` that zeroes the second part of `(√d1 x1, √d2 y1)`: `h21 x1 + h22 y1 = 0`. It
/// waits for the device.
///
/// ```
/// # use ferroblas::owned::*;
/// # let queue = Queue::open()?;
/// let mut x = Vector::<f32>::from_slice(&queue, &[2.0])?;
/// let mut y = Vector::<f32>::from_slice(&queue, &[1.0])?;
/// let rotation = rotmg(&queue, 1.0, 1.0, 2.0, 1.0)?;
/// rotm(&mut x, &mut y, rotation.parameters)?;
/// assert!((x.to_vec()?[0] - rotation.x1).abs() + y.to_vec()?[0].abs() < 1e-5);
/// # Ok::<(), ferroblas::Error>(())
/// ```
pub fn rotmg<T: Real>(queue: &Queue, d1: T, d2: T, x1: T, y1: T) -> Result<ModifiedGivens<T>> {
    let zero = T::default();
    let memory = Memory::of_values(queue, [d1, d2, x1, y1, zero, zero, zero, zero, zero])?;
    let [d1, d2, x1, y1, parameters] = std::array::from_fn(|index| memory.slot::<T>(index));
    crate::rotmg(&mut queue.stream()?, d1, d2, x1, y1, parameters)?;
    memory.values::<9>().map(|[d1, d2, x1, _, parameters @ ..]| ModifiedGivens { d1, d2, x1, parameters })
}
