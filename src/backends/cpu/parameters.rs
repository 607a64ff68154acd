//! The register tile and cache blocks of the CPU's GEMM and TRSM.

use super::vector_bytes;
use crate::backends::common::Ranges;
use crate::cl::Device;
use crate::plan::{Demand, Parameters, Values, Work};
use crate::types::{Precision, Result};

const NAMES: [&str; 6] = ["LANES", "VECTORS", "COLUMNS", "BLOCK_ROWS", "DEPTH", "PACKED_COLS"];

pub static GEMM: Parameters = Parameters {
    kernel: "CpuGemm",
    timed_on: Some(Work::Gemm),
    names: &NAMES,
    demand,
    defaults,
    moves: &["DEPTH", "BLOCK_ROWS", "PACKED_COLS", "VECTORS", "LANES"],
};

fn demand(values: &Values, precision: Precision) -> Result<Demand> {
    Ranges { widths: &["LANES"], ..Ranges::COUNTS }.check(values)?;
    let [lanes, vectors, columns, rows, depth, cols] = values.get(NAMES);
    values.require(lanes >= 2 && vectors * columns <= 64, "the register tile must have 1 to 64 real vectors")?;
    let even = rows.is_multiple_of(lanes * vectors) && cols.is_multiple_of(columns) && depth.is_multiple_of(lanes);
    values.require(even, "the register tile must divide the block, and LANES must divide DEPTH")?;
    let unfinished_sums = if precision == Precision::Half { rows * cols } else { 0 };
    let numbers = rows * depth + cols * (depth + lanes) + lanes * vectors * columns + unfinished_sums;
    Ok(Demand { items: 1, local_bytes: numbers * precision.number_bytes() })
}

fn defaults(device: &Device, precision: Precision) -> Vec<Vec<usize>> {
    if !device.suits_single_items() {
        return Vec::new();
    }
    let lanes = vector_bytes(device) / precision.real_bytes();
    // The sums fill three quarters of the registers: 32 with 512-bit vectors, otherwise 16.
    let vectors = if vector_bytes(device) == 64 { 4 } else { 2 } / precision.parts();
    let (strip, columns) = (lanes * vectors, 6);
    let blocks = [(256, 256), (256, 192), (192, 192), (128, 128), (64, 128), (64, 64), (32, 32), (16, 16)];
    // A packed block of A must leave room for the rest in the second-level cache, whose size
    // CPU drivers report as local memory.
    let fits = |&(rows, depth): &(usize, usize)| rows * depth * precision.number_bytes() <= device.local_bytes / 2;
    let values = |(rows, depth): (usize, usize)| {
        let cols = if precision == Precision::Half { rows } else { rows / 4 };
        vec![lanes, vectors, columns, rows.next_multiple_of(strip), depth, cols.next_multiple_of(columns)]
    };
    blocks.into_iter().filter(fits).map(values).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cpu_gets_a_register_tile_of_its_own_vector_width() {
        for (vector_bytes, local_bytes) in
            [(16, 32 << 10), (32, 32 << 10), (32, 256 << 10), (64, 32 << 10), (64, 2 << 20)]
        {
            for precision in Precision::ALL {
                let values = GEMM.default_for(&Device::cpu(vector_bytes, local_bytes), precision).unwrap();
                assert_eq!(values.get(["LANES"]), [vector_bytes / precision.real_bytes()]);
            }
        }
    }
}
