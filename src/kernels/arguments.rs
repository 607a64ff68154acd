//! How views and sizes are passed to kernels.

use crate::runtime::Argument;
use crate::types::View;

/// Sizes inside a buffer fit. The leading dimension of a single line may not, and is never used.
pub fn long(value: usize) -> Argument {
    Argument::Long(value as i64)
}

pub fn flag(value: bool) -> Argument {
    Argument::Int(value.into())
}

/// Buffer, offset and leading dimension.
pub fn dense(view: View) -> [Argument; 3] {
    [Argument::Buffer(view.buffer), long(view.offset), long(view.ld)]
}

/// Buffer, offset, row step and column step, with the rows or columns in reverse if asked.
pub fn stepped(view: View, reverse_rows: bool, reverse_cols: bool) -> [Argument; 4] {
    let (row_step, col_step) = view.steps();
    let first = |reverse: bool, count: usize| if reverse { count - 1..count } else { 0..1 };
    let corner = view.block(first(reverse_rows, view.rows), first(reverse_cols, view.cols));
    let step = |reverse: bool, step: usize| long(if reverse { step.wrapping_neg() } else { step });
    [Argument::Buffer(view.buffer), long(corner.offset), step(reverse_rows, row_step), step(reverse_cols, col_step)]
}

/// `STRIDED_ARGUMENTS` of `kernels/common/strided.cl`.
pub fn strided(view: View) -> [Argument; 5] {
    let [buffer, offset, row_step, col_step] = stepped(view, false, false);
    [buffer, offset, row_step, col_step, flag(view.conjugate)]
}
