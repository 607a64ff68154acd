//! Which parameter sets give right results, and which a device can run.

use super::{ParameterSet, Tunable};
use crate::cl::Device;
use crate::types::{Error, Precision, Result};

/// Keeps every product of parameters far from overflow.
const LARGEST_VALUE: usize = 4096;
/// More sums per item would be a compile that never ends, not a tuning.
const MOST_SUMS_PER_ITEM: usize = 4096;
const MOST_LOADS_PER_ITEM: usize = 256;
/// An upper bound on the size of a `Tally` in `kernels/level1/reduce.cl`.
pub const TALLY_BYTES: usize = 32;
/// The largest group of the portable TRSV.
pub const MOST_SOLVE_ITEMS: usize = 256;

const SWITCHES: [&str; 8] = ["GEMMK", "SA", "SB", "STRM", "STRN", "TRA_SHUFFLE", "DOUBLE_SUMS", "LOCALPAD"];
const PADDINGS: [&str; 4] = ["PADA", "PADB", "PADTRA_PAD", "TRA_PAD"];
const VECTOR_WIDTHS: [&str; 10] = ["VW", "VW2", "VW3", "COPY_VW", "TRA_WPT", "VWM", "VWN", "VWMD", "VWND", "LANES"];

/// What a set asks of a device.
#[derive(Default)]
struct Demand {
    items: usize,
    local_bytes: usize,
}

impl ParameterSet {
    /// Refuses a set that would give a wrong result on any device.
    pub fn check_shape(&self, precision: Precision) -> Result<()> {
        self.demand(precision).map(drop)
    }

    /// Refuses one that the device cannot run too.
    pub fn check(&self, device: &Device, precision: Precision) -> Result<()> {
        let demand = self.demand(precision)?;
        if demand.items > device.max_group_items {
            let limit = device.max_group_items;
            return Err(
                self.refusal(&format!("a group would have {} items, and the device allows {limit}", demand.items))
            );
        }
        if demand.local_bytes > device.local_bytes {
            return Err(Error::LocalMemory { needed: demand.local_bytes, available: device.local_bytes });
        }
        Ok(())
    }

    fn demand(&self, precision: Precision) -> Result<Demand> {
        if self.kernel == Tunable::GemmRoutine {
            return Ok(Demand::default());
        }
        for (name, value) in self.pairs() {
            let allowed = match name {
                _ if SWITCHES.contains(&name) => value <= 1,
                _ if PADDINGS.contains(&name) => value <= LARGEST_VALUE,
                _ if VECTOR_WIDTHS.contains(&name) => value.is_power_of_two() && value <= 16,
                _ => (1..=LARGEST_VALUE).contains(&value),
            };
            if !allowed {
                return Err(self.refusal(&format!("{name} cannot be {value}")));
            }
        }
        match self.kernel {
            Tunable::Xgemm => self.tiled_gemm(precision),
            Tunable::XgemmDirect | Tunable::Xconvgemm => self.direct_gemm(precision),
            Tunable::CpuGemm => self.cpu_gemm(precision),
            Tunable::NvidiaGemm | Tunable::NvidiaTrsm => self.nvidia_tile(precision),
            Tunable::Padtranspose => {
                let [pad, tile, per_item] = self.get(["PADTRA_PAD", "PADTRA_TILE", "PADTRA_WPT"]);
                let side = tile * per_item;
                Ok(Demand { items: tile * tile, local_bytes: side * (side + pad) * precision.number_bytes() })
            }
            Tunable::Xaxpy => {
                let [lanes, items, batch] = self.get(["VW", "WGS", "WPT"]);
                self.require(lanes * batch <= MOST_LOADS_PER_ITEM, "VW times WPT is too large")?;
                Ok(Demand { items, local_bytes: 0 })
            }
            Tunable::Xdot => {
                let [items, finishers] = self.get(["WGS1", "WGS2"]);
                self.require(
                    items.is_power_of_two() && finishers.is_power_of_two(),
                    "WGS1 and WGS2 must be powers of two",
                )?;
                Ok(Demand { items, local_bytes: items * TALLY_BYTES })
            }
            Tunable::Xgemv => {
                let [items, each] = self.get(["WGS1", "WPT1"]);
                Ok(Demand { items, local_bytes: items * each * precision.number_bytes() })
            }
            Tunable::Xger => {
                let [along, across, batch] = self.get(["WGS1", "WGS2", "WPT"]);
                self.require(batch <= MOST_LOADS_PER_ITEM, "WPT is too large")?;
                Ok(Demand { items: along * across, local_bytes: 0 })
            }
            Tunable::TrsvRoutine => {
                let [block] = self.get(["TRSV_BLOCK_SIZE"]);
                let sums = block.max(MOST_SOLVE_ITEMS);
                Ok(Demand { items: 1, local_bytes: (block * (block + 4) + sums) * precision.number_bytes() })
            }
            _ => Ok(Demand::default()),
        }
    }

    fn tiled_gemm(&self, precision: Precision) -> Result<Demand> {
        let [kreg, kwg, kwi, mdimc, ndimc, mwg, nwg] = self.get(["KREG", "KWG", "KWI", "MDIMC", "NDIMC", "MWG", "NWG"]);
        let (items, depth) = (mdimc * ndimc, kwg * kreg);
        self.require(kwg.is_multiple_of(kwi), "KWI must divide KWG")?;
        self.require(depth <= 256, "KWG times KREG must be at most 256")?;
        self.require(mwg * nwg <= MOST_SUMS_PER_ITEM * items, "the tile is too large for so few items")?;
        let mut staged = 0;
        for names in [["MWG", "MDIMC", "MDIMA", "VWM", "SA"], ["NWG", "NDIMC", "NDIMB", "VWN", "SB"]] {
            let [side, computing, staging, width, in_local_memory] = self.get(names);
            self.require(side.is_multiple_of(computing * width), "the items' vectors must divide the tile")?;
            if in_local_memory == 1 {
                let even = side.is_multiple_of(staging * width)
                    && items.is_multiple_of(staging)
                    && depth.is_multiple_of(items / staging);
                self.require(even, "the items that stage a tile must divide it")?;
                staged += side * depth;
            }
        }
        Ok(Demand { items, local_bytes: staged * precision.number_bytes() })
    }

    fn direct_gemm(&self, precision: Precision) -> Result<Demand> {
        let [side, kwid, mdimc, ndimc, pad_a, pad_b] = self.get(["WGD", "KWID", "MDIMCD", "NDIMCD", "PADA", "PADB"]);
        let items = mdimc * ndimc;
        self.require(side.is_multiple_of(kwid), "KWID must divide WGD")?;
        self.require(side * side <= MOST_SUMS_PER_ITEM * items, "the tile is too large for so few items")?;
        for names in [["MDIMCD", "MDIMAD", "VWMD"], ["NDIMCD", "NDIMBD", "VWND"]] {
            let [computing, loading, width] = self.get(names);
            let even = side.is_multiple_of(computing * width)
                && side.is_multiple_of(loading * width)
                && items.is_multiple_of(loading)
                && side.is_multiple_of(items / loading);
            self.require(even, "the items and their vectors must divide WGD")?;
        }
        Ok(Demand { items, local_bytes: side * (2 * side + pad_a + pad_b) * precision.number_bytes() })
    }

    fn cpu_gemm(&self, precision: Precision) -> Result<Demand> {
        let [lanes, vectors, columns, rows, depth, cols] =
            self.get(["LANES", "VECTORS", "COLUMNS", "BLOCK_ROWS", "DEPTH", "PACKED_COLS"]);
        self.require(lanes >= 2 && vectors * columns <= 64, "the register tile must have 1 to 64 real vectors")?;
        let even = rows.is_multiple_of(lanes * vectors) && cols.is_multiple_of(columns) && depth.is_multiple_of(lanes);
        self.require(even, "the register tile must divide the block, and LANES must divide DEPTH")?;
        let unfinished_sums = if precision == Precision::Half { rows * cols } else { 0 };
        let numbers = rows * depth + cols * (depth + lanes) + lanes * vectors * columns + unfinished_sums;
        Ok(Demand { items: 1, local_bytes: numbers * precision.number_bytes() })
    }

    /// Local memory is left to the plan, since the driver grants more than it reports.
    fn nvidia_tile(&self, precision: Precision) -> Result<Demand> {
        let [m, n, warps_m, warps_n, depth, stages] =
            self.get(["TILE_M", "TILE_N", "WARPS_M", "WARPS_N", "DEPTH", "STAGES"]);
        let solves = self.kernel == Tunable::NvidiaTrsm;
        let is_half = precision == Precision::Half;
        let on_tensor_cores = solves || is_half || self.get(["DOUBLE_SUMS"]) == [1];
        self.require(
            !is_half || (depth >= 32 && n >= 16 * warps_n),
            "half precision needs a DEPTH of 32 and warps of 16 columns",
        )?;
        let (warp_rows, warp_cols) = if on_tensor_cores { (16, 8) } else { (32, 16) };
        let items = 32 * warps_m * warps_n;
        self.require(on_tensor_cores || !precision.is_double(), "double precision needs DOUBLE_SUMS")?;
        let on_three_warp_groups =
            is_half && matches!([m, n, warps_m, warps_n, depth, stages], [192, 128 | 192, 12, 1, 64, 4..=8]);
        self.require(
            on_three_warp_groups || [m, n, warps_m, warps_n, depth].iter().all(|x| x.is_power_of_two()),
            "sizes must be powers of two, except on three warp groups",
        )?;
        self.require(m >= warps_m * warp_rows && n >= warps_n * warp_cols, "the tile is too small for so many warps")?;
        self.require(m.max(n).max(depth) <= items && m * n <= 128 * items, "the tile is too large for so few warps")?;
        self.require(
            (8..=64).contains(&depth) && (2..=8).contains(&stages),
            "DEPTH must be 8 to 64, and STAGES 2 to 8",
        )?;
        self.require(!solves || depth <= n, "DEPTH must divide TILE_N")?;
        Ok(Demand { items, local_bytes: 0 })
    }

    fn require(&self, holds: bool, rule: &str) -> Result<()> {
        if holds { Ok(()) } else { Err(self.refusal(rule)) }
    }

    fn refusal(&self, why: &str) -> Error {
        Error::InvalidValue(format!("{:?} parameters: {why}", self.kernel))
    }
}
