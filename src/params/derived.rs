//! Parameters for a device that the database does not know, from its own limits.

use super::{ParameterSet, Tunable};
use crate::cl::{Device, DeviceKind};
use crate::types::Precision;

/// Groups this small run on any device that has groups at all.
const FRUGAL_ITEMS: usize = 16;
const FRUGAL_LOCAL_BYTES: usize = 16 << 10;
const GROUPS: [usize; 4] = [256, 64, 16, 1];

/// The most ambitious candidate that the device can run.
pub fn best(kernel: Tunable, device: &Device, precision: Precision) -> Option<ParameterSet> {
    let candidates: Vec<Vec<usize>> = match kernel {
        Tunable::Xaxpy => GROUPS.map(|items| vec![1, items, 4]).into(),
        Tunable::Xdot => GROUPS.map(|items| vec![items, 1 << (4 * device.compute_units).ilog2().min(10)]).into(),
        Tunable::Xgemv => GROUPS.map(|items| vec![items, 1]).into(),
        Tunable::Xger => [(64, 4), (16, 4), (16, 1), (1, 1)].map(|(along, across)| vec![along, across, 4]).into(),
        Tunable::TrsvRoutine if device.sm >= Some(80) && precision.bytes() <= 8 => vec![vec![64], vec![32]],
        Tunable::TrsvRoutine => [32, 16, 8, 4].map(|block| vec![block]).into(),
        Tunable::Xgemm => tiled_gemm(device, precision),
        Tunable::XgemmDirect => direct_gemm(),
        Tunable::Padtranspose => {
            [(16, if precision.number_bytes() == 4 { 4 } else { 2 }), (16, 2), (8, 2), (4, 2), (1, 4)]
                .map(|(tile, each)| vec![1, tile, each])
                .into()
        }
        Tunable::GemmRoutine => vec![vec![smallest_tiled_size(device)]],
        Tunable::CpuGemm if device.suits_lone_items() => cpu_gemm(device, precision),
        Tunable::CpuGemm | Tunable::NvidiaGemm | Tunable::NvidiaTrsm => Vec::new(),
        // The rest steer nothing, but programs may ask for their values and set them again.
        _ => vec![vec![1; kernel.parameters().len()]],
    };
    let mut sets = candidates.iter().map(|values| ParameterSet::from_values(kernel, values));
    sets.find(|set| set.check(device, precision).is_ok())
}

/// Leaves out the tiled GEMM, which needs scratch memory.
pub fn frugal(kernel: Tunable, device: &Device, precision: Precision) -> Option<ParameterSet> {
    let small = Device {
        max_group_items: if device.suits_lone_items() { 1 } else { device.max_group_items.min(FRUGAL_ITEMS) },
        local_bytes: device.local_bytes.min(FRUGAL_LOCAL_BYTES),
        ..device.clone()
    };
    best(kernel, &small, precision).filter(|_| kernel != Tunable::Xgemm)
}

/// The size at which the tiled kernel has about one large tile for every other compute unit.
fn smallest_tiled_size(device: &Device) -> usize {
    (device.compute_units.isqrt() * 80).max(256)
}

fn tiled_gemm(device: &Device, precision: Precision) -> Vec<Vec<usize>> {
    // An item's sums take 256 bytes of registers, or twice that on a GPU that has enough for groups
    // of 1024. Its vectors take 16 bytes.
    let has_many_registers = device.kind == DeviceKind::Gpu && device.max_group_items >= 1024;
    let (rows, cols) = match precision.number_bytes() {
        4 => (8, 8),
        8 if has_many_registers => (8, 8),
        8 => (8, 4),
        _ => (4, 4),
    };
    let width = 16 / precision.real_bytes();
    // The items down and across, and the depth.
    let first = if cols == 8 { (8, 16, 64 / precision.number_bytes()) } else { (16, 16, 16) };
    let shapes = [first, (16, 16, 8), (8, 8, 8), (4, 4, 4), (1, 1, 4)];
    let values = |(down, across, depth): (usize, usize, usize)| {
        let (m, n) = (down * rows, across * cols);
        let staging = |side: usize| (side / width).min(32).min(down * across);
        vec![0, 1, depth, depth, staging(m), down, m, staging(n), across, n, 1, 1, 1, 1, width, width]
    };
    shapes.map(values).into()
}

fn direct_gemm() -> Vec<Vec<usize>> {
    let shapes = [(16, 32), (8, 32), (8, 16), (4, 16), (1, 4)];
    shapes.map(|(items, side)| vec![4, items, items, items, items, 1, 1, 1, 1, side]).into()
}

fn cpu_gemm(device: &Device, precision: Precision) -> Vec<Vec<usize>> {
    let vector_bytes = device.vector_bytes.clamp(16, 64).next_power_of_two();
    let lanes = vector_bytes / precision.real_bytes();
    // The sums fill three quarters of the registers: 32 with 512-bit vectors, otherwise 16.
    let vectors = if vector_bytes == 64 { 4 } else { 2 } / precision.parts();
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
    fn every_device_gets_values_for_the_portable_kernels() {
        for (max_group_items, local_bytes) in [(1024, 64 << 10), (256, 32 << 10), (64, 16 << 10), (1, 1 << 10)] {
            let device = Device { max_group_items, local_bytes, ..Device::plain_gpu() };
            for precision in Precision::ALL {
                for kernel in [Tunable::Xgemm, Tunable::XgemmDirect, Tunable::Padtranspose, Tunable::GemmRoutine] {
                    assert!(best(kernel, &device, precision).is_some(), "{kernel:?} {precision:?} {max_group_items}");
                }
                assert!(frugal(Tunable::XgemmDirect, &device, precision).is_some());
            }
        }
    }

    #[test]
    fn every_cpu_gets_a_register_tile_of_its_own_vector_width() {
        for (vector_bytes, local_bytes) in
            [(16, 32 << 10), (32, 32 << 10), (32, 256 << 10), (64, 32 << 10), (64, 2 << 20)]
        {
            for precision in Precision::ALL {
                let set = best(Tunable::CpuGemm, &Device::cpu(vector_bytes, local_bytes), precision).unwrap();
                assert_eq!(set.get(["LANES"]), [vector_bytes / precision.real_bytes()]);
            }
        }
    }
}
