//! Undoes what an OpenCL driver does to the program's signals.
//!
//! A driver that holds LLVM takes over some twenty signals and the alternate stack, when it starts or first compiles.
//! Handlers belong to the whole process, so another thread of the program may change one at the same time. Such a change
//! must stay, and is told from the driver's by the library that holds the new handler.

use std::cell::Cell;
use std::ffi::c_int;
use std::mem::{ManuallyDrop, zeroed};
use std::ptr::{null, null_mut};

use super::loader::Object;

/// Linux numbers its signals from 1 to this.
const LAST_SIGNAL: usize = 64;
/// A thread that causes one of these while it is blocked kills the process.
const FAULTS: [c_int; 6] = [libc::SIGBUS, libc::SIGFPE, libc::SIGILL, libc::SIGSEGV, libc::SIGSYS, libc::SIGTRAP];

thread_local! {
    // Neither has a destructor, so a program may call the BLAS while its thread ends.
    static IS_WATCHING: Cell<bool> = const { Cell::new(false) };
    static SAVED: Cell<ManuallyDrop<Option<Box<SavedSignals>>>> = const { Cell::new(ManuallyDrop::new(None)) };
}

/// Guards one call on this thread. Saving and restoring take 130 system calls, so they happen only if the call reaches
/// [`driver_may_compile`].
pub struct SignalWatch(());

impl SignalWatch {
    pub fn begin() -> Self {
        IS_WATCHING.set(true);
        Self(())
    }
}

impl Drop for SignalWatch {
    fn drop(&mut self) {
        IS_WATCHING.set(false);
        drop(ManuallyDrop::into_inner(SAVED.take()));
    }
}

/// Saves the signals until the end of this thread's [`SignalWatch`], if it has one.
pub fn driver_may_compile() {
    if IS_WATCHING.replace(false) {
        SAVED.set(ManuallyDrop::new(Some(Box::new(SavedSignals::new()))));
    }
}

/// Every signal's action, and the calling thread's mask and alternate stack. Dropping it puts them back.
pub struct SavedSignals {
    actions: [libc::sigaction; LAST_SIGNAL],
    mask: libc::sigset_t,
    stack: libc::stack_t,
}

impl SavedSignals {
    fn new() -> Self {
        // SAFETY: zeros are an empty set, which `pthread_sigmask` only writes.
        let mask = unsafe {
            let mut mask = zeroed();
            libc::pthread_sigmask(libc::SIG_BLOCK, null(), &mut mask);
            mask
        };
        let actions = std::array::from_fn(|index| action(index as c_int + 1));
        Self { actions, mask, stack: alternate_stack() }
    }

    /// For starting a driver. Signals are blocked meanwhile, so that they wait for the program's own handlers, and so
    /// that the driver's threads, which inherit the mask, never take one.
    pub fn while_starting() -> Self {
        let saved = Self::new();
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

    /// Whether a new handler lies in the program's executable, or in a library that already had one.
    fn is_the_programs(&self, handler: libc::sighandler_t) -> bool {
        let holder = |handler: libc::sighandler_t| Object::holding(handler as _);
        let mut old_holders = self.actions.iter().map(|action| holder(action.sa_sigaction));
        holder(handler)
            .is_some_and(|object| Object::program() == Some(object) || old_holders.any(|old| old == Some(object)))
    }
}

impl Drop for SavedSignals {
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
