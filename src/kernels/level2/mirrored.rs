//! A symmetric or Hermitian matrix times a vector.

use super::MatVec;
use super::lines::Lines;
use super::matvec::DiagonalTerm;
use super::matvec_shape::{largest_group, short_batch, usual_group};
use crate::kernels::Target;
use crate::kernels::arguments::{flag, long, vector};
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Mem, Precision, View};

static ON_CPU: Family =
    family!(c"cpu_mirrored_matvec": "common/lanes.cl", "common/vector.cl", "common/lines.cl", "cpu/mirrored_matvec.cl");
static ON_GPU: Family = family!(c"mirrored_matvec":
    "common/lanes.cl", "common/vector.cl", "common/lines.cl", "level2/team.cl", "level2/sum_terms.cl", "level2/mirrored_matvec.cl",
);

/// A group's outputs span one cache line.
const LINE_BYTES: usize = 128;
/// From this many terms on, the largest groups pay.
const MANY_TERMS: usize = 256;
/// The kernel keeps two sums for each item.
const SUMS_PER_ITEM: usize = 2;

fn by_columns(a: View) -> Lines {
    Lines::off_diagonal(if a.is_row_major() { a.transposed().conjugated_if(a.is_hermitian()) } else { a })
}

/// Each thread has a sum for every output. Adds nothing if it returns `None`.
pub fn on_cpu(product: &MatVec, target: &Target, plan: &mut Plan) -> Option<()> {
    let MatVec { a, x, y, .. } = *product;
    let (lines, n) = (by_columns(a), y.len);
    let reach = n.min(lines.bounds.diagonals());
    let threads = target.threads_for(n.saturating_mul(reach)).min(reach.max(1));
    let bytes = n.checked_mul(threads * target.precision.bytes())?;
    (bytes <= target.room() && target.precision != Precision::Half).then_some(())?;
    plan.need_scratch(bytes);

    let program = target.program(&ON_CPU, 1, [("LANES", target.lanes())].into_iter().chain(lines.defines()));
    let (x, partials) = (vector(x), Argument::Buffer(Mem::SCRATCH));
    plan.launch(program, threads, &[&[long(n)], &lines.arguments(), &x, &[flag(a.is_hermitian()), partials]]);
    plan.wrote_to(Mem::SCRATCH);
    let diagonal = if a.is_hermitian() { DiagonalTerm::Real } else { DiagonalTerm::Stored };
    product.plan_finish(&lines, &(0..n), threads, diagonal, target, plan)
}

pub fn on_gpu(product: &MatVec, target: &Target, plan: &mut Plan) -> Option<()> {
    let MatVec { alpha, a, x, beta, y } = *product;
    let (lines, bytes) = (by_columns(a), target.precision.number_bytes());
    let is_wide = y.len.min(lines.bounds.diagonals()) >= MANY_TERMS;
    let wanted = if is_wide { largest_group(target) } else { usual_group(target) }?;
    let items = 1 << wanted.min(target.device.local_bytes / SUMS_PER_ITEM / bytes).checked_ilog2()?;
    let teams = (LINE_BYTES / bytes).min(items);
    let defines = [("LANES", 1), ("ITEMS", items), ("TEAM", items / teams), ("BATCH", short_batch(target))];
    let program = target.program(&ON_GPU, items, defines.into_iter().chain(lines.defines()));
    let head = [long(y.len), Argument::Scalar(alpha), Argument::Scalar(beta)];
    plan.launch(
        program,
        y.len.div_ceil(teams),
        &[&head, &lines.arguments(), &vector(x), &vector(y), &[flag(a.is_hermitian())]],
    );
    Some(())
}
