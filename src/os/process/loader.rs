//! Asks the dynamic loader about the process's libraries and their definitions of a name.

use std::ffi::{CStr, CString, c_int, c_void};
use std::mem::MaybeUninit;

/// A loaded library or the program itself, known by the address at which it starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Object(usize);

impl Object {
    pub fn holding(address: *const c_void) -> Option<Self> {
        describe(address).map(|info| Self(info.dli_fbase as usize))
    }

    pub fn program() -> Option<Self> {
        // SAFETY: this only reads what the kernel told the process: the address of the program's headers.
        Self::holding(unsafe { libc::getauxval(libc::AT_PHDR) } as _)
    }
}

/// The definition that the program's own calls reach, which may be ours.
pub fn first_definition(name: &CStr) -> Option<*const c_void> {
    look_up(libc::RTLD_DEFAULT, name)
}

/// The definition that calls would reach without this library. Its library is kept loaded from then on.
pub fn other_definition(name: &CStr) -> Option<*const c_void> {
    other_definition_since(0, name)
}

/// The same, given that there was none when [`loads`] was `searched`.
pub fn other_definition_since(searched: u64, name: &CStr) -> Option<*const c_void> {
    // `RTLD_NEXT` misses a BLAS that came in with a plug-in, as NumPy's does, so then every library is asked.
    let in_any_library = || {
        let paths = loaded_libraries();
        let newcomers = usize::try_from(loads() - searched).unwrap_or(usize::MAX);
        paths[paths.len().saturating_sub(newcomers)..].iter().find_map(|path| definition_from(path, name))
    };
    let address = look_up(libc::RTLD_NEXT, name).or_else(in_any_library)?;
    reopen(path_holding(address)?);
    Some(address)
}

/// Another library's definition, in the library that holds `neighbour` or in one that it depends on.
pub fn definition_beside(neighbour: *const c_void, name: &CStr) -> Option<*const c_void> {
    definition_from(path_holding(neighbour)?, name)
}

fn definition_from(path: &CStr, name: &CStr) -> Option<*const c_void> {
    let (library, own) = (reopen(path)?, Object::holding(definition_from as *const c_void));
    let found = look_up(library, name).filter(|&address| Object::holding(address) != own);
    // SAFETY: this gives up the reference that `reopen` took.
    unsafe { libc::dlclose(library) };
    found
}

/// The path lasts as long as its library stays loaded.
fn path_holding<'a>(address: *const c_void) -> Option<&'a CStr> {
    // SAFETY: the loader gives a path that ends in a NUL.
    describe(address).map(|info| unsafe { CStr::from_ptr(info.dli_fname) })
}

/// How many libraries the process has ever loaded.
pub fn loads() -> u64 {
    unsafe extern "C" fn read(info: *mut libc::dl_phdr_info, _: usize, count: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid entry, and the address that it was given.
        unsafe { count.cast::<u64>().write((*info).dlpi_adds) };
        1
    }
    let mut count = 0u64;
    // SAFETY: `read` expects this address.
    unsafe { libc::dl_iterate_phdr(Some(read), (&raw mut count).cast()) };
    count
}

/// Takes a reference to a library that is already loaded.
fn reopen(path: &CStr) -> Option<*mut c_void> {
    // SAFETY: with `RTLD_NOLOAD` nothing is loaded and no code runs.
    let library = unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) };
    (!library.is_null()).then_some(library)
}

fn look_up(library: *mut c_void, name: &CStr) -> Option<*const c_void> {
    // SAFETY: the handle is open or special, and the name ends in a NUL.
    let address = unsafe { libc::dlsym(library, name.as_ptr()) };
    // SAFETY: this only clears the message of a failed search, which is not the program's concern.
    unsafe { libc::dlerror() };
    (!address.is_null()).then_some(address.cast_const())
}

fn describe(address: *const c_void) -> Option<libc::Dl_info> {
    let mut info = MaybeUninit::uninit();
    // SAFETY: `dladdr` fills `info` if it succeeds.
    unsafe { (libc::dladdr(address, info.as_mut_ptr()) != 0).then(|| info.assume_init()) }
}

/// The paths in the order of loading, without the program itself.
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
