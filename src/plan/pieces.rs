//! Cutting a range into nearly equal pieces.

use std::ops::Range;

use super::{Planned, require};
use crate::types::Precision;

/// The size, in whole `unit`s and at most `most`, that cuts `total` into the fewest equal pieces.
pub fn piece_size(total: usize, most: usize, unit: usize) -> Planned<usize> {
    require(most >= unit)?;
    let units = total.div_ceil(unit);
    Ok(units.div_ceil(units.div_ceil(most / unit)) * unit)
}

/// The same in whole GEMM tiles, or failing that in the largest unit that there is room for.
pub fn panel_size(total: usize, most: usize) -> Planned<usize> {
    Ok(piece_size(total, most, 128).or_else(|_| piece_size(total, most, 8))?.min(total))
}

/// The size, in whole `unit`s, that cuts `total` into at most `count` pieces.
pub fn share_size(total: usize, count: usize, unit: usize) -> usize {
    total.div_ceil(count).max(1).next_multiple_of(unit)
}

pub fn pieces(total: usize, size: usize) -> impl DoubleEndedIterator<Item = Range<usize>> {
    (0..total).step_by(size).map(move |start| start..total.min(start + size))
}

/// Where to cut a structured matrix of which scratch memory holds only some `lines`, since thin panels would be copied
/// over and over. Half precision keeps its panels, so that it rounds only once.
pub(super) fn bisection(size: usize, lines: usize, precision: Precision) -> Option<[Range<usize>; 2]> {
    let middle = (size / 2).next_multiple_of(128);
    (lines < size && (1..size).contains(&middle) && precision != Precision::Half).then_some([0..middle, middle..size])
}
