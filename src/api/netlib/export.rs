//! Defines [`export!`], which makes a routine's exported functions from one description of its arguments.
//!
//! A module that uses it imports everything from here, since the expansion names these items.

pub use std::ffi::{c_int, c_void};

pub use num_complex::{Complex32, Complex64};

pub use super::arguments::{Convention, Raw, Reader};
pub use super::entry::{Entry, Served, is_large, stop_timer};
pub use super::results::{FortranReal, Returned, Value};
pub use crate::offload::{HostCall, Outcome};
pub use crate::types::{Element, Scalar};

// The header declares these as enums.
pub type CLBlastLayout = c_int;
pub type CLBlastTranspose = c_int;
pub type CLBlastTriangle = c_int;
pub type CLBlastDiagonal = c_int;
pub type CLBlastSide = c_int;
pub type CLBlastKernelMode = c_int;
/// An `int` in the header. It is as wide as the register or stack slot that carries it, so that a next BLAS with 64-bit
/// integers gets all of their bits. Only the low 32 are read here.
pub type CblasInt = isize;
/// `size_t` in `cblas.h` and `int` in CLBlast's header. The wider serves both.
pub type CblasIndex = usize;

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
    (size, $element:ident) => { CblasInt };
    (count, $element:ident) => { CblasInt };
    (step, $element:ident) => { CblasInt };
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
        isize
    };
    (complex, $element:ident) => {
        $element
    };
    (scalar, f32) => {
        FortranReal
    };
    (real, f32) => {
        FortranReal
    };
    (real, Complex32) => {
        FortranReal
    };
    ($other:ident, $element:ident) => {
        cblas_type!($other, $element)
    };
}

/// One exported function. Once it knows the next BLAS, a call that is not `$is_large` costs one jump.
///
/// The program's error handler may throw or `longjmp` through these functions, so they let an exception pass, and hold
/// nothing with a destructor while the handler or the next BLAS runs.
macro_rules! entry_point {
    ($(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) -> $result:ty,
     ($element:ident, $convention:ident, $routine:ident), $is_large:expr) => {
        $(#[$doc])*
        #[unsafe(no_mangle)]
        pub unsafe extern "C-unwind" fn $name($($argument: $type),*) -> $result {
            type Own = unsafe extern "C-unwind" fn($($type),*) -> $result;
            // Fortran passes the length of each character argument after the others, and may reuse its stack slot.
            // No routine has more than four, and a function that expects none does not see them.
            type WithLengths = unsafe extern "C-unwind" fn($($type,)* usize, usize, usize, usize) -> $result;
            static ENTRY: Entry = Entry::new(
                stringify!($name),
                <$element as Element>::PRECISION,
                Convention::$convention,
                <$result as Returned>::CLASS,
                $routine,
            );

            #[inline(never)]
            unsafe extern "C-unwind" fn serve($($argument: $type),*) -> $result {
                // SAFETY: the caller keeps the contract of the host BLAS, and the next BLAS gets the caller's arguments.
                unsafe {
                    match ENTRY.serve(&[$(Raw::from($argument)),*], $is_large) {
                        Served::Value(value, dialect) => Returned::of(value, dialect),
                        Served::Forward(next, timer) => {
                            let result = std::mem::transmute::<*const c_void, WithLengths>(next)($($argument,)* 1, 1, 1, 1);
                            stop_timer(timer);
                            result
                        }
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
        export!(@widen $routine $fortran ($($argument)*) $result [$($($size)*)?]);
    };
    // A complex function has one argument more if its caller passes the result's address first.
    (@widen $routine:ident $names:tt ($($argument:ident)*) complex $sizes:tt) => {
        export!(@fortran $routine $names ($($argument)* last) complex $sizes);
    };
    (@widen $($rest:tt)*) => {
        export!(@fortran $($rest)*);
    };
    (@$convention:ident $(#[$doc:meta])* $routine:ident [] $($rest:tt)*) => {};
    (@cblas $(#[$doc:meta])* $routine:ident [$name:ident: $element:ident $(, $($more:tt)*)?]
     ($($argument:ident: $kind:ident,)*) $result:ident [$($size:ident)*]) => {
        entry_point!(
            $(#[$doc])* $name($($argument: cblas_type!($kind, $element)),*) -> cblas_type!($result, $element),
            ($element, Cblas, $routine),
            is_large([$($size as c_int),*])
        );
        export!(@cblas $(#[$doc])* $routine [$($($more)*)?] ($($argument: $kind,)*) $result [$($size)*]);
    };
    (@fortran $routine:ident [$name:ident: $element:ident $(, $($more:tt)*)?]
     ($($argument:ident)*) $result:ident [$($size:ident)*]) => {
        entry_point!(
            $name($($argument: *const c_void),*) -> fortran_result!($result, $element),
            ($element, Fortran, $routine),
            is_large([$(*$size.cast::<c_int>()),*])
        );
        export!(@fortran $routine [$($($more)*)?] ($($argument)*) $result [$($size)*]);
    };
}
