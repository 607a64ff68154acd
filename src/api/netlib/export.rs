//! Defines [`export!`], which makes a routine's exported functions from one description of its arguments.
//!
//! A module that uses it imports everything from here, since the expansion names these items.

pub use std::ffi::{c_int, c_void};

pub use num_complex::{Complex32, Complex64};

pub use super::arguments::{Convention, Raw, Reader};
pub use super::entry::{Entry, Served, is_large, stop_timer};
pub use super::naming::Naming;
pub use super::results::{FortranReal, Returned, Value};
pub use super::routine::Routine;
pub use crate::offload::{HostCall, Outcome};
pub use crate::types::{Element, Scalar};

// The header declares these as enums.
pub type CLBlastLayout = c_int;
pub type CLBlastTranspose = c_int;
pub type CLBlastTriangle = c_int;
pub type CLBlastDiagonal = c_int;
pub type CLBlastSide = c_int;
pub type CLBlastKernelMode = c_int;
/// An `int` in the header. It is as wide as the register or stack slot that carries it, so that it also serves for
/// 64-bit integers.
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
    (info, $element:ident) => {
        ()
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

/// The value of an argument that is a size.
macro_rules! size {
    (Cblas $size:ident $integer:ty) => {
        $size as $integer as u64
    };
    (Fortran $size:ident $integer:ty) => {
        *$size.cast::<$integer>() as u64
    };
}

/// One exported function. Once it knows the next BLAS, a small call costs one jump.
///
/// The program's error handler may throw or `longjmp` through these functions, so they let an exception pass, and hold
/// nothing with a destructor while the handler or the next BLAS runs.
macro_rules! entry_point {
    ($(#[$attribute:meta])* ($prefix:literal, $suffix:literal, $integer:ty)
     $name:ident($($argument:ident: $type:ty),*) -> $result:ty,
     ($element:ident, $convention:ident, $routine:ident), [$($size:ident)*]) => {
        $(#[$attribute])*
        pub unsafe extern "C-unwind" fn $name($($argument: $type),*) -> $result {
            type Own = unsafe extern "C-unwind" fn($($type),*) -> $result;
            // Fortran passes the length of each character argument after the others, and may reuse its stack slot.
            // No routine has more than four, and a function that expects none does not see them.
            type WithLengths = unsafe extern "C-unwind" fn($($type,)* usize, usize, usize, usize) -> $result;
            static ENTRY: Entry = Entry::new(
                concat!($prefix, stringify!($name), $suffix),
                Naming { prefix: $prefix, suffix: $suffix },
                <$element as Element>::PRECISION,
                Convention::$convention,
                <$result as Returned>::CLASS,
                &$routine::ROUTINE,
            );

            #[inline(never)]
            unsafe extern "C-unwind" fn serve($($argument: $type),*) -> $result {
                // SAFETY: the caller keeps the contract of the host BLAS, and the next BLAS gets the caller's arguments.
                unsafe {
                    match ENTRY.serve(&[$(Raw::from($argument)),*], is_large([$(size!($convention $size $integer)),*])) {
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
                let is_small = || !is_large([$(size!($convention $size $integer)),*]);
                let target = ENTRY.shortcut().filter(|_| is_small()).unwrap_or(serve as *const c_void);
                std::mem::transmute::<*const c_void, Own>(target)($($argument),*)
            }
        }
    };
}

/// Exports one function under its `plain` name, its `wide` name too, or the wheels' names as well.
macro_rules! namings {
    (plain $(#[$doc:meta])* $name:ident $($rest:tt)*) => {
        entry_point!($(#[$doc])* #[unsafe(no_mangle)] ("", "", c_int) $name $($rest)*);
    };
    (wide $(#[$doc:meta])* $name:ident $($rest:tt)*) => {
        namings!(plain $(#[$doc])* $name $($rest)*);
        #[cfg(target_pointer_width = "64")]
        namings!(@decorated ("", "64_", i64) $name $($rest)*);
    };
    (wheels $(#[$doc:meta])* $name:ident $($rest:tt)*) => {
        namings!(wide $(#[$doc])* $name $($rest)*);
        namings!(@decorated ("scipy_", "", c_int) $name $($rest)*);
        #[cfg(target_pointer_width = "64")]
        namings!(@decorated ("scipy_", "64_", i64) $name $($rest)*);
    };
    (@decorated ($prefix:literal, $suffix:literal, $integer:ty) $name:ident $($rest:tt)*) => {
        const _: () = {
            entry_point!(
                #[unsafe(export_name = concat!($prefix, stringify!($name), $suffix))]
                ($prefix, $suffix, $integer) $name $($rest)*
            );
        };
    };
}

/// Exports one routine under its CBLAS names and its Fortran names. The latter take no layout, and
/// every argument by address. Only a routine that is `sized by` some arguments can gain from a device.
///
/// A routine that is `extra` is CLBlast's own, so no program knows it by other names. The LAPACK in the wheels makes
/// millions of calls of levels 1 and 2 through their Fortran names, so it keeps those.
macro_rules! export {
    ($(#[$doc:meta])* extra fn $($rest:tt)*) => {
        export!(@routine (plain plain) $(#[$doc])* fn $($rest)*);
    };
    ($(#[$doc:meta])* fn $routine:ident $cblas:tt $fortran:tt $(in $layout:ident)? ($($arguments:tt)*)
     -> $result:ident sized $($rest:tt)*) => {
        export!(
            @routine (wheels wheels) $(#[$doc])* fn $routine $cblas $fortran $(in $layout)? ($($arguments)*)
            -> $result sized $($rest)*
        );
    };
    ($(#[$doc:meta])* fn $($rest:tt)*) => {
        export!(@routine (wheels wide) $(#[$doc])* fn $($rest)*);
    };
    (@routine ($cblas_namings:ident $fortran_namings:ident) $(#[$doc:meta])* fn $routine:ident $cblas:tt $fortran:tt
     $(in $layout:ident)? ($($argument:ident: $kind:ident),* $(,)?)
     -> $result:ident $(sized by ($($size:ident),*))? |$call:ident| $body:expr) => {
        fn $routine(reader: &mut Reader, $call: &mut HostCall) -> Outcome<Scalar> {
            $(let $layout = reader.layout()?;)?
            $(let $argument = reader.$kind()?;)*
            $body.map(Value::value)
        }
        mod $routine {
            pub static ROUTINE: super::Routine = super::Routine {
                run: super::$routine,
                parameters: &[$((stringify!($layout), "layout"),)? $((stringify!($argument), stringify!($kind))),*],
                can_gain: !stringify!($($($size)*)?).is_empty(),
                has_info: matches!(stringify!($result).as_bytes(), b"info"),
            };
        }
        export!(
            @cblas $cblas_namings $(#[$doc])* $routine $cblas ($($layout: layout,)? $($argument: $kind,)*) $result
            [$($($size)*)?]
        );
        export!(@widen $fortran_namings $routine $fortran ($($argument)*) $result [$($($size)*)?]);
    };
    // A complex function has one argument more if its caller passes the result's address first.
    (@widen $namings:ident $routine:ident $names:tt ($($argument:ident)*) complex $sizes:tt) => {
        export!(@fortran $namings $routine $names ($($argument)* last) complex $sizes);
    };
    (@widen $namings:ident $routine:ident $names:tt ($($argument:ident)*) info $sizes:tt) => {
        export!(@fortran $namings $routine $names ($($argument)* info) info $sizes);
    };
    (@widen $($rest:tt)*) => {
        export!(@fortran $($rest)*);
    };
    (@$convention:ident $namings:ident $(#[$doc:meta])* $routine:ident [] $($rest:tt)*) => {};
    (@cblas $namings:ident $(#[$doc:meta])* $routine:ident [$name:ident: $element:ident $(, $($more:tt)*)?]
     ($($argument:ident: $kind:ident,)*) $result:ident $sizes:tt) => {
        namings!(
            $namings $(#[$doc])* $name($($argument: cblas_type!($kind, $element)),*) -> cblas_type!($result, $element),
            ($element, Cblas, $routine), $sizes
        );
        export!(@cblas $namings $(#[$doc])* $routine [$($($more)*)?] ($($argument: $kind,)*) $result $sizes);
    };
    (@fortran $namings:ident $routine:ident [$name:ident: $element:ident $(, $($more:tt)*)?]
     ($($argument:ident)*) $result:ident $sizes:tt) => {
        namings!(
            $namings $name($($argument: *const c_void),*) -> fortran_result!($result, $element),
            ($element, Fortran, $routine), $sizes
        );
        export!(@fortran $namings $routine [$($($more)*)?] ($($argument)*) $result $sizes);
    };
}
