use cl3::error_codes::{CL_BUILD_PROGRAM_FAILURE, CL_DEVICE_NOT_FOUND, CL_INVALID_PLATFORM, CL_INVALID_VALUE};

use crate::api::boundary::guard;
use crate::types::{Error, Operand, Result};

/// What a function returns: 0, an OpenCL status, or one of CLBlast's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
#[must_use]
pub struct CLBlastStatusCode(pub libc::c_int);

const INVALID_MATRIX: [i32; 3] = [-1022, -1021, -1020];
const INVALID_DIMENSION: i32 = -1017;
const INVALID_LEAD_DIM: [i32; 3] = [-1016, -1015, -1014];
const INSUFFICIENT_MEMORY: [i32; 3] = [-1011, -1010, -1009];
const MISSING_OVERRIDE_PARAMETER: i32 = -2047;
const INVALID_LOCAL_MEM_USAGE: i32 = -2046;
const NO_DOUBLE_PRECISION: i32 = -2044;
const DATABASE_ERROR: i32 = -2041;
const UNEXPECTED_ERROR: i32 = -2039;

impl CLBlastStatusCode {
    /// `CLBlastSuccess`.
    pub const SUCCESS: Self = Self(0);

    /// Runs the body of the exported `function`.
    pub(super) fn of(function: &str, body: impl FnOnce() -> Result<()>) -> Self {
        match guard(function, body) {
            Some(Ok(())) => Self::SUCCESS,
            Some(Err(error)) => Self(code(&error)),
            None => Self(UNEXPECTED_ERROR),
        }
    }
}

fn code(error: &Error) -> i32 {
    let for_operand = |operand: &Operand, [a, b, c]: [i32; 3]| match operand {
        Operand::A => a,
        Operand::B => b,
        Operand::C => c,
    };
    match error {
        Error::NoDriver => CL_INVALID_PLATFORM,
        Error::NoDevice(_) => CL_DEVICE_NOT_FOUND,
        Error::NoDoublePrecision => NO_DOUBLE_PRECISION,
        Error::InvalidValue(_) => CL_INVALID_VALUE,
        Error::InvalidDimension(_) => INVALID_DIMENSION,
        Error::LeadingDimension(operand) => for_operand(operand, INVALID_LEAD_DIM),
        Error::InvalidBuffer(operand) => for_operand(operand, INVALID_MATRIX),
        Error::BufferTooSmall(operand) => for_operand(operand, INSUFFICIENT_MEMORY),
        // What CLBlast returns, though it also declares InvalidOverrideKernel.
        Error::UnknownKernel(_) => DATABASE_ERROR,
        Error::MissingParameter(_) => MISSING_OVERRIDE_PARAMETER,
        Error::LocalMemory { .. } => INVALID_LOCAL_MEM_USAGE,
        Error::Build(_) => CL_BUILD_PROGRAM_FAILURE,
        Error::OpenCl { code, .. } => *code,
    }
}
