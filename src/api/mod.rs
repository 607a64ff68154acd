//! The interfaces that programs call.

#[macro_use]
mod c_types;

mod boundary;
#[cfg(feature = "clblas")]
mod clblas;
pub mod clblast;
#[cfg(feature = "cxx")]
mod cxx;
mod operands;
pub mod rust;
