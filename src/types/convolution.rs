//! The geometry of a two-dimensional convolution.

use super::{Error, Result};

/// Keeps every coordinate inside a kernel's signed 64-bit arithmetic.
const LONGEST_AXIS: usize = isize::MAX as usize / 8;

/// One direction of a convolution. Output `o` and tap `t` meet the image at
/// `o * stride + t * dilation - padding`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    /// The image's pixels.
    pub size: usize,
    /// The filter's extent.
    pub taps: usize,
    /// Zeros on either side of the image.
    pub padding: usize,
    /// The distance between outputs; at least 1.
    pub stride: usize,
    /// The distance between taps.
    pub dilation: usize,
}

impl Axis {
    /// An axis with no padding, and a stride and dilation of 1.
    pub fn new(size: usize, taps: usize) -> Self {
        Self { size, taps, padding: 0, stride: 1, dilation: 1 }
    }

    /// How many places the filter takes. One that is wider than the padded image takes one.
    pub fn outputs(&self) -> usize {
        let [padded, filter] = self.extents();
        padded.saturating_sub(filter) / self.stride.max(1) + 1
    }

    fn extents(&self) -> [usize; 2] {
        let filter = self.dilation.saturating_mul(self.taps.saturating_sub(1)).saturating_add(1);
        [self.padding.saturating_mul(2).saturating_add(self.size), filter]
    }
}

/// The shape of a convolution over images stored as `[channel][y][x]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convolution {
    /// The channels of an image.
    pub channels: usize,
    /// The vertical direction.
    pub y: Axis,
    /// The horizontal direction.
    pub x: Axis,
    /// True for a convolution, which reverses the taps; false for a cross-correlation.
    pub flip: bool,
}

// A count that overflows saturates, and then fits no buffer.
impl Convolution {
    /// The elements of one image.
    pub fn image_elements(&self) -> usize {
        self.channels.saturating_mul(self.y.size).saturating_mul(self.x.size)
    }

    /// The elements of one filter, which are the rows of an unfolded image.
    pub fn filter_elements(&self) -> usize {
        self.channels.saturating_mul(self.y.taps).saturating_mul(self.x.taps)
    }

    /// The places that a filter takes, which are the columns of an unfolded image.
    pub fn patches(&self) -> usize {
        self.y.outputs().saturating_mul(self.x.outputs())
    }

    pub(crate) fn check(&self) -> Result<()> {
        for axis in [self.y, self.x] {
            if axis.stride == 0 {
                return Err(Error::InvalidValue("a stride is 0".into()));
            }
            if axis.extents().iter().chain(&[axis.stride, axis.dilation]).any(|&length| length > LONGEST_AXIS) {
                return Err(Error::InvalidValue(format!("{axis:?} is too long")));
            }
        }
        Ok(())
    }
}
