use super::operands::{array, gemm_operands, scalars, vector};
use super::*;
use crate::types::{Batch, Member, Scalar, VectorView};

/// # Safety
/// Each pointer is null or points to `count` values.
unsafe fn members<T: CScalar>(
    count: usize,
    alphas: *const T,
    betas: *const T,
    offsets: [*const usize; 3],
) -> Result<Vec<Member>> {
    // SAFETY: by this function's contract.
    let (alphas, betas, a, b, c) = unsafe {
        (
            scalars(alphas, count)?,
            scalars(betas, count)?,
            array(offsets[0], count)?,
            array(offsets[1], count)?,
            array(offsets[2], count)?,
        )
    };
    Ok((0..count)
        .map(|index| Member { offsets: [a[index], b[index], c[index]], alpha: alphas[index], beta: betas[index] })
        .collect())
}

/// The vector that the members' offsets are added to, once they are changed to count from its lowest element.
fn shared_vector(members: &mut [Member], operand: usize, len: usize, buffer: ClMem, increment: usize) -> VectorView {
    for member in members {
        member.offsets[operand] = vector(len, buffer, member.offsets[operand], increment).offset;
    }
    VectorView { offset: 0, ..vector(len, buffer, 0, increment) }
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
        let mut members = unsafe { members(batch_count, alphas, alphas, [x_offsets, y_offsets, y_offsets]) }?;
        let x = shared_vector(&mut members, 0, n, x_buffer, x_inc);
        let y = shared_vector(&mut members, 1, n, y_buffer, y_inc);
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
        let members = unsafe { members(batch_count, alphas, betas, [a_offsets, b_offsets, c_offsets]) }?;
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
        let batch = Batch::Strided { count: batch_count, strides: [a_stride, b_stride, c_stride] };
        call.gemm_batched(alpha.scalar(), [a, b], beta.scalar(), c, batch)
    }
}
