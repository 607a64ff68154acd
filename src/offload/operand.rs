//! Describes operands in the host's memory, and copies exactly the entries that a routine refers to.

use std::ops::Range;

use crate::types::{Layout, Mem, Storage, Structure, VectorView, View};

/// What a routine does with an operand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// It must not be touched, and its address may be null.
    Ignore,
    Read,
    Write,
    Update,
}

impl Access {
    pub fn input(is_read: bool) -> Self {
        if is_read { Self::Read } else { Self::Ignore }
    }

    pub fn output(is_read: bool) -> Self {
        if is_read { Self::Update } else { Self::Write }
    }

    pub fn reads(self) -> bool {
        matches!(self, Self::Read | Self::Update)
    }

    pub fn writes(self) -> bool {
        matches!(self, Self::Write | Self::Update)
    }
}

/// A matrix in the host's memory. The view's offset is 0, and its buffer means nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HostMatrix {
    start: *mut u8,
    element_bytes: usize,
    view: View,
}

// SAFETY: threads that share one copy distinct parts of it.
unsafe impl Sync for HostMatrix {}

impl HostMatrix {
    /// # Safety
    /// For as long as the result is used, the view's stored entries from `start` on are valid for
    /// the access that the routine makes.
    pub unsafe fn new(start: *mut u8, element_bytes: usize, view: View) -> Self {
        Self { start, element_bytes, view: View { buffer: Mem::NONE, offset: 0, ..view } }
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn element_bytes(&self) -> usize {
        self.element_bytes
    }

    pub fn transposed_if(self, transpose: bool) -> Self {
        Self { view: self.view.transposed_if(transpose), ..self }
    }

    pub fn transposed(self) -> Self {
        self.transposed_if(true)
    }

    pub fn conjugated_if(self, conjugate: bool) -> Self {
        Self { view: self.view.conjugated_if(conjugate), ..self }
    }

    pub fn block(self, rows: &Range<usize>, cols: &Range<usize>) -> Self {
        let view = self.view.block(rows.clone(), cols.clone());
        Self {
            start: self.start.wrapping_add(view.offset * self.element_bytes),
            view: View { offset: 0, ..view },
            ..self
        }
    }

    /// The same memory, column-major and with nothing applied.
    pub fn as_stored(self) -> Self {
        Self { view: View { conjugate: false, ..self.view.transposed_if(self.view.is_row_major()) }, ..self }
    }

    /// The addresses from its first element to its last, or `None` if they overflow.
    pub fn addresses(&self) -> Option<Range<usize>> {
        let start = self.start as usize;
        Some(start..start.checked_add(self.view.end()?.checked_mul(self.element_bytes)?)?)
    }

    /// The leading dimension of a copy. Long lines start on 16 bytes, which the fastest kernels want.
    pub fn packed_ld(&self) -> usize {
        let least = self.view.least_ld().max(1);
        if least < 16 { least } else { least.next_multiple_of(16 / self.element_bytes) }
    }

    pub fn packed_bytes(&self) -> usize {
        View { ld: self.packed_ld(), ..self.view }.end().unwrap_or(usize::MAX).saturating_mul(self.element_bytes)
    }

    /// Fills the part of a copy that begins at the byte `first`.
    pub fn pack(&self, first: usize, part: &mut [u8]) {
        self.for_each_run(first..first + part.len(), |host, run| {
            let run = &mut part[run];
            // SAFETY: by `new`'s contract, since a run holds stored entries only.
            unsafe { host.copy_to_nonoverlapping(run.as_mut_ptr(), run.len()) };
        });
    }

    /// The reverse of [`Self::pack`], for an operand that the routine writes.
    pub fn unpack(&self, first: usize, part: &[u8]) {
        self.for_each_run(first..first + part.len(), |host, run| {
            let run = &part[run];
            // SAFETY: by `new`'s contract, since a run holds stored entries only.
            unsafe { host.copy_from_nonoverlapping(run.as_ptr(), run.len()) };
        });
    }

    /// Visits each run of adjacent stored entries in these bytes of a copy, with its place among them.
    fn for_each_run(&self, bytes: Range<usize>, mut visit: impl FnMut(*mut u8, Range<usize>)) {
        let (view, size, ld) = (self.as_stored().view, self.element_bytes, self.packed_ld());
        let is_solid =
            view.storage == Storage::Dense && view.structure == Structure::General && [view.ld, view.rows] == [ld; 2];
        if is_solid || view.storage == Storage::Packed {
            return visit(self.start.wrapping_add(bytes.start), 0..bytes.len());
        }
        let (first, end) = (bytes.start / size, bytes.end / size);
        for col in first / ld..end.div_ceil(ld) {
            let stored = stored_part(view, col);
            let run = first.max(col * ld + stored.start)..end.min(col * ld + stored.end);
            if !run.is_empty() {
                let host = self.start.wrapping_add((col * view.ld + run.start - col * ld) * size);
                visit(host, (run.start - first) * size..(run.end - first) * size);
            }
        }
    }
}

/// The places in a column's memory whose entries are referred to.
fn stored_part(view: View, col: usize) -> Range<usize> {
    let (mut bounds, col) = (view.bounds(), col as i64);
    match (view.is_unit(), view.is_upper()) {
        (true, true) => bounds.highest = -1,
        (true, false) => bounds.lowest = 1,
        _ => {}
    }
    let first = (col + bounds.lowest).max(0);
    let end = (col + bounds.highest + 1).min(view.rows as i64).max(first);
    let shift = if let Storage::Band { above, .. } = view.storage { above as i64 - col } else { 0 };
    (first + shift) as usize..(end + shift) as usize
}

#[derive(Clone, Copy)]
pub struct HostVector {
    /// The vector as a matrix of one row, with the size of the increment as its leading dimension.
    pub memory: HostMatrix,
    pub len: usize,
    direction: isize,
}

impl HostVector {
    /// # Safety
    /// As for [`HostMatrix::new`]. `start` is the lowest address, whatever the sign of `step`.
    pub unsafe fn new(start: *mut u8, element_bytes: usize, len: usize, step: isize) -> Self {
        let shape = (1, if step == 0 { len.min(1) } else { len });
        let view = View::new(Mem::NONE, 0, step.unsigned_abs().max(1), Layout::ColumnMajor, shape);
        // SAFETY: by this function's contract.
        Self { memory: unsafe { HostMatrix::new(start, element_bytes, view) }, len, direction: step.signum() }
    }

    /// The vector on the device, given the view that [`Self::memory`] has there.
    pub fn placed_at(&self, row: View) -> VectorView {
        VectorView { step: self.direction * row.ld as isize, ..VectorView::adjacent(row.buffer, row.offset, self.len) }
    }
}
