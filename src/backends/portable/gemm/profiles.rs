//! The defaults for each family of devices.
//!
//! NVIDIA's were timed on an H100 and an H200. AMD's and Intel's are what their compilers build without spills, which
//! `make check-gpus` verifies. The others follow their vendors' guides and the rows that CLBlast's users have published.

use super::tile::Tile;
use crate::cl::{Device, DeviceKind};
use crate::types::Precision;

/// A value for each type of sum: single, which serves half too, double, complex single and complex double.
pub struct ByPrecision<T>([T; 4]);

impl<T: Copy> ByPrecision<T> {
    pub fn get(&self, precision: Precision) -> T {
        self.0[2 * usize::from(precision.is_complex()) + usize::from(precision.is_double())]
    }
}

pub struct Profile {
    /// The direct kernels' tiles, among which each product's shape chooses.
    pub tiles: ByPrecision<&'static [Tile]>,
    /// The rows and columns of a work-item's sums in the tiled kernel.
    pub packed_sums: ByPrecision<[usize; 2]>,
    /// The largest work-group of the tiled kernel.
    pub packed_items: usize,
    /// The most terms in one turn of an inner loop.
    pub unrolled: usize,
    /// Whether local memory is faster than the cache. If not, no product stages anything in it.
    pub stages: bool,
    /// How many of the compute units that the driver reports make one core, which runs whole work-groups.
    pub units_per_core: usize,
    /// The time of a multiply-add in double precision, relative to single.
    pub double_cost: usize,
    /// The same for a load of four bytes by an unstaged work-item.
    pub unstaged_load_cost: usize,
}

const fn staged(sizes: [usize; 3], sums: [usize; 2], slices: usize) -> Tile {
    Tile::staged(sizes, sums, slices)
}

// Each list goes from the tiles for large products to those for small ones, thin ones and tiny members of a batch.
// A staged tile is its rows, columns and depth, an item's sums, and the slices.
const SINGLE: &[Tile] = &[
    staged([128, 128, 16], [8, 8], 1),
    staged([64, 64, 16], [8, 4], 1),
    staged([64, 32, 64], [8, 4], 4),
    staged([32, 32, 32], [4, 4], 2),
    staged([16, 16, 64], [4, 4], 8),
    staged([64, 8, 64], [4, 4], 8),
    staged([8, 64, 64], [4, 4], 8),
    Tile::unstaged([4, 4], 128),
];
const DOUBLE: &[Tile] = &[
    staged([64, 64, 16], [8, 4], 1),
    staged([32, 32, 32], [4, 4], 2),
    staged([16, 16, 64], [2, 2], 4),
    staged([32, 8, 64], [4, 2], 8),
    staged([8, 32, 64], [2, 4], 8),
    Tile::unstaged([2, 2], 128),
];
const COMPLEX_SINGLE: &[Tile] =
    &[staged([64, 64, 16], [4, 4], 1), DOUBLE[1], DOUBLE[2], DOUBLE[3], DOUBLE[4], DOUBLE[5]];
const COMPLEX_DOUBLE: &[Tile] = &[
    staged([64, 32, 8], [4, 4], 1),
    staged([32, 32, 16], [2, 2], 1),
    staged([16, 16, 32], [2, 2], 4),
    staged([32, 8, 32], [2, 2], 4),
    staged([8, 32, 32], [2, 2], 4),
    Tile::unstaged([2, 2], 128),
];

// These keep an item's sums within 128 bytes.
const MODEST_SINGLE: &[Tile] =
    &[staged([128, 64, 16], [8, 4], 1), SINGLE[1], SINGLE[3], SINGLE[4], SINGLE[5], SINGLE[6], SINGLE[7]];
const MODEST_DOUBLE: &[Tile] = COMPLEX_SINGLE;
const MODEST_COMPLEX_DOUBLE: &[Tile] = COMPLEX_DOUBLE.split_at(1).1;

/// GeForce and workstation cards of any age.
const NVIDIA: Profile = Profile {
    tiles: ByPrecision([SINGLE, DOUBLE, COMPLEX_SINGLE, COMPLEX_DOUBLE]),
    packed_sums: ByPrecision([[8, 8], [8, 8], [8, 8], [4, 4]]),
    packed_items: 256,
    unrolled: 16,
    stages: true,
    units_per_core: 1,
    double_cost: 32,
    unstaged_load_cost: 12,
};

const NVIDIA_DATA_CENTRE: Profile = Profile { double_cost: 2, ..NVIDIA };

/// With a depth of 32, the second tile spills on RDNA 3 and 4.
const AMD_COMPLEX_SINGLE: &[Tile] =
    &[COMPLEX_SINGLE[0], staged([32, 32, 16], [4, 4], 2), DOUBLE[2], DOUBLE[3], DOUBLE[4], DOUBLE[5]];

const AMD: Profile = Profile {
    tiles: ByPrecision([SINGLE, DOUBLE, AMD_COMPLEX_SINGLE, COMPLEX_DOUBLE]),
    packed_sums: ByPrecision([[8, 8], [8, 4], [8, 4], [4, 4]]),
    double_cost: 16,
    ..NVIDIA
};

/// Apple's GPUs, and those of unknown makers.
const MODEST: Profile = Profile {
    tiles: ByPrecision([MODEST_SINGLE, MODEST_DOUBLE, MODEST_DOUBLE, MODEST_COMPLEX_DOUBLE]),
    packed_sums: ByPrecision([[8, 4], [4, 4], [4, 4], [2, 2]]),
    unrolled: 4,
    double_cost: 16,
    ..NVIDIA
};

/// Its compiler hoists the loads of a long unrolled loop, and then spills. Its driver counts execution units.
const INTEL: Profile = Profile { units_per_core: 8, ..MODEST };

const MALI: Profile = Profile {
    tiles: ByPrecision([
        &[Tile::unstaged([4, 4], 64)],
        &[Tile::unstaged([4, 2], 64)],
        &[Tile::unstaged([4, 2], 64)],
        &[Tile::unstaged([2, 2], 64)],
    ]),
    packed_sums: ByPrecision([[8, 4], [4, 2], [4, 2], [2, 2]]),
    packed_items: 64,
    unrolled: 2,
    stages: false,
    unstaged_load_cost: 2,
    ..MODEST
};

const ADRENO: Profile = Profile {
    tiles: ByPrecision([
        &[Tile::unstaged([8, 4], 128), Tile::unstaged([4, 4], 128)],
        &[Tile::unstaged([4, 2], 128)],
        &[Tile::unstaged([4, 2], 128)],
        &[Tile::unstaged([2, 2], 128)],
    ]),
    packed_items: 128,
    ..MALI
};

/// A CPU has a back end of its own, so one program that is quick to compile serves its small products here.
const CPU: Profile = Profile { tiles: ByPrecision([&[Tile::SIMPLEST]; 4]), double_cost: 2, ..AMD };

impl Profile {
    pub fn of(device: &Device) -> &'static Self {
        match (device.kind, device.vendor.as_str()) {
            (DeviceKind::Cpu, _) => &CPU,
            (_, "NVIDIA") if matches!(device.sm, Some(60 | 70 | 80 | 90 | 100)) => &NVIDIA_DATA_CENTRE,
            (_, "NVIDIA") => &NVIDIA,
            (_, "AMD") => &AMD,
            (_, "Intel") => &INTEL,
            // Mesa's drivers give other names for the vendors.
            _ if device.name.starts_with("Mali") => &MALI,
            (_, "ARM") => &MALI,
            (_, "QUALCOMM" | "Qualcomm") => &ADRENO,
            _ => &MODEST,
        }
    }

    pub fn cores(&self, device: &Device) -> usize {
        device.compute_units.div_ceil(self.units_per_core)
    }

    /// Its tiles, as far as the device can run them.
    pub fn tiles_for(&self, device: &Device, precision: Precision) -> impl Iterator<Item = Tile> {
        let fitted = move |tile: &Tile| tile.unrolled_at_most(self.unrolled).fitted(device, precision);
        self.tiles.get(precision).iter().filter_map(fitted)
    }
}
