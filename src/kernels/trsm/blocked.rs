//! Halves a system until its diagonal blocks fit a substitution kernel, with products in between.

use super::System;
use crate::kernels::arguments::{flag, long, stepped};
use crate::kernels::{Problem, Product, Target};
use crate::params::Tunable;
use crate::runtime::{Argument, Family, Plan, Program};
use crate::types::Scalar;

static PORTABLE: Family = family!(c"trsm_block": "common/strided.cl", "common/pivot.cl", "portable/trsm_block.cl");
static CPU: Family = family!(c"cpu_trsm_block":
    "common/strided.cl", "common/pivot.cl", "common/lanes.cl", "cpu/transpose.cl", "cpu/strip.cl", "cpu/trsm_block.cl",
);

/// A kernel that solves a diagonal block.
struct Substitution {
    program: Program,
    unknowns: usize,
    group_sides: usize,
}

pub fn plan(system: &System, target: &Target, plan: &mut Plan) -> Option<()> {
    let substitution = if target.is_cpu() { on_cpu(system, target)? } else { portable(target)? };
    solve(system, &substitution, target, plan)
}

fn solve(system: &System, substitution: &Substitution, target: &Target, plan: &mut Plan) -> Option<()> {
    let System { alpha, t, x } = *system;
    let (unknowns, upper) = (x.rows, t.is_upper());
    if unknowns <= substitution.unknowns {
        let head = [long(unknowns), long(x.cols), Argument::Scalar(alpha), flag(t.is_unit())];
        let share = [long(substitution.group_sides)];
        let tail: &[Argument] = if target.is_cpu() { &share } else { &[] };
        let arguments: [&[Argument]; 5] =
            [&head, &stepped(t, upper, upper), &[flag(t.conjugate)], &stepped(x, upper, false), tail];
        plan.launch(substitution.program.clone(), x.cols.div_ceil(substitution.group_sides), &arguments);
        return Some(());
    }

    let middle = unknowns.div_ceil(2 * substitution.unknowns) * substitution.unknowns;
    let (first, second) = if upper { (middle..unknowns, 0..middle) } else { (0..middle, middle..unknowns) };
    let (x_first, x_second) = (x.block(first.clone(), 0..x.cols), x.block(second.clone(), 0..x.cols));
    solve(&System { alpha, t: t.block(first.clone(), first.clone()), x: x_first }, substitution, target, plan)?;
    Product::new(-Scalar::ONE, t.block(second.clone(), first), x_first, alpha, x_second).plan(target, plan)?;
    solve(&System { alpha: Scalar::ONE, t: t.block(second.clone(), second), x: x_second }, substitution, target, plan)
}

/// The local memory for a triangle and its pivots, with `sides` right-hand sides beside it.
fn local_bytes(target: &Target, unknowns: usize, sides: usize) -> usize {
    unknowns * (unknowns.div_ceil(2) + 2 + sides) * target.precision.number_bytes()
}

fn portable(target: &Target) -> Option<Substitution> {
    let shapes = [(32, 64), (32, 32), (16, 16), (16, 1), (4, 1)];
    let most_items = if target.frugal { 1 } else { target.device.max_group_items };
    let (unknowns, items) = shapes.into_iter().find(|&(unknowns, items)| {
        items <= most_items && local_bytes(target, unknowns, items + 1) <= target.device.local_bytes
    })?;
    let program = target.program(&PORTABLE, items, [("BLOCK", unknowns), ("ITEMS", items)]);
    Some(Substitution { program, unknowns, group_sides: items })
}

fn on_cpu(system: &System, target: &Target) -> Option<Substitution> {
    let [lanes, vectors, columns] = target.tuning.get(Tunable::CpuGemm)?.get(["LANES", "VECTORS", "COLUMNS"]);
    let strip = lanes * vectors;
    let mut sizes = [192, 96, 48, 24, 6].into_iter().map(|size: usize| size.next_multiple_of(columns));
    let unknowns = sizes.find(|&size| local_bytes(target, size, strip + columns) <= target.device.local_bytes)?;
    let defines = [("LANES", lanes), ("VECTORS", vectors), ("COLUMNS", columns), ("BLOCK", unknowns)];
    let group_sides = system.x.cols.div_ceil(target.device.compute_units).next_multiple_of(strip);
    Some(Substitution { program: target.program(&CPU, 1, defines), unknowns, group_sides })
}
