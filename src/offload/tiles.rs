//! Works through an output tile by tile. While the device computes one, the host fetches the one
//! before and sends the inputs of the next step.

use std::ops::Range;

use super::device_call::DeviceCall;
use super::operand::{Access, HostMatrix};
use crate::blas::Call;
use crate::types::{Result, View};

/// Tiles start on multiples of this, which keeps every alignment that their matrix has.
const GRAIN: usize = 16;
/// Up to this size one tile is faster than several whose transfers overlap with computing.
const LARGEST_UNCUT: usize = 2048;

pub struct Tiles<'a, 'session> {
    device: &'a mut DeviceCall<'session>,
    edge: usize,
    /// The tile before the current one, whose result is still on the device.
    previous: Option<HostMatrix>,
    output: Option<(HostMatrix, Access)>,
}

impl<'a, 'session> Tiles<'a, 'session> {
    pub fn new(device: &'a mut DeviceCall<'session>, operands: &[HostMatrix]) -> Self {
        let longest = operands.iter().map(|matrix| matrix.view().rows.max(matrix.view().cols)).max().unwrap_or(0);
        let edge = if operands.iter().all(|matrix| device.shared_pages(matrix).is_some()) {
            longest
        } else {
            let fitting = (device.tile_bytes() / operands[0].element_bytes()).isqrt() / GRAIN * GRAIN;
            fitting.min(longest.div_ceil(2).max(LARGEST_UNCUT))
        };
        Self { device, edge: edge.next_multiple_of(GRAIN), previous: None, output: None }
    }

    /// Cuts a length into nearly equal parts. Equal lengths are cut alike.
    pub fn cut(&self, length: usize) -> Vec<Range<usize>> {
        let part = length.div_ceil(length.div_ceil(self.edge).max(1)).next_multiple_of(GRAIN).max(GRAIN);
        (0..length).step_by(part).map(|start| start..length.min(start + part)).collect()
    }

    /// Moves on to another tile of the output.
    pub fn begin(&mut self, output: HostMatrix, is_read: bool) -> Result<()> {
        let finished = self.output.replace((output, Access::output(is_read))).map(|(tile, _)| tile);
        std::mem::replace(&mut self.previous, finished).map_or(Ok(()), |tile| self.device.download_tile(tile))
    }

    /// Applies a routine to these tiles and the output's.
    pub fn step<const N: usize>(
        &mut self,
        inputs: [HostMatrix; N],
        routine: impl FnOnce(&mut Call, [View; N], View) -> Result<()>,
    ) -> Result<()> {
        let (output, access) = self.output.expect("a tile has been begun");
        let output = self.device.tile(output, access)?;
        let mut views = [output; N];
        for (view, input) in views.iter_mut().zip(inputs) {
            *view = self.device.tile(input, Access::Read)?;
        }
        self.device.compute(|call| routine(call, views, output))
    }
}
