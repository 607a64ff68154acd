//! Finds the process's other definitions of our names.

use std::ffi::{CStr, CString, c_int, c_void};
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicUsize, Ordering};

const UNKNOWN: usize = 0;
const ABSENT: usize = 1;

/// One name's definition in the next BLAS. It takes no lock, since a fork may leave one held.
pub struct Next(AtomicUsize);

impl Next {
    pub const fn new() -> Self {
        Self(AtomicUsize::new(UNKNOWN))
    }

    pub fn get(&self, name: &str) -> Option<*const c_void> {
        if self.0.load(Ordering::Relaxed) == UNKNOWN {
            let found = CString::new(name).ok().and_then(|name| other_definition(&name));
            self.0.store(found.map_or(ABSENT, |address| address as usize), Ordering::Relaxed);
        }
        Some(self.0.load(Ordering::Relaxed)).filter(|&address| address != ABSENT).map(|address| address as _)
    }
}

/// The definition that the program's own calls reach, which may be ours.
pub fn first_definition(name: &CStr) -> Option<*const c_void> {
    look_up(libc::RTLD_DEFAULT, name)
}

/// `RTLD_NEXT` would miss a BLAS that came in with a plug-in, as NumPy's does, so every library is asked.
pub fn other_definition(name: &CStr) -> Option<*const c_void> {
    let own = library_of(other_definition as *const c_void)?;
    loaded_libraries().iter().find_map(|path| {
        // SAFETY: with `RTLD_NOLOAD` nothing is loaded and no code runs.
        let library = unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) };
        if library.is_null() {
            return None;
        }
        let found = look_up(library, name).filter(|&address| library_of(address) != Some(own));
        // The library that has it stays open, so that the address stays valid.
        if found.is_none() {
            // SAFETY: this gives up the reference that `dlopen` took.
            unsafe { libc::dlclose(library) };
        }
        found
    })
}

fn look_up(library: *mut c_void, name: &CStr) -> Option<*const c_void> {
    // SAFETY: the handle is open or special, and the name ends in a NUL.
    let address = unsafe { libc::dlsym(library, name.as_ptr()) };
    // SAFETY: this only clears the message of a failed search, which is not the program's concern.
    unsafe { libc::dlerror() };
    (!address.is_null()).then_some(address.cast_const())
}

fn library_of(address: *const c_void) -> Option<*mut c_void> {
    let mut info = MaybeUninit::<libc::Dl_info>::uninit();
    // SAFETY: `dladdr` fills `info` if it succeeds.
    unsafe { (libc::dladdr(address, info.as_mut_ptr()) != 0).then(|| info.assume_init().dli_fbase) }
}

/// In the order of loading, without the program itself.
fn loaded_libraries() -> Vec<CString> {
    unsafe extern "C" fn add(info: *mut libc::dl_phdr_info, _: usize, paths: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid entry with a name, and the list that it was given.
        let (path, paths) = unsafe { (CStr::from_ptr((*info).dlpi_name), &mut *paths.cast::<Vec<CString>>()) };
        paths.extend((!path.is_empty()).then(|| path.to_owned()));
        0
    }
    let mut paths = Vec::new();
    // SAFETY: `add` expects this list.
    unsafe { libc::dl_iterate_phdr(Some(add), (&raw mut paths).cast()) };
    paths
}
