//! CLBlast's C interface, as `include/clblast_c.h` declares it.
//!
//! # Safety
//! Every handle is null or alive, and every pointer is null or valid for what the header says of it.

#![allow(non_snake_case, clippy::too_many_arguments, clippy::missing_safety_doc)]

/// Exports one routine under a name for each precision. `Scalar` in the arguments stands for that
/// precision's C type, and `queue` and `event` are added at the end.
macro_rules! export {
    ($(#[$doc:meta])* [$name:ident: $type:ty $(, $more:ident: $more_type:ty)*] $($rest:tt)*) => {
        export!(@one $(#[$doc])* $name: $type, $($rest)*);
        export!($(#[$doc])* [$($more: $more_type),*] $($rest)*);
    };
    ($(#[$doc:meta])* [] $($rest:tt)*) => {};
    (@one $(#[$doc:meta])* $name:ident: $type:ty, ($($arguments:tt)*) $($rest:tt)*) => {
        export!(@typed [$(#[$doc])* $name] $type, [] [$($arguments)*] $($rest)*);
    };
    (@typed $head:tt $type:ty, [$($done:tt)*] [$argument:ident: Scalar, $($arguments:tt)*] $($rest:tt)*) => {
        export!(@typed $head $type, [$($done)* $argument: $type,] [$($arguments)*] $($rest)*);
    };
    (@typed $head:tt $type:ty, [$($done:tt)*] [$argument:ident: $other:ty, $($arguments:tt)*] $($rest:tt)*) => {
        export!(@typed $head $type, [$($done)* $argument: $other,] [$($arguments)*] $($rest)*);
    };
    (@typed [$(#[$doc:meta])* $name:ident] $type:ty, [$($done:tt)*] [] |$stream:ident, $precision:ident| $body:block) => {
        $(#[$doc])*
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name($($done)* queue: *mut cl_command_queue, event: *mut cl_event) -> CLBlastStatusCode {
            let $precision = <$type as CScalar>::PRECISION;
            let routine = |$stream: &mut crate::Stream| $body;
            // SAFETY: the caller keeps this module's contract for `queue` and `event`.
            let call = || unsafe { crate::api::boundary::on_queue(queue, event, $precision, routine) };
            CLBlastStatusCode::of(stringify!($name), call)
        }
    };
}

mod arguments;
mod control;
mod level3;
mod status;

pub use arguments::{
    CLBlastDiagonal, CLBlastLayout, CLBlastPrecision, CLBlastSide, CLBlastTranspose, CLBlastTriangle, ClDouble2,
    ClFloat2, ClHalf,
};
pub use control::*;
pub use level3::*;
pub use status::CLBlastStatusCode;
