//! clBLAS's vector routines.

use super::*;
use crate::plan::Reduction;
use crate::types::Operand;

export! {
    /// Exchanges X and Y.
    [clblasSswap: f32, clblasDswap: f64, clblasCswap: ClFloat2, clblasZswap: ClDouble2]
    (N: usize, X: ClMem, offx: usize, incx: c_int, Y: ClMem, offy: usize, incy: c_int)
    |call| call.swap(vector(N, X, offx, incx), vector(N, Y, offy, incy))
}

export! {
    /// X = alpha X. Does nothing if incx is negative.
    [clblasSscal: f32, clblasDscal: f64, clblasCscal: ClFloat2, clblasZscal: ClDouble2]
    (N: usize, alpha: Scalar, X: ClMem, offx: usize, incx: c_int)
    |call| call.scal(alpha.scalar(), vector(N, X, offx, incx))
}

export! {
    /// X = alpha X, for a real alpha.
    [clblasCsscal: ClFloat2, clblasZdscal: ClDouble2]
    (N: usize, alpha: Real, X: ClMem, offx: usize, incx: c_int)
    |call| call.scal(alpha.scalar(), vector(N, X, offx, incx))
}

export! {
    /// Y = X.
    [clblasScopy: f32, clblasDcopy: f64, clblasCcopy: ClFloat2, clblasZcopy: ClDouble2]
    (N: usize, X: ClMem, offx: usize, incx: c_int, Y: ClMem, offy: usize, incy: c_int)
    |call| call.copy(vector(N, X, offx, incx), vector(N, Y, offy, incy))
}

export! {
    /// Y = alpha X + Y.
    [clblasSaxpy: f32, clblasDaxpy: f64, clblasCaxpy: ClFloat2, clblasZaxpy: ClDouble2]
    (N: usize, alpha: Scalar, X: ClMem, offx: usize, incx: c_int, Y: ClMem, offy: usize, incy: c_int)
    |call| call.axpy(alpha.scalar(), vector(N, X, offx, incx), vector(N, Y, offy, incy))
}

export! {
    /// dotProduct = the sum of X[i] Y[i]. scratchBuff holds N elements.
    [clblasSdot: f32, clblasDdot: f64, clblasCdotu: ClFloat2, clblasZdotu: ClDouble2]
    (
        N: usize, dotProduct: ClMem, offDP: usize, X: ClMem, offx: usize, incx: c_int, Y: ClMem, offy: usize,
        incy: c_int, scratchBuff: ClMem,
    )
    |call| {
        check_scratch(call, scratchBuff, N, Operand::X)?;
        call.dot(vector(N, X, offx, incx), vector(N, Y, offy, incy), slot(dotProduct, offDP)).map_err(result_as_y)
    }
}

export! {
    /// dotProduct = the sum of conj(X[i]) Y[i]. scratchBuff holds N elements.
    [clblasCdotc: ClFloat2, clblasZdotc: ClDouble2]
    (
        N: usize, dotProduct: ClMem, offDP: usize, X: ClMem, offx: usize, incx: c_int, Y: ClMem, offy: usize,
        incy: c_int, scratchBuff: ClMem,
    )
    |call| {
        check_scratch(call, scratchBuff, N, Operand::X)?;
        let x = vector(N, X, offx, incx).conjugated_if(true);
        call.dot(x, vector(N, Y, offy, incy), slot(dotProduct, offDP)).map_err(result_as_y)
    }
}

export! {
    /// Makes the rotation (C, S) that takes (SA, SB) to (r, 0), and leaves r in SA. C is real.
    [clblasSrotg: f32, clblasDrotg: f64, clblasCrotg: ClFloat2, clblasZrotg: ClDouble2]
    (SA: ClMem, offSA: usize, SB: ClMem, offSB: usize, C: ClMem, offC: usize, S: ClMem, offS: usize)
    |call| call.rotg([slot(SA, offSA), slot(SB, offSB), slot(C, offC), slot(S, offS)])
}

export! {
    /// Makes the five parameters of the modified rotation that zeroes the second part of (sqrt(SD1) SX1, sqrt(SD2) SY1).
    [clblasSrotmg: f32, clblasDrotmg: f64]
    (
        SD1: ClMem, offSD1: usize, SD2: ClMem, offSD2: usize, SX1: ClMem, offSX1: usize, SY1: ClMem, offSY1: usize,
        SPARAM: ClMem, offSparam: usize,
    )
    |call| {
        let (d1, d2) = (slot(SD1, offSD1), slot(SD2, offSD2));
        call.rotmg([d1, d2, slot(SX1, offSX1), slot(SY1, offSY1), slot(SPARAM, offSparam)])
    }
}

export! {
    /// (X, Y) = (C X + S Y, C Y - S X).
    [clblasSrot: f32, clblasDrot: f64, clblasCsrot: ClFloat2, clblasZdrot: ClDouble2]
    (N: usize, X: ClMem, offx: usize, incx: c_int, Y: ClMem, offy: usize, incy: c_int, C: Real, S: Real)
    |call| call.rot(vector(N, X, offx, incx), vector(N, Y, offy, incy), C.scalar(), S.scalar())
}

export! {
    /// Applies a modified rotation to X and Y.
    [clblasSrotm: f32, clblasDrotm: f64]
    (N: usize, X: ClMem, offx: usize, incx: c_int, Y: ClMem, offy: usize, incy: c_int, SPARAM: ClMem, offSparam: usize)
    |call| call.rotm(vector(N, X, offx, incx), vector(N, Y, offy, incy), slot(SPARAM, offSparam))
}

export! {
    /// NRM2 = the Euclidean norm of X, one real number; 0 if incx is negative. scratchBuff holds 2 N elements.
    [clblasSnrm2: f32, clblasDnrm2: f64, clblasScnrm2: ClFloat2, clblasDznrm2: ClDouble2]
    (N: usize, NRM2: ClMem, offNRM2: usize, X: ClMem, offx: usize, incx: c_int, scratchBuff: ClMem)
    |call| {
        check_scratch(call, scratchBuff, N.saturating_mul(2), Operand::X)?;
        call.reduce(Reduction::Nrm2, vector(N, X, offx, incx), slot(NRM2, offNRM2)).map_err(result_as_y)
    }
}

export! {
    /// iMax = the index, from 1, of the first element with the largest |re| + |im|; 0 if incx is negative.
    /// scratchBuff holds 2 N elements.
    [clblasiSamax: f32, clblasiDamax: f64, clblasiCamax: ClFloat2, clblasiZamax: ClDouble2]
    (N: usize, iMax: ClMem, offiMax: usize, X: ClMem, offx: usize, incx: c_int, scratchBuff: ClMem)
    |call| {
        check_scratch(call, scratchBuff, N.saturating_mul(2), Operand::Temporary)?;
        call.reduce(Reduction::Amax, vector(N, X, offx, incx), slot(iMax, offiMax))
    }
}

export! {
    /// asum = the sum of |re| + |im|, one real number; 0 if incx is negative. scratchBuff holds N elements.
    [clblasSasum: f32, clblasDasum: f64, clblasScasum: ClFloat2, clblasDzasum: ClDouble2]
    (N: usize, asum: ClMem, offAsum: usize, X: ClMem, offx: usize, incx: c_int, scratchBuff: ClMem)
    |call| {
        check_scratch(call, scratchBuff, N, Operand::X)?;
        call.reduce(Reduction::Asum, vector(N, X, offx, incx), slot(asum, offAsum))
    }
}
