//! Vector routines.

use super::{Slot, Vector};
use crate::blas::Call;
use crate::plan::Reduction;
use crate::runtime::Stream;
use crate::types::{Element, Real, Result};

/// Exchanges `x` and `y`.
pub fn swap<T: Element>(stream: &mut Stream, x: Vector<T>, y: Vector<T>) -> Result<()> {
    Call::of::<T>(stream, "swap").swap(x.view, y.view)
}

/// Computes `x = alpha x`. An `alpha` of 0 multiplies too, so it keeps a NaN.
pub fn scal<T: Element>(stream: &mut Stream, alpha: T, x: Vector<T>) -> Result<()> {
    Call::of::<T>(stream, "scal").scal(alpha.widen(), x.view)
}

/// Computes `y = x`.
pub fn copy<T: Element>(stream: &mut Stream, x: Vector<T>, y: Vector<T>) -> Result<()> {
    Call::of::<T>(stream, "copy").copy(x.view, y.view)
}

/// Computes `y = alpha x + y`.
pub fn axpy<T: Element>(stream: &mut Stream, alpha: T, x: Vector<T>, y: Vector<T>) -> Result<()> {
    Call::of::<T>(stream, "axpy").axpy(alpha.widen(), x.view, y.view)
}

/// Computes `z = alpha x y + beta z`, element by element.
pub fn had<T: Element>(stream: &mut Stream, alpha: T, x: Vector<T>, y: Vector<T>, beta: T, z: Vector<T>) -> Result<()> {
    Call::of::<T>(stream, "had").had(alpha.widen(), x.view, y.view, beta.widen(), z.view)
}

/// Stores the sum of `x[i] y[i]`. Pass [`Vector::conjugated`] `x` for DOTC.
#[doc(alias("dotu", "dotc"))]
pub fn dot<T: Element>(stream: &mut Stream, x: Vector<T>, y: Vector<T>, result: Slot<T>) -> Result<()> {
    Call::of::<T>(stream, "dot").dot(x.view, y.view, result.view)
}

/// Stores the Euclidean norm, without overflow or underflow on the way.
pub fn nrm2<T: Element>(stream: &mut Stream, x: Vector<T>, result: Slot<T::Part>) -> Result<()> {
    Call::of::<T>(stream, "nrm2").reduce(Reduction::Nrm2, x.view, result.view)
}

/// Stores the sum of `|re| + |im|`.
pub fn asum<T: Element>(stream: &mut Stream, x: Vector<T>, result: Slot<T::Part>) -> Result<()> {
    Call::of::<T>(stream, "asum").reduce(Reduction::Asum, x.view, result.view)
}

/// Stores the sum of the elements.
pub fn sum<T: Element>(stream: &mut Stream, x: Vector<T>, result: Slot<T>) -> Result<()> {
    Call::of::<T>(stream, "sum").reduce(Reduction::Sum, x.view, result.view)
}

/// Stores the index, from 0, of the first element with the largest `|re| + |im|`. NaNs are passed over.
pub fn amax<T: Element>(stream: &mut Stream, x: Vector<T>, result: Slot<u32>) -> Result<()> {
    Call::of::<T>(stream, "amax").reduce(Reduction::Amax, x.view, result.view)
}

/// As [`amax`], for the smallest.
pub fn amin<T: Element>(stream: &mut Stream, x: Vector<T>, result: Slot<u32>) -> Result<()> {
    Call::of::<T>(stream, "amin").reduce(Reduction::Amin, x.view, result.view)
}

/// As [`amax`], but real elements keep their sign.
pub fn max<T: Element>(stream: &mut Stream, x: Vector<T>, result: Slot<u32>) -> Result<()> {
    Call::of::<T>(stream, "max").reduce(Reduction::Max, x.view, result.view)
}

/// As [`amin`], but real elements keep their sign.
pub fn min<T: Element>(stream: &mut Stream, x: Vector<T>, result: Slot<u32>) -> Result<()> {
    Call::of::<T>(stream, "min").reduce(Reduction::Min, x.view, result.view)
}

/// Rotates each pair to `(cos x + sin y, cos y - sin x)`.
pub fn rot<T: Element>(stream: &mut Stream, x: Vector<T>, y: Vector<T>, cos: T::Part, sin: T::Part) -> Result<()> {
    Call::of::<T>(stream, "rot").rot(x.view, y.view, cos.widen(), sin.widen())
}

/// Makes the rotation that takes `(a, b)` to `(r, 0)`.
///
/// Leaves `r` in `a`, and in `b` the number from which reference BLAS recovers `cos` and `sin`.
pub fn rotg<T: Real>(stream: &mut Stream, a: Slot<T>, b: Slot<T>, cos: Slot<T>, sin: Slot<T>) -> Result<()> {
    Call::of::<T>(stream, "rotg").rotg([a, b, cos, sin].map(|slot| slot.view))
}

/// Applies the modified rotation whose five parameters [`rotmg`] has made.
pub fn rotm<T: Real>(stream: &mut Stream, x: Vector<T>, y: Vector<T>, parameters: Slot<T>) -> Result<()> {
    Call::of::<T>(stream, "rotm").rotm(x.view, y.view, parameters.view)
}

/// Makes the modified rotation that zeroes the second part of `(√d1 x1, √d2 y1)`, and updates
/// `d1`, `d2` and `x1`. The five parameters are a flag, `h11`, `h21`, `h12` and `h22`.
pub fn rotmg<T: Real>(
    stream: &mut Stream,
    d1: Slot<T>,
    d2: Slot<T>,
    x1: Slot<T>,
    y1: Slot<T>,
    parameters: Slot<T>,
) -> Result<()> {
    Call::of::<T>(stream, "rotmg").rotmg([d1, d2, x1, y1, parameters].map(|slot| slot.view))
}
