//! CLBlast's C interface, as `include/clblast_c.h` declares it.
//!
//! # Safety
//! Every handle is null or alive, and every pointer is null or valid for what the header says of it.

#![allow(non_snake_case, clippy::too_many_arguments, clippy::missing_safety_doc)]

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
            let run = || unsafe { on_queue(stringify!($name), queue, event, <$scalar as CScalar>::PRECISION, routine) };
            CLBlastStatusCode::of(stringify!($name), run)
        }
        export!($(#[$doc])* [$($more: $more_scalar),*] ($($argument: $kind),*) $(then ($last: $last_kind))? |$call| $body);
    };
}

mod arguments;
mod batched;
mod control;
mod extra;
mod factor;
mod level1;
mod level2;
mod level3;
mod operands;
pub(super) mod status;

use cl3::types::{cl_command_queue, cl_event};

use super::c_types::{CScalar, Means};
pub use super::c_types::{ClDouble2, ClFloat2, ClHalf, ClMem};
use crate::blas::Call;
use crate::types::{Precision, Result, Rules};
pub use arguments::{
    CLBlastDiagonal, CLBlastKernelMode, CLBlastLayout, CLBlastPrecision, CLBlastSide, CLBlastTranspose, CLBlastTriangle,
};
pub use batched::*;
pub use control::*;
pub use extra::*;
pub use factor::*;
pub use level1::*;
pub use level2::*;
pub use level3::*;
pub use status::CLBlastStatusCode;

/// # Safety
/// `queue` is null or points to a null or live queue. `event` is null or writable.
pub(super) unsafe fn on_queue(
    name: &'static str,
    queue: *const cl_command_queue,
    event: *mut cl_event,
    precision: Precision,
    mut routine: impl FnMut(&mut Call) -> Result<()>,
) -> Result<()> {
    // SAFETY: by this function's contract.
    unsafe { super::boundary::on_queue(name, (precision, Rules::Clblast), queue, &[], event, &mut routine) }
}
