//! A symmetric or Hermitian matrix times a vector, in one launch.

use super::MatVec;
use super::lines::Lines;
use super::matvec_shape::{largest_group, short_batch, usual_group};
use crate::kernels::Target;
use crate::kernels::arguments::{flag, long, vector};
use crate::runtime::{Argument, Family, Plan};

static MIRRORED: Family = family!(c"mirrored_matvec":
    "common/lanes.cl", "common/vector.cl", "common/lines.cl", "level2/team.cl", "level2/sum_terms.cl", "level2/mirrored_matvec.cl",
);

/// A group's outputs span one cache line.
const LINE_BYTES: usize = 128;
/// From this many terms on, the largest groups pay.
const MANY_TERMS: usize = 256;
/// The kernel keeps two sums for each item.
const SUMS_PER_ITEM: usize = 2;

pub fn plan(product: &MatVec, target: &Target, plan: &mut Plan) -> Option<()> {
    let MatVec { alpha, a, x, beta, y } = *product;
    let by_columns = if a.is_row_major() { a.transposed().conjugated_if(a.is_hermitian()) } else { a };
    let (lines, bytes) = (Lines::off_diagonal(by_columns), target.precision.number_bytes());
    let is_wide = y.len.min(lines.bounds.diagonals()) >= MANY_TERMS;
    let wanted = if is_wide { largest_group(target) } else { usual_group(target) }?;
    let items = 1 << wanted.min(target.device.local_bytes / SUMS_PER_ITEM / bytes).checked_ilog2()?;
    let teams = (LINE_BYTES / bytes).min(items);
    let defines = [("LANES", 1), ("ITEMS", items), ("TEAM", items / teams), ("BATCH", short_batch(target))];
    let program = target.program(&MIRRORED, items, defines.into_iter().chain(lines.defines()));
    let head = [long(y.len), Argument::Scalar(alpha), Argument::Scalar(beta)];
    plan.launch(
        program,
        y.len.div_ceil(teams),
        &[&head, &lines.arguments(), &vector(x), &vector(y), &[flag(a.is_hermitian())]],
    );
    Some(())
}
