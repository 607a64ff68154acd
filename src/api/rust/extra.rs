//! Routines beyond standard BLAS: the matrix copy, convolution and batches.

use opencl3::memory::Buffer;

use super::{Matrix, Slot, Vector};
use crate::blas::Call;
use crate::runtime::Stream;
use crate::types::{Batch, Convolution, Element, MemberList, Result, Scalar};

/// One call of [`axpy_batched`].
#[derive(Clone, Copy, Debug)]
pub struct AxpyMember<T> {
    /// Its alpha.
    pub alpha: T,
    /// What it adds to the offsets of `x` and `y`.
    pub offsets: [usize; 2],
}

/// One call of [`gemm_batched`].
#[derive(Clone, Copy, Debug)]
pub struct GemmMember<T> {
    /// Its alpha.
    pub alpha: T,
    /// Its beta.
    pub beta: T,
    /// What it adds to the offsets of `A`, `B` and `C`.
    pub offsets: [usize; 3],
}

impl<T: Element> MemberList for &[AxpyMember<T>] {
    fn count(&self) -> usize {
        self.len()
    }

    fn offset(&self, member: usize, operand: usize) -> usize {
        self[member].offsets.get(operand).copied().unwrap_or(0)
    }

    fn scalars(&self, member: usize) -> Option<[Scalar; 2]> {
        Some([self[member].alpha.widen(), Scalar::ONE])
    }
}

impl<T: Element> MemberList for &[GemmMember<T>] {
    fn count(&self) -> usize {
        self.len()
    }

    fn offset(&self, member: usize, operand: usize) -> usize {
        self[member].offsets[operand]
    }

    fn scalars(&self, member: usize) -> Option<[Scalar; 2]> {
        Some([self[member].alpha, self[member].beta].map(T::widen))
    }
}

/// The calls of [`gemm_strided_batched`].
#[derive(Clone, Copy, Debug)]
pub struct StridedBatch {
    /// How many there are.
    pub count: usize,
    /// The elements from one call's `A`, `B` and `C` to the next one's. Those of the inputs may be 0.
    pub strides: [usize; 3],
}

/// Computes `B = alpha A`. With a transposed view, or another layout, it transposes.
pub fn omatcopy<T: Element>(stream: &mut Stream, alpha: T, a: Matrix<T>, b: Matrix<T>) -> Result<()> {
    Call::of::<T>(stream, "omatcopy").omatcopy(alpha.widen(), a.view, b.view)
}

/// Unfolds an image into a row-major matrix of [`Convolution::filter_elements`] x [`Convolution::patches`].
///
/// In errors the image is `A` and the matrix `B`.
pub fn im2col<T: Element>(stream: &mut Stream, shape: Convolution, image: Slot<T>, columns: Slot<T>) -> Result<()> {
    Call::of::<T>(stream, "im2col").im2col(shape, image.view, columns.view)
}

/// Adds each element of `columns` to the pixel that [`im2col`] would have copied it from.
pub fn col2im<T: Element>(stream: &mut Stream, shape: Convolution, columns: Slot<T>, image: Slot<T>) -> Result<()> {
    Call::of::<T>(stream, "col2im").col2im(shape, columns.view, image.view)
}

/// Applies each filter to each image. Both come with their number.
///
/// Filters are stored as `[filter][channel][y][x]`, and results as `[image][filter][y][x]`. In errors
/// the images are `A`, the filters `B` and the results `C`.
pub fn convgemm<T: Element>(
    stream: &mut Stream,
    shape: Convolution,
    images: (Slot<T>, usize),
    filters: (Slot<T>, usize),
    results: Slot<T>,
) -> Result<()> {
    Call::of::<T>(stream, "convgemm").convgemm(
        shape,
        (images.0.view, images.1),
        (filters.0.view, filters.1),
        results.view,
    )
}

/// Does an [`axpy`](crate::axpy) for each member, all at once. Their outputs must not overlap.
pub fn axpy_batched<T: Element>(
    stream: &mut Stream,
    x: Vector<T>,
    y: Vector<T>,
    members: &[AxpyMember<T>],
) -> Result<()> {
    Call::of::<T>(stream, "axpy_batched").axpy_batched(&members, x.view, y.view)
}

/// Does a [`gemm`](crate::gemm) for each member, all at once. Their outputs must not overlap.
pub fn gemm_batched<T: Element>(
    stream: &mut Stream,
    a: Matrix<T>,
    b: Matrix<T>,
    c: Matrix<T>,
    members: &[GemmMember<T>],
) -> Result<()> {
    Call::of::<T>(stream, "gemm_batched").gemm_batched(
        Scalar::ONE,
        [a.view, b.view],
        Scalar::ONE,
        c.view,
        Batch::Listed(&members),
    )
}

/// Does a [`gemm`](crate::gemm) for each of some evenly spaced triples. Their outputs must not overlap.
pub fn gemm_strided_batched<T: Element>(
    stream: &mut Stream,
    alpha: T,
    a: Matrix<T>,
    b: Matrix<T>,
    beta: T,
    c: Matrix<T>,
    batch: StridedBatch,
) -> Result<()> {
    let batch = Batch::Strided { count: batch.count, strides: &batch.strides };
    Call::of::<T>(stream, "gemm_strided_batched").gemm_batched(
        alpha.widen(),
        [a.view, b.view],
        beta.widen(),
        c.view,
        batch,
    )
}

/// The bytes of scratch memory that [`gemm`](crate::gemm) uses for these operands; often none.
pub fn gemm_scratch_bytes<T: Element>(stream: &mut Stream, a: Matrix<T>, b: Matrix<T>, c: Matrix<T>) -> Result<usize> {
    Call::of::<T>(stream, "gemm_scratch_bytes").gemm_scratch_bytes(a.view, b.view, c.view)
}

/// A [`gemm`](crate::gemm) that works in `scratch`, which must hold [`gemm_scratch_bytes`].
///
/// It still takes a few counters from the context's pool where a kernel needs them, and uses the pool in place of a
/// buffer over host memory that does not start on 128 bytes.
pub fn gemm_with_scratch<T: Element>(
    stream: &mut Stream,
    alpha: T,
    a: Matrix<T>,
    b: Matrix<T>,
    beta: T,
    c: Matrix<T>,
    scratch: &Buffer<u8>,
) -> Result<()> {
    let scratch = Some(Slot::new(scratch, 0).view.buffer);
    Call::of::<T>(stream, "gemm_with_scratch").gemm_with_scratch(
        alpha.widen(),
        [a.view, b.view],
        beta.widen(),
        c.view,
        scratch,
    )
}
