//! The head starts that even out a solve's last round of tiles, as `kernels/nvidia/trsm_job.cl` describes.

use super::memory::runs_alone;
use crate::backends::nvidia::tile::Tile;
use crate::plan::Target;

/// Only double precision can store its sums without rounding them. And where groups share a multiprocessor, the last
/// ones speed up as the others end.
pub fn suit(tile: &Tile, target: &Target) -> bool {
    target.precision.is_double() && runs_alone(tile, target)
}

/// For that many `panels` of `blocks` tiles each. No multiprocessor is far ahead until two blocks precede the last round.
pub fn count(tile: &Tile, [blocks, panels]: [usize; 2], target: &Target) -> usize {
    let units = target.device.compute_units;
    if suit(tile, target) && panels * blocks >= units + 2 * panels { units / 2 } else { 0 }
}
