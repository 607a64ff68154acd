//! The functions that neither compute nor move data.

use std::sync::atomic::{AtomicBool, Ordering};

use cl3::types::{cl_context, cl_ulong};

use super::*;
use crate::runtime::clear_cache;

const VERSION: [cl_uint; 3] = [2, 12, 0];

static IS_SET_UP: AtomicBool = AtomicBool::new(false);

pub fn is_set_up() -> bool {
    IS_SET_UP.load(Ordering::Relaxed)
}

/// Gives the version of clBLAS whose interface this is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clblasGetVersion(
    major: *mut cl_uint,
    minor: *mut cl_uint,
    patch: *mut cl_uint,
) -> clblasStatus {
    for (place, number) in [major, minor, patch].into_iter().zip(VERSION) {
        // SAFETY: by this module's contract.
        unsafe { put(place, number) };
    }
    clblasStatus(0)
}

/// Must come before the routines. Calls are not counted.
#[unsafe(no_mangle)]
pub extern "C" fn clblasSetup() -> clblasStatus {
    IS_SET_UP.store(true, Ordering::Relaxed);
    clblasStatus(0)
}

/// Releases every program, scratch buffer and context that the library holds.
#[unsafe(no_mangle)]
pub extern "C" fn clblasTeardown() {
    IS_SET_UP.store(false, Ordering::Relaxed);
    clblasStatus::of("clblasTeardown", || {
        clear_cache();
        Ok(())
    });
}

/// Deprecated. Makes nothing, and returns 0.
#[unsafe(no_mangle)]
#[allow(unused_variables)]
pub unsafe extern "C" fn clblasAddScratchImage(
    context: cl_context,
    width: usize,
    height: usize,
    status: *mut clblasStatus,
) -> cl_ulong {
    // SAFETY: by this module's contract.
    unsafe { put(status, readiness("clblasAddScratchImage")) };
    0
}

/// Deprecated. Does nothing.
#[unsafe(no_mangle)]
#[allow(unused_variables)]
pub extern "C" fn clblasRemoveScratchImage(imageID: cl_ulong) -> clblasStatus {
    readiness("clblasRemoveScratchImage")
}

fn readiness(function: &str) -> clblasStatus {
    if is_set_up() { clblasStatus(0) } else { clblasStatus::not_initialized(function) }
}
