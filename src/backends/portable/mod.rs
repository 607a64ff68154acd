//! The back end for any device, in plain OpenCL C 1.2. Other back ends for GPUs build on it through [`Extensions`].

mod copy;
mod gemm;
mod idle_parameters;
mod level1;
mod matvec;
mod rank_update;
mod substitute;
mod trmm;
mod trsm;
mod trsv;

pub use copy::PADTRANSPOSE;
pub use gemm::{GEMM_ROUTINE, XCONVGEMM, XGEMM, XGEMM_DIRECT};
pub use idle_parameters::{COPY, INVERT, PAD, TRANSPOSE, XGEMV_FAST, XGEMV_FAST_ROT};
pub use level1::{XAXPY, XDOT};
pub use matvec::XGEMV;
pub use rank_update::XGER;

use super::common::{TRSV_ROUTINE, elementwise, factor, rotation};
use crate::cl::Device;
use crate::plan::{Abilities, Family, Kernels, Parameters, Planned, Planner, Primitive, Target, Tuning};
use crate::types::Precision;

/// The sizes of group that a kernel's defaults try in turn.
const GROUP_SIZES: [usize; 4] = [256, 64, 16, 1];
/// An item that loaded more at a time would be a compile that never ends, not a tuning.
const MOST_LOADS_PER_ITEM: usize = 256;

/// What a device can do beyond OpenCL C 1.2, as variants of the portable kernels.
pub struct Extensions {
    /// In these, the last group to finish adds up the others' results, which saves a launch.
    pub fused_reduce: Option<&'static Family>,
    pub fused_matvec: Option<&'static Family>,
    /// A size of group that is known to leave a kernel enough registers.
    pub large_group: Option<usize>,
    /// Whether the fused product of a general matrix and a vector sums singles in double precision.
    pub double_sums: bool,
}

impl Extensions {
    const NONE: Self = Self { fused_reduce: None, fused_matvec: None, large_group: None, double_sums: false };

    /// Plans with the portable kernels. The products that they lead to stay with the planner's own back end.
    #[inline(always)]
    pub fn plan(&self, primitive: Primitive, planner: &mut Planner) -> Planned {
        match primitive {
            Primitive::Map(map) => level1::map(map, planner),
            Primitive::Reduce(reduce) => level1::reduce(reduce, self, planner),
            Primitive::Rotation(rotation) => rotation::plan(rotation, planner),
            Primitive::MatVec(product) => matvec::plan(product, self, planner),
            Primitive::RankUpdate(update) => rank_update::plan(update, planner),
            Primitive::VectorSystem(system) => trsv::plan(system, self, planner),
            Primitive::Product(product) => gemm::plan(product, planner),
            Primitive::System(system) => trsm::plan(system, planner),
            Primitive::MatrixCopy(copy) => copy::plan(copy, planner),
            Primitive::Scaling(scaling) => elementwise(planner).scale(scaling, planner),
            Primitive::Unfold(unfold) => elementwise(planner).unfold(unfold, planner),
            Primitive::Fold(fold) => elementwise(planner).fold(fold, planner),
            Primitive::TriangularRepair(repair) => elementwise(planner).repair(repair, planner),
            Primitive::DirectConvolution(convolve) => elementwise(planner).convolve(convolve, planner),
            Primitive::Factor(step, count) => {
                // Half of a large group leaves each item twice the registers.
                let usual = 1 << planner.device.max_group_items.min(GROUP_SIZES[0]).ilog2();
                let most_items = if planner.is_fallback || usual < 16 {
                    1
                } else {
                    self.large_group.map_or(usual, |items| items / 2)
                };
                factor::Shape { most_items, elementwise: elementwise(planner) }.plan(step, count, planner)
            }
            Primitive::SymmetricInPlace(product) => gemm::symmetric_in_place(product, planner),
            Primitive::TriangularInPlace(product) => trmm::plan(product, planner),
        }
    }
}

pub struct Portable;

impl Kernels for Portable {
    fn supports(&self, _: &Device) -> bool {
        true
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            keeps_diagonal_real: false,
            prefers_plus_transpose: false,
            copies_inputs: true,
            launches_cheaply: false,
        }
    }

    fn plan(&self, primitive: Primitive, planner: &mut Planner) -> Planned {
        Extensions::NONE.plan(primitive, planner)
    }

    fn is_steered_by(&self, parameters: &Parameters, precision: Precision) -> bool {
        parameters.is_among(&[&XGEMM, &XGEMM_DIRECT, &GEMM_ROUTINE]) || steers_outside_gemm(parameters, precision)
    }

    fn has_fallback(&self) -> bool {
        true
    }

    fn claims_products(&self, tuning: &Tuning) -> bool {
        tuning.is_overridden(&XGEMM) || tuning.is_overridden(&XGEMM_DIRECT)
    }
}

/// Whether these parameters steer a kernel that a back end with its own GEMM still uses.
pub fn steers_outside_gemm(parameters: &Parameters, precision: Precision) -> bool {
    parameters.is_among(&[&XAXPY, &XDOT, &XGEMV, &XGER, &PADTRANSPOSE])
        || (parameters.is_among(&[&TRSV_ROUTINE]) && precision != Precision::Half)
}

fn elementwise(target: &Target) -> elementwise::Shape {
    match target.is_fallback {
        true => elementwise::Shape::SINGLE_ITEM,
        false => elementwise::Shape { items: target.device.max_group_items.min(128), run: 8 },
    }
}
