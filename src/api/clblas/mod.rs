//! clBLAS's interface, as `include/clBLAS.h` declares it.
//!
//! # Safety
//! Every handle is null or alive, and every pointer is null or valid for what the header says of it.

#![allow(non_snake_case, non_camel_case_types, clippy::too_many_arguments, clippy::missing_safety_doc)]

/// Exports one routine under a name for each precision. The queues and events are added at the end.
macro_rules! export {
    ($(#[$doc:meta])* [] $($rest:tt)*) => {};
    ($(#[$doc:meta])* [$name:ident: $scalar:ident $(, $more:ident: $more_scalar:ident)* $(,)?]
     ($($argument:ident: $kind:ident),* $(,)?) |$call:ident| $body:expr) => {
        $(#[$doc])*
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(
            $($argument: c_type!($kind, $scalar),)* numCommandQueues: cl_uint, commandQueues: *mut cl_command_queue,
            numEventsInWaitList: cl_uint, eventWaitList: *const cl_event, events: *mut cl_event,
        ) -> clblasStatus {
            let routine = |$call: &mut Call| $body;
            let (queues, waits) = ((numCommandQueues, commandQueues), (numEventsInWaitList, eventWaitList));
            // SAFETY: the caller keeps this module's contract for the queues and events.
            unsafe { run(stringify!($name), <$scalar as CScalar>::PRECISION, queues, waits, events, routine) }
        }
        export!($(#[$doc])* [$($more: $more_scalar),*] ($($argument: $kind),*) |$call| $body);
    };
}

mod arguments;
mod control;
mod level1;
mod level2;
mod level3;
mod matrices;
mod status;
mod transfers;

use cl3::types::{cl_command_queue, cl_event, cl_uint};
use libc::c_int;

use super::boundary::on_queue;
use super::c_types::{CScalar, ClDouble2, ClFloat2, ClMem, Means};
use crate::blas::Call;
use crate::types::{Error, Precision, Result, Rules};
use arguments::*;
use status::clblasStatus;

/// Runs a routine on the first queue, and sets the first event.
///
/// # Safety
/// Each pointer is null or points to as many handles as its count says, and `events` to one for each queue.
unsafe fn run(
    name: &'static str,
    precision: Precision,
    queues: (cl_uint, *mut cl_command_queue),
    waits: (cl_uint, *const cl_event),
    events: *mut cl_event,
    mut routine: impl FnMut(&mut Call) -> Result<()>,
) -> clblasStatus {
    // clBLAS lets GEMM run without it.
    if !control::is_set_up() && !name.ends_with("gemm") {
        return clblasStatus::not_initialized(name);
    }
    clblasStatus::of(name, || {
        if queues.0 == 0 || queues.1.is_null() {
            return Err(Error::InvalidValue("there is no queue".into()));
        }
        // SAFETY: by this function's contract.
        unsafe { on_queue(name, (precision, Rules::Clblas), queues.1, wait_list(waits)?, events, &mut routine) }
    })
}
