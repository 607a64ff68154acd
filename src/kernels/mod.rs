//! Turns normalised problems into plans: pure functions of device facts, parameters and shape.

/// The text of a file in `kernels/`.
macro_rules! source {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/", $path))
    };
}

mod arguments;
mod dispatch;
mod gemm;
mod nvidia_tile;
mod scale;
#[cfg(test)]
mod tests;
mod trsm;

pub use dispatch::run;
pub use gemm::Product;
pub use scale::Scaling;
pub use trsm::System;

use crate::cl::Device;
use crate::params::Tuning;
use crate::runtime::{Backend, Family, Plan, Program};
use crate::types::Precision;

/// What a plan is made for.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub backend: Backend,
    /// Asks as little of the device as the back end can.
    pub frugal: bool,
    pub device: &'a Device,
    pub precision: Precision,
    pub tuning: &'a Tuning,
}

impl Target<'_> {
    fn program(
        &self,
        family: &'static Family,
        group_items: usize,
        defines: impl IntoIterator<Item = (&'static str, usize)>,
    ) -> Program {
        Program { family, precision: self.precision, group_items, defines: defines.into_iter().collect() }
    }
}

/// Work that is not empty, on views that lie inside their buffers.
pub trait Problem {
    /// Adds its launches to `plan`, or returns `None` if the target has no kernel for it.
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()>;
}
