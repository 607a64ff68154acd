//! How a matrix-vector product is dealt out to groups and their teams of items, and its parameters.

use super::{Extensions, GROUP_SIZES};
use crate::backends::common::matvec::{MatVecKernels, Shape, WIDE, launch};
use crate::backends::common::{Lines, Ranges};
use crate::plan::pieces::share_size;
use crate::plan::places::{flag, long, vector};
use crate::plan::{Argument, Demand, Family, MatVec, Parameters, Planned, Planner, Target, Unsupported, Work, require};
use crate::types::{Scalar, Structure};

static MATVEC: Family = Family::new(c"matvec", &["portable/matvec.cl"]);
static SYMMETRIC: Family = Family::new(c"symmetric_matvec", &["portable/symmetric_matvec.cl"]);

/// The items that keep one compute unit's share of the memory busy.
const ITEMS_PER_UNIT: usize = 1024;
/// What an item loads of the matrix before it uses any of it.
const BATCH_BYTES: usize = 64;
/// A share of the terms must be worth this many rounds of loads.
const LEAST_ROUNDS: usize = 2;
/// A single group that needs more rounds than this is slower than a second launch.
const MOST_SINGLE_GROUP_ROUNDS: usize = 8;
const MOST_SHARES: usize = 1024;
/// The outputs of a group of the symmetric kernel span one cache line.
const CACHE_LINE_BYTES: usize = 128;
/// From this many terms on, that kernel gains from the largest groups.
const MANY_TERMS: usize = 256;

pub static XGEMV: Parameters = Parameters {
    kernel: "Xgemv",
    timed_on: Some(Work::Gemv),
    names: &["WGS1", "WPT1"],
    demand: |values, precision| {
        Ranges::COUNTS.check(values)?;
        let [items, each] = values.get(["WGS1", "WPT1"]);
        Ok(Demand { items, local_bytes: items * each * precision.number_bytes() })
    },
    defaults: |_, _| GROUP_SIZES.map(|items| vec![items, 1]).into(),
    moves: &["WGS1", "WPT1"],
};

pub fn plan(product: &MatVec, extensions: &Extensions, planner: &mut Planner) -> Planned {
    match product.a.structure {
        Structure::General => extensions.plan_passes(product, planner),
        Structure::Symmetric(_) | Structure::Hermitian(_) => symmetric(product, extensions, planner),
        Structure::Triangular(..) => planner
            .attempt(|planner| small_triangle(product, extensions, planner))
            .or_else(|_| extensions.plan_passes(product, planner)),
    }
}

/// `x = A x` in a single group, which has read every term before it writes any output.
fn small_triangle(&MatVec { a, x, .. }: &MatVec, extensions: &Extensions, planner: &mut Planner) -> Planned {
    // A unit diagonal adds x itself.
    let (lines, beta) =
        if a.is_unit() { (Lines::off_diagonal(a), Scalar::ONE) } else { (Lines::stored(a), Scalar::ZERO) };
    let (n, items, batch) = (x.len, largest_group(extensions, planner)?, short_batch(planner));
    require(n <= items)?;
    let block = n.next_power_of_two().max(items / WIDE);
    let team = items / block;
    require(n.min(lines.bounds.diagonals()) <= MOST_SINGLE_GROUP_ROUNDS * team * batch)?;
    let defines = [("LANES", 1), ("ITEMS", items), ("TEAM", team), ("EACH", 1), ("BATCH", batch)];
    let program = planner.program(&MATVEC, items, defines.into_iter().chain(lines.defines()));
    let in_place = MatVec { alpha: Scalar::ONE, a, x, beta, y: x };
    launch(&in_place, &lines, &Shape { program, block, share: n }, [&(0..n); 2], None, None, planner)
}

/// Takes two passes over the stored triangle in one launch.
fn symmetric(&MatVec { alpha, a, x, beta, y }: &MatVec, extensions: &Extensions, planner: &mut Planner) -> Planned {
    let (lines, bytes) = (Lines::triangle_by_columns(a), planner.precision.number_bytes());
    let is_wide = y.len.min(lines.bounds.diagonals()) >= MANY_TERMS;
    let wanted = if is_wide { largest_group(extensions, planner) } else { usual_group(planner) }?;
    // Each item keeps a sum for each pass in local memory.
    let items = 1 << wanted.min(planner.device.local_bytes / 2 / bytes).checked_ilog2().ok_or(Unsupported)?;
    let teams = (CACHE_LINE_BYTES / bytes).min(items);
    let defines = [("LANES", 1), ("ITEMS", items), ("TEAM", items / teams), ("BATCH", short_batch(planner))];
    let program = planner.program(&SYMMETRIC, items, defines.into_iter().chain(lines.defines()));
    let head = [long(y.len), Argument::Scalar(alpha), Argument::Scalar(beta)];
    let arguments: [&[Argument]; 5] = [&head, &lines.arguments(), &vector(x), &vector(y), &[flag(a.is_hermitian())]];
    planner.launch(&program, y.len.div_ceil(teams), y.buffer, &arguments)
}

impl MatVecKernels for Extensions {
    fn shape(&self, lines: &Lines, outputs: usize, terms: usize, target: &Target) -> Planned<Shape> {
        let [items, each] = target.get(&XGEMV, ["WGS1", "WPT1"])?;
        let (reach, whole_group) = (terms.min(lines.bounds.diagonals()), 1 << items.ilog2());
        let full_batch = full_batch(target);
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
        let widened = self.double_sums.then_some(("DOUBLE_SUMS", 1));
        let program = target.program(&MATVEC, items, defines.into_iter().chain(lines.defines()).chain(widened));
        Ok(Shape { program, block, share: share_size(terms, shares, team * batch) })
    }

    fn finishers(&self, target: &Target) -> Planned<(usize, usize)> {
        Ok((target.get(&XGEMV, ["WGS1"])?[0].min(256), 1))
    }

    fn sum_bytes(&self, target: &Target) -> usize {
        target.precision.number_bytes() << usize::from(self.double_sums)
    }

    fn fused(&self) -> Option<&'static Family> {
        self.fused_matvec
    }
}

/// A power of two, for kernels that want as many loads in flight as one group can have.
fn largest_group(extensions: &Extensions, target: &Target) -> Planned<usize> {
    extensions.large_group.filter(|_| !target.is_fallback).map_or_else(|| usual_group(target), Ok)
}

fn usual_group(target: &Target) -> Planned<usize> {
    Ok(1 << target.get(&XGEMV, ["WGS1"])?[0].ilog2())
}

/// Intel's compiler gives each load's address registers of its own, and in its widest threads spills at 16 loads.
fn full_batch(target: &Target) -> usize {
    if target.device.vendor == "Intel" { short_batch(target) } else { BATCH_BYTES / target.precision.number_bytes() }
}

/// A batch of loads that leaves the items of the largest group enough registers.
fn short_batch(target: &Target) -> usize {
    (BATCH_BYTES / target.precision.number_bytes()).min(8)
}
