//! Problems, and the [`Planner`] that turns them into launches without touching a device.
//!
//! A problem is either a [`Primitive`], for which each back end has kernels, or a recursion into other problems.
//! Nothing here names a back end.

mod arguments;
mod backend;
mod batch;
mod convolution;
pub mod factor;
mod launch;
mod level1;
mod level2;
mod matrix;
pub mod pieces;
pub mod places;
mod planner;
mod product;
mod program;
mod rank_k;
pub mod samples;
mod solve;
mod source;
pub mod survey;
mod symmetric;
mod triangular;
mod tunable;

pub use arguments::Argument;
pub use backend::{Abilities, Kernels, Primitive};
pub use batch::Batched;
pub use convolution::{Convolve, Fold, Unfold};
pub use launch::{Launch, Plan};
pub use level1::{Map, MapOperation, Reduce, Reduction, Rotation};
pub use level2::{MatVec, RankUpdate, VectorSystem};
pub use matrix::{MatrixCopy, Scaling};
pub use planner::{Planned, Planner, Problem, SCRATCH_ALIGNMENT, Target, Unsupported, require};
pub use product::{Form, Product};
pub use program::{Family, Program};
pub use rank_k::RankK;
pub use solve::System;
#[cfg(test)]
pub use source::FILES as KERNEL_FILES;
pub use symmetric::SymmetricProduct;
pub use triangular::{TriangularProduct, TriangularRepair};
pub use tunable::{Demand, LEAST_SUM_BYTES, Origin, Parameters, Tuning, Values, Work};
