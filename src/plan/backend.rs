//! What a back end gives the planner.

use super::factor::Step;
use super::{
    Convolve, Fold, Map, MatVec, MatrixCopy, Parameters, Planned, Planner, Product, RankUpdate, Reduce, Rotation,
    Scaling, System, Target, TriangularProduct, TriangularRepair, Tuning, Unfold, VectorSystem,
};
use crate::cl::Device;
use crate::types::Precision;

/// The problems that back ends have kernels for. All others are made of these.
#[derive(Clone, Copy)]
pub enum Primitive<'a> {
    Map(&'a Map<'a>),
    Reduce(&'a Reduce),
    Rotation(&'a Rotation),
    MatVec(&'a MatVec),
    RankUpdate(&'a RankUpdate),
    VectorSystem(&'a VectorSystem),
    Product(&'a Product<'a>),
    System(&'a System),
    MatrixCopy(&'a MatrixCopy),
    Scaling(&'a Scaling),
    Unfold(&'a Unfold),
    Fold(&'a Fold),
    TriangularRepair(&'a TriangularRepair),
    /// A step of a factorisation, for this many members.
    Factor(&'a Step, usize),
    /// A convolution that is summed straight from its images, with no scratch memory.
    DirectConvolution(&'a Convolve),
    /// A product with a symmetric or Hermitian input that is read from its stored triangle. A back end declines it
    /// unless that is faster than filling the matrix in.
    SymmetricInPlace(&'a Product<'a>),
    /// The same for a triangular product.
    TriangularInPlace(&'a TriangularProduct),
}

/// What the recursions need to know of a back end.
#[derive(Clone, Copy)]
pub struct Abilities {
    /// A product leaves the diagonal of a Hermitian `C` real.
    pub keeps_diagonal_real: bool,
    /// Adding a product's own transpose in the same launch is faster than a second product.
    pub prefers_plus_transpose: bool,
    /// A product may copy its inputs, so it wants half of the scratch memory left free.
    pub copies_inputs: bool,
    /// Whether a launch costs less than a pass over a few rows of every column, as on a CPU.
    pub launches_cheaply: bool,
}

/// The kernels that are written for one class of device, with their plans.
pub trait Kernels: Sync {
    fn supports(&self, device: &Device) -> bool;

    fn abilities(&self) -> Abilities;

    /// Adds the launches for `primitive`. If it declines, the planner takes back whatever it has added.
    fn plan(&self, primitive: Primitive, planner: &mut Planner) -> Planned;

    /// Whether these parameters change any of its plans in this precision.
    fn is_steered_by(&self, parameters: &Parameters, precision: Precision) -> bool;

    /// Where a tuner starts for parameters that have no default because each call's shape picks their values.
    fn starts(&self, _: &Parameters, _: &Target) -> Vec<Vec<usize>> {
        Vec::new()
    }

    /// Whether it has a second set of plans that ask less of a device, for when the first fail to build or launch.
    fn has_fallback(&self) -> bool;

    /// Whether the program has overridden parameters that only this back end's products follow.
    fn claims_products(&self, _: &Tuning) -> bool {
        false
    }
}
