//! Reads, resets and restores the calling thread's floating-point modes and flags.

use std::ffi::c_int;
use std::ptr;

/// C's `fenv_t`, which takes at most 32 bytes on Linux.
#[repr(C, align(8))]
struct Environment([u32; 8]);

unsafe extern "C" {
    fn fegetenv(environment: *mut Environment) -> c_int;
    fn fesetenv(environment: *const Environment) -> c_int;
    safe fn fegetround() -> c_int;
}

const FE_DFL_ENV: *const Environment = ptr::without_provenance(usize::MAX);
const FE_TONEAREST: c_int = 0;

/// The caller's environment. While this value lives, the thread has the default one, which Rust's code and OpenCL's
/// compilers assume, and which any thread that they start inherits. Flags that are raised meanwhile are discarded.
pub struct SavedEnvironment {
    environment: Environment,
    rounds_to_nearest: bool,
}

impl SavedEnvironment {
    pub fn enter_default() -> Self {
        let mut saved = Self { environment: Environment([0; 8]), rounds_to_nearest: fegetround() == FE_TONEAREST };
        // SAFETY: the buffer is large enough for an `fenv_t`, and `FE_DFL_ENV` has this value in glibc and musl.
        unsafe {
            fegetenv(&mut saved.environment);
            fesetenv(FE_DFL_ENV);
        }
        saved
    }

    /// Whether the caller rounds to nearest, keeps subnormal numbers and traps no exception, as a device does.
    pub fn has_default_modes(&self) -> bool {
        let words = self.environment.0;
        let has_default_controls = if cfg!(target_arch = "x86_64") {
            // The x87 unit's six exception masks are set. So are those of MXCSR, whose other bits above its flags are clear.
            let (x87_control, mxcsr) = (words[0], words[7]);
            x87_control & 0x3f == 0x3f && mxcsr & 0xffc0 == 0x1f80
        } else if cfg!(target_arch = "aarch64") {
            // Every bit of FPCR asks for something other than the default.
            words[0] == 0
        } else {
            true
        };
        self.rounds_to_nearest && has_default_controls
    }
}

impl Drop for SavedEnvironment {
    fn drop(&mut self) {
        // SAFETY: `fegetenv` filled the buffer.
        unsafe { fesetenv(&self.environment) };
    }
}
