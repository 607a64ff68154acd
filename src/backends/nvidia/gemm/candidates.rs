//! The tiles that a product chooses from on each kind of card, and how each runs. The first tables are fitted on an H200.

use crate::backends::nvidia::cards::{Doubles, is_consumer};
use crate::backends::nvidia::tile::Tile;
use crate::cl::Device;
use crate::types::Precision;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub tile: Tile,
    /// The groups that fit on a multiprocessor together.
    pub resident: usize,
    /// Throughput relative to `Tile::arithmetic_time`, with the multiprocessor full.
    pub speed: f64,
    /// The time spent waiting for loads when no other group hides it, as a multiple of `Tile::arithmetic_time`.
    pub stalls: f64,
    /// It is passed over for products that take less time than this.
    pub least_microseconds: f64,
    /// Whether it serves only where all groups run at once.
    pub is_for_one_round: bool,
}

impl Candidate {
    const fn new(tile: [usize; 6], resident: usize, speed: f64, stalls: f64) -> Self {
        Self { resident, speed, stalls, ..Self::unmeasured(Tile::new(tile)) }
    }

    /// For a tile that the user has chosen.
    pub const fn unmeasured(tile: Tile) -> Self {
        Self { tile, resident: 1, speed: 1.0, stalls: 0.0, least_microseconds: 0.0, is_for_one_round: false }
    }

    /// For a tile that takes twice as long to compile as the others, and gains a few percent. Short calls never repay that.
    const fn for_long_products(self) -> Self {
        Self { least_microseconds: 500.0, ..self }
    }

    /// For a pipeline so long that it hides the loads of a lone group, but leaves no room for another to hide its start.
    const fn for_one_round(self) -> Self {
        Self { is_for_one_round: true, ..self }
    }
}

// Each row is [rows, columns, warps down, warps across, depth, stages], then `resident`, `speed` and `stalls`.
const DOUBLE_TENSOR: &[Candidate] = &[
    Candidate::new([128, 128, 4, 2, 16, 4], 1, 1.08, 0.0),
    Candidate::new([128, 64, 4, 1, 16, 3], 2, 1.04, 0.2),
    Candidate::new([64, 64, 2, 2, 16, 5], 2, 0.98, 0.16),
    Candidate::new([128, 32, 4, 1, 16, 4], 2, 0.925, 0.14),
    Candidate::new([32, 128, 1, 4, 16, 4], 2, 0.86, 0.2),
    Candidate::new([64, 32, 2, 2, 16, 4], 4, 0.78, 0.62),
    Candidate::new([32, 32, 2, 2, 16, 4], 6, 0.59, 1.08),
];
const SINGLE_TENSOR: &[Candidate] = &[
    Candidate::new([128, 128, 4, 2, 16, 4], 1, 1.04, 0.0).for_long_products(),
    Candidate::new([128, 64, 2, 2, 16, 3], 2, 1.035, 0.22).for_long_products(),
    Candidate::new([64, 64, 2, 2, 16, 4], 4, 1.01, 0.18),
    Candidate::new([128, 32, 4, 1, 16, 4], 3, 1.0, 0.24),
    Candidate::new([32, 128, 1, 4, 16, 4], 3, 0.94, 0.19),
    Candidate::new([64, 32, 2, 2, 16, 4], 4, 0.9, 0.59),
    Candidate::new([32, 32, 2, 2, 16, 4], 6, 0.72, 0.85),
];
const COMPLEX_TENSOR: &[Candidate] = &[
    Candidate::new([128, 64, 4, 2, 16, 3], 1, 1.04, 0.0),
    Candidate::new([64, 64, 2, 2, 8, 3], 2, 1.04, 0.57),
    Candidate::new([128, 32, 4, 1, 8, 3], 2, 1.015, 0.57),
    Candidate::new([32, 128, 1, 4, 8, 3], 2, 1.01, 0.61),
    Candidate::new([64, 32, 2, 2, 8, 4], 4, 0.98, 0.42),
    Candidate::new([32, 32, 2, 2, 8, 3], 5, 0.87, 1.07),
];
/// These use warp groups, except the last, which serves when local memory is short.
const HALF_ON_SM90: &[Candidate] = &[
    Candidate::new([128, 256, 8, 1, 64, 4], 1, 1.89, 0.0),
    Candidate::new([192, 192, 12, 1, 64, 4], 1, 1.81, 0.0),
    Candidate::new([128, 128, 8, 1, 64, 6], 1, 1.68, 0.0),
    Candidate::new([192, 128, 12, 1, 64, 4], 1, 1.64, 0.0),
    Candidate::new([64, 128, 4, 1, 64, 4], 2, 1.3, 0.74),
    Candidate::new([64, 64, 4, 1, 64, 6], 2, 0.85, 0.7),
    Candidate::new([64, 128, 4, 1, 64, 8], 1, 1.31, 0.0).for_one_round(),
    Candidate::new([64, 64, 4, 1, 128, 6], 1, 0.86, 0.0).for_one_round(),
    Candidate::new([64, 64, 2, 2, 32, 4], 4, 0.4, 2.0),
];
/// The tile of `bulk`, as it lies in C.
pub const BULK: Candidate = Candidate::new([256, 128, 8, 1, 64, 4], 1, 1.93, 0.0);
/// Fitted on an H100. Their loads wait in registers, so two stages are enough.
const UNALIGNED_HALF: &[Candidate] = &[
    Candidate::new([128, 128, 4, 2, 32, 2], 1, 0.33, 0.0),
    Candidate::new([64, 64, 4, 2, 64, 2], 2, 0.235, 1.5),
    Candidate::new([32, 32, 2, 2, 64, 2], 7, 0.145, 14.0),
];

// These are for other cards. The speeds of their square tiles of 64 and more are measured on Hopper, and each other
// tile has that of one whose warps are alike, or an estimate. The plain tiles fit 99 KB as often as they are resident.
const REAL_PLAIN: &[Candidate] = &[
    Candidate::new([128, 128, 2, 4, 8, 4], 2, 0.83, 0.2),
    Candidate::new([128, 64, 2, 2, 8, 4], 3, 0.78, 0.4),
    Candidate::new([64, 64, 2, 2, 8, 4], 4, 0.68, 0.5),
    Candidate::new([128, 32, 4, 1, 8, 4], 4, 0.65, 0.5),
    Candidate::new([32, 128, 1, 4, 8, 4], 4, 0.65, 0.5),
    Candidate::new([32, 32, 1, 2, 16, 2], 8, 0.45, 1.5),
];
const COMPLEX_PLAIN: &[Candidate] = &[
    Candidate::new([128, 128, 2, 4, 8, 4], 1, 0.8, 0.0),
    Candidate::new([64, 64, 2, 2, 8, 4], 2, 0.7, 0.5),
    Candidate::new([32, 32, 1, 2, 8, 3], 6, 0.6, 1.5),
];
const HALF_TENSOR: &[Candidate] = &[
    Candidate::new([256, 128, 4, 2, 64, 3], 1, 1.0, 0.0),
    Candidate::new([128, 128, 2, 2, 64, 3], 1, 0.95, 0.0),
    Candidate::new([128, 64, 2, 2, 64, 3], 2, 0.78, 0.7),
    Candidate::new([64, 64, 2, 2, 32, 4], 4, 0.58, 2.0),
];

// The rest are estimates. Slow arithmetic hides every load, so small tiles lose nothing, waste least at the edges,
// and spread over the most multiprocessors.
const SLOW_DOUBLE: &[Candidate] =
    &[Candidate::new([32, 32, 2, 2, 8, 3], 2, 1.0, 0.0), Candidate::new([16, 32, 1, 4, 8, 3], 3, 0.98, 0.0)];
/// A GeForce's tensor cores have a quarter of an H100's speed, so stages of 32 keep them busy.
const CONSUMER_HALF: &[Candidate] = &[
    Candidate::new([128, 128, 2, 2, 32, 4], 1, 0.95, 0.0),
    Candidate::new([128, 64, 2, 2, 32, 3], 2, 0.9, 0.2),
    Candidate::new([64, 64, 2, 2, 32, 4], 2, 0.8, 0.5),
    Candidate::new([32, 32, 2, 1, 32, 2], 7, 0.4, 2.0),
];
const CONSUMER_UNALIGNED_HALF: &[Candidate] = &[
    Candidate::new([128, 128, 4, 2, 32, 2], 1, 0.85, 0.0),
    Candidate::new([64, 64, 4, 2, 64, 2], 2, 0.7, 0.4),
    Candidate::new([32, 32, 2, 2, 64, 2], 4, 0.45, 3.5),
];

pub fn candidates(device: &Device, precision: Precision) -> &'static [Candidate] {
    match (precision, Doubles::of(device)) {
        (Precision::Half, _) if device.sm == Some(90) => HALF_ON_SM90,
        (Precision::Half, _) if is_consumer(device) => CONSUMER_HALF,
        (Precision::Half, _) => HALF_TENSOR,
        (Precision::Double | Precision::ComplexDouble, Doubles::Slow) => SLOW_DOUBLE,
        (Precision::Double, _) => DOUBLE_TENSOR,
        (Precision::ComplexDouble, _) | (Precision::ComplexSingle, Doubles::Fast) => COMPLEX_TENSOR,
        (Precision::Single, Doubles::Fast) => SINGLE_TENSOR,
        (Precision::Single, _) => REAL_PLAIN,
        (Precision::ComplexSingle, _) => COMPLEX_PLAIN,
    }
}

pub fn for_unaligned_halves(device: &Device) -> &'static [Candidate] {
    if is_consumer(device) { CONSUMER_UNALIGNED_HALF } else { UNALIGNED_HALF }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_consumer_card_has_the_local_memory_for_the_groups_that_the_model_counts_on() {
        let device = Device::nvidia(86);
        let tables = Precision::ALL.map(|precision| (precision, true, candidates(&device, precision)));
        for (precision, aligned, table) in
            tables.into_iter().chain([(Precision::Half, false, for_unaligned_halves(&device))])
        {
            for Candidate { tile, resident, .. } in table {
                // The card keeps 1 KB of its 100 for each group.
                let bytes = tile.pipeline_bytes(precision, aligned, precision.real() != Precision::Single) + 1024;
                assert!(resident * bytes <= 100 << 10, "{precision:?} {tile:?}");
            }
        }
    }
}
