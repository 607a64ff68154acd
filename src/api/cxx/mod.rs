//! CLBlast's C++ interface, as `include/clblast.h` declares it, under libstdc++'s mangled names.
//!
//! # Safety
//! As for the C interface. A reference arrives as a pointer that is not null.

#![allow(clippy::too_many_arguments)]

mod containers;
mod control;
mod forward;
mod routines;
