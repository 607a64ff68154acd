//! The error handlers, and the helpers that need no device.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::io::Write;
use std::mem::transmute;

use super::arguments::Convention;
use super::next::{first_definition, other_definition};

type Xerbla = unsafe extern "C" fn(*const c_char, *const c_int, usize);
type CblasXerbla = unsafe extern "C" fn(c_int, *const c_char, *const c_char, ...);

/// Reports a wrong argument through the program's own handler, if it has one.
pub fn refuse(routine: &str, convention: Convention, position: usize) {
    match convention {
        Convention::Fortran => call_xerbla(routine.trim_end_matches('_'), position as c_int),
        Convention::Cblas => {
            let handler = first_definition(c"cblas_xerbla").unwrap_or(cblas_xerbla as *const c_void);
            call_cblas_xerbla(handler, &CString::new(routine).unwrap_or_default(), position as c_int);
        }
    }
}

fn call_xerbla(routine: &str, position: c_int) {
    let handler = first_definition(c"xerbla_").unwrap_or(xerbla_ as *const c_void);
    // Handlers in C look for a NUL.
    let name = format!("{:6}\0", routine.to_uppercase());
    // SAFETY: every `xerbla_` has this signature.
    unsafe { transmute::<*const c_void, Xerbla>(handler)(name.as_ptr().cast(), &position, name.len() - 1) };
}

fn call_cblas_xerbla(handler: *const c_void, routine: &CStr, position: c_int) {
    // While this is set, Netlib's handlers take positions to be those of a transposed call.
    if let Some(is_row_major) = first_definition(c"RowMajorStrg") {
        // SAFETY: it is an `int`, which Netlib's own routines write as they run.
        unsafe { is_row_major.cast::<c_int>().cast_mut().write(0) };
    }
    // SAFETY: every `cblas_xerbla` has this signature, and the format asks for nothing more.
    unsafe { transmute::<*const c_void, CblasXerbla>(handler)(position, routine.as_ptr(), c"".as_ptr()) };
}

/// Passes the report on to the next BLAS or LAPACK, or else prints it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xerbla_(name: *const c_char, position: *const c_int, length: usize) {
    if let Some(next) = other_definition(c"xerbla_") {
        // SAFETY: every `xerbla_` has this signature.
        return unsafe { transmute::<*const c_void, Xerbla>(next)(name, position, length) };
    }
    // SAFETY: the caller passes a number, and a name that ends at its length or at a NUL.
    let (name, position) =
        unsafe { (std::slice::from_raw_parts(name.cast(), libc::strnlen(name, length.min(32))), *position) };
    let name = String::from_utf8_lossy(name);
    let _ = writeln!(std::io::stderr(), "ferroblas: argument {position} of {} has an illegal value", name.trim_end());
}

/// Reports that argument `position` of `routine` is wrong. A program may define its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cblas_xerbla(position: c_int, routine: *const c_char, _format: *const c_char) {
    // SAFETY: the caller passes a name that ends in a NUL.
    let routine = unsafe { CStr::from_ptr(routine) };
    match other_definition(c"cblas_xerbla") {
        // SAFETY: every `cblas_xerbla` has this signature, and the format asks for nothing more.
        Some(next) => unsafe {
            transmute::<*const c_void, CblasXerbla>(next)(position, routine.as_ptr(), c"".as_ptr())
        },
        None => call_xerbla(&routine.to_string_lossy(), position),
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn lsame_(a: *const u8, b: *const u8) -> c_int {
    // SAFETY: the caller passes two characters.
    unsafe { (*a).eq_ignore_ascii_case(&*b) }.into()
}

macro_rules! abs1 {
    ($($name:ident: $real:ty),*) => {
        $(
            /// |re| + |im|.
            #[unsafe(no_mangle)]
            pub unsafe extern "C" fn $name(z: *const c_void) -> $real {
                // SAFETY: the caller passes a complex number.
                let [re, im] = unsafe { z.cast::<[$real; 2]>().read() };
                re.abs() + im.abs()
            }
        )*
    };
}
abs1!(cblas_scabs1: f32, cblas_dcabs1: f64, scabs1_: f32, dcabs1_: f64);
