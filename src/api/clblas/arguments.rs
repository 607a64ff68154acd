//! clBLAS's enums, and the groups of arguments that only it has.

use cl3::error_codes::CL_INVALID_EVENT_WAIT_LIST;
use cl3::types::{cl_event, cl_uint};
use libc::c_int;

use crate::api::c_types::{ClMem, Operation};
pub use crate::api::operands::*;
use crate::blas::Call;
use crate::types::{Diagonal, Error, Layout, Operand, Result, Side, Triangle, VectorView};

c_enum! {
    /// How matrices lie in memory.
    clblasOrder -> Layout {
        ROW_MAJOR = 0 => Layout::RowMajor,
        COLUMN_MAJOR = 1 => Layout::ColumnMajor,
    }
}
c_enum! {
    /// What is applied to a stored matrix.
    clblasTranspose -> Operation {
        NO_TRANS = 0 => Operation::None,
        TRANS = 1 => Operation::Transpose,
        CONJ_TRANS = 2 => Operation::Adjoint,
    }
}
c_enum! {
    /// The stored triangle.
    clblasUplo -> Triangle {
        UPPER = 0 => Triangle::Upper,
        LOWER = 1 => Triangle::Lower,
    }
}
c_enum! {
    /// Whether a triangle's diagonal is all ones.
    clblasDiag -> Diagonal {
        UNIT = 0 => Diagonal::Unit,
        NON_UNIT = 1 => Diagonal::NonUnit,
    }
}
c_enum! {
    /// The side on which a triangle stands.
    clblasSide -> Side {
        LEFT = 0 => Side::Left,
        RIGHT = 1 => Side::Right,
    }
}

pub fn vector(len: usize, buffer: ClMem, offset: usize, increment: c_int) -> VectorView {
    VectorView { len, step: increment as isize, ..slot(buffer, offset) }
}

/// # Safety
/// The pointer is null or points to that many events, which outlive the result.
pub unsafe fn wait_list<'a>((count, list): (cl_uint, *const cl_event)) -> Result<&'a [cl_event]> {
    match count {
        0 => Ok(&[]),
        _ if list.is_null() => Err(Error::OpenCl { call: "clEnqueueNDRangeKernel", code: CL_INVALID_EVENT_WAIT_LIST }),
        // SAFETY: by this function's contract.
        _ => Ok(unsafe { std::slice::from_raw_parts(list, count as usize) }),
    }
}

/// Refuses a scratch buffer that clBLAS would, under the name that it uses. The buffer is never touched.
pub fn check_scratch(call: &Call, buffer: ClMem, elements: usize, name: Operand) -> Result<()> {
    let bytes = call.stream.buffer_bytes(buffer.mem()).ok_or(Error::InvalidBuffer(name))?;
    if bytes / call.precision.bytes() < elements { Err(Error::BufferTooSmall(name)) } else { Ok(()) }
}

/// Reports a bad result as a bad y, as some routines of clBLAS do.
pub fn result_as_y(error: Error) -> Error {
    match error {
        Error::InvalidBuffer(Operand::Scalar) => Error::InvalidBuffer(Operand::Y),
        Error::BufferTooSmall(Operand::Scalar) => Error::BufferTooSmall(Operand::Y),
        other => other,
    }
}

/// Writes an optional result.
///
/// # Safety
/// `place` is null or writable.
pub unsafe fn put<T>(place: *mut T, value: T) {
    if !place.is_null() {
        // SAFETY: by this function's contract.
        unsafe { place.write(value) };
    }
}
