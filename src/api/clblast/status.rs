//! CLBlast's status codes.

use cl3::error_codes::{
    CL_BUILD_PROGRAM_FAILURE, CL_DEVICE_NOT_FOUND, CL_INVALID_MEM_OBJECT, CL_INVALID_PLATFORM, CL_INVALID_VALUE,
    CL_OUT_OF_HOST_MEMORY,
};

use crate::api::boundary::guard;
use crate::types::{Error, Operand, Result};

/// What a function returns: 0, an OpenCL status, or one of CLBlast's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
#[must_use]
pub struct CLBlastStatusCode(pub libc::c_int);

const INVALID_DIMENSION: i32 = -1017;
const INVALID_BATCH_COUNT: i32 = -2049;
const MISSING_OVERRIDE_PARAMETER: i32 = -2047;
const INVALID_LOCAL_MEM_USAGE: i32 = -2046;
const NO_DOUBLE_PRECISION: i32 = -2044;
const DATABASE_ERROR: i32 = -2041;
const UNEXPECTED_ERROR: i32 = -2039;

impl CLBlastStatusCode {
    /// `CLBlastSuccess`.
    pub const SUCCESS: Self = Self(0);

    /// Runs the body of the exported `function`.
    pub(in crate::api) fn of(function: &str, body: impl FnOnce() -> Result<()>) -> Self {
        match guard(function, body) {
            Some(Ok(())) => Self::SUCCESS,
            Some(Err(error)) => Self(code(&error)),
            None => Self(UNEXPECTED_ERROR),
        }
    }
}

/// An operand's codes for a bad leading dimension or increment, a bad handle, and too small a buffer.
fn codes(operand: Operand) -> [i32; 3] {
    match operand {
        Operand::A => [-1016, -1022, -1011],
        Operand::B => [-1015, -1021, -1010],
        Operand::C => [-1014, -1020, -1009],
        Operand::X | Operand::Pivots | Operand::Tau => [-1013, -1019, -1008],
        Operand::Y => [-1012, -1018, -1007],
        Operand::Z => [-2037, -2038, -2036],
        Operand::Scalar | Operand::Info => [CL_INVALID_VALUE, -2043, -2042],
        Operand::Temporary => [CL_INVALID_VALUE, CL_INVALID_MEM_OBJECT, -2050],
    }
}

pub fn code(error: &Error) -> i32 {
    match error {
        Error::NoDriver => CL_INVALID_PLATFORM,
        Error::NoDevice(_) => CL_DEVICE_NOT_FOUND,
        Error::NoDoublePrecision => NO_DOUBLE_PRECISION,
        Error::InvalidValue(_) | Error::Singular(_) | Error::NotPositiveDefinite(_) => CL_INVALID_VALUE,
        Error::InvalidDimension(_) => INVALID_DIMENSION,
        Error::BatchCount => INVALID_BATCH_COUNT,
        Error::LeadingDimension(operand) | Error::Increment(operand) => codes(*operand)[0],
        Error::InvalidBuffer(operand) => codes(*operand)[1],
        Error::BufferTooSmall(operand) => codes(*operand)[2],
        // What CLBlast returns, though it also declares InvalidOverrideKernel.
        Error::UnknownKernel(_) | Error::File(_) => DATABASE_ERROR,
        Error::MissingParameter(_) => MISSING_OVERRIDE_PARAMETER,
        Error::LocalMemory { .. } => INVALID_LOCAL_MEM_USAGE,
        Error::OutOfHostMemory => CL_OUT_OF_HOST_MEMORY,
        Error::Build(_) => CL_BUILD_PROGRAM_FAILURE,
        Error::OpenCl { code, .. } => *code,
    }
}
