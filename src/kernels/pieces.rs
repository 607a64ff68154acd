//! Cutting a range into nearly equal pieces.

use std::ops::Range;

/// The size, in whole `unit`s and at most `most`, that cuts `total` into the fewest equal pieces.
pub fn piece_size(total: usize, most: usize, unit: usize) -> Option<usize> {
    let units = total.div_ceil(unit);
    (most >= unit).then(|| units.div_ceil(units.div_ceil(most / unit)) * unit)
}

/// The same in whole GEMM tiles, or failing that in the largest unit that there is room for.
pub fn panel_size(total: usize, most: usize) -> Option<usize> {
    Some([128, 8].into_iter().find_map(|unit| piece_size(total, most, unit))?.min(total))
}

/// The size, in whole `unit`s, that cuts `total` into at most `count` pieces.
pub fn share_size(total: usize, count: usize, unit: usize) -> usize {
    total.div_ceil(count).max(1).next_multiple_of(unit)
}

pub fn pieces(total: usize, size: usize) -> impl DoubleEndedIterator<Item = Range<usize>> {
    (0..total).step_by(size).map(move |start| start..total.min(start + size))
}
