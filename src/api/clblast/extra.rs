//! CLBlast's routines beyond standard BLAS.

use super::operands::{applied, convolution, matrix, slot, vector};
use super::*;

export! {
    /// z = alpha x y + beta z, element by element.
    [CLBlastShad: f32, CLBlastDhad: f64, CLBlastChad: ClFloat2, CLBlastZhad: ClDouble2, CLBlastHhad: ClHalf]
    (
        n: usize, alpha: Scalar, x_buffer: ClMem, x_offset: usize, x_inc: usize, y_buffer: ClMem, y_offset: usize,
        y_inc: usize, beta: Scalar, z_buffer: ClMem, z_offset: usize, z_inc: usize,
    )
    |call| {
        let (x, y) = (vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc));
        call.had(alpha.scalar(), x, y, beta.scalar(), vector(n, z_buffer, z_offset, z_inc))
    }
}

export! {
    /// B = alpha op(A), where A is m x n.
    [
        CLBlastSomatcopy: f32, CLBlastDomatcopy: f64, CLBlastComatcopy: ClFloat2, CLBlastZomatcopy: ClDouble2,
        CLBlastHomatcopy: ClHalf,
    ]
    (
        layout: CLBlastLayout, a_transpose: CLBlastTranspose, m: usize, n: usize, alpha: Scalar, a_buffer: ClMem,
        a_offset: usize, a_ld: usize, b_buffer: ClMem, b_offset: usize, b_ld: usize,
    )
    |call| {
        let a = applied(a_transpose, matrix(layout, (m, n), (a_buffer, a_offset, a_ld))?)?;
        call.omatcopy(alpha.scalar(), a, matrix(layout, a.shape(), (b_buffer, b_offset, b_ld))?)
    }
}

export! {
    /// Unfolds im(channel, y, x) into col(channel, tap y, tap x, output y, output x). In statuses im is A and col is B.
    [
        CLBlastSim2col: f32, CLBlastDim2col: f64, CLBlastCim2col: ClFloat2, CLBlastZim2col: ClDouble2,
        CLBlastHim2col: ClHalf,
    ]
    (
        kernel_mode: CLBlastKernelMode, channels: usize, height: usize, width: usize, kernel_h: usize, kernel_w: usize,
        pad_h: usize, pad_w: usize, stride_h: usize, stride_w: usize, dilation_h: usize, dilation_w: usize,
        im_buffer: ClMem, im_offset: usize, col_buffer: ClMem, col_offset: usize,
    )
    |call| {
        let axes = [[height, kernel_h, pad_h, stride_h, dilation_h], [width, kernel_w, pad_w, stride_w, dilation_w]];
        let shape = convolution(kernel_mode, channels, axes)?;
        call.im2col(shape, slot(im_buffer, im_offset), slot(col_buffer, col_offset))
    }
}

export! {
    /// Adds each element of col to the pixel that im2col would have copied it from.
    [
        CLBlastScol2im: f32, CLBlastDcol2im: f64, CLBlastCcol2im: ClFloat2, CLBlastZcol2im: ClDouble2,
        CLBlastHcol2im: ClHalf,
    ]
    (
        kernel_mode: CLBlastKernelMode, channels: usize, height: usize, width: usize, kernel_h: usize, kernel_w: usize,
        pad_h: usize, pad_w: usize, stride_h: usize, stride_w: usize, dilation_h: usize, dilation_w: usize,
        col_buffer: ClMem, col_offset: usize, im_buffer: ClMem, im_offset: usize,
    )
    |call| {
        let axes = [[height, kernel_h, pad_h, stride_h, dilation_h], [width, kernel_w, pad_w, stride_w, dilation_w]];
        let shape = convolution(kernel_mode, channels, axes)?;
        call.col2im(shape, slot(col_buffer, col_offset), slot(im_buffer, im_offset))
    }
}

export! {
    /// result(image, kernel, y, x) = each kernel applied to each image. In statuses they are C, B and A.
    [CLBlastSconvgemm: f32, CLBlastDconvgemm: f64, CLBlastHconvgemm: ClHalf]
    (
        kernel_mode: CLBlastKernelMode, channels: usize, height: usize, width: usize, kernel_h: usize, kernel_w: usize,
        pad_h: usize, pad_w: usize, stride_h: usize, stride_w: usize, dilation_h: usize, dilation_w: usize,
        num_kernels: usize, batch_count: usize, im_buffer: ClMem, im_offset: usize, kernel_buffer: ClMem,
        kernel_offset: usize, result_buffer: ClMem, result_offset: usize,
    )
    |call| {
        let axes = [[height, kernel_h, pad_h, stride_h, dilation_h], [width, kernel_w, pad_w, stride_w, dilation_w]];
        let shape = convolution(kernel_mode, channels, axes)?;
        let (images, filters) = (slot(im_buffer, im_offset), slot(kernel_buffer, kernel_offset));
        call.convgemm(shape, (images, batch_count), (filters, num_kernels), slot(result_buffer, result_offset))
    }
}
