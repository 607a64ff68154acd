//! Undoes what an OpenCL driver does to the program's signals.
//!
//! A driver that holds LLVM takes over some twenty signals and the alternate stack, when it starts or first compiles.
//! Handlers belong to the whole process, so another thread of the program may change one at the same time. Such a change
//! must stay, and is told from the driver's by the library that holds the new handler.

use std::ffi::c_int;
use std::mem::zeroed;
use std::ptr::{null, null_mut};

use super::loader::Object;

/// Linux numbers its signals from 1 to this.
const LAST_SIGNAL: usize = 64;
/// A thread that causes one of these while it is blocked kills the process.
const FAULTS: [c_int; 6] = [libc::SIGBUS, libc::SIGFPE, libc::SIGILL, libc::SIGSEGV, libc::SIGSYS, libc::SIGTRAP];

/// Every signal's action, and the calling thread's mask and alternate stack. Dropping it puts them back.
pub struct SavedSignals<'a> {
    actions: [libc::sigaction; LAST_SIGNAL],
    mask: libc::sigset_t,
    stack: libc::stack_t,
    /// The objects that were loaded before the driver, unless the driver is expected to change handlers.
    older_objects: Option<&'a [Object]>,
}

impl<'a> SavedSignals<'a> {
    /// For use of a driver that has started, and that was loaded after `older_objects`.
    pub fn new(older_objects: &'a [Object]) -> Self {
        // SAFETY: zeros are an empty set, which `pthread_sigmask` only writes.
        let mask = unsafe {
            let mut mask = zeroed();
            libc::pthread_sigmask(libc::SIG_BLOCK, null(), &mut mask);
            mask
        };
        let actions = std::array::from_fn(|index| action(index as c_int + 1));
        Self { actions, mask, stack: alternate_stack(), older_objects: Some(older_objects) }
    }

    /// For starting a driver. Signals are blocked meanwhile, so that they wait for the program's own handlers, and so
    /// that the driver's threads, which inherit the mask, never take one.
    pub fn while_starting() -> Self {
        let mut saved = Self::new(&[]);
        saved.expect_changes();
        // SAFETY: `sigfillset` initialises the set, and `drop` restores the mask.
        unsafe {
            let mut blocked = zeroed();
            libc::sigfillset(&mut blocked);
            for fault in FAULTS {
                libc::sigdelset(&mut blocked, fault);
            }
            libc::pthread_sigmask(libc::SIG_BLOCK, &blocked, null_mut());
        }
        saved
    }

    /// Says that the driver has started or compiled. It may have done so with a library that the program loaded first.
    pub fn expect_changes(&mut self) {
        self.older_objects = None;
    }

    fn is_the_programs(&self, handler: libc::sighandler_t) -> bool {
        let holder = |handler: libc::sighandler_t| Object::holding(handler as _);
        let Some(object) = holder(handler) else {
            // It is `SIG_DFL`, `SIG_IGN` or generated code.
            return self.older_objects.is_some();
        };
        self.older_objects.is_some_and(|older| older.contains(&object))
            || Object::all().first() == Some(&object)
            || self.actions.iter().any(|action| holder(action.sa_sigaction) == Some(object))
    }
}

impl Drop for SavedSignals<'_> {
    fn drop(&mut self) {
        for (signal, saved) in (1..).zip(&self.actions) {
            let now = action(signal);
            let must_restore = if now.sa_sigaction == saved.sa_sigaction {
                options(&now) != options(saved)
            } else {
                !self.is_the_programs(now.sa_sigaction)
            };
            if must_restore {
                // SAFETY: this is the action that the program had.
                unsafe { libc::sigaction(signal, saved, null_mut()) };
            }
        }
        // SAFETY: these are the stack and the mask that this thread had. The mask comes last, since it lets signals in.
        unsafe {
            if alternate_stack().ss_sp != self.stack.ss_sp {
                libc::sigaltstack(&self.stack, null_mut());
            }
            libc::pthread_sigmask(libc::SIG_SETMASK, &self.mask, null_mut());
        }
    }
}

/// All zeros for the signals that the C library keeps for itself.
fn action(signal: c_int) -> libc::sigaction {
    // SAFETY: zeros are a valid action, and this call changes none.
    unsafe {
        let mut action = zeroed();
        libc::sigaction(signal, null(), &mut action);
        action
    }
}

/// An action's flags and mask.
fn options(action: &libc::sigaction) -> (c_int, u64) {
    // SAFETY: a set begins with a bit for each of the 64 signals. The C library may leave anything in the rest.
    (action.sa_flags, unsafe { (&raw const action.sa_mask).cast::<u64>().read_unaligned() })
}

fn alternate_stack() -> libc::stack_t {
    // SAFETY: zeros are a valid description, and this call changes no stack.
    unsafe {
        let mut stack = zeroed();
        libc::sigaltstack(null(), &mut stack);
        stack
    }
}
