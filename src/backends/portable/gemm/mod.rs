//! GEMM, planned by its shape: as a GEMV, straight from the caller's matrices, or from packed copies of them.

mod direct;
mod packed;
mod parameters;
mod profiles;
mod schedule;
#[cfg(test)]
mod tests;
mod tile;

use arrayvec::ArrayVec;
pub use parameters::{GEMM_ROUTINE, XCONVGEMM, XGEMM, XGEMM_DIRECT};
pub use profiles::Profile;
use schedule::{LAUNCH, Model, Schedule};
use tile::Tile;

use crate::backends::common::tiny_products;
use crate::plan::pieces::pieces;
use crate::plan::{Origin, Parameters, Planned, Planner, Product, SCRATCH_ALIGNMENT, Target, Unsupported};
use crate::types::View;

/// What a driver that cuts long loops short can sum in one launch, at about one turn for each term.
const SHORT_DEPTH: usize = 1 << 15;
/// A row was measured on the device and the model was not, so its tile serves unless the model has it this much slower.
const TRUST_IN_ROWS: f64 = 1.25;
/// With fewer tiles for each core, the tiled kernel loses more in its last, partly idle round than any row gains.
const LEAST_TRUSTED_ROUNDS: usize = 10;
/// A symmetric input is staged entry by entry, which pays only while that saves a launch, and in a small tile.
const MOST_SYMMETRIC_TIME: f64 = 1.4 * LAUNCH;
const MOST_SYMMETRIC_SIDE: usize = 32;

pub fn plan(product: &Product, planner: &mut Planner) -> Planned {
    let ([m, n, k], target) = (product.sizes(), **planner);
    let longest_sum = SHORT_DEPTH >> usize::from(product.plus_transpose);
    if target.device.cuts_loops_short() && k > longest_sum {
        let part = |terms| planner.attempt(|planner| plan(&product.part(0..m, 0..n, terms), planner));
        return pieces(k, longest_sum).try_for_each(part);
    }
    let model = Model::new(product, &target);
    if target.is_fallback {
        let schedule = model.best(Tile::SIMPLEST.fitted(target.device, target.precision).into_iter(), 0);
        return direct::plan(product, &schedule.ok_or(Unsupported)?, false, planner);
    }

    let is_simple = product.is_single() && !product.plus_transpose && k > 0;
    let is_overridden = target.kernels.claims_products(target.tuning);
    if let Some(matvec) = product.as_matvec().filter(|_| !is_overridden) {
        return planner.add(&matvec);
    }
    if !is_overridden && tiny_products::plan(product, false, planner).is_ok() {
        return Ok(());
    }
    let schedule = direct_schedule(&model, &target, planner.room()).ok_or(Unsupported)?;
    if !is_simple || !is_large(product, &target) {
        return direct::plan(product, &schedule, false, planner);
    }
    if prefers_packed(product, &model, &schedule, &target)
        && planner.attempt(|planner| packed::plan(product, planner)).is_ok()
    {
        return Ok(());
    }
    // Programs make a buffer of the size that a large product asks for, and OpenCL refuses an empty one.
    planner.attempt(|planner| planner.reserve(SCRATCH_ALIGNMENT.min(planner.room())).map(drop))?;
    direct::plan(product, &schedule, false, planner)
}

pub fn symmetric_in_place(product: &Product, planner: &mut Planner) -> Planned {
    let target = **planner;
    let is_small = |tile: &Tile| tile.is_staged() && tile.rows == tile.cols && tile.rows <= MOST_SYMMETRIC_SIDE;
    let schedule = Model::new(product, &target).best(default_tiles(&target).into_iter().filter(is_small), 0);
    let schedule = schedule.filter(|schedule| schedule.time <= MOST_SYMMETRIC_TIME && !target.is_fallback);
    let lower = |x: View| if x.is_upper() { x.transposed().conjugated_if(x.is_hermitian()) } else { x };
    direct::plan(&product.with_inputs([product.a, product.b].map(lower)), &schedule.ok_or(Unsupported)?, true, planner)
}

fn default_tiles(target: &Target) -> ArrayVec<Tile, 8> {
    Profile::of(target.device).tiles_for(target.device, target.precision).collect()
}

/// Whether the values in force were meant for this very device, as a vendor's or an architecture's defaults were not.
fn is_measured(parameters: &Parameters, target: &Target) -> bool {
    is_chosen_by_user(parameters, target) || target.tuning.origin(parameters) == Some(Origin::Device)
}

fn is_chosen_by_user(parameters: &Parameters, target: &Target) -> bool {
    matches!(target.tuning.origin(parameters), Some(Origin::Override | Origin::TuningFile))
}

fn direct_schedule(model: &Model, target: &Target, room: usize) -> Option<Schedule> {
    let by_default = || model.best(default_tiles(target).iter().copied(), room);
    let Some(row) = target.tuning.get(&XGEMM_DIRECT).filter(|_| is_measured(&XGEMM_DIRECT, target)) else {
        return by_default();
    };
    let by_row = model.best([Tile::of_row(row, target.device, target.precision)].into_iter(), room);
    if target.tuning.is_overridden(&XGEMM_DIRECT) {
        return by_row.or_else(by_default);
    }
    let by_default = by_default()?;
    Some(by_row.filter(|by_row| by_row.time <= TRUST_IN_ROWS * by_default.time).unwrap_or(by_default))
}

/// Whether a product may copy its inputs. Overriding just one of the two kernels selects it at every size.
fn is_large(product: &Product, target: &Target) -> bool {
    match [&XGEMM, &XGEMM_DIRECT, &GEMM_ROUTINE].map(|parameters| target.tuning.is_overridden(parameters)) {
        [tiled, direct, false] if tiled != direct => tiled,
        _ => product.sizes().into_iter().fold(1, usize::saturating_mul) >= threshold(target).saturating_pow(3),
    }
}

fn threshold(target: &Target) -> usize {
    target.get(&GEMM_ROUTINE, ["XGEMM_MIN_INDIRECT_SIZE"]).map_or(usize::MAX, |[size]| size)
}

fn prefers_packed(product: &Product, model: &Model, direct: &Schedule, target: &Target) -> bool {
    // A row's threshold was measured on squares, and says little of a thin or deep product.
    let row_says_so = is_measured(&GEMM_ROUTINE, target) && product.c.rows.min(product.c.cols) >= threshold(target);
    let model_says_so = |[rows, cols]: [usize; 2]| {
        let rounds = product.tiles(rows, cols) / Profile::of(target.device).cores(target.device);
        let trust = if is_measured(&XGEMM, target) && rounds >= LEAST_TRUSTED_ROUNDS { TRUST_IN_ROWS } else { 1.0 };
        model.packed([rows, cols]) <= trust * direct.time
    };
    row_says_so
        || [&XGEMM, &GEMM_ROUTINE].iter().any(|parameters| target.tuning.is_overridden(parameters))
        || target.get(&XGEMM, ["MWG", "NWG"]).is_ok_and(model_says_so)
}
