//! A BLAS for OpenCL devices: GPUs from any vendor, and CPUs.
//!
//! Start with [`owned`], which opens a device and holds your matrices on it. It needs no `unsafe` and no
//! knowledge of OpenCL.
//!
//! ```
//! use ferroblas::owned::{Layout, Matrix, Queue, gemm};
//!
//! let queue = Queue::open()?;
//! let a = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0], [3.0, 4.0]])?;
//! let mut c = Matrix::zeros(&queue, 2, 2)?;
//! gemm(1.0, a.transposed(), &a, 0.0, &mut c)?;
//! assert_eq!(c.to_vec(Layout::RowMajor)?, [10.0, 14.0, 14.0, 20.0]);
//! # Ok::<(), ferroblas::Error>(())
//! ```
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `ndarray` | yes | uploads and downloads of `ndarray`'s arrays |
//! | `clblast`, `clblas`, `cxx` | yes | the C and C++ interfaces of the shared library |
//! | `cli` | yes | the `ferroblas` command |
//! | `netlib` | no | CBLAS and the Fortran BLAS, on the host's memory |
//!
//! A Rust program needs at most `ndarray`, so depend on the crate with `default-features = false`.
//!
//! # With queues and buffers of your own
//!
//! The functions on this page are the same routines for a program that uses OpenCL itself, through [`opencl3`].
//! Wrap a command queue in a [`Stream`], describe buffers as [`Matrix`] or [`Vector`] views, and call one.
//!
//! ```
//! use ferroblas::opencl3::command_queue::CommandQueue;
//! use ferroblas::opencl3::context::Context;
//! use ferroblas::opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR};
//! use ferroblas::{Device, Diagonal, Matrix, Side, Stream, Triangle};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let context = Context::from_device(&Device::select(None)?.id().into())?;
//! let queue = CommandQueue::create_default(&context, 0)?;
//! let upload = |values: &mut [f32]| {
//!     // SAFETY: OpenCL copies `values.len()` elements before it returns.
//!     unsafe { Buffer::<f32>::create(&context, CL_MEM_COPY_HOST_PTR, values.len(), values.as_mut_ptr().cast()) }
//! };
//! let a = upload(&mut [2.0, 0.0, 1.0, 4.0])?;
//! let b = upload(&mut [2.0, 9.0])?;
//!
//! let mut stream = Stream::new(&queue)?;
//! let lower = Matrix::row_major(&a, 2, 2).triangle(Triangle::Lower, Diagonal::NonUnit);
//! ferroblas::trsm(&mut stream, Side::Left, 1.0, lower, Matrix::row_major(&b, 2, 1))?;
//!
//! let mut x = [0.0; 2];
//! // SAFETY: the read blocks, so `x` outlives it.
//! unsafe { queue.enqueue_read_buffer(&b, 1, 0, &mut x, &[])? };
//! assert_eq!(x, [1.0, 2.0]);
//! # Ok(())
//! # }
//! ```
//!
//! # Conventions
//!
//! Routines enqueue their work and return without waiting for the device. They follow reference BLAS: an empty
//! matrix is allowed, the output is not read when `beta` is 0, and the inputs are not read when `alpha` is 0.
//! Operands may share a buffer, but where the output overlaps an input its values are unspecified. Sums of `f16`
//! are made in single precision. An increment of 0 is allowed in level 1 only, and the routines on one vector,
//! [`nrm2`] apart, take it for empty unless its increment is positive.
//!
//! # Errors
//! A routine returns an [`Error`] if the shapes disagree, an operand does not lie inside a buffer of
//! the stream's context, the device lacks the precision, or OpenCL fails. One that refuses its
//! arguments has changed nothing.

// Without the other interfaces, parts of the core have no caller.
#![cfg_attr(not(all(feature = "clblas", feature = "cxx")), allow(dead_code))]

mod api;
mod backends;
mod blas;
mod cl;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod host_settings;
mod log;
#[cfg(feature = "netlib")]
mod offload;
#[doc(hidden)]
pub mod os;
mod params;
mod plan;
mod runtime;
#[doc(hidden)]
pub mod tally;
#[doc(hidden)]
pub mod tune;
mod types;

#[cfg(feature = "clblast")]
pub use api::clblast;
pub use api::owned;
pub use api::rust::*;
pub use backends::Backend;
pub use cl::{Device, DeviceKind};
pub use half::f16;
pub use num_complex::{Complex32, Complex64};
pub use opencl3;
pub use params::override_parameters;
pub use runtime::{
    ProgramCache, Stream, clear_cache, fill_cache, is_strict, scratch_limit, set_scratch_limit, set_strict,
};
pub use types::{
    Axis, Convolution, Diagonal, Element, Error, Layout, Operand, Precision, Real, Result, Side, Solvable, Triangle,
};

/// The kernels' parameters, and where their values come from.
pub mod parameters {
    pub use crate::params::{Choice, Origin, ParameterFile, ParameterSet, Row, Scope, Tunable, choose, shipped_rows};
    pub use crate::tune::{Finding, Judge, climb};
}

/// Runs the README's example.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
