//! The groups of arguments that only CLBlast has.

use super::{CLBlastKernelMode, ClMem};
use crate::api::c_types::Means;
pub use crate::api::operands::*;
use crate::types::{Axis, Convolution, Error, Result, VectorView};

/// `offset` is that of the first element, and an increment of `(size_t)-k` walks back from it.
pub fn vector(len: usize, buffer: ClMem, offset: usize, increment: usize) -> VectorView {
    let view = VectorView { len, step: increment as isize, ..slot(buffer, offset) };
    let lowest = if view.step < 0 { view.span().and_then(|span| offset.checked_sub(span)) } else { Some(offset) };
    VectorView { offset: lowest.unwrap_or(usize::MAX), ..view }
}

/// Each axis is a size, taps, padding, stride and dilation.
pub fn convolution(mode: CLBlastKernelMode, channels: usize, axes: [[usize; 5]; 2]) -> Result<Convolution> {
    let [y, x] = axes.map(|[size, taps, padding, stride, dilation]| Axis { size, taps, padding, stride, dilation });
    Ok(Convolution { channels, y, x, flip: mode.decode()? })
}

/// A batch's array on the host.
///
/// # Safety
/// `start` is null or points to `count` values that outlive the result.
pub unsafe fn array<'a, T>(start: *const T, count: usize) -> Result<&'a [T]> {
    match count {
        0 => Err(Error::BatchCount),
        _ if count > u32::MAX as usize => Err(Error::InvalidValue(format!("{count} is too many calls for a batch"))),
        _ if start.is_null() || !start.is_aligned() => {
            Err(Error::InvalidValue("an array of a batch is null or misaligned".into()))
        }
        // SAFETY: by this function's contract.
        _ => Ok(unsafe { std::slice::from_raw_parts(start, count) }),
    }
}
