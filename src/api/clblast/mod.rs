//! CLBlast's C interface, as `include/clblast_c.h` declares it.
//!
//! # Safety
//! Every handle is null or alive, and every pointer is null or valid for what the header says of it.

#![allow(non_snake_case, clippy::too_many_arguments, clippy::missing_safety_doc)]

/// The C type of one kind of argument, in the precision whose scalars have the second type.
macro_rules! c_type {
    (Scalar, $scalar:ident) => { $scalar };
    (Scalars, $scalar:ident) => { *const $scalar };
    (Real, ClFloat2) => { f32 };
    (Real, ClDouble2) => { f64 };
    (Real, $scalar:ident) => { $scalar };
    (Offsets, $scalar:ident) => { *const usize };
    ($plain:ident, $scalar:ident) => { $plain };
}

/// Exports one routine under a name for each precision. `queue` and `event` follow the first list
/// of arguments.
macro_rules! export {
    ($(#[$doc:meta])* [] $($rest:tt)*) => {};
    ($(#[$doc:meta])* [$name:ident: $scalar:ident $(, $more:ident: $more_scalar:ident)* $(,)?]
     ($($argument:ident: $kind:ident),* $(,)?) $(then ($last:ident: $last_kind:ident))? |$call:ident| $body:expr) => {
        $(#[$doc])*
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(
            $($argument: c_type!($kind, $scalar),)* queue: *mut cl_command_queue, event: *mut cl_event, $($last: $last_kind)?
        ) -> CLBlastStatusCode {
            let routine = |$call: &mut crate::blas::Call| $body;
            // SAFETY: the caller keeps this module's contract for `queue` and `event`.
            let run = || unsafe { crate::api::boundary::on_queue(queue, event, <$scalar as CScalar>::PRECISION, routine) };
            CLBlastStatusCode::of(stringify!($name), run)
        }
        export!($(#[$doc])* [$($more: $more_scalar),*] ($($argument: $kind),*) $(then ($last: $last_kind))? |$call| $body);
    };
}

mod arguments;
mod batched;
mod control;
mod extra;
mod level1;
mod level2;
mod level3;
mod operands;
mod status;

use cl3::types::{cl_command_queue, cl_event};

use arguments::CScalar;
pub use arguments::{
    CLBlastDiagonal, CLBlastKernelMode, CLBlastLayout, CLBlastPrecision, CLBlastSide, CLBlastTranspose,
    CLBlastTriangle, ClDouble2, ClFloat2, ClHalf, ClMem,
};
pub use batched::*;
pub use control::*;
pub use extra::*;
pub use level1::*;
pub use level2::*;
pub use level3::*;
pub use status::CLBlastStatusCode;
