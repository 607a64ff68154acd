//! CLBlast's vector routines.

use super::operands::{slot, vector};
use super::*;
use crate::plan::Reduction;
use crate::types::VectorView;

/// The real half of the element at `offset`.
fn real_slot(call: &Call, buffer: ClMem, offset: usize) -> VectorView {
    slot(buffer, offset.saturating_mul(call.precision.parts()))
}

export! {
    /// Makes the rotation (sc, ss) that takes (sa, sb) to (r, 0), and leaves r in sa.
    [CLBlastSrotg: f32, CLBlastDrotg: f64]
    (
        sa_buffer: ClMem, sa_offset: usize, sb_buffer: ClMem, sb_offset: usize, sc_buffer: ClMem, sc_offset: usize,
        ss_buffer: ClMem, ss_offset: usize,
    )
    |call| {
        let (a, b) = (slot(sa_buffer, sa_offset), slot(sb_buffer, sb_offset));
        call.rotg([a, b, slot(sc_buffer, sc_offset), slot(ss_buffer, ss_offset)])
    }
}

export! {
    /// Makes the five parameters of the modified rotation that zeroes the second part of
    /// (sqrt(sd1) sx1, sqrt(sd2) sy1).
    [CLBlastSrotmg: f32, CLBlastDrotmg: f64]
    (
        sd1_buffer: ClMem, sd1_offset: usize, sd2_buffer: ClMem, sd2_offset: usize, sx1_buffer: ClMem,
        sx1_offset: usize, sy1_buffer: ClMem, sy1_offset: usize, sparam_buffer: ClMem, sparam_offset: usize,
    )
    |call| {
        let (d1, d2) = (slot(sd1_buffer, sd1_offset), slot(sd2_buffer, sd2_offset));
        let (x1, y1) = (slot(sx1_buffer, sx1_offset), slot(sy1_buffer, sy1_offset));
        call.rotmg([d1, d2, x1, y1, slot(sparam_buffer, sparam_offset)])
    }
}

export! {
    /// (x, y) = (cos x + sin y, cos y - sin x).
    [CLBlastSrot: f32, CLBlastDrot: f64]
    (
        n: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize, y_buffer: ClMem, y_offset: usize, y_inc: usize,
        cos: Scalar, sin: Scalar,
    )
    |call| {
        let (x, y) = (vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc));
        call.rot(x, y, cos.scalar(), sin.scalar())
    }
}

export! {
    /// Applies a modified rotation to x and y.
    [CLBlastSrotm: f32, CLBlastDrotm: f64]
    (
        n: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize, y_buffer: ClMem, y_offset: usize, y_inc: usize,
        sparam_buffer: ClMem, sparam_offset: usize,
    )
    |call| {
        let (x, y) = (vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc));
        call.rotm(x, y, slot(sparam_buffer, sparam_offset))
    }
}

export! {
    /// Exchanges x and y.
    [CLBlastSswap: f32, CLBlastDswap: f64, CLBlastCswap: ClFloat2, CLBlastZswap: ClDouble2, CLBlastHswap: ClHalf]
    (n: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize, y_buffer: ClMem, y_offset: usize, y_inc: usize)
    |call| call.swap(vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc))
}

export! {
    /// x = alpha x.
    [CLBlastSscal: f32, CLBlastDscal: f64, CLBlastCscal: ClFloat2, CLBlastZscal: ClDouble2, CLBlastHscal: ClHalf]
    (n: usize, alpha: Scalar, x_buffer: ClMem, x_offset: usize, x_inc: usize)
    |call| call.scal(alpha.scalar(), vector(n, x_buffer, x_offset, x_inc))
}

export! {
    /// y = x.
    [CLBlastScopy: f32, CLBlastDcopy: f64, CLBlastCcopy: ClFloat2, CLBlastZcopy: ClDouble2, CLBlastHcopy: ClHalf]
    (n: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize, y_buffer: ClMem, y_offset: usize, y_inc: usize)
    |call| call.copy(vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc))
}

export! {
    /// y = alpha x + y.
    [CLBlastSaxpy: f32, CLBlastDaxpy: f64, CLBlastCaxpy: ClFloat2, CLBlastZaxpy: ClDouble2, CLBlastHaxpy: ClHalf]
    (
        n: usize, alpha: Scalar, x_buffer: ClMem, x_offset: usize, x_inc: usize, y_buffer: ClMem, y_offset: usize,
        y_inc: usize,
    )
    |call| call.axpy(alpha.scalar(), vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc))
}

export! {
    /// dot = the sum of x_i y_i.
    [CLBlastSdot: f32, CLBlastDdot: f64, CLBlastHdot: ClHalf, CLBlastCdotu: ClFloat2, CLBlastZdotu: ClDouble2]
    (
        n: usize, dot_buffer: ClMem, dot_offset: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize, y_buffer: ClMem,
        y_offset: usize, y_inc: usize,
    )
    |call| {
        let (x, y) = (vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc));
        call.dot(x, y, slot(dot_buffer, dot_offset))
    }
}

export! {
    /// dot = the sum of conj(x_i) y_i.
    [CLBlastCdotc: ClFloat2, CLBlastZdotc: ClDouble2]
    (
        n: usize, dot_buffer: ClMem, dot_offset: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize, y_buffer: ClMem,
        y_offset: usize, y_inc: usize,
    )
    |call| {
        let (x, y) = (vector(n, x_buffer, x_offset, x_inc), vector(n, y_buffer, y_offset, y_inc));
        call.dot(x.conjugated_if(true), y, slot(dot_buffer, dot_offset))
    }
}

export! {
    /// nrm2 = the Euclidean norm of x. Of a complex result only the real half is written.
    [CLBlastSnrm2: f32, CLBlastDnrm2: f64, CLBlastScnrm2: ClFloat2, CLBlastDznrm2: ClDouble2, CLBlastHnrm2: ClHalf]
    (n: usize, nrm2_buffer: ClMem, nrm2_offset: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize)
    |call| {
        call.reduce(Reduction::Nrm2, vector(n, x_buffer, x_offset, x_inc), real_slot(call, nrm2_buffer, nrm2_offset))
    }
}

export! {
    /// asum = the sum of |re| + |im|. Of a complex result only the real half is written.
    [CLBlastSasum: f32, CLBlastDasum: f64, CLBlastScasum: ClFloat2, CLBlastDzasum: ClDouble2, CLBlastHasum: ClHalf]
    (n: usize, asum_buffer: ClMem, asum_offset: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize)
    |call| {
        call.reduce(Reduction::Asum, vector(n, x_buffer, x_offset, x_inc), real_slot(call, asum_buffer, asum_offset))
    }
}

export! {
    /// sum = the sum of the elements.
    [CLBlastSsum: f32, CLBlastDsum: f64, CLBlastScsum: ClFloat2, CLBlastDzsum: ClDouble2, CLBlastHsum: ClHalf]
    (n: usize, sum_buffer: ClMem, sum_offset: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize)
    |call| call.reduce(Reduction::Sum, vector(n, x_buffer, x_offset, x_inc), slot(sum_buffer, sum_offset))
}

export! {
    /// imax = the index of the first element with the largest |re| + |im|:
    /// 32 bits, unsigned, from 0.
    [CLBlastiSamax: f32, CLBlastiDamax: f64, CLBlastiCamax: ClFloat2, CLBlastiZamax: ClDouble2, CLBlastiHamax: ClHalf]
    (n: usize, imax_buffer: ClMem, imax_offset: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize)
    |call| call.reduce(Reduction::Amax, vector(n, x_buffer, x_offset, x_inc), slot(imax_buffer, imax_offset))
}

export! {
    /// imin = the index of the first element with the smallest |re| + |im|:
    /// 32 bits, unsigned, from 0.
    [CLBlastiSamin: f32, CLBlastiDamin: f64, CLBlastiCamin: ClFloat2, CLBlastiZamin: ClDouble2, CLBlastiHamin: ClHalf]
    (n: usize, imin_buffer: ClMem, imin_offset: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize)
    |call| call.reduce(Reduction::Amin, vector(n, x_buffer, x_offset, x_inc), slot(imin_buffer, imin_offset))
}

export! {
    /// imax = the index of the first element with the largest value, or if complex |re| + |im|:
    /// 32 bits, unsigned, from 0.
    [CLBlastiSmax: f32, CLBlastiDmax: f64, CLBlastiCmax: ClFloat2, CLBlastiZmax: ClDouble2, CLBlastiHmax: ClHalf]
    (n: usize, imax_buffer: ClMem, imax_offset: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize)
    |call| call.reduce(Reduction::Max, vector(n, x_buffer, x_offset, x_inc), slot(imax_buffer, imax_offset))
}

export! {
    /// imin = the index of the first element with the smallest value, or if complex |re| + |im|:
    /// 32 bits, unsigned, from 0.
    [CLBlastiSmin: f32, CLBlastiDmin: f64, CLBlastiCmin: ClFloat2, CLBlastiZmin: ClDouble2, CLBlastiHmin: ClHalf]
    (n: usize, imin_buffer: ClMem, imin_offset: usize, x_buffer: ClMem, x_offset: usize, x_inc: usize)
    |call| call.reduce(Reduction::Min, vector(n, x_buffer, x_offset, x_inc), slot(imin_buffer, imin_offset))
}
