//! The launch of a rank update, which kernels take with its lines as columns.

use super::Lines;
use crate::plan::places::{long, vector};
use crate::plan::{Argument, Planned, Planner, Program, RankUpdate};

/// `division` tells the kernel how its `groups` share the matrix.
pub fn plan(
    update: &RankUpdate,
    mut program: Program,
    groups: usize,
    division: &[Argument],
    planner: &mut Planner,
) -> Planned {
    let RankUpdate { alpha, u, v, twice, a } = *update;
    let (a, u, v) = if a.is_row_major() { (a.transposed(), v, u) } else { (a, u, v) };
    let (lines, hermitian) = (Lines::stored(a), a.is_hermitian() && planner.precision.is_complex());
    program
        .defines
        .extend([("TWICE", twice.into()), ("HERMITIAN", hermitian.into())].into_iter().chain(lines.defines()));
    let (size, alpha) = ([long(a.rows), long(a.cols)], [Argument::Scalar(alpha)]);
    planner.launch(&program, groups, a.buffer, &[&size, division, &alpha, &lines.arguments(), &vector(u), &vector(v)])
}
