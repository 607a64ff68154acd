//! CLBlast's parameters for GEMM: their constraints, and their defaults from a device's limits.

use super::Profile;
use super::tile::Tile;
use crate::backends::common::Ranges;
use crate::cl::Device;
use crate::plan::{Demand, Parameters, Values, Work};
use crate::types::{Precision, Result};

/// More sums per item would be a compile that never ends, not a tuning.
const MOST_SUMS_PER_ITEM: usize = 4096;

pub static XGEMM: Parameters = Parameters {
    kernel: "Xgemm",
    timed_on: Some(Work::Gemm),
    names: &[
        "GEMMK", "KREG", "KWG", "KWI", "MDIMA", "MDIMC", "MWG", "NDIMB", "NDIMC", "NWG", "SA", "SB", "STRM", "STRN",
        "VWM", "VWN",
    ],
    demand: tiled_demand,
    defaults: tiled_defaults,
    #[rustfmt::skip]
    moves: &[
        "NDIMC", "KWG KWI", "MWG MDIMC", "NWG NDIMC", "NWG", "MWG", "MDIMC", "KWI", "VWM", "VWN",
        "MDIMA", "NDIMB", "NDIMC NDIMB", "MDIMC MDIMA", "STRM", "STRN", "SA SB", "SB",
    ],
};

pub static XGEMM_DIRECT: Parameters = Parameters {
    kernel: "XgemmDirect",
    timed_on: Some(Work::SmallGemm),
    names: &["KWID", "MDIMAD", "MDIMCD", "NDIMBD", "NDIMCD", "PADA", "PADB", "VWMD", "VWND", "WGD"],
    demand: direct_demand,
    defaults: |_, _| {
        let shapes = [(8, 32), (8, 16), (4, 16), (1, 4)];
        shapes.map(|(items, side)| vec![4, items, items, items, items, 1, 1, 1, 1, side]).into()
    },
    moves: &["WGD", "MDIMCD NDIMCD MDIMAD NDIMBD", "KWID", "NDIMCD", "MDIMCD"],
};

/// It steers nothing, since a convolution is a GEMM here, but it is held to the same constraints.
pub static XCONVGEMM: Parameters = Parameters {
    kernel: "Xconvgemm",
    timed_on: None,
    defaults: |_, _| vec![vec![1; XCONVGEMM.names.len()]],
    moves: &[],
    ..XGEMM_DIRECT
};

pub static GEMM_ROUTINE: Parameters = Parameters {
    kernel: "GemmRoutine",
    timed_on: Some(Work::MediumGemm),
    names: &["XGEMM_MIN_INDIRECT_SIZE"],
    demand: |_, _| Ok(Demand::default()),
    // Below this size the tiled kernel has less than one large tile for every other core.
    defaults: |device, _| vec![vec![(Profile::of(device).cores(device).isqrt() * 80).max(256)]],
    moves: &["XGEMM_MIN_INDIRECT_SIZE"],
};

fn tiled_demand(values: &Values, precision: Precision) -> Result<Demand> {
    Ranges { switches: &["GEMMK", "SA", "SB", "STRM", "STRN"], paddings: &[], widths: &["VWM", "VWN"] }
        .check(values)?;
    let [kreg, kwg, kwi, mdimc, ndimc, mwg, nwg] = values.get(["KREG", "KWG", "KWI", "MDIMC", "NDIMC", "MWG", "NWG"]);
    let (items, depth) = (mdimc * ndimc, kwg * kreg);
    values.require(kwg.is_multiple_of(kwi), "KWI must divide KWG")?;
    values.require(depth <= 256, "KWG times KREG must be at most 256")?;
    values.require(mwg * nwg <= MOST_SUMS_PER_ITEM * items, "the tile is too large for so few items")?;
    let mut staged = 0;
    for names in [["MWG", "MDIMC", "MDIMA", "VWM", "SA"], ["NWG", "NDIMC", "NDIMB", "VWN", "SB"]] {
        let [side, computing, staging, width, in_local_memory] = values.get(names);
        values.require(side.is_multiple_of(computing * width), "the items' vectors must divide the tile")?;
        if in_local_memory == 1 {
            let even = side.is_multiple_of(staging * width)
                && items.is_multiple_of(staging)
                && depth.is_multiple_of(items / staging);
            values.require(even, "the items that stage a tile must divide it")?;
            staged += side * depth;
        }
    }
    Ok(Demand { items, local_bytes: staged * precision.number_bytes() })
}

fn direct_demand(values: &Values, precision: Precision) -> Result<Demand> {
    Ranges { switches: &[], paddings: &["PADA", "PADB"], widths: &["VWMD", "VWND"] }.check(values)?;
    let [side, kwid, mdimc, ndimc, pad_a, pad_b] = values.get(["WGD", "KWID", "MDIMCD", "NDIMCD", "PADA", "PADB"]);
    let items = mdimc * ndimc;
    values.require(side.is_multiple_of(kwid), "KWID must divide WGD")?;
    values.require(side * side <= MOST_SUMS_PER_ITEM * items, "the tile is too large for so few items")?;
    for names in [["MDIMCD", "MDIMAD", "VWMD"], ["NDIMCD", "NDIMBD", "VWND"]] {
        let [computing, loading, width] = values.get(names);
        let even = side.is_multiple_of(computing * width)
            && side.is_multiple_of(loading * width)
            && items.is_multiple_of(loading)
            && side.is_multiple_of(items / loading);
        values.require(even, "the items and their vectors must divide WGD")?;
    }
    Ok(Demand { items, local_bytes: side * (2 * side + pad_a + pad_b) * precision.number_bytes() })
}

fn tiled_defaults(device: &Device, precision: Precision) -> Vec<Vec<usize>> {
    let profile = Profile::of(device);
    let sums = profile.packed_sums.get(precision);
    let [rows, cols] = Tile::unstaged(sums, 1).fitted(device, precision).map_or(sums, |tile| tile.sums);
    // Vectors take 16 bytes at most.
    let [vwm, vwn] = [rows, cols].map(|sums| sums.min(16 / precision.real_bytes()));
    // Each shape is the items down, the items across and the depth.
    let first = if cols == 8 { (8, 16, 64 / precision.number_bytes()) } else { (16, 16, 16) };
    let shapes = [first, (16, 16, 8), (8, 16, 16), (8, 8, 8), (4, 4, 4), (1, 1, 4)].into_iter();
    let values = |(down, across, kwg): (usize, usize, usize)| {
        let (mwg, nwg, kwi) = (down * rows, across * cols, kwg.min(profile.unrolled));
        let [mdima, ndimb] = [mwg / vwm, nwg / vwn].map(|vectors| vectors.min(32).min(down * across));
        let (gemmk, kreg, staged, strided) = (0, 1, profile.stages.into(), 1);
        vec![gemmk, kreg, kwg, kwi, mdima, down, mwg, ndimb, across, nwg, staged, staged, strided, strided, vwm, vwn]
    };
    shapes.filter(|(down, across, _)| down * across <= profile.packed_items).map(values).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backends::portable::PADTRANSPOSE;

    #[test]
    fn every_device_gets_values_for_the_portable_kernels() {
        for (max_group_items, local_bytes) in [(1024, 64 << 10), (256, 32 << 10), (16, 16 << 10), (1, 1 << 10)] {
            let device = Device { max_group_items, local_bytes, ..Device::plain_gpu() };
            for precision in Precision::ALL {
                for parameters in [&XGEMM, &XGEMM_DIRECT, &PADTRANSPOSE, &GEMM_ROUTINE] {
                    let values = parameters.default_for(&device, precision);
                    assert!(values.is_some(), "{} {precision:?} {max_group_items}", parameters.kernel);
                }
            }
        }
    }
}
