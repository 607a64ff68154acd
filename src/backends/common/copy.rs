//! The launch of a kernel that is built on `kernels/common/copy_source.cl`.

use crate::plan::places::{dense, flag, long, strided, structure};
use crate::plan::{Argument, MatrixCopy, Planned, Planner, Program};

/// Each group of `program` copies a square of this `side`.
pub fn plan(copy: &MatrixCopy, mut program: Program, side: usize, planner: &mut Planner) -> Planned {
    let (flip, (row, col)) = (copy.b.is_row_major(), copy.corner);
    let (a, b) = (copy.a.transposed_if(flip), copy.b.transposed_if(flip));
    let corner = if flip { [col, row] } else { [row, col] };
    program.defines.push(("STRUCTURE", structure(a)));
    let head = [long(b.rows), long(b.cols), Argument::Scalar(copy.alpha)];
    let arguments: [&[Argument]; 5] = [&head, &strided(a), &corner.map(long), &[flag(a.is_upper())], &dense(b)];
    planner.launch(&program, b.rows.div_ceil(side) * b.cols.div_ceil(side), b.buffer, &arguments)
}
