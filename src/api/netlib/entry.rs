//! Decides who serves a call: the device, or the process's next BLAS.

use std::ffi::c_void;
use std::fmt::Arguments;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicPtr, AtomicUsize};
use std::time::Instant;

use super::arguments::{Convention, Raw, Reader};
use super::dialect::{self, Dialect, ResultClass};
use super::naming::Naming;
use super::next::Next;
use super::routine::Routine;
use super::xerbla::refuse;
use crate::host_settings::{Mode, mode};
use crate::log::{explain, is_tracing, trace};
use crate::offload::{HostCall, NextBlas, Stop, Timer};
use crate::os::process::floating_point::SavedEnvironment;
use crate::os::process::life;
use crate::tally::{Reason, Tally};
use crate::types::{Precision, Scalar};

/// Under `ferroblas run`, this many calls of a function are counted before its small ones become a jump.
const COUNTED_CALLS: usize = 1000;
/// A host finishes this many multiplications before any device could answer.
const LEAST_VOLUME: u64 = 1 << 22;

/// Whether a routine of these sizes might gain from a device. If there are two sizes, the larger counts twice.
#[inline(always)]
pub fn is_large<const N: usize>(sizes: [u64; N]) -> bool {
    // The cap keeps the product within 64 bits.
    let sizes = sizes.map(|size| size.min(LEAST_VOLUME / 2));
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
    naming: Naming,
    precision: Precision,
    convention: Convention,
    result: ResultClass,
    routine: &'static Routine,
    next: Next,
    counted: AtomicUsize,
    shortcut: AtomicPtr<c_void>,
}

impl Entry {
    pub const fn new(
        name: &'static str,
        naming: Naming,
        precision: Precision,
        convention: Convention,
        result: ResultClass,
        routine: &'static Routine,
    ) -> Self {
        let (next, counted, shortcut) = (Next::new(), AtomicUsize::new(0), AtomicPtr::new(std::ptr::null_mut()));
        Self { name, naming, precision, convention, result, routine, next, counted, shortcut }
    }

    /// The function that takes every small call, once that is known.
    #[inline(always)]
    pub fn shortcut(&self) -> Option<*const c_void> {
        Some(self.shortcut.load(Relaxed).cast_const()).filter(|next| !next.is_null())
    }

    /// # Safety
    /// As for [`Reader::new`]. A complex function has one argument more, which is first if it is the result's address,
    /// and otherwise last and meaningless.
    pub unsafe fn serve(&self, arguments: &[Raw], is_large: bool) -> Served {
        let call = Arrival { entry: self, arguments, next: self.next.address(self.name) };
        if let Some(next) = call.next {
            if dialect::is_probing() {
                return Served::Forward(next, None);
            }
            if mode() == Mode::Auto && !is_large {
                self.open_shortcut(next);
                return call.leave(next, if self.routine.can_gain { Reason::Small } else { Reason::MemoryBound }, None);
            }
            if mode() == Mode::Auto && life::generation() > 0 {
                return call.leave(next, Reason::Forked, None);
            }
        }
        call.try_device().unwrap_or_else(|position| {
            call.store_info(Dialect::Usual, -(position as i32));
            refuse(self.name, self.naming, self.convention, position);
            Served::Value(Scalar::ZERO, Dialect::Usual)
        })
    }

    /// Makes later small calls a jump, unless they are to be logged or counted.
    fn open_shortcut(&self, next: *const c_void) {
        let tally = Tally::shared();
        if is_tracing() || (tally.is_some() && self.counted.fetch_add(1, Relaxed) < COUNTED_CALLS) {
            return;
        }
        self.shortcut.store(next.cast_mut(), Relaxed);
        if let Some(tally) = tally {
            tally.uncounted.fetch_add(1, Relaxed);
        }
    }
}

/// A call whose arguments keep the contract of [`Entry::serve`].
struct Arrival<'a> {
    entry: &'a Entry,
    arguments: &'a [Raw],
    next: Option<*const c_void>,
}

impl Arrival<'_> {
    /// Fails with the position of a wrong argument, which is reported only after everything here has been dropped.
    fn try_device(&self) -> Result<Served, usize> {
        let (Entry { name, naming, precision, routine, .. }, start) = (self.entry, Instant::now());
        let environment = SavedEnvironment::enter_default();
        let dialect = self.dialect();
        match self.next {
            Some(next) if dialect == Dialect::WideIntegers => return Ok(self.cannot_serve(next, Reason::WideIntegers)),
            _ if environment.has_default_modes() => {}
            Some(next) => return Ok(self.cannot_serve(next, Reason::FloatingPointModes)),
            None => explain(format_args!("{name}: the device ignores the floating-point modes")),
        }

        let (role, why) = match (self.next, mode()) {
            (None, _) => (NextBlas::Absent, "no other library has it"),
            (Some(_), Mode::Always) => (NextBlas::StandsBy, "FERROBLAS_OFFLOAD is always"),
            (Some(_), Mode::Auto) => (NextBlas::Competes, "the device is likely to be faster"),
        };
        let mut call = HostCall::new(name, *precision, role);
        let outcome = catch_unwind(AssertUnwindSafe(|| (routine.run)(&mut self.reader(dialect), &mut call)));
        let failure = match (outcome, self.next) {
            (Ok(Ok(value)), _) => {
                self.store_result(dialect, value);
                let time = start.elapsed();
                if let Some(tally) = Tally::shared() {
                    tally.add_served(time);
                }
                self.trace(format_args!("served in {time:.1?}: {why}"));
                return Ok(Served::Value(value, dialect));
            }
            (Ok(Err(Stop::Query)), Some(next)) => {
                self.trace(format_args!("the next LAPACK answers this workspace query"));
                return Ok(Served::Forward(next, None));
            }
            (Ok(Err(Stop::Declined(reason, timer))), Some(next)) => return Ok(self.leave(next, reason, timer)),
            // The next BLAS may accept more values than reference BLAS does, and a bundled one has handlers of its own.
            (Ok(Err(Stop::Argument(_))), Some(next)) if role == NextBlas::Competes || *naming != Naming::PLAIN => {
                return Ok(self.leave(next, Reason::WrongArgument, None));
            }
            (Ok(Err(Stop::Argument(position))), _) => return Err(position),
            (Ok(Err(Stop::Declined(reason, _))), None) => reason.text().into(),
            (Ok(Err(Stop::Failed(error))), _) => error.to_string(),
            _ => "an internal error".into(),
        };
        match self.next {
            _ if call.has_lost_input => self.abort(&failure, "its output is partly overwritten"),
            None => self.abort(&failure, "the process has no other BLAS"),
            Some(next) => {
                explain(format_args!("{name} failed on the device: {failure}"));
                Ok(self.leave(next, Reason::DeviceFailed, None))
            }
        }
    }

    fn dialect(&self) -> Dialect {
        let Entry { naming, result, next: known, .. } = self.entry;
        // SAFETY: the next BLAS's function has our name, and so our class of result and our arguments.
        let probe = |next| known.dialect(|| unsafe { dialect::probe(next, *naming, *result, self.arguments.len()) });
        self.next.map_or(Dialect::Usual, probe)
    }

    fn reader(&self, dialect: Dialect) -> Reader<'_> {
        let Entry { naming, convention, precision, .. } = *self.entry;
        let arguments = &self.arguments[usize::from(dialect == Dialect::ResultFirst)..];
        // SAFETY: by this type's contract.
        unsafe { Reader::new(arguments, convention, precision, naming.is_wide() || dialect == Dialect::WideIntegers) }
    }

    /// Stores a result that is not returned in a register.
    fn store_result(&self, dialect: Dialect, value: Scalar) {
        self.store_info(dialect, value.re as i32);
        if let (Dialect::ResultFirst, Raw::Address(address)) = (dialect, self.arguments[0]) {
            let precision = self.entry.precision;
            // SAFETY: in this dialect the first argument has room for one element.
            unsafe { address.cast::<u8>().cast_mut().copy_from(precision.encode(value).as_ptr(), precision.bytes()) };
        }
    }

    fn store_info(&self, dialect: Dialect, value: i32) {
        if self.entry.routine.has_info
            && let Ok(info) = self.reader(dialect).info()
        {
            info.store(&[value]);
        }
    }

    fn trace(&self, outcome: Arguments) {
        if is_tracing() {
            let _environment = SavedEnvironment::enter_default();
            let shape = self.entry.routine.shape(&mut self.reader(self.dialect()), self.entry.convention);
            trace(format_args!("{} ({shape}): {outcome}", self.entry.name));
        }
    }

    fn leave(&self, next: *const c_void, reason: Reason, timer: Option<Timer>) -> Served {
        if let Some(tally) = Tally::shared() {
            tally.add_left(reason);
        }
        self.trace(format_args!("left to the next BLAS: {}", reason.text()));
        Served::Forward(next, timer)
    }

    /// Leaves a call for a reason that is also worth a warning.
    fn cannot_serve(&self, next: *const c_void, reason: Reason) -> Served {
        explain(format_args!("{} is not offloaded, since {}", self.entry.name, reason.text()));
        self.leave(next, reason, None)
    }

    /// A BLAS routine has no status, so returning would pass off whatever its output holds as the result.
    fn abort(&self, failure: &str, reason: &str) -> ! {
        let name = self.entry.name;
        let _ = writeln!(std::io::stderr(), "ferroblas: {name} failed ({failure}) and {reason}; stopping");
        std::process::abort()
    }
}
