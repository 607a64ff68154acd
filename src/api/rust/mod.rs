//! The Rust API for programs that have OpenCL queues and buffers of their own.

mod extra;
pub mod lapack;
mod level1;
mod level2;
mod level3;
mod matrix;
mod vector;

pub use extra::*;
pub use level1::*;
pub use level2::*;
pub use level3::*;
pub use matrix::{Banded, Hermitian, Matrix, Symmetric, Triangular};
pub use vector::{Slot, Vector};
