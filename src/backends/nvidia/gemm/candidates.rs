//! The tiles that a product chooses from, and how each runs on an H200.

use crate::backends::nvidia::tile::{Tile, suits_tensor_cores};
use crate::plan::Target;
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
}

impl Candidate {
    const fn new(tile: [usize; 6], resident: usize, speed: f64, stalls: f64) -> Self {
        Self { tile: Tile::new(tile), resident, speed, stalls }
    }

    /// For a tile that the user has chosen.
    pub fn unmeasured(tile: Tile) -> Self {
        Self { tile, resident: 1, speed: 1.0, stalls: 0.0 }
    }
}

// Each row is [rows, columns, warps down, warps across, depth, stages], then `resident`, `speed` and `stalls`.
const DOUBLE_TENSOR: &[Candidate] = &[
    Candidate::new([128, 128, 4, 2, 16, 4], 1, 1.08, 0.0),
    Candidate::new([128, 64, 2, 2, 16, 3], 2, 1.03, 0.2),
    Candidate::new([64, 64, 2, 2, 16, 4], 3, 0.95, 0.16),
    Candidate::new([128, 32, 4, 1, 16, 4], 2, 0.925, 0.14),
    Candidate::new([32, 128, 1, 4, 16, 4], 2, 0.86, 0.2),
    Candidate::new([64, 32, 2, 2, 16, 4], 4, 0.78, 0.62),
    Candidate::new([32, 32, 2, 2, 16, 4], 6, 0.59, 1.08),
];
const SINGLE_TENSOR: &[Candidate] = &[
    Candidate::new([128, 128, 4, 2, 16, 4], 1, 1.04, 0.0),
    Candidate::new([128, 64, 2, 2, 16, 3], 2, 1.035, 0.22),
    Candidate::new([64, 64, 2, 2, 16, 4], 3, 1.01, 0.25),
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
    Candidate::new([64, 64, 2, 2, 32, 4], 4, 0.4, 2.0),
];
/// Fitted on an H100. Their loads wait in registers, so two stages are enough.
pub const UNALIGNED_HALF: &[Candidate] = &[
    Candidate::new([128, 128, 4, 2, 32, 2], 1, 0.33, 0.0),
    Candidate::new([64, 64, 4, 2, 64, 2], 2, 0.235, 1.5),
    Candidate::new([32, 32, 2, 2, 64, 2], 7, 0.145, 14.0),
];

// These are for other cards. Only their speeds are measured.
const REAL_PLAIN: &[Candidate] =
    &[Candidate::new([128, 128, 2, 4, 8, 4], 2, 0.83, 0.2), Candidate::new([64, 64, 2, 2, 8, 4], 4, 0.68, 0.5)];
const COMPLEX_PLAIN: &[Candidate] =
    &[Candidate::new([128, 128, 2, 4, 8, 4], 1, 0.8, 0.0), Candidate::new([64, 64, 2, 2, 8, 4], 2, 0.7, 0.5)];
const HALF_TENSOR: &[Candidate] = &[
    Candidate::new([256, 128, 4, 2, 64, 3], 1, 1.0, 0.0),
    Candidate::new([128, 128, 2, 2, 64, 3], 1, 0.9, 0.0),
    Candidate::new([128, 64, 2, 2, 64, 3], 2, 0.55, 0.7),
    Candidate::new([64, 64, 2, 2, 32, 4], 4, 0.4, 2.0),
];

pub fn candidates(target: &Target) -> &'static [Candidate] {
    match (target.precision, suits_tensor_cores(target)) {
        (Precision::Half, _) if target.device.sm == Some(90) => HALF_ON_SM90,
        (Precision::Half, _) => HALF_TENSOR,
        (Precision::Double, _) => DOUBLE_TENSOR,
        (Precision::Single, true) => SINGLE_TENSOR,
        (Precision::Single, false) => REAL_PLAIN,
        (_, true) => COMPLEX_TENSOR,
        (_, false) => COMPLEX_PLAIN,
    }
}
