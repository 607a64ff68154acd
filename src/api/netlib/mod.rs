//! The host BLAS: CBLAS, as `include/clblast_netlib_c.h` declares it, and the Fortran names.
//!
//! # Safety
//! Every pointer is valid for what reference BLAS does with it.

#![allow(clippy::too_many_arguments, clippy::missing_safety_doc)]

/// The CBLAS type of one kind of argument, in the precision whose elements have the second type.
/// Each kind is also the [`Reader`] method that decodes it.
macro_rules! cblas_type {
    (layout, $element:ident) => { CLBlastLayout };
    (operation, $element:ident) => { CLBlastTranspose };
    (transposition, $element:ident) => { CLBlastTranspose };
    (adjunction, $element:ident) => { CLBlastTranspose };
    (triangle, $element:ident) => { CLBlastTriangle };
    (diagonal, $element:ident) => { CLBlastDiagonal };
    (side, $element:ident) => { CLBlastSide };
    (kernel_mode, $element:ident) => { CLBlastKernelMode };
    (size, $element:ident) => { c_int };
    (count, $element:ident) => { c_int };
    (step, $element:ident) => { c_int };
    (real, Complex32) => { f32 };
    (real, Complex64) => { f64 };
    (real_output, Complex32) => { *mut f32 };
    (real_output, Complex64) => { *mut f64 };
    (real_output, $element:ident) => { *mut $element };
    (output, Complex32) => { *mut c_void };
    (output, Complex64) => { *mut c_void };
    (output, $element:ident) => { *mut $element };
    (nothing, $element:ident) => { () };
    (double, $element:ident) => { f64 };
    (index, $element:ident) => { CblasIndex };
    ($input_or_scalar:ident, Complex32) => { *const c_void };
    ($input_or_scalar:ident, Complex64) => { *const c_void };
    (input, $element:ident) => { *const $element };
    ($real_or_scalar:ident, $element:ident) => { $element };
}

/// The type of a Fortran function's result.
macro_rules! fortran_result {
    (index, $element:ident) => {
        c_int
    };
    (scalar, $element:ident) => {
        $element
    };
    ($other:ident, $element:ident) => {
        cblas_type!($other, $element)
    };
}

/// One exported function. Once it knows the next BLAS, a call that is not `$is_large` costs one jump.
macro_rules! entry_point {
    ($(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) -> $result:ty, $entry:expr, $is_large:expr) => {
        $(#[$doc])*
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name($($argument: $type),*) -> $result {
            type Own = unsafe extern "C" fn($($type),*) -> $result;
            static ENTRY: Entry = $entry;

            #[inline(never)]
            unsafe extern "C" fn serve($($argument: $type),*) -> $result {
                // SAFETY: the caller keeps this module's contract, and a name has one signature in every BLAS.
                unsafe {
                    match ENTRY.serve(&[$(Raw::from($argument)),*], $is_large) {
                        Served::Value(value) => Returned::of(value),
                        Served::Pass(next, _stopwatch) => std::mem::transmute::<*const c_void, Own>(next)($($argument),*),
                    }
                }
            }

            // SAFETY: as in `serve`.
            unsafe {
                let target = ENTRY.shortcut().filter(|_| !$is_large).unwrap_or(serve as *const c_void);
                std::mem::transmute::<*const c_void, Own>(target)($($argument),*)
            }
        }
    };
}

/// Exports one routine under its CBLAS names and its Fortran names. The latter take no layout, and
/// every argument by address. Only a routine that is `sized by` some arguments can gain from a device.
macro_rules! export {
    ($(#[$doc:meta])* fn $routine:ident $cblas:tt $fortran:tt $(in $layout:ident)? ($($argument:ident: $kind:ident),* $(,)?)
     -> $result:ident $(sized by ($($size:ident),*))? |$call:ident| $body:expr) => {
        fn $routine(reader: &mut Reader, $call: &mut HostCall) -> Outcome<Scalar> {
            $(let $layout = reader.layout()?;)?
            $(let $argument = reader.$kind()?;)*
            $body.map(Value::value)
        }
        export!(@cblas $(#[$doc])* $routine $cblas ($($layout: layout,)? $($argument: $kind,)*) $result [$($($size)*)?]);
        export!(@fortran $routine $fortran ($($argument)*) $result [$($($size)*)?]);
    };
    (@$convention:ident $(#[$doc:meta])* $routine:ident [] $($rest:tt)*) => {};
    (@cblas $(#[$doc:meta])* $routine:ident [$name:ident: $element:ident $(, $($more:tt)*)?]
     ($($argument:ident: $kind:ident,)*) $result:ident [$($size:ident)*]) => {
        entry_point!(
            $(#[$doc])* $name($($argument: cblas_type!($kind, $element)),*) -> cblas_type!($result, $element),
            Entry::new(stringify!($name), <$element as Element>::PRECISION, Convention::Cblas, $routine),
            is_large([$($size),*])
        );
        export!(@cblas $(#[$doc])* $routine [$($($more)*)?] ($($argument: $kind,)*) $result [$($size)*]);
    };
    (@fortran $routine:ident [$name:ident: $element:ident $(, $($more:tt)*)?]
     ($($argument:ident)*) $result:ident [$($size:ident)*]) => {
        entry_point!(
            $name($($argument: *const c_void),*) -> fortran_result!($result, $element),
            Entry::new(stringify!($name), <$element as Element>::PRECISION, Convention::Fortran, $routine),
            is_large([$(*$size.cast::<c_int>()),*])
        );
        export!(@fortran $routine [$($($more)*)?] ($($argument)*) $result [$($size)*]);
    };
}

mod arguments;
mod auxiliary;
mod entry;
mod extra;
mod level1;
mod level2;
mod level3;
mod next;
mod reductions;

use std::ffi::{c_int, c_void};

use num_complex::{Complex32, Complex64};

use crate::offload::{Access, HostCall, Outcome};
use crate::types::{Element, Scalar};
use arguments::{Convention, Raw, Reader, Returned, Value};
use entry::{Entry, Served, is_large};

// The header declares these as enums.
type CLBlastLayout = c_int;
type CLBlastTranspose = c_int;
type CLBlastTriangle = c_int;
type CLBlastDiagonal = c_int;
type CLBlastSide = c_int;
type CLBlastKernelMode = c_int;
/// `size_t` in `cblas.h` and `int` in CLBlast's header. The wider serves both.
type CblasIndex = usize;
