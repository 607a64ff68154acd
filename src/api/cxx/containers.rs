//! `std::string` and `std::unordered_map<std::string, size_t>`, through `containers.cpp`.

use std::ffi::c_void;

use cl3::error_codes::CL_OUT_OF_HOST_MEMORY;

use crate::params::ParameterSet;
use crate::types::{Error, Result};

/// Only C++ makes one of these or a [`Map`].
#[repr(C)]
pub struct Text([u8; 0]);

#[repr(C)]
pub struct Map([u8; 0]);

type Pairs = Vec<(String, usize)>;

unsafe extern "C" {
    fn ferroblas_string_bytes(text: *const Text, length: *mut usize) -> *const u8;
    fn ferroblas_map_visit(
        map: *const Map,
        visit: unsafe extern "C" fn(*mut c_void, *const Text, usize),
        state: *mut c_void,
    );
    fn ferroblas_map_set(map: *mut Map, name: *const u8, length: usize, value: usize) -> bool;
}

/// # Safety
/// `text` points to a live string.
pub unsafe fn string(text: *const Text) -> String {
    let mut length = 0;
    // SAFETY: by this function's contract; the string has `length` bytes.
    String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(ferroblas_string_bytes(text, &mut length), length) })
        .into_owned()
}

/// # Safety
/// `map` points to a live map.
pub unsafe fn pairs(map: *const Map) -> Pairs {
    unsafe extern "C" fn push(state: *mut c_void, name: *const Text, value: usize) {
        // SAFETY: the state is the vector below, and the name is one of the map's keys.
        unsafe { (*state.cast::<Pairs>()).push((string(name), value)) };
    }
    let mut pairs = Pairs::new();
    // SAFETY: by this function's contract.
    unsafe { ferroblas_map_visit(map, push, (&raw mut pairs).cast()) };
    pairs
}

/// # Safety
/// `map` points to a live map.
pub unsafe fn merge(map: *mut Map, set: &ParameterSet) -> Result<()> {
    // SAFETY: by this function's contract, and C++ copies the name.
    let stored = set.pairs().all(|(name, value)| unsafe { ferroblas_map_set(map, name.as_ptr(), name.len(), value) });
    if stored { Ok(()) } else { Err(Error::OpenCl { call: "operator new", code: CL_OUT_OF_HOST_MEMORY }) }
}
