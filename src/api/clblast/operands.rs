//! Turns groups of C arguments into the core's views.

use super::arguments::{CScalar, Operation};
use super::{CLBlastDiagonal, CLBlastKernelMode, CLBlastLayout, CLBlastTranspose, CLBlastTriangle, ClMem};
use crate::types::{Axis, Convolution, Error, Result, Scalar, Storage, Structure, Triangle, VectorView, View};

/// A matrix's buffer, offset and leading dimension.
pub type Stored = (ClMem, usize, usize);

pub fn slot(buffer: ClMem, offset: usize) -> VectorView {
    VectorView::adjacent(buffer.mem(), offset, 1)
}

/// `offset` is that of the first element, and an increment of `(size_t)-k` walks back from it.
pub fn vector(len: usize, buffer: ClMem, offset: usize, increment: usize) -> VectorView {
    let view = VectorView { len, step: increment as isize, ..slot(buffer, offset) };
    let lowest = if view.step < 0 { view.span().and_then(|span| offset.checked_sub(span)) } else { Some(offset) };
    VectorView { offset: lowest.unwrap_or(usize::MAX), ..view }
}

pub fn matrix(layout: CLBlastLayout, shape: (usize, usize), (buffer, offset, ld): Stored) -> Result<View> {
    Ok(View::new(buffer.mem(), offset, ld, layout.decode()?, shape))
}

/// `op` of a stored matrix.
pub fn applied(op: CLBlastTranspose, stored: View) -> Result<View> {
    let op = op.decode()?;
    Ok(stored.transposed_if(op != Operation::None).conjugated_if(op == Operation::Adjoint))
}

/// The view of `op(X)`, which has the given shape.
pub fn operand(
    layout: CLBlastLayout,
    op: CLBlastTranspose,
    (rows, cols): (usize, usize),
    stored: Stored,
) -> Result<View> {
    applied(op, matrix(layout, if op == CLBlastTranspose::NO { (rows, cols) } else { (cols, rows) }, stored)?)
}

/// One triangle of an n x n matrix, before its storage is known.
pub struct Half {
    layout: CLBlastLayout,
    n: usize,
    structure: Structure,
    op: CLBlastTranspose,
}

impl Half {
    /// Symmetric if the precision is real.
    pub fn hermitian(layout: CLBlastLayout, triangle: CLBlastTriangle, n: usize) -> Result<Self> {
        Ok(Self { layout, n, structure: Structure::Hermitian(triangle.decode()?), op: CLBlastTranspose::NO })
    }

    pub fn symmetric(layout: CLBlastLayout, triangle: CLBlastTriangle, n: usize) -> Result<Self> {
        Ok(Self { layout, n, structure: Structure::Symmetric(triangle.decode()?), op: CLBlastTranspose::NO })
    }

    pub fn triangular(
        layout: CLBlastLayout,
        triangle: CLBlastTriangle,
        op: CLBlastTranspose,
        diagonal: CLBlastDiagonal,
        n: usize,
    ) -> Result<Self> {
        Ok(Self { layout, n, structure: Structure::Triangular(triangle.decode()?, diagonal.decode()?), op })
    }

    pub fn dense(self, stored: Stored) -> Result<View> {
        self.stored_as(Storage::Dense, stored)
    }

    pub fn banded(self, k: usize, stored: Stored) -> Result<View> {
        let lower = Storage::Band { below: k, above: 0 };
        let storage = if self.structure.triangle() == Some(Triangle::Lower) { lower } else { lower.transposed() };
        self.stored_as(storage, stored)
    }

    pub fn packed(self, buffer: ClMem, offset: usize) -> Result<View> {
        self.stored_as(Storage::Packed, (buffer, offset, 0))
    }

    fn stored_as(self, storage: Storage, stored: Stored) -> Result<View> {
        applied(
            self.op,
            matrix(self.layout, (self.n, self.n), stored)?.with_storage(storage).with_structure(self.structure),
        )
    }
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

/// # Safety
/// As for [`array`].
pub unsafe fn scalars<T: CScalar>(start: *const T, count: usize) -> Result<Vec<Scalar>> {
    // Callers pass arrays of `std::complex` too, which are less aligned than OpenCL's vectors.
    // SAFETY: by this function's contract; the wrapper has the size of `T` and needs no alignment.
    let values = unsafe { array(start.cast::<Unaligned<T>>(), count) }?;
    Ok(values.iter().map(|&Unaligned(value)| value.scalar()).collect())
}

#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Unaligned<T: Copy>(T);
