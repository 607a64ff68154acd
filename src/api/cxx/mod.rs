//! CLBlast's C++ interface, as `include/clblast.h` declares it.
//!
//! Programs that are already built need its functions under mangled names: all of them for libstdc++ on
//! 64-bit Linux, and for MSVC those that take no container. Every other toolchain compiles
//! `include/clblast_inline.h`, which calls the C interface and [`inline`].
//!
//! # Safety
//! As for the C interface. A reference arrives as a pointer that is not null.

#![allow(clippy::too_many_arguments)]

#[cfg(libstdcxx)]
mod containers;
#[cfg(libstdcxx)]
mod control;
#[cfg(any(libstdcxx, all(windows, target_pointer_width = "64")))]
mod forward;
mod inline;
#[cfg(any(libstdcxx, all(windows, target_pointer_width = "64")))]
mod routines;
