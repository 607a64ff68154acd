//! The tiles that a solve chooses from, and the model that it chooses by. The times are fitted on an H100 or H200.

use super::memory::{Placement, fits, lone_bytes};
use crate::backends::nvidia::cards::flops_per_microsecond;
use crate::backends::nvidia::tile::Tile;
use crate::plan::{System, Target};
use crate::types::Precision;

/// What one multiprocessor of a busy card gets from the second-level cache.
const BYTES_PER_MICROSECOND: f64 = 58e3;

pub struct Candidate {
    /// It has a row for each right-hand side and a column for each unknown.
    pub tile: Tile,
    /// The microseconds from one diagonal block's solution to the next one's.
    step: f64,
    /// Those for which a tile keeps its multiprocessor, besides its products.
    overhead: f64,
}

impl Candidate {
    const fn new(tile: [usize; 6], step: f64, overhead: f64) -> Self {
        Self { tile: Tile::new(tile), step, overhead }
    }

    fn microseconds(&self, system: &System, target: &Target) -> f64 {
        let (Target { device, precision, .. }, tile) = (*target, self.tile);
        let counts = [system.x.rows.div_ceil(tile.cols), system.x.cols.div_ceil(tile.rows)];
        let [blocks, panels] = counts.map(|count| count as f64);
        let arithmetic = tile.cols as f64 * tile.arithmetic_time(precision, flops_per_microsecond(device, precision));
        let traffic = (tile.cols * (tile.rows + tile.cols) * precision.bytes()) as f64 / BYTES_PER_MICROSECOND;
        let mean_products = (blocks - 1.0) / 2.0 * arithmetic.max(traffic);
        // The last tiles are twice as long as the mean, and without head starts a multiprocessor idles for about half of one.
        let idle = if head_starts(&tile, counts, target) == 0 { mean_products } else { 0.0 };
        let work = panels * blocks * (mean_products + self.overhead) / device.compute_units as f64 + idle;
        // On a slower card, a step waits for little but its arithmetic.
        let chain = blocks * self.step.max(1.5 * arithmetic);
        // The two overlap in part; cubes fit the measurements.
        (chain.powi(3) + work.powi(3)).cbrt()
    }
}

/// How many tiles get a head start, as `kernels/nvidia/trsm_job.cl` describes it. No multiprocessor is far ahead until
/// two blocks precede the last round.
pub fn head_starts(tile: &Tile, [blocks, panels]: [usize; 2], target: &Target) -> usize {
    let units = target.device.compute_units;
    if panels * blocks >= units + 2 * panels && lone_bytes(tile, target) > 0 { units / 2 } else { 0 }
}

const DOUBLE: &[Candidate] = &[
    Candidate::new([128, 128, 4, 2, 16, 3], 16.7, 14.4),
    Candidate::new([64, 128, 2, 4, 16, 3], 9.4, 11.7),
    Candidate::new([32, 128, 2, 4, 16, 4], 6.1, 7.0),
    Candidate::new([16, 128, 1, 4, 16, 4], 5.4, 6.0),
    Candidate::new([16, 64, 1, 4, 16, 3], 3.3, 1.8),
    Candidate::new([32, 32, 2, 2, 16, 3], 2.4, 2.2),
];
const SINGLE: &[Candidate] = &[
    Candidate::new([128, 128, 4, 2, 16, 3], 15.5, 13.3),
    Candidate::new([64, 128, 2, 4, 16, 3], 8.8, 11.7),
    Candidate::new([32, 128, 2, 4, 16, 4], 6.1, 10.5),
    Candidate::new([16, 128, 1, 4, 16, 4], 5.5, 11.0),
    Candidate::new([16, 64, 1, 4, 16, 3], 3.5, 3.2),
    Candidate::new([32, 32, 2, 2, 16, 3], 2.4, 4.8),
];
const COMPLEX_DOUBLE: &[Candidate] = &[
    Candidate::new([128, 64, 4, 2, 8, 4], 21.5, 19.3),
    Candidate::new([64, 64, 2, 4, 16, 3], 11.6, 14.7),
    Candidate::new([32, 64, 2, 4, 16, 4], 7.7, 10.7),
    Candidate::new([16, 64, 1, 4, 16, 3], 6.1, 8.0),
    Candidate::new([32, 32, 2, 2, 8, 3], 4.7, 12.8),
];
const COMPLEX_SINGLE: &[Candidate] = &[
    Candidate::new([64, 64, 2, 4, 16, 3], 10.4, 11.2),
    Candidate::new([32, 64, 2, 4, 16, 3], 6.6, 9.1),
    Candidate::new([16, 64, 1, 4, 16, 3], 5.6, 9.7),
    Candidate::new([32, 32, 2, 2, 8, 3], 4.4, 6.8),
];

/// Those that the card has the memory for, from the largest down.
pub fn fitting(target: &Target) -> impl Iterator<Item = &'static Candidate> {
    let candidates = match target.precision {
        Precision::Half | Precision::Single => SINGLE,
        Precision::Double => DOUBLE,
        Precision::ComplexSingle => COMPLEX_SINGLE,
        Precision::ComplexDouble => COMPLEX_DOUBLE,
    };
    candidates.iter().filter(|candidate| fits(&candidate.tile, Placement::Late, target))
}

/// The values of `TRSM` that stand for them.
pub fn starts(target: &Target) -> Vec<Vec<usize>> {
    fitting(target).map(|candidate| candidate.tile.values()).collect()
}

pub fn fastest_tile(system: &System, target: &Target) -> Option<Tile> {
    let timed = fitting(target).map(|candidate| (candidate.microseconds(system, target), candidate.tile));
    timed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tile)| tile)
}
