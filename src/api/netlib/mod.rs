//! Exports the host BLAS: CBLAS, as `include/clblast_netlib_c.h` declares it, the Fortran names, and some of LAPACK.
//!
//! # Safety
//! Every pointer is valid for what reference BLAS or LAPACK does with it.

#![allow(clippy::too_many_arguments, clippy::missing_safety_doc)]

#[macro_use]
mod export;

mod arguments;
mod auxiliary;
mod dialect;
mod entry;
mod extra;
mod lapack;
mod level1;
mod level2;
mod level3;
mod naming;
mod next;
mod reductions;
mod results;
mod routine;
mod xerbla;
