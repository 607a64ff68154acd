//! Exports the routines that CLBlast adds to CBLAS.

use super::export::*;
use super::level1::on_vectors;
use crate::api::operands::{applied, matrix};
use crate::offload::Access;
use crate::offload::Access::{Read, Update, Write};
use crate::offload::Stop;
use crate::types::{Axis, Convolution};

/// The position of `stride_h`, which `stride_w` follows.
const STRIDE: usize = 9;

/// The shape, and the elements of its image and its columns. Each axis is a size, taps, padding, stride and dilation.
fn convolution(flip: bool, channels: usize, axes: [[usize; 5]; 2]) -> Outcome<(Convolution, usize, usize)> {
    let [y, x] = axes.map(|[size, taps, padding, stride, dilation]| Axis { size, taps, padding, stride, dilation });
    let shape = Convolution { channels, y, x, flip };
    shape.check().map_err(|_| Stop::Argument(STRIDE + usize::from(y.stride != 0)))?;
    Ok((shape, shape.image_elements(), shape.filter_elements().saturating_mul(shape.patches())))
}

export! {
    /// z = alpha x y + beta z, element by element.
    extra fn had
    [cblas_shad: f32, cblas_dhad: f64, cblas_chad: Complex32, cblas_zhad: Complex64]
    []
    (
        n: count, alpha: scalar, x: input, x_inc: step, y: input, y_inc: step, beta: scalar, z: output, z_inc: step,
    ) -> nothing
    |call| {
        let (input, output) = (Access::input(alpha != Scalar::ZERO), Access::output(beta != Scalar::ZERO));
        let vectors = [x.vector(n, x_inc), y.vector(n, y_inc), z.vector(n, z_inc)];
        on_vectors(call, vectors, [input, input, output], |call, [x, y, z]| call.had(alpha, x, y, beta, z))
    }
}

export! {
    /// B = alpha op(A), where A is m x n.
    extra fn omatcopy
    [cblas_somatcopy: f32, cblas_domatcopy: f64, cblas_comatcopy: Complex32, cblas_zomatcopy: Complex64]
    []
    in layout (op: operation, m: size, n: size, alpha: scalar, a: input, a_ld: step, b: output, b_ld: step) -> nothing
    |call| {
        let a = a.matrix(a_ld, |a| applied(op, matrix(layout, (m, n), a)?))?;
        let b = b.matrix(b_ld, |b| matrix(layout, a.view().shape(), b))?;
        if b.view().is_empty() {
            return Ok(Scalar::ZERO);
        }
        call.run(|device| {
            let (a, b) = (device.matrix(a, Access::input(alpha != Scalar::ZERO))?, device.matrix(b, Write)?);
            device.compute(|call| call.omatcopy(alpha, a, b))
        })
    }
}

export! {
    /// Unfolds im(channel, y, x) into col(channel, tap y, tap x, output y, output x).
    extra fn im2col
    [cblas_sim2col: f32, cblas_dim2col: f64, cblas_cim2col: Complex32, cblas_zim2col: Complex64]
    []
    (
        flip: kernel_mode, channels: size, height: size, width: size, kernel_h: size, kernel_w: size, pad_h: size,
        pad_w: size, stride_h: size, stride_w: size, dilation_h: size, dilation_w: size, im: input, col: output,
    ) -> nothing
    |call| {
        let axes = [[height, kernel_h, pad_h, stride_h, dilation_h], [width, kernel_w, pad_w, stride_w, dilation_w]];
        let (shape, pixels, entries) = convolution(flip, channels, axes)?;
        let vectors = [col.adjacent(entries), im.adjacent(pixels)];
        on_vectors(call, vectors, [Write, Read], |call, [col, im]| call.im2col(shape, im, col))
    }
}

export! {
    /// Adds each element of col to the pixel that im2col would have copied it from.
    extra fn col2im
    [cblas_scol2im: f32, cblas_dcol2im: f64, cblas_ccol2im: Complex32, cblas_zcol2im: Complex64]
    []
    (
        flip: kernel_mode, channels: size, height: size, width: size, kernel_h: size, kernel_w: size, pad_h: size,
        pad_w: size, stride_h: size, stride_w: size, dilation_h: size, dilation_w: size, col: input, im: output,
    ) -> nothing
    |call| {
        let axes = [[height, kernel_h, pad_h, stride_h, dilation_h], [width, kernel_w, pad_w, stride_w, dilation_w]];
        let (shape, pixels, entries) = convolution(flip, channels, axes)?;
        let vectors = [im.adjacent(pixels), col.adjacent(entries)];
        on_vectors(call, vectors, [Update, Read], |call, [im, col]| call.col2im(shape, col, im))
    }
}
