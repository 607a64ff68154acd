//! The interfaces that programs call.

#[cfg_attr(feature = "clblast", macro_use)]
mod c_types;

#[cfg(feature = "clblast")]
mod boundary;
#[cfg(feature = "clblas")]
mod clblas;
#[cfg(feature = "clblast")]
pub mod clblast;
#[cfg(feature = "cxx")]
mod cxx;
#[cfg(feature = "netlib")]
mod netlib;
mod operands;
pub mod owned;
pub mod rust;
