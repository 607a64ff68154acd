use cl3::types::{cl_command_queue, cl_event, cl_mem};

use super::arguments::{CScalar, Operation, require_sizes};
use super::*;
use crate::blas::level3::{gemm_erased, trsm_erased};
use crate::types::{Mem, Side, TriangularView};

export! {
    /// C = alpha op(A) op(B) + beta C, where op(A) is m x k and op(B) is k x n.
    [CLBlastSgemm: f32, CLBlastDgemm: f64, CLBlastCgemm: ClFloat2, CLBlastZgemm: ClDouble2, CLBlastHgemm: ClHalf]
    (
        layout: CLBlastLayout, a_transpose: CLBlastTranspose, b_transpose: CLBlastTranspose,
        m: usize, n: usize, k: usize, alpha: Scalar,
        a_buffer: cl_mem, a_offset: usize, a_ld: usize,
        b_buffer: cl_mem, b_offset: usize, b_ld: usize, beta: Scalar,
        c_buffer: cl_mem, c_offset: usize, c_ld: usize,
    )
    |stream, precision| {
        // SAFETY: the caller holds its buffers until we return.
        let [a, b, c] = [a_buffer, b_buffer, c_buffer].map(|buffer| unsafe { Mem::borrow(buffer) });
        let layout = layout.decode()?;
        let a = a_transpose.decode()?.view(layout, (m, k), (a, a_offset, a_ld));
        let b = b_transpose.decode()?.view(layout, (k, n), (b, b_offset, b_ld));
        let c = Operation::None.view(layout, (m, n), (c, c_offset, c_ld));
        require_sizes(&[m, n, k])?;
        gemm_erased(stream, precision, alpha.scalar(), a, b, beta.scalar(), c)
    }
}

export! {
    /// Solves op(A) X = alpha B or X op(A) = alpha B, overwriting the m x n matrix B with X.
    [CLBlastStrsm: f32, CLBlastDtrsm: f64, CLBlastCtrsm: ClFloat2, CLBlastZtrsm: ClDouble2]
    (
        layout: CLBlastLayout, side: CLBlastSide, triangle: CLBlastTriangle,
        a_transpose: CLBlastTranspose, diagonal: CLBlastDiagonal,
        m: usize, n: usize, alpha: Scalar,
        a_buffer: cl_mem, a_offset: usize, a_ld: usize,
        b_buffer: cl_mem, b_offset: usize, b_ld: usize,
    )
    |stream, precision| {
        // SAFETY: the caller holds its buffers until we return.
        let [a, b] = [a_buffer, b_buffer].map(|buffer| unsafe { Mem::borrow(buffer) });
        let (layout, side, stored, operation) = (layout.decode()?, side.decode()?, triangle.decode()?, a_transpose.decode()?);
        let unknowns = if side == Side::Left { m } else { n };
        let a = TriangularView {
            view: operation.view(layout, (unknowns, unknowns), (a, a_offset, a_ld)),
            triangle: if operation == Operation::None { stored } else { stored.transposed() },
            diagonal: diagonal.decode()?,
        };
        let b = Operation::None.view(layout, (m, n), (b, b_offset, b_ld));
        require_sizes(&[m, n])?;
        trsm_erased(stream, precision, side, alpha.scalar(), a, b)
    }
}
