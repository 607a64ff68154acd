//! The batched routines.

use super::operands::{array, gemm_operands, vector};
use super::*;
use crate::types::{Batch, MemberList, Scalar, VectorView};

/// Callers pass arrays of `std::complex` too, which are less aligned than OpenCL's vectors.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Unaligned<T: Copy>(T);

/// A listed batch in the caller's own arrays.
struct Arrays<'a, T: Copy> {
    scalars: [&'a [Unaligned<T>]; 2],
    offsets: [&'a [usize]; 3],
    /// For each operand, how far its lowest element lies before the one that an offset names.
    lead: [usize; 3],
}

impl<T: CScalar> Arrays<'_, T> {
    /// # Safety
    /// Each pointer is null or points to `count` values that outlive the result.
    unsafe fn new(count: usize, [alphas, betas]: [*const T; 2], [a, b, c]: [*const usize; 3]) -> Result<Self> {
        // SAFETY: by this function's contract; the wrapper has the size of `T` and needs no alignment.
        unsafe {
            let scalars = [array(alphas.cast(), count)?, array(betas.cast(), count)?];
            Ok(Self { scalars, offsets: [array(a, count)?, array(b, count)?, array(c, count)?], lead: [0; 3] })
        }
    }

    /// The vector that an operand's offsets are added to. With a negative increment they name its highest element.
    fn vector(&mut self, operand: usize, len: usize, buffer: ClMem, increment: usize) -> VectorView {
        let view = VectorView { offset: 0, ..vector(len, buffer, 0, increment) };
        self.lead[operand] = view.first();
        view
    }
}

impl<T: CScalar> MemberList for Arrays<'_, T> {
    fn count(&self) -> usize {
        self.offsets[0].len()
    }

    /// One that would start before its buffer fits none.
    fn offset(&self, member: usize, operand: usize) -> usize {
        self.offsets[operand][member].checked_sub(self.lead[operand]).unwrap_or(usize::MAX)
    }

    fn scalars(&self, member: usize) -> Option<[Scalar; 2]> {
        Some(self.scalars.map(|values| { values[member].0 }.scalar()))
    }
}

export! {
    /// An AXPY for each entry of the host arrays, which may be reused on return.
    [
        CLBlastSaxpyBatched: f32, CLBlastDaxpyBatched: f64, CLBlastCaxpyBatched: ClFloat2,
        CLBlastZaxpyBatched: ClDouble2, CLBlastHaxpyBatched: ClHalf,
    ]
    (
        n: usize, alphas: Scalars, x_buffer: ClMem, x_offsets: Offsets, x_inc: usize, y_buffer: ClMem,
        y_offsets: Offsets, y_inc: usize, batch_count: usize,
    )
    |call| {
        // SAFETY: by this module's contract, each array holds `batch_count` values.
        let mut members = unsafe { Arrays::new(batch_count, [alphas; 2], [x_offsets, y_offsets, y_offsets]) }?;
        let x = members.vector(0, n, x_buffer, x_inc);
        let y = members.vector(1, n, y_buffer, y_inc);
        call.axpy_batched(&members, x, y)
    }
}

export! {
    /// A GEMM for each entry of the host arrays, which may be reused on return.
    [
        CLBlastSgemmBatched: f32, CLBlastDgemmBatched: f64, CLBlastCgemmBatched: ClFloat2,
        CLBlastZgemmBatched: ClDouble2, CLBlastHgemmBatched: ClHalf,
    ]
    (
        layout: CLBlastLayout, a_transpose: CLBlastTranspose, b_transpose: CLBlastTranspose, m: usize, n: usize,
        k: usize, alphas: Scalars, a_buffer: ClMem, a_offsets: Offsets, a_ld: usize, b_buffer: ClMem,
        b_offsets: Offsets, b_ld: usize, betas: Scalars, c_buffer: ClMem, c_offsets: Offsets, c_ld: usize,
        batch_count: usize,
    )
    |call| {
        // SAFETY: by this module's contract, each array holds `batch_count` values.
        let members = unsafe { Arrays::new(batch_count, [alphas, betas], [a_offsets, b_offsets, c_offsets]) }?;
        let stored = [(a_buffer, 0, a_ld), (b_buffer, 0, b_ld), (c_buffer, 0, c_ld)];
        let [a, b, c] = gemm_operands(layout, [a_transpose, b_transpose], [m, n, k], stored)?;
        call.gemm_batched(Scalar::ONE, [a, b], Scalar::ONE, c, Batch::Listed(&members))
    }
}

export! {
    /// batch_count GEMMs, with each matrix one stride after the last one.
    [
        CLBlastSgemmStridedBatched: f32, CLBlastDgemmStridedBatched: f64, CLBlastCgemmStridedBatched: ClFloat2,
        CLBlastZgemmStridedBatched: ClDouble2, CLBlastHgemmStridedBatched: ClHalf,
    ]
    (
        layout: CLBlastLayout, a_transpose: CLBlastTranspose, b_transpose: CLBlastTranspose, m: usize, n: usize,
        k: usize, alpha: Scalar, a_buffer: ClMem, a_offset: usize, a_ld: usize, a_stride: usize, b_buffer: ClMem,
        b_offset: usize, b_ld: usize, b_stride: usize, beta: Scalar, c_buffer: ClMem, c_offset: usize, c_ld: usize,
        c_stride: usize, batch_count: usize,
    )
    |call| {
        let stored = [(a_buffer, a_offset, a_ld), (b_buffer, b_offset, b_ld), (c_buffer, c_offset, c_ld)];
        let [a, b, c] = gemm_operands(layout, [a_transpose, b_transpose], [m, n, k], stored)?;
        let batch = Batch::Strided { count: batch_count, strides: &[a_stride, b_stride, c_stride] };
        call.gemm_batched(alpha.scalar(), [a, b], beta.scalar(), c, batch)
    }
}
