//! Turns normalised problems into plans: pure functions of device facts, parameters and shape.

/// A [`Family`](crate::runtime::Family) with this kernel, made of these files in `kernels/`.
macro_rules! family {
    ($entry:literal: $($path:literal),* $(,)?) => {
        crate::runtime::Family {
            entry: $entry,
            sources: &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/", $path))),*],
        }
    };
}

mod arguments;
mod dispatch;
mod extra;
mod gemm;
mod level1;
mod level2;
mod level3;
mod nvidia_tile;
mod pieces;
mod samples;
mod target;
#[cfg(test)]
mod tests;
mod trsm;

pub use dispatch::{run, scratch_bytes};
pub use extra::{Convolve, Fold, MatrixCopy, Scaling, Unfold};
pub use gemm::Product;
pub use level1::{Map, MapOperation, Reduce, Reduction, Rotation};
pub use level2::{MatVec, RankUpdate, VectorSystem};
pub use level3::{RankK, SymmetricProduct, TriangularProduct};
pub use samples::fill_cache;
pub use target::Target;
pub use trsm::System;

use crate::runtime::Plan;

/// Work that is not empty, on views that lie inside their buffers.
pub trait Problem {
    /// Adds its launches to `plan`, or returns `None` if the target has no kernel for it.
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()>;

    /// Whether it runs on a GEMM kernel, and so follows an override of one to the portable back end.
    fn multiplies(&self) -> bool {
        false
    }
}
