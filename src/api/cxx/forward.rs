//! Makes a C++ function that calls its C twin. They cannot be one symbol: `std::complex<double>`
//! is less aligned than `cl_double2`, so it may lie elsewhere on the stack.

use num_complex::{Complex32, Complex64};

use crate::api::c_types::{ClDouble2, ClFloat2};

impl From<Complex32> for ClFloat2 {
    fn from(value: Complex32) -> Self {
        Self([value.re, value.im])
    }
}

impl From<Complex64> for ClDouble2 {
    fn from(value: Complex64) -> Self {
        Self([value.re, value.im])
    }
}

macro_rules! cxx_type {
    (Scalar, ClFloat2) => { num_complex::Complex32 };
    (Scalar, ClDouble2) => { num_complex::Complex64 };
    (Queue, $scalar:ident) => { *mut cl3::types::cl_command_queue };
    (Event, $scalar:ident) => { *mut cl3::types::cl_event };
    (Size, $scalar:ident) => { *mut usize };
    ($kind:ident, $scalar:ident) => { c_type!($kind, $scalar) };
}

/// Takes the kinds of the arguments, where a `Slot` is a buffer and an offset, and `Strided` adds a
/// leading dimension or an increment. Each step of the recursion makes a new name of `argument`.
macro_rules! forward {
    (($($kinds:ident)*) $($functions:tt)*) => { forward!(@name [] [$($kinds)*] $($functions)*); };
    (@name $named:tt [Strided $($kinds:ident)*] $($functions:tt)*) => {
        forward!(@name $named [Slot usize $($kinds)*] $($functions)*);
    };
    (@name $named:tt [Slot $($kinds:ident)*] $($functions:tt)*) => {
        forward!(@name $named [ClMem usize $($kinds)*] $($functions)*);
    };
    (@name [$($named:tt)*] [$kind:ident $($kinds:ident)*] $($functions:tt)*) => {
        forward!(@name [$($named)* argument: $kind,] [$($kinds)*] $($functions)*);
    };
    (@name $named:tt [] $($twin:ident: $scalar:ident = $libstdcxx:literal | $msvc:literal,)*) => {
        $(forward!(@one $named $twin $scalar $libstdcxx $msvc);)*
    };
    (@one [$($argument:ident: $kind:ident,)*] $twin:ident $scalar:ident $libstdcxx:literal $msvc:literal) => {
        const _: () = {
            #[cfg_attr(libstdcxx, unsafe(export_name = $libstdcxx))]
            #[cfg_attr(windows, unsafe(export_name = $msvc))]
            #[allow(clippy::useless_conversion)]
            unsafe extern "C" fn function($($argument: cxx_type!($kind, $scalar)),*) -> CLBlastStatusCode {
                // SAFETY: the two functions have one contract.
                unsafe { $twin($($argument.into()),*) }
            }
        };
    };
}

pub(super) use {cxx_type, forward};
