//! The local memory that a solve's tile takes.

use crate::backends::nvidia::cards::declarable_local_bytes;
use crate::backends::nvidia::tile::{Tile, local_limit};
use crate::plan::Target;
use crate::types::Precision;

/// What aligning the pipeline can cost.
const ALIGNMENT: usize = 128;
/// With this many real unknowns, a tile loses more to a neighbour on its multiprocessor than it gains.
const LEAST_LONE_WIDTH: usize = 128;

/// Where the diagonal block lies in local memory.
#[derive(Clone, Copy)]
pub enum Placement {
    /// Beside the pipeline.
    Early,
    /// In its place, once the products are done.
    Late,
    /// There is no pipeline.
    OneBlock,
}

pub fn fits(tile: &Tile, placement: Placement, target: &Target) -> bool {
    local_bytes(tile, target.precision, placement) <= local_limit(target)
}

/// The local memory that a group declares to have a multiprocessor to itself, or 0 if groups may share one.
pub fn lone_bytes(tile: &Tile, target: &Target) -> usize {
    let (precision, half) = (target.precision, declarable_local_bytes(target.device) / 2);
    let is_wide = tile.cols * precision.parts() >= LEAST_LONE_WIDTH;
    let is_lone = is_wide || local_bytes(tile, precision, Placement::Early) > half;
    if is_lone && !target.is_fallback { half } else { 0 }
}

/// An upper bound on what `kernels/nvidia/trsm.cl` declares.
fn local_bytes(tile: &Tile, precision: Precision, placement: Placement) -> usize {
    let (sum_bytes, eights) = (precision.parts() * size_of::<f64>(), tile.cols / 8);
    let pipeline = tile.pipeline_bytes(precision, true, true);
    let block = eights * (eights - 1) / 2 * 64 * precision.bytes();
    let slots = eights - eights / tile.warps_across + 1;
    let handover = slots * 8 * (tile.rows + 2 * tile.warps_down) * sum_bytes;
    let squares_and_pivots = (4 + 2) * tile.cols * sum_bytes;
    let overlaid = match placement {
        Placement::Early => pipeline.max(handover) + block,
        Placement::Late => pipeline.max(handover + block),
        Placement::OneBlock => handover + block,
    };
    overlaid + squares_and_pivots + ALIGNMENT
}
