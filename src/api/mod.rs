//! The interfaces that programs call.

mod boundary;
pub mod clblast;
pub mod rust;
