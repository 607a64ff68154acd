//! clBLAS's status codes.

use cl3::error_codes::{CL_INVALID_DEVICE, CL_INVALID_MEM_OBJECT, CL_INVALID_OPERATION};

use crate::api::boundary::guard;
use crate::api::clblast::status::code;
use crate::log::explain;
use crate::types::{Error, Operand, Result};

const NOT_IMPLEMENTED: i32 = -1024;
const NOT_INITIALIZED: i32 = -1023;

/// What a function returns: 0, an OpenCL status, or one of clBLAS's own.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct clblasStatus(pub libc::c_int);

impl clblasStatus {
    /// Runs the body of the exported `function`.
    pub fn of(function: &str, body: impl FnOnce() -> Result<()>) -> Self {
        // CLBlast took its other codes from clBLAS.
        Self(match guard(function, body) {
            Some(Ok(())) => 0,
            Some(Err(Error::NoDoublePrecision)) => CL_INVALID_DEVICE,
            Some(Err(Error::InvalidBuffer(Operand::Scalar))) => code(&Error::InvalidBuffer(Operand::X)),
            Some(Err(Error::BufferTooSmall(Operand::Scalar))) => code(&Error::BufferTooSmall(Operand::X)),
            Some(Err(Error::InvalidBuffer(Operand::Temporary))) => CL_INVALID_MEM_OBJECT,
            Some(Err(Error::BufferTooSmall(Operand::Temporary))) => NOT_IMPLEMENTED,
            Some(Err(error)) => code(&error),
            None => CL_INVALID_OPERATION,
        })
    }

    pub fn not_initialized(function: &str) -> Self {
        explain(format_args!("{function}: clblasSetup has not been called"));
        Self(NOT_INITIALIZED)
    }
}
