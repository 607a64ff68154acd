//! The matrix-vector routines, in which each thread streams whole lines of the matrix.

use super::{Cpu, lanes, threads_for};
use crate::backends::common::matvec::{DiagonalTerm, MatVecKernels, Partials, Shape};
use crate::backends::common::{Lines, rank_update, trsv};
use crate::plan::pieces::{piece_size, share_size};
use crate::plan::places::{flag, long, vector};
use crate::plan::{Argument, Family, MatVec, Planned, Planner, RankUpdate, Target, VectorSystem, require};
use crate::types::{Mem, Precision};

static MATVEC: Family = Family::new(c"cpu_matvec", &["cpu/matvec.cl"]);
static SYMMETRIC_MATVEC: Family = Family::new(c"cpu_symmetric_matvec", &["cpu/symmetric_matvec.cl"]);
static RANK_UPDATE: Family = Family::new(c"cpu_rank_update", &["cpu/rank_update.cl"]);
static TRSV: Family = Family::new(c"cpu_trsv", &["cpu/trsv.cl"]);

/// The sums of one group stay in the first-level cache.
const SUM_BYTES: usize = 16 << 10;
/// A thread that reads this much gains more by whole columns than a launch to add up the threads' sums costs.
const LEAST_BYTES_FOR_WHOLE_COLUMNS: usize = 4 << 20;
/// A solve with fewer unknowns in a chunk gains nothing from the other cores.
const LEAST_SOLVE_CHUNK: usize = 512;
const OUTPUTS_PER_FINISHER: usize = 256;
/// Over a triangle the groups differ in work, so each thread takes several.
const GROUPS_PER_THREAD: usize = 4;

pub fn matvec(product: &MatVec, planner: &mut Planner) -> Planned {
    planner.attempt(|planner| symmetric_matvec(product, planner)).or_else(|_| Cpu.plan_passes(product, planner))
}

/// Reads each entry of a symmetric or Hermitian matrix once. Each thread has a sum for every output.
fn symmetric_matvec(product: &MatVec, planner: &mut Planner) -> Planned {
    let MatVec { a, x, y, .. } = *product;
    // The kernel keeps its sums as elements, which half precision would round.
    require(a.is_symmetric_or_hermitian() && planner.precision != Precision::Half)?;
    let (lines, n) = (Lines::triangle_by_columns(a), y.len);
    let reach = n.min(lines.bounds.diagonals());
    let rows = threads_for(n.saturating_mul(reach), planner).min(reach.max(1));
    let offset = planner.reserve_array(n.saturating_mul(rows), planner.precision.bytes())?;

    let program = planner.program(&SYMMETRIC_MATVEC, 1, [("LANES", lanes(planner))].into_iter().chain(lines.defines()));
    let tail = [flag(a.is_hermitian()), Argument::Buffer(Mem::SCRATCH), long(offset)];
    planner.launch(&program, rows, Mem::SCRATCH, &[&[long(n)], &lines.arguments(), &vector(x), &tail])?;
    Cpu.plan_finish(product, &lines, DiagonalTerm::of(a), &(0..n), Partials { offset, rows }, planner)
}

impl MatVecKernels for Cpu {
    fn shape(&self, lines: &Lines, outputs: usize, terms: usize, target: &Target) -> Planned<Shape> {
        let (lanes, most) = (lanes(target), most_outputs(target));
        let entries = outputs.saturating_mul(terms.min(lines.bounds.diagonals()));
        let threads = threads_for(entries, target);
        let is_triangle = lines.view.structure.triangle().is_some();
        let groups = if is_triangle && threads > 1 { GROUPS_PER_THREAD * threads } else { threads };
        let is_large = entries / threads >= LEAST_BYTES_FOR_WHOLE_COLUMNS / target.precision.bytes();
        // Short runs down long columns would waste the memory's bandwidth. A large rectangle is read in whole columns
        // if one group has room for all the sums.
        let has_long_runs = lines.bounds.diagonals() >= terms && (is_triangle || (is_large && outputs <= most));
        let least = match (lines.view.is_row_major(), has_long_runs) {
            (true, _) => lanes,
            (false, true) => most,
            (false, false) => most / 8,
        };
        let block = piece_size(share_size(outputs, groups, lanes).max(least), most, lanes)?;
        let share = share_size(terms, (groups / outputs.div_ceil(block)).max(1), lanes);
        Ok(Shape { program: target.program(&MATVEC, 1, defines(lines, target)), block, share })
    }

    fn finishers(&self, _: &Target) -> Planned<(usize, usize)> {
        Ok((1, OUTPUTS_PER_FINISHER))
    }
}

pub fn rank_update(update: &RankUpdate, planner: &mut Planner) -> Planned {
    let (cols, rows) = update.a.lines();
    let threads = threads_for(rows * cols, planner);
    let groups = if threads > 1 { GROUPS_PER_THREAD * threads } else { 1 };
    let (share, lines_each) = (rows.div_ceil(groups.div_ceil(cols)), cols.div_ceil(groups));
    let program = planner.program(&RANK_UPDATE, 1, [("LANES", lanes(planner)), ("BATCH", 2)]);
    let groups = rows.div_ceil(share) * cols.div_ceil(lines_each);
    rank_update::plan(update, program, groups, &[long(share), long(lines_each)], planner)
}

pub fn trsv(system: &VectorSystem, planner: &mut Planner) -> Planned {
    let defines = defines(&Lines::off_diagonal(system.a), planner).chain([("BLOCK", trsv::block_size(planner)?)]);
    let program = planner.program(&TRSV, 1, defines);
    trsv::in_chunks(system, LEAST_SOLVE_CHUNK, &Cpu, planner, &|unknowns, planner| {
        trsv::launch(system, &program, 1, unknowns, &[], planner)
    })
}

fn most_outputs(target: &Target) -> usize {
    SUM_BYTES.min(target.device.local_bytes / 2) / target.precision.number_bytes()
}

/// The parameters of `kernels/cpu/multiply_lines.cl`.
fn defines(lines: &Lines, target: &Target) -> impl Iterator<Item = (&'static str, usize)> + use<> {
    [("LANES", lanes(target)), ("MOST_OUTPUTS", most_outputs(target))].into_iter().chain(lines.defines())
}
