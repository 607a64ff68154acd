//! How views and sizes are passed to kernels.

use super::{Argument, Planned, Planner};
use crate::types::{Arrays, Bounds, Diagonal, Scalar, Stack, Structure, VectorView, View};

/// Sizes inside a buffer fit. The leading dimension of a single line may not, and is never used.
pub fn long(value: usize) -> Argument {
    Argument::Long(value as i64)
}

pub fn flag(value: bool) -> Argument {
    Argument::Long(value.into())
}

/// The buffer, and the `DensePlace` of `kernels/common/number.cl`.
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

/// The buffer, and the `StridedPlace` of `kernels/common/strided.cl`.
pub fn strided(view: View) -> [Argument; 5] {
    let (row_step, col_step) = view.steps();
    [Argument::Buffer(view.buffer), long(view.offset), long(row_step), long(col_step), flag(view.conjugate)]
}

/// The buffer, and the `StackPlace` of `kernels/common/stack.cl`.
pub fn stack(Stack { view, stride }: Stack) -> [Argument; 5] {
    let (row_step, col_step) = view.steps();
    [Argument::Buffer(view.buffer), long(view.offset), long(row_step), long(col_step), long(stride)]
}

/// The buffer, and the `ArraysPlace` of the same file.
pub fn arrays(Arrays { buffer, offset, stride }: Arrays) -> [Argument; 3] {
    [Argument::Buffer(buffer), long(offset), long(stride)]
}

/// The `Structure` of `kernels/common/structured.cl`.
pub fn structure(view: View) -> usize {
    match view.structure {
        Structure::General => 0,
        Structure::Symmetric(_) => 1,
        Structure::Hermitian(_) => 2,
        Structure::Triangular(_, Diagonal::NonUnit) => 3,
        Structure::Triangular(_, Diagonal::Unit) => 4,
    }
}

/// The buffer, and the `VectorPlace` of `kernels/common/vector.cl`.
pub fn vector(view: VectorView) -> [Argument; 4] {
    [Argument::Buffer(view.buffer), long(view.first()), Argument::Long(view.step as i64), flag(view.conjugate)]
}

/// For a vector that the kernel does not touch.
pub const NO_VECTOR: [Argument; 4] = [Argument::Unused, Argument::Long(0), Argument::Long(1), Argument::Long(0)];

pub fn bounds(bounds: Bounds) -> [Argument; 2] {
    [bounds.lowest, bounds.highest].map(Argument::Long)
}

/// A table of each `Member` of `kernels/common/member.cl`, from its three offsets, alpha and beta.
pub fn members(
    rows: impl ExactSizeIterator<Item = ([usize; 3], [Scalar; 2])>,
    planner: &mut Planner,
) -> Planned<Argument> {
    let precision = planner.precision;
    planner.table(rows.map(|(offsets, scalars)| {
        let mut row = [0; 64];
        row[..24].copy_from_slice(offsets.map(|offset| (offset as i64).to_ne_bytes()).as_flattened());
        row[32..].copy_from_slice(scalars.map(|scalar| precision.encode(scalar)).as_flattened());
        row
    }))
}
