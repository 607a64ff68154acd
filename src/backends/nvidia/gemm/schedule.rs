//! Chooses a product's tile, and which tiles several groups share, by the time that the busiest multiprocessor takes.

use super::candidates::Candidate;
use crate::backends::nvidia::tile::Tile;
use crate::plan::pieces::share_size;
use crate::plan::{Form, Product, Target};

// Fitted to timings of an H200. These are the microseconds for each byte of a tile's sums.
const STARTING_AND_STORING: f64 = 2.8e-5;
const HANDING_ON: f64 = 2.2e-5;
const GATHERING: f64 = 1.2e-5;
/// What sharing costs at any size, the host's work included.
const SHARING_MICROSECONDS: f64 = 4.5;
/// A smaller gain is not worth the scratch memory.
const LEAST_GAIN: f64 = 1.005;

/// `TEAM` of `kernels/nvidia/share.cl`.
const TEAM: usize = 8;
/// Shallower parts would spend their time filling the pipeline.
const LEAST_DEPTH: usize = 64;
const MOST_PARTS_PER_UNIT: usize = 8;

/// The last `tiles` are each cut into `parts` of k, which but for the last have this `depth`.
#[derive(Clone, Copy)]
pub struct Sharing {
    pub tiles: usize,
    pub parts: usize,
    pub depth: usize,
}

#[derive(Clone, Copy)]
pub struct Schedule {
    pub tile: Tile,
    pub sharing: Option<Sharing>,
    pub microseconds: f64,
}

pub struct Scheduler<'a> {
    pub product: &'a Product<'a>,
    pub target: &'a Target<'a>,
    pub sum_bytes: usize,
    pub flops_per_microsecond: f64,
    /// The bytes of scratch memory that are free.
    pub room: usize,
}

impl Scheduler<'_> {
    pub fn fastest<'a>(&self, candidates: impl Iterator<Item = &'a Candidate> + Clone) -> Option<Schedule> {
        let Target { device, precision, .. } = *self.target;
        let terms = self.product.sizes().iter().map(|&size| size as f64).product::<f64>() * self.product.count() as f64;
        let at_full_speed =
            2.0 * terms * precision.parts().pow(2) as f64 / (self.flops_per_microsecond * device.compute_units as f64);
        let candidates = candidates.filter(move |each| at_full_speed >= each.least_microseconds);
        let by_time = |a: &Schedule, b: &Schedule| a.microseconds.total_cmp(&b.microseconds);
        let whole = candidates.clone().map(|each| self.whole(each)).min_by(by_time)?;
        if whole.microseconds < SHARING_MICROSECONDS || self.target.is_fallback {
            return Some(whole);
        }
        candidates.filter_map(|each| self.shared(each)).flatten().chain([whole]).min_by(by_time)
    }

    /// With a group for each tile.
    pub fn whole(&self, candidate: &Candidate) -> Schedule {
        self.timed(candidate, self.busy_tiles(candidate.tile), None)
    }

    /// The tiles of a launch in which each has all of k to sum.
    fn even_tiles(&self, tile: Tile) -> Option<usize> {
        match self.product.form {
            Form::TriangleOfC => self.product.wanted_tiles(tile.rows, tile.cols),
            Form::ZerosInA | Form::ZerosInB => None,
            Form::Plain => Some(self.product.tiles(tile.rows, tile.cols)),
        }
    }

    fn busy_tiles(&self, tile: Tile) -> usize {
        self.even_tiles(tile).unwrap_or_else(|| {
            let (all, diagonal) =
                (self.product.tiles(tile.rows, tile.cols), self.product.c.rows * self.product.count());
            let is_triangle = self.product.form == Form::TriangleOfC;
            if is_triangle { (all + diagonal.div_ceil(tile.rows.min(tile.cols))) / 2 } else { all }
        })
    }

    /// The ways to share the tiles of the last round, so that their parts go evenly into the multiprocessors.
    /// Whole tiles must fill every place of their rounds, or the card may put two together and leave another only parts.
    fn shared(&self, candidate: &Candidate) -> Option<impl Iterator<Item = Schedule>> {
        let (tile, k, units) = (candidate.tile, self.product.a.cols, self.target.device.compute_units);
        let all = self.even_tiles(tile)?;
        let tiles = all % (candidate.resident * units);
        let most_parts = self.room.checked_div(tiles * self.slot_bytes(tile))?.min(k / LEAST_DEPTH);
        let mut last = 1;
        let counts = (1..=MOST_PARTS_PER_UNIT).map(move |each| (each * units / tiles).min(most_parts));
        Some(counts.filter(move |&parts| parts > std::mem::replace(&mut last, parts.max(1))).map(move |parts| {
            let depth = share_size(k, parts, tile.depth);
            self.timed(candidate, all, Some(Sharing { tiles, parts: k.div_ceil(depth), depth }))
        }))
    }

    /// The sums of one tile.
    pub fn slot_bytes(&self, tile: Tile) -> usize {
        tile.rows * tile.cols * self.sum_bytes
    }

    fn timed(
        &self,
        &Candidate { tile, resident, speed, stalls, is_for_one_round, .. }: &Candidate,
        tiles: usize,
        sharing: Option<Sharing>,
    ) -> Schedule {
        let (k, units) = (self.product.a.cols.max(1), self.target.device.compute_units);
        let Sharing { tiles: shared, parts, depth } = sharing.unwrap_or(Sharing { tiles: 0, parts: 0, depth: k });
        let [whole, pieces] = [tiles - shared, shared * parts].map(|groups| groups.div_ceil(units));
        // The last round may have too few groups to hide each other's stalls. Over many rounds they drift apart.
        let (rounds, groups) =
            ((whole + pieces).div_ceil(resident).max(1), (whole + pieces + resident - 1) % resident + 1);
        let stalled = (depth * (resident - groups)) as f64 / (resident * groups * rounds) as f64;
        let [whole, pieces] = [whole, pieces].map(|groups| groups as f64);
        let terms = (whole * k as f64 + pieces * depth as f64) / speed + stalled * stalls;
        let per_term = tile.arithmetic_time(self.target.precision, self.flops_per_microsecond)
            * if self.product.plus_transpose { 2.0 } else { 1.0 };
        let gathered = parts.min(TEAM) + if parts > TEAM { parts.div_ceil(TEAM).min(2 * TEAM) } else { 0 };
        let per_byte = (whole + pieces) * STARTING_AND_STORING + pieces * HANDING_ON + gathered as f64 * GATHERING;
        let busy = terms * per_term + per_byte * self.slot_bytes(tile) as f64;
        let microseconds = if sharing.is_some() { LEAST_GAIN * busy + SHARING_MICROSECONDS } else { busy };
        Schedule {
            tile,
            sharing,
            microseconds: if is_for_one_round && rounds > 1 { f64::INFINITY } else { microseconds },
        }
    }
}
