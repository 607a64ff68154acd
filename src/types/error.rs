//! Why a call was refused or failed.

use std::fmt;

/// The result of a ferroblas call.
pub type Result<T> = std::result::Result<T, Error>;

/// An operand, under the name that the routine's documentation gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operand {
    /// The matrix A.
    A,
    /// The matrix B.
    B,
    /// The matrix C.
    C,
    /// The vector x.
    X,
    /// The vector y.
    Y,
    /// The vector z.
    Z,
    /// A single value, or the parameters of a rotation.
    Scalar,
    /// The caller's own scratch memory.
    Temporary,
    /// The row exchanges of an LU factorisation.
    Pivots,
    /// The factors of the reflectors of a QR factorisation.
    Tau,
    /// Where a factorisation reports its outcome.
    Info,
}

/// Why a call was refused or failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There is no OpenCL loader, or no driver for it to load.
    NoDriver,
    /// No OpenCL device is present, or none matches what was asked for.
    NoDevice(String),
    /// The device cannot compute in double precision.
    NoDoublePrecision,
    /// An argument is none of the values that it may take.
    InvalidValue(String),
    /// The operands' sizes are not ones that the routine accepts.
    InvalidDimension(String),
    /// The leading dimension is less than the length of a stored row or column.
    LeadingDimension(Operand),
    /// The increment is 0.
    Increment(Operand),
    /// The batch is empty.
    BatchCount,
    /// The handle is not a buffer of the queue's context.
    InvalidBuffer(Operand),
    /// The operand reaches past the end of its buffer.
    BufferTooSmall(Operand),
    /// The pivot of this index, counting from 0, is zero.
    Singular(usize),
    /// The pivot of this index, counting from 0, is not positive.
    NotPositiveDefinite(usize),
    /// No kernel has this name.
    UnknownKernel(String),
    /// A parameter set lacks this parameter.
    MissingParameter(&'static str),
    /// A parameter set needs more local memory than the device has.
    LocalMemory {
        /// Bytes that the set needs.
        needed: usize,
        /// Bytes that the device has.
        available: usize,
    },
    /// No back end's kernels could be built. Holds the last build log.
    Build(String),
    /// The host has no memory for something whose size the caller chose, such as the table of a listed batch.
    OutOfHostMemory,
    /// A file could not be read, understood or written. The text names it, and the line if there is one.
    File(String),
    /// An OpenCL function failed.
    OpenCl {
        /// The function's name.
        call: &'static str,
        /// The status that it returned.
        code: i32,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoDriver => write!(f, "no OpenCL driver was found"),
            Self::NoDevice(why) | Self::InvalidValue(why) | Self::InvalidDimension(why) | Self::File(why) => {
                write!(f, "{why}")
            }
            Self::NoDoublePrecision => write!(f, "the device has no double precision"),
            Self::LeadingDimension(operand) => {
                write!(f, "the leading dimension of {operand:?} is less than the length of a stored row or column")
            }
            Self::Increment(operand) => write!(f, "the increment of {operand:?} is 0"),
            Self::BatchCount => write!(f, "the batch count is 0"),
            Self::InvalidBuffer(operand) => write!(f, "{operand:?} is not a buffer of the queue's context"),
            Self::BufferTooSmall(operand) => write!(f, "{operand:?} reaches past the end of its buffer"),
            Self::Singular(pivot) => write!(f, "the matrix is singular: pivot {pivot}, counting from 0, is zero"),
            Self::NotPositiveDefinite(pivot) => {
                write!(f, "the matrix is not positive definite: pivot {pivot}, counting from 0, is not positive")
            }
            Self::UnknownKernel(name) => write!(f, "no kernel is named {name:?}"),
            Self::MissingParameter(name) => write!(f, "the parameter {name} is missing"),
            Self::LocalMemory { needed, available } => {
                write!(f, "the parameters need {needed} bytes of local memory, and the device has {available}")
            }
            Self::OutOfHostMemory => write!(f, "the host is out of memory"),
            Self::Build(log) => write!(f, "a kernel failed to build: {log}"),
            Self::OpenCl { call, code } => {
                write!(f, "{call} returned {} ({code})", cl3::error_codes::error_text(*code))
            }
        }
    }
}

impl std::error::Error for Error {}
