//! How a matrix-vector product is dealt out to groups.

use super::lines::Lines;
use crate::kernels::Target;
use crate::kernels::pieces::{piece_size, share_size};
use crate::params::Tunable;
use crate::runtime::{Backend, Family, Program};

static ON_GPU: Family = family!(c"matvec":
    "common/lanes.cl", "common/vector.cl", "common/lines.cl", "level2/team.cl", "level2/sum_terms.cl",
    "level2/matvec_share.cl", "level2/matvec.cl",
);
static FUSED: Family = family!(c"matvec":
    "common/lanes.cl", "common/vector.cl", "common/lines.cl", "level2/team.cl", "level2/sum_terms.cl",
    "level2/matvec_share.cl", "nvidia/await.cl", "level2/matvec.cl",
);
static ON_CPU: Family = family!(c"cpu_matvec":
    "common/lanes.cl", "common/vector.cl", "common/lines.cl", "level2/matvec_share.cl", "cpu/multiply_lines.cl", "cpu/matvec.cl",
);
static FINISH: Family = family!(c"matvec_finish":
    "common/lanes.cl", "common/vector.cl", "common/lines.cl", "level2/team.cl", "level2/matvec_finish.cl",
);

/// Neighbouring items that read this many adjacent entries use whole memory transactions.
const WIDE: usize = 32;
/// The items that keep one compute unit's share of the memory busy.
const ITEMS_PER_UNIT: usize = 1024;
/// What an item loads of the matrix before it uses any of it.
const BATCH_BYTES: usize = 64;
/// A share of the terms must be worth this many rounds of loads.
const LEAST_ROUNDS: usize = 2;
/// A lone group that needs more rounds than this is slower than a second launch.
const MOST_LONE_ROUNDS: usize = 8;
const NVIDIA_ITEMS: usize = 1024;
const MOST_SHARES: usize = 1024;
/// The sums of one CPU group stay in the first-level cache.
const CPU_SUM_BYTES: usize = 16 << 10;
const CPU_FINISH_OUTPUTS: usize = 256;

/// A kernel, with a group for each `block` of outputs and each `share` of the terms.
pub struct Shape {
    pub program: Program,
    pub block: usize,
    pub share: usize,
}

impl Shape {
    /// Makes the kernel add up its own partial sums, which needs NVIDIA's back end.
    pub fn fuse(&mut self) {
        self.program.family = &FUSED;
        self.program.defines.push(("FUSED", 1));
    }

    pub fn choose(lines: &Lines, outputs: usize, terms: usize, target: &Target) -> Option<Self> {
        if target.is_cpu() {
            Self::on_cpu(lines, outputs, terms, target)
        } else {
            Self::on_gpu(lines, outputs, terms, target)
        }
    }

    /// One group for a whole small matrix. It has read every term before it writes any output.
    pub fn lone_group(lines: &Lines, n: usize, target: &Target) -> Option<Self> {
        let items = largest_group(target).filter(|_| !target.is_cpu())?;
        let (block, batch) = (n.checked_next_power_of_two()?.max(items / WIDE), short_batch(target));
        let team = items / block;
        let defines = [("LANES", 1), ("ITEMS", items), ("TEAM", team), ("EACH", 1), ("BATCH", batch)];
        (team > 0 && n.min(lines.bounds.diagonals()) <= MOST_LONE_ROUNDS * team * batch).then(|| Self {
            program: target.program(&ON_GPU, items, defines.into_iter().chain(lines.defines())),
            block,
            share: n,
        })
    }

    fn on_gpu(lines: &Lines, outputs: usize, terms: usize, target: &Target) -> Option<Self> {
        let [items, each] = target.parameters(Tunable::Xgemv, ["WGS1", "WPT1"])?;
        let (reach, whole_group) = (terms.min(lines.bounds.diagonals()), 1 << items.ilog2());
        let full_batch = BATCH_BYTES / target.precision.number_bytes();
        let wanted_items = target.device.compute_units * ITEMS_PER_UNIT;
        let team = if lines.view.is_row_major() {
            match reach {
                ..WIDE => 2,
                _ if reach < whole_group * full_batch => WIDE,
                _ => whole_group,
            }
        } else if reach < WIDE {
            1
        } else {
            whole_group / if outputs < WIDE / 2 { 2 } else { WIDE }
        };
        let team = team.clamp(1, whole_group);
        let batch = if reach < team * full_batch { full_batch / 2 } else { full_batch };
        let block = items / team * each;
        let for_device = wanted_items / (outputs.div_ceil(block) * items);
        let shares = for_device.min(reach / (LEAST_ROUNDS * team * batch)).clamp(1, MOST_SHARES);
        let defines = [("LANES", 1), ("ITEMS", items), ("TEAM", team), ("EACH", each), ("BATCH", batch)];
        let program = target.program(&ON_GPU, items, defines.into_iter().chain(lines.defines()));
        Some(Self { program, block, share: share_size(terms, shares, team * batch) })
    }

    fn on_cpu(lines: &Lines, outputs: usize, terms: usize, target: &Target) -> Option<Self> {
        let (lanes, most) = (target.lanes(), cpu_outputs(target));
        let threads = target.threads_for(outputs.saturating_mul(terms.min(lines.bounds.diagonals())));
        // A triangle's blocks differ in size, so each thread takes several.
        let is_triangle = lines.view.structure.triangle().is_some();
        let groups = if is_triangle && threads > 1 { 4 * threads } else { threads };
        // Short runs down long columns would waste the memory's bandwidth.
        let is_full_triangle = is_triangle && lines.bounds.diagonals() >= terms;
        let least = match (lines.view.is_row_major(), is_full_triangle) {
            (true, _) => lanes,
            (false, true) => most,
            (false, false) => most / 8,
        };
        let even = share_size(outputs, groups, lanes).max(least);
        let block = piece_size(even, most, lanes)?;
        let program = target.program(&ON_CPU, 1, cpu_defines(lines, target));
        Some(Self { program, block, share: share_size(terms, (groups / outputs.div_ceil(block)).max(1), lanes) })
    }
}

/// A power of two, for kernels that want as many loads in flight as one group can have.
pub fn largest_group(target: &Target) -> Option<usize> {
    if target.backend == Backend::Nvidia && !target.frugal { Some(NVIDIA_ITEMS) } else { usual_group(target) }
}

pub fn usual_group(target: &Target) -> Option<usize> {
    Some(1 << target.parameters(Tunable::Xgemv, ["WGS1"])?[0].ilog2())
}

/// A batch that leaves the items of the largest group enough registers.
pub fn short_batch(target: &Target) -> usize {
    (BATCH_BYTES / target.precision.number_bytes()).min(8)
}

fn cpu_outputs(target: &Target) -> usize {
    CPU_SUM_BYTES.min(target.device.local_bytes / 2) / target.precision.number_bytes()
}

/// The parameters of `kernels/cpu/multiply_lines.cl`.
pub fn cpu_defines(lines: &Lines, target: &Target) -> impl Iterator<Item = (&'static str, usize)> + use<> {
    [("LANES", target.lanes()), ("MOST_OUTPUTS", cpu_outputs(target))].into_iter().chain(lines.defines())
}

/// The kernel that adds up `rows` partial sums for each output, and a group's outputs.
pub fn finisher(lines: &Lines, rows: usize, target: &Target) -> Option<(Program, usize)> {
    let (items, each) = if target.is_cpu() {
        (1, CPU_FINISH_OUTPUTS)
    } else {
        (target.parameters(Tunable::Xgemv, ["WGS1"])?[0].min(256), 1)
    };
    let team = if rows > 16 { (1 << items.ilog2()).min(WIDE) } else { 1 };
    // Only the diagonal is read, which lies in the same place either way round.
    let storage = [("ALONG_TERMS", 0), lines.defines()[1]];
    let defines = [("LANES", 1), ("ITEMS", items), ("TEAM", team), ("EACH", each)].into_iter().chain(storage);
    Some((target.program(&FINISH, items, defines), items / team * each))
}
