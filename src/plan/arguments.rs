//! A launch's arguments, in the form that every kernel takes: one struct of values, and then the buffers.
//!
//! Drivers take about 0.1 µs over each argument, whatever its size.

use arrayvec::ArrayVec;

use crate::types::{Mem, Precision, Scalar};

/// What even an embedded profile allows, less the buffers.
const MOST_VALUE_BYTES: usize = 208;
const MOST_BUFFERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument {
    Long(i64),
    /// Passed in the program's precision, or as a float if that is half.
    Scalar(Scalar),
    Buffer(Mem),
    /// A buffer that the kernel does not touch. Drivers take time over each real one.
    Unused,
    /// One of the plan's tables, by its index.
    Table(usize),
    /// The plan's counters, which are all zero before and after every launch.
    Counters,
}

/// Aligned, since a driver may read the values as their own types.
#[derive(Debug)]
#[repr(C, align(16))]
pub struct Arguments {
    values: [u8; MOST_VALUE_BYTES],
    value_bytes: usize,
    pub buffers: ArrayVec<Argument, MOST_BUFFERS>,
    /// The values before they were packed, for checking against the kernel's struct.
    #[cfg(test)]
    pub unpacked: Vec<Argument>,
}

impl Default for Arguments {
    fn default() -> Self {
        Self {
            values: [0; MOST_VALUE_BYTES],
            value_bytes: 0,
            buffers: ArrayVec::new(),
            #[cfg(test)]
            unpacked: Vec::new(),
        }
    }
}

impl Arguments {
    /// Values and buffers each keep their order. As in OpenCL C, a value is aligned to its size, and the struct
    /// to its largest.
    pub fn pack(&mut self, lists: &[&[Argument]], precision: Precision) {
        let (mut end, mut largest) = (0, size_of::<i64>());
        let aligned = |at: usize, size: usize| (at + size - 1) & !(size - 1);
        for list in lists {
            for argument in *list {
                if let Argument::Long(value) = argument {
                    end = aligned(end, 8) + 8;
                    self.values[end - 8..end].copy_from_slice(&value.to_ne_bytes());
                } else if let Argument::Scalar(value) = argument {
                    let size = precision.number_bytes();
                    let start = aligned(end, size);
                    // What follows overwrites the rest.
                    self.values[start..start + 16].copy_from_slice(&precision.encode(*value));
                    (end, largest) = (start + size, largest.max(size));
                } else {
                    self.buffers.push(*argument);
                }
            }
        }
        self.value_bytes = aligned(end, largest);
        #[cfg(test)]
        self.unpacked
            .extend(lists.concat().into_iter().filter(|each| matches!(each, Argument::Long(_) | Argument::Scalar(_))));
    }

    pub fn values(&self) -> &[u8] {
        &self.values[..self.value_bytes]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_laid_out_as_a_struct() {
        let (seven, two) = (Argument::Long(7), Argument::Scalar(Scalar::new(2.0, 0.0)));
        let lists: [&[Argument]; 2] = [&[seven, Argument::Table(0), two], &[Argument::Unused, seven]];
        let long = 7i64.to_ne_bytes();
        let [mut single, mut complex] = [Arguments::default(), Arguments::default()];
        single.pack(&lists, Precision::Single);
        assert_eq!(single.values(), [&long[..], &2f32.to_ne_bytes(), &[0; 4], &long].concat());
        assert_eq!(single.buffers[..], [Argument::Table(0), Argument::Unused]);
        complex.pack(&lists, Precision::ComplexDouble);
        assert_eq!(complex.values(), [long, [0; 8], 2f64.to_ne_bytes(), [0; 8], long, [0; 8]].concat());
    }
}
