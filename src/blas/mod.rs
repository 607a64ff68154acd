//! The routines: validate, take the trivial ways out, and hand the rest to the kernels.
//!
//! Each has a typed public form, and an erased one that the C interfaces share.

pub mod check;
pub mod level3;
mod matrix;

pub use level3::{gemm, trsm};
pub use matrix::{Matrix, Triangular};
