//! The back end for CPUs: each work-group is one item, which works on whole vectors.

mod gemm;
mod level1;
mod level2;
mod parameters;
mod trsm;

pub use parameters::GEMM;

use super::common::elementwise::Shape;
use super::common::{TRSV_ROUTINE, copy, factor, rotation};
use crate::cl::Device;
use crate::plan::{
    Abilities, Family, Kernels, MatrixCopy, Parameters, Planned, Planner, Primitive, Target, Unsupported,
};
use crate::types::Precision;

static COPY: Family = Family::new(c"cpu_copy_matrix", &["cpu/copy_matrix.cl"]);

/// The side of the square that a group copies.
const COPIED_SIDE: usize = 128;
/// Waking a thread for fewer bytes than this costs more than it saves.
const LEAST_BYTES_PER_THREAD: usize = 128 << 10;

pub struct Cpu;

impl Kernels for Cpu {
    fn supports(&self, device: &Device) -> bool {
        device.suits_single_items()
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            keeps_diagonal_real: false,
            prefers_plus_transpose: false,
            copies_inputs: false,
            launches_cheaply: true,
        }
    }

    fn plan(&self, primitive: Primitive, planner: &mut Planner) -> Planned {
        match primitive {
            Primitive::Map(map) => level1::map(map, planner),
            Primitive::Reduce(reduce) => level1::reduce(reduce, planner),
            Primitive::Rotation(rotation) => rotation::plan(rotation, planner),
            Primitive::MatVec(product) => level2::matvec(product, planner),
            Primitive::RankUpdate(update) => level2::rank_update(update, planner),
            Primitive::VectorSystem(system) => level2::trsv(system, planner),
            Primitive::Product(product) => gemm::plan(product, planner),
            Primitive::System(system) => trsm::plan(system, planner),
            Primitive::MatrixCopy(copy) => copy_matrix(copy, planner),
            Primitive::Scaling(scaling) => Shape::SINGLE_ITEM.scale(scaling, planner),
            Primitive::Unfold(unfold) => Shape::SINGLE_ITEM.unfold(unfold, planner),
            Primitive::Fold(fold) => Shape::SINGLE_ITEM.fold(fold, planner),
            Primitive::TriangularRepair(repair) => Shape::SINGLE_ITEM.repair(repair, planner),
            Primitive::DirectConvolution(convolve) => Shape::SINGLE_ITEM.convolve(convolve, planner),
            Primitive::Factor(step, count) => {
                factor::Shape { most_items: 1, elementwise: Shape::SINGLE_ITEM }.plan(step, count, planner)
            }
            // A launch costs little beside the arithmetic, so filling the matrix in is always the faster.
            Primitive::SymmetricInPlace(_) | Primitive::TriangularInPlace(_) => Err(Unsupported),
        }
    }

    fn is_steered_by(&self, parameters: &Parameters, precision: Precision) -> bool {
        parameters.is_among(&[&GEMM]) || (parameters.is_among(&[&TRSV_ROUTINE]) && precision != Precision::Half)
    }

    fn has_fallback(&self) -> bool {
        false
    }
}

fn copy_matrix(copy: &MatrixCopy, planner: &mut Planner) -> Planned {
    let defines = [("LANES", lanes(planner)), ("ROWS", COPIED_SIDE), ("COLS", COPIED_SIDE)];
    copy::plan(copy, planner.program(&COPY, 1, defines), COPIED_SIDE, planner)
}

/// The size of the vectors that the kernels use.
fn vector_bytes(device: &Device) -> usize {
    device.vector_bytes.clamp(16, 64).next_power_of_two()
}

/// The real numbers in one of them.
fn lanes(target: &Target) -> usize {
    vector_bytes(target.device) / target.precision.real_bytes()
}

/// How many cores are worth using to stream `elements`.
fn threads_for(elements: usize, target: &Target) -> usize {
    (elements / (LEAST_BYTES_PER_THREAD / target.precision.bytes())).clamp(1, target.device.compute_units)
}
