//! Decides who serves a call: the device, or the process's next BLAS.

use std::ffi::{c_int, c_void};
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicPtr, Ordering};

use super::arguments::{Convention, Raw, Reader};
use super::dialect::{self, Dialect, ResultClass};
use super::next::Next;
use super::xerbla::refuse;
use crate::host_settings::{Mode, mode};
use crate::log::{explain, is_tracing, trace};
use crate::offload::{HostCall, Outcome, Stop, Timer};
use crate::os::process::floating_point::SavedEnvironment;
use crate::os::process::fork;
use crate::types::{Precision, Scalar};

/// A host finishes this many multiplications before any device could answer.
const LEAST_VOLUME: u64 = 1 << 22;

/// Whether a routine of these sizes might gain from a device. If there are two sizes, the larger counts twice.
#[inline(always)]
pub fn is_large<const N: usize>(sizes: [c_int; N]) -> bool {
    // The cap keeps the product within 64 bits.
    let sizes = sizes.map(|size| u64::from(size as u32).min(LEAST_VOLUME / 2));
    let third = if N == 2 { sizes[0].max(sizes[1]) } else { 1 };
    sizes.into_iter().product::<u64>() * third >= LEAST_VOLUME
}

pub enum Served {
    /// The call is done, and returns this value in this manner.
    Value(Scalar, Dialect),
    /// The call is for this function of the next BLAS.
    Forward(*const c_void, Option<Timer>),
}

/// Records how long the next BLAS took, and leaves the floating-point flags as it raised them.
#[inline]
pub fn stop_timer(timer: Option<Timer>) {
    if let Some(timer) = timer {
        let _environment = SavedEnvironment::enter_default();
        timer.stop();
    }
}

/// The state of one exported function.
pub struct Entry {
    name: &'static str,
    precision: Precision,
    convention: Convention,
    result: ResultClass,
    routine: fn(&mut Reader, &mut HostCall) -> Outcome<Scalar>,
    next: Next,
    shortcut: AtomicPtr<c_void>,
}

impl Entry {
    pub const fn new(
        name: &'static str,
        precision: Precision,
        convention: Convention,
        result: ResultClass,
        routine: fn(&mut Reader, &mut HostCall) -> Outcome<Scalar>,
    ) -> Self {
        let shortcut = AtomicPtr::new(std::ptr::null_mut());
        Self { name, precision, convention, result, routine, next: Next::new(), shortcut }
    }

    /// The function that takes every small call, once that is known.
    #[inline(always)]
    pub fn shortcut(&self) -> Option<*const c_void> {
        Some(self.shortcut.load(Ordering::Relaxed).cast_const()).filter(|next| !next.is_null())
    }

    /// # Safety
    /// As for [`Reader::new`]. A complex function has one argument more, which is first if it is the result's address,
    /// and otherwise last and meaningless.
    pub unsafe fn serve(&self, arguments: &[Raw], is_large: bool) -> Served {
        let next = self.next.address(self.name);
        if let Some(next) = next {
            let is_auto = mode() == Mode::Auto;
            if is_auto && !is_tracing() {
                self.shortcut.store(next.cast_mut(), Ordering::Relaxed);
            }
            if (is_auto && (!is_large || fork::generation() > 0)) || dialect::is_probing() {
                return self.forward(next, None);
            }
        }
        // SAFETY: by this function's contract.
        unsafe { self.try_device(arguments, next) }.unwrap_or_else(|position| {
            refuse(self.name, self.convention, position);
            Served::Value(Scalar::ZERO, Dialect::Usual)
        })
    }

    /// Fails with the position of a wrong argument, which is reported only after everything here has been dropped.
    ///
    /// # Safety
    /// As for [`Self::serve`].
    unsafe fn try_device(&self, arguments: &[Raw], next: Option<*const c_void>) -> Result<Served, usize> {
        let environment = SavedEnvironment::enter_default();
        // SAFETY: the next BLAS's function has our name, and so our class of result and our arguments.
        let probe = |next| self.next.dialect(|| unsafe { dialect::probe(next, self.result, arguments.len()) });
        let dialect = next.map_or(Dialect::Usual, probe);
        match next {
            Some(next) if dialect == Dialect::WideIntegers => {
                return Ok(self.forward_because(next, "integers have 64 bits"));
            }
            _ if environment.has_default_modes() => {}
            Some(next) => return Ok(self.forward_because(next, "the floating-point modes are not the default ones")),
            None => explain(format_args!("{}: the device ignores the floating-point modes", self.name)),
        }

        let (result_address, arguments) = arguments.split_at(usize::from(dialect == Dialect::ResultFirst));
        let competitor = next.filter(|_| mode() == Mode::Auto);
        // SAFETY: by this function's contract.
        let mut reader = unsafe { Reader::new(arguments, self.convention, self.precision) };
        let mut call = HostCall::new(self.name, self.precision, competitor.is_some());
        let outcome = catch_unwind(AssertUnwindSafe(|| (self.routine)(&mut reader, &mut call)));
        let failure = match (outcome, competitor) {
            (Ok(Ok(value)), _) => {
                if let [Raw::Address(address)] = *result_address {
                    let bytes = self.precision.encode(value);
                    // SAFETY: in this dialect the first argument has room for one element.
                    unsafe { address.cast::<u8>().cast_mut().copy_from(bytes.as_ptr(), self.precision.bytes()) };
                }
                return Ok(Served::Value(value, dialect));
            }
            (Ok(Err(Stop::Declined(timer))), Some(next)) => return Ok(self.forward(next, timer)),
            // The next BLAS may accept more values than reference BLAS does.
            (Ok(Err(Stop::Argument(_))), Some(next)) => return Ok(self.forward(next, None)),
            (Ok(Err(Stop::Argument(position))), None) => return Err(position),
            (Ok(Err(Stop::Failed(error))), _) => error.to_string(),
            _ => "an internal error".into(),
        };
        match next {
            _ if call.has_lost_input() => self.abort(&failure, "its output is partly overwritten"),
            None => self.abort(&failure, "the process has no other BLAS"),
            Some(next) => {
                explain(format_args!("{} failed on the device: {failure}", self.name));
                Ok(self.forward(next, None))
            }
        }
    }

    fn forward(&self, next: *const c_void, timer: Option<Timer>) -> Served {
        trace(format_args!("{}: left to the next BLAS", self.name));
        Served::Forward(next, timer)
    }

    /// Forwards a call that no device can serve, and logs the reason.
    fn forward_because(&self, next: *const c_void, reason: &str) -> Served {
        explain(format_args!("{} is not offloaded, since {reason}", self.name));
        self.forward(next, None)
    }

    /// A BLAS routine has no status, so returning would pass off whatever its output holds as the result.
    fn abort(&self, failure: &str, reason: &str) -> ! {
        let _ = writeln!(std::io::stderr(), "ferroblas: {} failed ({failure}) and {reason}; stopping", self.name);
        std::process::abort()
    }
}
