//! The back ends: each has a folder here with its plans and parameters, and one in `kernels/` with its OpenCL C.
//!
//! `common` holds the launches of the kernels that several of them share, and `table` lists them.

mod common;
mod cpu;
mod nvidia;
mod portable;
mod selection;
mod table;
#[cfg(test)]
mod tests;

pub use table::{Backend, Tunable};
