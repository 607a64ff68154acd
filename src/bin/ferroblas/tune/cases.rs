//! The calls with which a candidate's results are checked.

use ferroblas::Precision;
use ferroblas::tune::{Shape, Work};

use crate::bench::Routine;
use crate::bench::case::{Case, Side, Transpose, Uplo, Variant};

/// A ragged call of nearly the shape's size, and then the very call that is timed.
pub fn of(shape: Shape, precision: Precision) -> [Case; 2] {
    let stem = match shape.work {
        Work::Axpy => "axpy",
        Work::Dot if precision.is_complex() => "dotu",
        Work::Dot => "dot",
        Work::Gemv => "gemv",
        Work::Ger if precision.is_complex() => "geru",
        Work::Ger => "ger",
        Work::Transpose => "omatcopy",
        Work::Trsv => "trsv",
        Work::Trsm => "trsm",
        Work::Gemm | Work::MediumGemm | Work::SmallGemm => "gemm",
    };
    let routine = Routine::of(stem, precision).expect("no kernel steers a routine in a precision that it lacks");
    let transa = if shape.is_transposed { Transpose::Plain } else { Transpose::None };
    let side = if shape.side == ferroblas::Side::Left { Side::Left } else { Side::Right };
    let (variant, [m, n, k]) = (Variant { transa, side, uplo: Uplo::Lower, ..Variant::plain(routine) }, shape.sizes);
    let ragged = Case { padding: 3, offset: 5, is_scaled: true, ..Case::new(variant, &[m - 3, n - 1, k - 5]) };
    [ragged, Case::new(variant, &shape.sizes)]
}
