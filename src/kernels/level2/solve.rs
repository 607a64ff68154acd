use std::ops::Range;

use super::lines::Lines;
use super::matvec::{DiagonalTerm, MatVec};
use super::matvec_shape::cpu_defines;
use crate::kernels::arguments::{flag, long, vector};
use crate::kernels::pieces::{pieces, share_size};
use crate::kernels::{Problem, Target};
use crate::params::{MOST_SOLVE_ITEMS, Tunable};
use crate::runtime::{Argument, Backend, Family, Plan, Program};
use crate::types::{Scalar, VectorView, View};

macro_rules! solver {
    ($entry:literal: $($path:literal),*) => {
        family!($entry: "common/lanes.cl", "common/vector.cl", "common/lines.cl", "common/pivot.cl", "level2/solve_order.cl", $($path),*)
    };
}

static PORTABLE: Family = solver!(c"trsv": "level2/trsv.cl");
static CPU: Family = solver!(c"cpu_trsv": "cpu/multiply_lines.cl", "cpu/trsv.cl");
static NVIDIA: Family =
    solver!(c"nvidia_trsv": "nvidia/ptx.cl", "nvidia/shuffle.cl", "nvidia/await.cl", "nvidia/trsv.cl");

/// One group solves each chunk, and the whole device takes the products between them.
const MOST_CHUNKS: usize = 4;
const LEAST_CHUNK: usize = 512;
/// For a driver that cuts long loops short.
const SHORT_CHUNK: usize = 1024;

/// `A x = b` for a triangle in any storage, with `x` overwriting `b`.
#[derive(Clone, Copy)]
pub struct VectorSystem {
    pub a: View,
    pub x: VectorView,
}

impl Problem for VectorSystem {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let (lines, n) = (Lines::off_diagonal(self.a), self.x.len);
        let [block] = target.parameters(Tunable::TrsvRoutine, ["TRSV_BLOCK_SIZE"])?;
        if target.backend == Backend::Nvidia {
            // One warp substitutes, a row or two to a lane.
            let block = if block > 32 && target.precision.bytes() <= 8 { 64 } else { 32 };
            let defines = [("LANES", 1), ("BLOCK", block)].into_iter().chain(lines.defines());
            plan.need_counters(2);
            self.launch(
                target.program(&NVIDIA, 4 * block, defines),
                n.div_ceil(block),
                0..n,
                &[Argument::Counters],
                plan,
            );
            return Some(());
        }
        let program = if target.is_cpu() {
            target.program(&CPU, 1, cpu_defines(&lines, target).chain([("BLOCK", block)]))
        } else {
            let frugal_items = if target.device.suits_lone_items() { 1 } else { block };
            let items = if target.frugal { frugal_items } else { MOST_SOLVE_ITEMS }.min(target.device.max_group_items);
            target.program(
                &PORTABLE,
                items,
                [("LANES", 1), ("BLOCK", block), ("ITEMS", items)].into_iter().chain(lines.defines()),
            )
        };

        let chunk = share_size(n, (lines.bounds.diagonals().min(n) / LEAST_CHUNK).clamp(1, MOST_CHUNKS), block);
        let chunk = if target.device.cuts_loops_short() { chunk.min(SHORT_CHUNK) } else { chunk };
        let in_turn = |turns: Range<usize>| if self.a.is_upper() { n - turns.end..n - turns.start } else { turns };
        let subtraction = MatVec { alpha: -Scalar::ONE, a: self.a, x: self.x, beta: Scalar::ONE, y: self.x };
        for turns in pieces(n, chunk) {
            if turns.start > 0 {
                let (own, solved) = (in_turn(turns.clone()), in_turn(0..turns.start));
                subtraction.plan_part(&[lines], DiagonalTerm::None, own, solved, target, plan)?;
            }
            self.launch(program.clone(), 1, in_turn(turns), &[], plan);
        }
        Some(())
    }
}

impl VectorSystem {
    fn launch(&self, program: Program, groups: usize, unknowns: Range<usize>, tail: &[Argument], plan: &mut Plan) {
        let head = [long(unknowns.start), long(unknowns.len()), flag(self.a.is_unit())];
        plan.launch(program, groups, &[&head, &Lines::off_diagonal(self.a).arguments(), &vector(self.x), tail]);
    }
}
