//! The interfaces that C programs call.

mod boundary;
pub mod clblast;
