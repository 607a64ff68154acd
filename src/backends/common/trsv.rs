//! A triangular vector solve as chunks of unknowns with products in between, and its parameter.

use std::ops::Range;

use super::matvec::{DiagonalTerm, MatVecKernels};
use super::{Lines, Ranges};
use crate::plan::pieces::{pieces, share_size};
use crate::plan::places::{flag, long, vector};
use crate::plan::{Argument, Demand, MatVec, Parameters, Planned, Planner, Program, Target, VectorSystem, Work};
use crate::types::Scalar;

/// One group solves each chunk, and the whole device takes the products between them.
const MOST_CHUNKS: usize = 4;
/// The most unknowns of a launch, since the portable kernel counts them in 32 bits.
const LONGEST_CHUNK: usize = 1 << 30;
/// The same under a driver that cuts long loops short.
pub const SHORT_CHUNK: usize = 256;

pub static TRSV_ROUTINE: Parameters = Parameters {
    kernel: "TrsvRoutine",
    timed_on: Some(Work::Trsv),
    names: &["TRSV_BLOCK_SIZE"],
    demand: |values, precision| {
        Ranges::COUNTS.check(values)?;
        let [block] = values.get(["TRSV_BLOCK_SIZE"]);
        // The CPU's kernel keeps a block on its stack, so it is bounded by what a padded square would take.
        Ok(Demand { items: 1, local_bytes: block * (block + 4) * precision.number_bytes() })
    },
    defaults: |device, precision| {
        // A lane of NVIDIA's kernel has the registers for two rows of the narrower types.
        let has_room = device.sm >= Some(80) && precision.bytes() <= 8;
        [64, 32, 16, 8, 4].into_iter().skip(usize::from(!has_room)).map(|block| vec![block]).collect()
    },
    moves: &["TRSV_BLOCK_SIZE"],
};

/// The unknowns of a diagonal block.
pub fn block_size(target: &Target) -> Planned<usize> {
    Ok(target.get(&TRSV_ROUTINE, ["TRSV_BLOCK_SIZE"])?[0])
}

/// `solve` launches one group for a chunk of unknowns. A chunk has at least `least_chunk`, unless it is the only one.
pub fn in_chunks(
    system: &VectorSystem,
    least_chunk: usize,
    kernels: &impl MatVecKernels,
    planner: &mut Planner,
    solve: &dyn Fn(Range<usize>, &mut Planner) -> Planned,
) -> Planned {
    let VectorSystem { a, x } = *system;
    let (lines, n) = (Lines::off_diagonal(a), x.len);
    let chunks = (lines.bounds.diagonals().min(n) / least_chunk).clamp(1, MOST_CHUNKS);
    let chunk = share_size(n, chunks, block_size(planner)?);
    let chunk = chunk.min(if planner.device.cuts_loops_short() { SHORT_CHUNK } else { LONGEST_CHUNK });
    let in_turn = |turns: Range<usize>| if a.is_upper() { n - turns.end..n - turns.start } else { turns };
    let subtraction = MatVec { alpha: -Scalar::ONE, a, x, beta: Scalar::ONE, y: x };
    for turns in pieces(n, chunk) {
        solve(in_turn(turns.clone()), planner)?;
        // Taking the chunk out of all later equations at once gives the product many outputs and few terms.
        let later = turns.end..n.min(turns.end.saturating_add(lines.bounds.diagonals()));
        if !later.is_empty() {
            kernels.plan_part(&subtraction, &[lines], DiagonalTerm::None, [in_turn(later), in_turn(turns)], planner)?;
        }
    }
    Ok(())
}

/// Launches a kernel that is built on `kernels/common/solve_order.cl`.
pub fn launch(
    &VectorSystem { a, x }: &VectorSystem,
    program: &Program,
    groups: usize,
    unknowns: Range<usize>,
    tail: &[Argument],
    planner: &mut Planner,
) -> Planned {
    let head = [long(unknowns.start), long(unknowns.len()), flag(a.is_unit())];
    planner.launch(program, groups, x.buffer, &[&head, &Lines::off_diagonal(a).arguments(), &vector(x), tail])
}
