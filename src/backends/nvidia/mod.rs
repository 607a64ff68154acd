//! The back end for NVIDIA's GPUs from Ampere on: GEMM, the solves and the factorisations' panels in inline PTX, and the
//! portable kernels for the rest.

pub(super) mod cards;
mod cholesky;
mod gemm;
mod panels;
mod parameters;
pub(super) mod retarget;
mod tile;
mod trsm;
mod trsv;

pub use parameters::{GEMM, TRSM};

use super::common::members::Teams;
use super::portable::{Extensions, steers_outside_gemm};
use crate::cl::Device;
use crate::plan::factor::Step;
use crate::plan::{Abilities, Family, Kernels, Parameters, Planned, Planner, Primitive, Target, Unsupported};
use crate::types::Precision;

static FUSED_REDUCE: Family = Family::new(c"reduce", &["nvidia/await.cl", "nvidia/shuffle.cl", "common/reduce.cl"]);
static FUSED_MATVEC: Family = Family::new(c"matvec", &["nvidia/await.cl", "portable/matvec.cl"]);

static PORTABLE: Extensions = Extensions {
    fused_reduce: Some(&FUSED_REDUCE),
    fused_matvec: Some(&FUSED_MATVEC),
    large_group: Some(1024),
    double_sums: false,
};

const CHOLESKY_TEAMS: Teams = Teams { most_items: 1024, row_bytes: 448 };
/// A solve with longer rows goes to the tensor cores, which do it faster.
const SOLVING_TEAMS: Teams = Teams { row_bytes: 256, ..CHOLESKY_TEAMS };

fn own_step(step: &Step, count: usize, planner: &mut Planner) -> Planned {
    match *step {
        Step::CholeskyColumns { a, first_column, info } => CHOLESKY_TEAMS
            .cholesky(a, count, first_column, info, planner)
            .or_else(|_| cholesky::plan(a, count, first_column, info, planner)),
        Step::LuPanel { a, first_column, pivots, info } => panels::lu(a, count, first_column, [pivots, info], planner),
        Step::QrPanel { a, tau } => panels::qr(a, count, tau, planner),
        Step::Substitute { alpha, t, x } => SOLVING_TEAMS
            .substitute(alpha, [t, x], count, planner)
            .or_else(|_| trsm::plan_batch(alpha, [t, x], count, planner)),
        _ => Err(Unsupported),
    }
}

pub struct Nvidia;

impl Kernels for Nvidia {
    fn supports(&self, device: &Device) -> bool {
        device.sm >= Some(80)
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            keeps_diagonal_real: true,
            prefers_plus_transpose: true,
            copies_inputs: false,
            launches_cheaply: false,
        }
    }

    fn plan(&self, primitive: Primitive, planner: &mut Planner) -> Planned {
        match primitive {
            Primitive::Product(product) => gemm::plan(product, planner),
            Primitive::VectorSystem(system) => trsv::plan(system, planner),
            // Without tensor cores that suit the precision, the portable blocks run between this back end's products.
            Primitive::System(system) => {
                planner.attempt(|planner| trsm::plan(system, planner)).or_else(|_| PORTABLE.plan(primitive, planner))
            }
            Primitive::Factor(step, count) if !planner.is_fallback => {
                planner.attempt(|planner| own_step(step, count, planner)).or_else(|_| PORTABLE.plan(primitive, planner))
            }
            _ => PORTABLE.plan(primitive, planner),
        }
    }

    fn is_steered_by(&self, parameters: &Parameters, precision: Precision) -> bool {
        parameters.is_among(&[&GEMM])
            || (parameters.is_among(&[&TRSM]) && precision != Precision::Half)
            || steers_outside_gemm(parameters, precision)
    }

    fn starts(&self, parameters: &Parameters, target: &Target) -> Vec<Vec<usize>> {
        if parameters.is_among(&[&GEMM]) { gemm::starts(target) } else { trsm::starts(target) }
    }

    fn has_fallback(&self) -> bool {
        true
    }
}
