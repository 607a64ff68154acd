//! The tiles that a user may set for GEMM and TRSM. Without one, a model of the card picks a tile for each shape.

use crate::backends::common::Ranges;
use crate::plan::{Demand, Parameters, Values, Work};
use crate::types::{Precision, Result};

const TILE: [&str; 6] = ["TILE_M", "TILE_N", "WARPS_M", "WARPS_N", "DEPTH", "STAGES"];
const MOVES: &[&str] =
    &["DEPTH", "STAGES", "TILE_M WARPS_M", "TILE_N WARPS_N", "TILE_M", "TILE_N", "WARPS_M", "WARPS_N"];

pub static GEMM: Parameters = Parameters {
    kernel: "NvidiaGemm",
    timed_on: Some(Work::Gemm),
    names: &["TILE_M", "TILE_N", "WARPS_M", "WARPS_N", "DEPTH", "STAGES", "DOUBLE_SUMS"],
    demand: |values, precision| {
        demand(values, precision, precision == Precision::Half || values.get(["DOUBLE_SUMS"]) == [1])
    },
    defaults: |_, _| Vec::new(),
    moves: MOVES,
};

pub static TRSM: Parameters = Parameters {
    kernel: "NvidiaTrsm",
    timed_on: Some(Work::Trsm),
    names: &TILE,
    demand: |values, precision| {
        let (demand, [n, depth]) = (demand(values, precision, true)?, values.get(["TILE_N", "DEPTH"]));
        values.require(depth <= n, "DEPTH must divide TILE_N").map(|()| demand)
    },
    defaults: |_, _| Vec::new(),
    moves: MOVES,
};

/// Local memory is left to the plan, since the driver grants more than it reports.
fn demand(values: &Values, precision: Precision, on_tensor_cores: bool) -> Result<Demand> {
    Ranges { switches: &["DOUBLE_SUMS"], ..Ranges::COUNTS }.check(values)?;
    let [m, n, warps_m, warps_n, depth, stages] = values.get(TILE);
    let is_half = precision == Precision::Half;
    values.require(
        !is_half || (depth >= 32 && n >= 16 * warps_n),
        "half precision needs a DEPTH of 32 and warps of 16 columns",
    )?;
    let (warp_rows, warp_cols) = if on_tensor_cores { (16, 8) } else { (32, 16) };
    let items = 32 * warps_m * warps_n;
    values.require(on_tensor_cores || !precision.is_double(), "double precision needs DOUBLE_SUMS")?;
    let on_three_warp_groups =
        is_half && matches!([m, n, warps_m, warps_n, depth, stages], [192, 128 | 192, 12, 1, 64, 4..=8]);
    values.require(
        on_three_warp_groups || [m, n, warps_m, warps_n, depth].iter().all(|x| x.is_power_of_two()),
        "sizes must be powers of two, except on three warp groups",
    )?;
    values.require(m >= warps_m * warp_rows && n >= warps_n * warp_cols, "the tile is too small for so many warps")?;
    values.require(m.max(n).max(depth) <= items && m * n <= 128 * items, "the tile is too large for so few warps")?;
    values.require(
        (8..=if is_half { 128 } else { 64 }).contains(&depth) && (2..=12).contains(&stages),
        "DEPTH must be 8 to 64, or to 128 in half precision, and STAGES 2 to 12",
    )?;
    Ok(Demand { items, local_bytes: 0 })
}
