//! Reports wrong arguments, and exports the error handlers that a program may replace with its own.
//!
//! A handler may throw or `longjmp`, so nothing with a destructor is alive while one runs.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::io::Write;
use std::mem::transmute;

use super::arguments::Convention;
use super::naming::Naming;
use crate::os::process::loader::{first_definition, other_definition};

/// Reference BLAS cuts the names of routines to this length.
const LONGEST_NAME: usize = 32;

type Xerbla = unsafe extern "C-unwind" fn(*const c_char, *const c_int, usize);
type XerblaArray = unsafe extern "C-unwind" fn(*const c_char, *const c_int, *const c_int, usize);
type CblasXerbla = unsafe extern "C-unwind" fn(isize, *const c_char, *const c_char, ...);

/// Reports a wrong argument through the program's own handler, if it has one.
pub fn refuse(symbol: &str, naming: Naming, convention: Convention, position: usize) {
    let routine = naming.plain(symbol);
    let own_handler = || naming.symbol("xerbla_").and_then(|name| first_definition(&name));
    match (convention, (naming != Naming::PLAIN).then(own_handler).flatten()) {
        (_, Some(handler)) => {
            let (name, length) = in_capitals(routine.trim_end_matches('_').as_bytes());
            // SAFETY: every `xerbla_` has this signature. The position has room for either width of integer.
            unsafe {
                transmute::<*const c_void, Xerbla>(handler)(
                    name.as_ptr().cast(),
                    [position as c_int, 0].as_ptr(),
                    length,
                )
            };
        }
        (Convention::Fortran, None) => {
            call_xerbla_in_capitals(routine.trim_end_matches('_').as_bytes(), position as c_int)
        }
        (Convention::Cblas, None) => call_cblas_xerbla(routine.as_bytes(), position as isize),
    }
}

/// A name that is padded with spaces to at least `least` characters, and its length. Handlers in C need the NUL after it.
fn padded(name: &[u8], least: usize) -> ([u8; LONGEST_NAME + 1], usize) {
    let (mut text, name) = ([0; LONGEST_NAME + 1], &name[..name.len().min(LONGEST_NAME)]);
    text[..least].fill(b' ');
    text[..name.len()].copy_from_slice(name);
    (text, name.len().max(least))
}

/// Reference BLAS gives names in capitals, padded to six characters.
fn in_capitals(routine: &[u8]) -> ([u8; LONGEST_NAME + 1], usize) {
    let (mut name, length) = padded(routine, 6);
    name.make_ascii_uppercase();
    (name, length)
}

fn call_xerbla_in_capitals(routine: &[u8], position: c_int) {
    let (name, length) = in_capitals(routine);
    call_xerbla(&name, length, position);
}

fn call_xerbla(name: &[u8; LONGEST_NAME + 1], length: usize, position: c_int) {
    let handler = first_definition(c"xerbla_").unwrap_or(xerbla_ as *const c_void);
    // SAFETY: every `xerbla_` has this signature.
    unsafe { transmute::<*const c_void, Xerbla>(handler)(name.as_ptr().cast(), &position, length) };
}

fn call_cblas_xerbla(routine: &[u8], position: isize) {
    // While this is set, Netlib's handlers take positions to be those of a transposed call.
    if let Some(is_row_major) = first_definition(c"RowMajorStrg") {
        // SAFETY: it is an `int`, which Netlib's own routines write as they run.
        unsafe { is_row_major.cast::<c_int>().cast_mut().write(0) };
    }
    let handler = first_definition(c"cblas_xerbla").unwrap_or(cblas_xerbla as *const c_void);
    let (name, _) = padded(routine, 0);
    // SAFETY: every `cblas_xerbla` has this signature, and the format asks for nothing more.
    unsafe { transmute::<*const c_void, CblasXerbla>(handler)(position, name.as_ptr().cast(), c"".as_ptr()) };
}

/// Passes the report on to the next BLAS or LAPACK, or else prints it.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn xerbla_(name: *const c_char, position: *const c_int, length: usize) {
    if let Some(next) = other_definition(c"xerbla_") {
        // SAFETY: every `xerbla_` has this signature.
        return unsafe { transmute::<*const c_void, Xerbla>(next)(name, position, length) };
    }
    // SAFETY: the caller passes a number, and a name that ends at its length or at a NUL.
    let (name, position) =
        unsafe { (std::slice::from_raw_parts(name.cast(), libc::strnlen(name, length.min(LONGEST_NAME))), *position) };
    let name = String::from_utf8_lossy(name);
    let _ = writeln!(std::io::stderr(), "ferroblas: argument {position} of {} has an illegal value", name.trim_end());
}

/// Calls `xerbla_` for a language that passes a name as an array of characters and its length.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn xerbla_array_(name: *const c_char, length: *const c_int, position: *const c_int) {
    if let Some(next) = other_definition(c"xerbla_array_") {
        // SAFETY: every `xerbla_array_` has this signature, whose last argument is the length of one character.
        return unsafe { transmute::<*const c_void, XerblaArray>(next)(name, length, position, 1) };
    }
    // SAFETY: the caller passes two numbers, and as many characters as the first says.
    let (name, position) = unsafe {
        (if *length > 0 { std::slice::from_raw_parts(name.cast(), *length as usize) } else { &[] }, *position)
    };
    let (name, length) = padded(name, LONGEST_NAME);
    call_xerbla(&name, length, position);
}

/// Passes the report on to the next BLAS, or else to `xerbla_`.
// Stable Rust cannot define a variadic function. The three last parameters stand for the values that the format prints,
// which arrive in the same registers. Netlib's routines pass one at most.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn cblas_xerbla(
    position: isize,
    routine: *const c_char,
    format: *const c_char,
    first: usize,
    second: usize,
    third: usize,
) {
    match other_definition(c"cblas_xerbla") {
        // SAFETY: the next handler gets the arguments that the caller meant for it.
        Some(next) => unsafe {
            transmute::<*const c_void, CblasXerbla>(next)(position, routine, format, first, second, third)
        },
        // SAFETY: the caller passes a name that ends in a NUL.
        None => call_xerbla_in_capitals(unsafe { CStr::from_ptr(routine) }.to_bytes(), position as c_int),
    }
}
