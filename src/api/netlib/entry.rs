//! Decides who serves a call: the device, or the process's next BLAS.

use std::ffi::{c_int, c_void};
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicPtr, Ordering};

use super::arguments::{Convention, Raw, Reader};
use super::auxiliary::refuse;
use super::next::Next;
use crate::log::{explain, is_tracing, trace};
use crate::offload::{HostCall, Mode, Outcome, Stop, Stopwatch, has_forked, mode};
use crate::types::{Precision, Scalar};

/// A host does fewer multiplications than this before any device could answer.
const LEAST_VOLUME: u64 = 1 << 22;

/// Whether a routine of these sizes might gain from a device. Of two sizes the larger counts twice.
#[inline(always)]
pub fn is_large<const N: usize>(sizes: [c_int; N]) -> bool {
    // The cap keeps the product within 64 bits.
    let sizes = sizes.map(|size| u64::from(size as u32).min(LEAST_VOLUME / 2));
    let third = if N == 2 { sizes[0].max(sizes[1]) } else { 1 };
    sizes.into_iter().product::<u64>() * third >= LEAST_VOLUME
}

pub enum Served {
    Value(Scalar),
    /// The call is for this function of the next BLAS.
    Pass(*const c_void, Option<Stopwatch>),
}

/// What one exported function knows.
pub struct Entry {
    name: &'static str,
    precision: Precision,
    convention: Convention,
    routine: fn(&mut Reader, &mut HostCall) -> Outcome<Scalar>,
    next: Next,
    shortcut: AtomicPtr<c_void>,
}

impl Entry {
    pub const fn new(
        name: &'static str,
        precision: Precision,
        convention: Convention,
        routine: fn(&mut Reader, &mut HostCall) -> Outcome<Scalar>,
    ) -> Self {
        Self { name, precision, convention, routine, next: Next::new(), shortcut: AtomicPtr::new(std::ptr::null_mut()) }
    }

    /// The function that takes every small call, once that is known.
    #[inline(always)]
    pub fn shortcut(&self) -> Option<*const c_void> {
        Some(self.shortcut.load(Ordering::Relaxed).cast_const()).filter(|next| !next.is_null())
    }

    /// # Safety
    /// As for [`Reader::new`].
    pub unsafe fn serve(&self, arguments: &[Raw], is_large: bool) -> Served {
        let rival = if mode() == Mode::Auto { self.next.get(self.name) } else { None };
        if let Some(next) = rival {
            if !is_tracing() {
                self.shortcut.store(next.cast_mut(), Ordering::Relaxed);
            }
            if !is_large || has_forked() {
                return self.pass(next, None);
            }
        }
        // SAFETY: by this function's contract.
        let mut reader = unsafe { Reader::new(arguments, self.convention, self.precision) };
        let mut call = HostCall::new(self.name, self.precision, rival.is_some());
        let outcome = catch_unwind(AssertUnwindSafe(|| (self.routine)(&mut reader, &mut call)));
        let failure = match (outcome, rival) {
            (Ok(Ok(value)), _) => return Served::Value(value),
            (Ok(Err(Stop::Declined(stopwatch))), Some(next)) => return self.pass(next, stopwatch),
            // It may know of more values than reference BLAS.
            (Ok(Err(Stop::Argument(_))), Some(next)) => return self.pass(next, None),
            (Ok(Err(Stop::Argument(position))), None) => {
                refuse(self.name, self.convention, position);
                return Served::Value(Scalar::ZERO);
            }
            (Ok(Err(Stop::Failed(error))), _) => error.to_string(),
            _ => "an internal error".into(),
        };
        match self.next.get(self.name) {
            _ if call.has_lost_input() => self.stop(&failure, "its output is partly overwritten"),
            None => self.stop(&failure, "the process has no other BLAS"),
            Some(next) => {
                explain(format_args!("{} failed on the device: {failure}", self.name));
                self.pass(next, None)
            }
        }
    }

    fn pass(&self, next: *const c_void, stopwatch: Option<Stopwatch>) -> Served {
        trace(format_args!("{}: left to the next BLAS", self.name));
        Served::Pass(next, stopwatch)
    }

    /// A BLAS routine has no status, so returning would pass off whatever its output holds as the result.
    fn stop(&self, failure: &str, reason: &str) -> ! {
        let _ = writeln!(std::io::stderr(), "ferroblas: {} failed ({failure}) and {reason}; stopping", self.name);
        std::process::abort()
    }
}
