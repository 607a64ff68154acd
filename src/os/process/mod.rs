//! The process that the host BLAS is loaded into: its other libraries, and the state that it must keep. Linux only.

/// cbindgen:ignore
pub mod floating_point;
pub mod life;
pub mod loader;
pub mod signals;
