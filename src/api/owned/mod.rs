//! Matrices and vectors that own their device memory, and the routines on them. No `unsafe` is needed.
//!
//! Open a [`Queue`], upload a [`Matrix`], [`Vector`] or [`Batch`], call routines, and download.
//!
//! ```
//! use ferroblas::owned::{Diagonal, Layout, Matrix, Queue, Side, Triangle, trsm};
//!
//! let queue = Queue::open()?;
//! let a = Matrix::<f32>::from_rows(&queue, &[[2.0, 0.0], [1.0, 4.0]])?;
//! let mut b = Matrix::from_slice(&queue, Layout::ColumnMajor, 2, 1, &[2.0, 9.0])?;
//! trsm(Side::Left, 1.0, a.triangle(Triangle::Lower, Diagonal::NonUnit), &mut b)?;
//! assert_eq!(b.to_vec(Layout::ColumnMajor)?, [1.0, 2.0]);
//! # Ok::<(), ferroblas::Error>(())
//! ```
//!
//! # Views
//!
//! A routine takes `&a` for an input and `&mut c` for an output, or else a view. Views cost nothing and copy
//! nothing: a block, a row, a column, a transpose or a triangle takes the place of BLAS's offsets, increments,
//! leading dimensions and flags. Each operand may have its own layout.
//!
//! An output cannot overlap another operand, because it is borrowed mutably:
//!
//! ```compile_fail,E0502
//! # use ferroblas::owned::*;
//! let mut a = Matrix::<f32>::zeros(&Queue::open()?, 2, 2)?;
//! gemm(1.0, &a, &a, 0.0, &mut a)?;
//! # Ok::<(), ferroblas::Error>(())
//! ```
//!
//! To read one part of a matrix and write another, split it. This is a step of an LU factorisation:
//!
//! ```
//! # use ferroblas::owned::*;
//! # let queue = Queue::open()?;
//! let mut a = Matrix::<f32>::from_rows(&queue, &[[1.0, 2.0, 3.0], [4.0, 9.0, 14.0], [5.0, 10.0, 16.0]])?;
//! let [[_, above], [beside, rest]] = a.view_mut().split_at(1, 1)?;
//! gemm(-1.0, beside, above, 1.0, rest)?;
//! assert_eq!(a.block(1.., 1..)?.to_vec(Layout::RowMajor)?, [1.0, 2.0, 0.0, 1.0]);
//! # Ok::<(), ferroblas::Error>(())
//! ```
//!
//! # Order and threads
//!
//! A queue's calls run one after another, in the order in which they were made. A routine that writes to the
//! device returns without waiting. A download waits, and so does a routine that returns a number.
//! Every type is `Send` and `Sync`, and threads may share a queue.
//!
//! # Errors
//!
//! A call that refuses its arguments has changed nothing.
//!
//! | [`Error`](crate::Error) | Cause |
//! |---|---|
//! | `InvalidDimension` | shapes that disagree, a range outside its matrix, or more than the device's memory |
//! | `InvalidBuffer` | an operand on another queue than the output's |
//! | `InvalidValue` | banded or packed storage in level 3, or members of a batch with one output |
//! | `Singular`, `NotPositiveDefinite` | a matrix that has no such factors; each names its pivot |
//! | `NoDoublePrecision` | `f64` or `Complex64` on a device that lacks them |

mod access;
#[cfg(feature = "ndarray")]
mod arrays;
mod batch;
mod batched;
mod factors;
mod level1;
mod level2;
mod level3;
mod matrix;
mod matrix_view;
mod memory;
mod queue;
mod reductions;
mod rotations;
mod structured;
mod vector;

pub use access::{Exclusive, Shared};
pub use batch::{Batch, BatchRef};
pub use batched::*;
pub use factors::{Cholesky, Lu, Qr};
pub use level1::*;
pub use level2::*;
pub use level3::*;
pub use matrix::Matrix;
pub use matrix_view::{MatrixMut, MatrixRef, MatrixView};
pub use queue::Queue;
pub use reductions::*;
pub use rotations::*;
pub use structured::{Banded, Hermitian, Packed, Symmetric, Triangular};
pub use vector::{Vector, VectorMut, VectorRef, VectorView};

#[doc(no_inline)]
pub use crate::lapack::Transpose;
#[doc(no_inline)]
pub use crate::{Complex32, Complex64, Diagonal, Layout, Side, Triangle, f16};
