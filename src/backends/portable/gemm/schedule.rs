//! A model of a product's time, which chooses the tile and how to split k.
//!
//! Its unit is the time that a core takes over one multiply-add in single precision, at its peak: about 200,000 make a
//! microsecond. The constants were fitted to timings of every tile and split for 350 shapes on an H200, where the model's
//! choice takes 3% longer than the best on average. It depends only on the device and the shape, so results repeat.

use super::profiles::Profile;
use super::tile::{Kernel, Tile};
use crate::plan::{Form, Product, Target};

/// The host's time for a launch. The device's own time hides behind it.
pub const LAUNCH: f64 = 1_600_000.0;
/// The device's time for a kernel that does nothing.
const START: f64 = 850_000.0;
/// The same for the kernel that adds the parts, and its time for each part.
const ADD_START: f64 = 600_000.0;
const ADD_PART: f64 = 7_000.0;
/// The latency of one step along k, for all the work-groups that a core holds at once.
const STAGED_STEP: f64 = 60_000.0;
const UNSTAGED_STEP: f64 = 28_000.0;
/// Starting and ending a work-item of the staged kernel.
const ITEM: f64 = 90.0;
/// The registers of a core, and those that a work-item takes besides twice its sums.
const CORE_WORDS: usize = 1 << 16;
const OTHER_WORDS: usize = 40;

// These are for each word of four bytes.
const STAGED_LOAD: f64 = 8.0;
const PACKING: f64 = 80.0;
const FINISHED_SUM: f64 = 15.0;
const PARTIAL_SUM: f64 = 24.0;

/// The work-groups for each core that a split of all tiles tries to make, and a split of the last few.
const GROUPS_PER_CORE: [usize; 6] = [1, 2, 3, 4, 6, 8];
const LAST_GROUPS_PER_CORE: [usize; 3] = [1, 2, 3];
const LEAST_PART_TERMS: usize = 32;

/// The `Split` of `kernels/portable/split_k.cl`, with its tile.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    pub tile: Tile,
    /// Whether the tiles outside a triangle of `C` are left out.
    pub only_wanted: bool,
    pub whole_tiles: usize,
    pub split_tiles: usize,
    pub parts: usize,
    pub time: f64,
}

impl Schedule {
    pub fn workers(&self) -> usize {
        self.whole_tiles + self.split_tiles * self.parts
    }

    pub fn partial_sums(&self) -> usize {
        self.split_tiles * self.parts * self.tile.rows * self.tile.cols
    }
}

pub struct Model<'a> {
    product: &'a Product<'a>,
    target: &'a Target<'a>,
    profile: &'static Profile,
    cores: usize,
    /// The time of one of the precision's multiply-adds, and the words in one of its numbers.
    multiply_add: f64,
    words: f64,
}

impl<'a> Model<'a> {
    pub fn new(product: &'a Product<'a>, target: &'a Target<'a>) -> Self {
        let (profile, precision) = (Profile::of(target.device), target.precision);
        let multiply_add = precision.parts().pow(2) * if precision.is_double() { profile.double_cost } else { 1 };
        let (cores, words) = (profile.cores(target.device), precision.number_bytes() / 4);
        Self { product, target, profile, cores, multiply_add: multiply_add as f64, words: words as f64 }
    }

    /// The fastest schedule of any of `tiles` whose partial sums fit in `room` bytes.
    pub fn best(&self, tiles: impl Iterator<Item = Tile> + Clone, room: usize) -> Option<Schedule> {
        let faster = |a: &Schedule, b: &Schedule| a.time.total_cmp(&b.time);
        let unsplit = tiles.clone().filter_map(|tile| self.unsplit(tile)).min_by(faster)?;
        // The kernel counts a split tile's steps in 32 bits.
        if unsplit.time <= with_launches(2.0 * LAUNCH, 2) || u32::try_from(self.product.a.cols).is_err() {
            return Some(unsplit);
        }
        let hopeful = tiles.filter_map(|tile| self.unsplit(tile)).filter(|whole| self.least_time(whole) < unsplit.time);
        let splits = hopeful.flat_map(|whole| self.splits(whole));
        let fitting = splits.filter(|split| split.partial_sums() * self.target.precision.number_bytes() <= room);
        [unsplit].into_iter().chain(fitting).min_by(faster)
    }

    /// The time of the tiled kernel with a tile of `rows` by `cols`, and of copying both inputs for it.
    pub fn packed(&self, [rows, cols]: [usize; 2]) -> f64 {
        let [m, n, k] = self.product.sizes().map(|size| size as f64);
        let term = (rows * cols) as f64 * self.multiply_add + (rows + cols) as f64 * self.words * STAGED_LOAD;
        // It cannot split its last tiles, and needs two work-groups on a core to reach its speed.
        let tiles = self.product.tiles(rows, cols).div_ceil(if self.product.form == Form::Plain { 1 } else { 2 });
        let rounds = tiles.div_ceil(self.cores).next_multiple_of(2) as f64 + 0.5;
        let packing = (m + n) * k * self.words * PACKING / self.cores as f64;
        with_launches(rounds * k * term + packing + 3.0 * START, 3)
    }

    /// `None` if the kernel could not count the workers in 32 bits.
    fn unsplit(&self, tile: Tile) -> Option<Schedule> {
        let wanted = tile.is_staged().then(|| self.product.wanted_tiles(tile.rows, tile.cols)).flatten();
        let whole_tiles = wanted.unwrap_or_else(|| self.product.tiles(tile.rows, tile.cols));
        let schedule =
            Schedule { tile, only_wanted: wanted.is_some(), whole_tiles, split_tiles: 0, parts: 1, time: 0.0 };
        u32::try_from(whole_tiles + tile.items()).is_ok().then(|| self.timed(schedule))
    }

    /// The ways to split either all tiles, or those that would make a last, partly idle round.
    fn splits(&self, whole: Schedule) -> impl Iterator<Item = Schedule> {
        let (tiles, depth) = (whole.whole_tiles, whole.tile.depth(self.target.precision));
        let round = self.cores * if whole.tile.is_staged() { 1 } else { 2 * whole.tile.items() };
        let steps = self.product.a.cols.div_ceil(depth);
        let last = if tiles > round && self.is_even(&whole) { tiles % round } else { 0 };
        let options = GROUPS_PER_CORE.map(|groups| (tiles, groups)).into_iter();
        options.chain(LAST_GROUPS_PER_CORE.map(|groups| (last, groups))).filter_map(move |(split_tiles, groups)| {
            let most_parts = (round * groups).checked_div(split_tiles).filter(|&parts| parts > 1)?;
            let parts = steps.div_ceil(steps.div_ceil(most_parts).max(LEAST_PART_TERMS.div_ceil(depth)));
            (parts > 1).then(|| self.timed(Schedule { whole_tiles: tiles - split_tiles, split_tiles, parts, ..whole }))
        })
    }

    /// Whether all tiles have the same work. If not, they have half of it on average.
    fn is_even(&self, schedule: &Schedule) -> bool {
        self.product.form == Form::Plain || schedule.only_wanted
    }

    /// The time that a worker takes over one term.
    fn term(&self, tile: Tile) -> f64 {
        let load = if tile.is_staged() { STAGED_LOAD } else { self.profile.unstaged_load_cost as f64 };
        (tile.rows * tile.cols) as f64 * self.multiply_add + (tile.rows + tile.cols) as f64 * self.words * load
    }

    /// No split of these tiles takes less.
    fn least_time(&self, whole: &Schedule) -> f64 {
        let terms = whole.whole_tiles as f64 * self.product.a.cols as f64 / if self.is_even(whole) { 1.0 } else { 2.0 };
        with_launches(START + ADD_START + terms * self.term(whole.tile) / self.cores as f64, 2)
    }

    fn timed(&self, schedule: Schedule) -> Schedule {
        let Schedule { tile, whole_tiles, split_tiles, parts, .. } = schedule;
        let finish = (tile.rows * tile.cols) as f64 * self.words * FINISHED_SUM;
        let (finish, latency) = match tile.kernel {
            Kernel::Staged { slices, .. } => (finish * slices as f64 + tile.items() as f64 * ITEM, STAGED_STEP),
            Kernel::Unstaged { .. } => (finish, UNSTAGED_STEP),
        };
        let (depth, together) = (tile.depth(self.target.precision), tile.workers_per_group());
        let step = depth as f64 * self.term(tile);
        let item_words = tile.sum_bytes(self.target.precision) / 2 + OTHER_WORDS;
        let resident = (CORE_WORDS / (tile.items() * item_words)).max(1);
        let time_of = |workers: usize, steps: usize| {
            let rounds = workers.div_ceil(together * self.cores);
            let full_rounds = if self.is_even(&schedule) { rounds as f64 } else { (rounds + 1) as f64 / 2.0 };
            let waits = (full_rounds / resident as f64).ceil() * steps as f64 * latency;
            if rounds == 0 { 0.0 } else { full_rounds * together as f64 * (steps as f64 * step + finish) + waits }
        };

        let steps = self.product.a.cols.div_ceil(depth) << usize::from(self.product.plus_transpose);
        let time = START + time_of(whole_tiles, steps) + time_of(split_tiles * parts, steps.div_ceil(parts));
        if split_tiles == 0 {
            return Schedule { time: with_launches(time, 1), ..schedule };
        }
        let partial_sums = schedule.partial_sums() as f64 * self.words * PARTIAL_SUM / self.cores as f64;
        Schedule { time: with_launches(time + ADD_START + parts as f64 * ADD_PART + partial_sums, 2), ..schedule }
    }
}

/// Of two schedules that both wait for the host, the one that occupies the device for less is the better.
fn with_launches(device_time: f64, launches: u8) -> f64 {
    device_time.max(f64::from(launches) * LAUNCH) + device_time / 16.0
}
