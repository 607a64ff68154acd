//! Works through an output tile by tile. While the device computes one, the host fetches the one
//! before and sends the inputs of the next step.

use std::ops::Range;

use super::{Access, HostMatrix, Workbench};
use crate::blas::Call;
use crate::types::{Result, View};

/// Tiles start on multiples of this, which keeps every alignment that their matrix has.
const GRAIN: usize = 16;
/// Up to this size a single tile is faster than any overlap.
const LARGEST_UNCUT: usize = 2048;

pub struct Tiles<'a, 'bench> {
    bench: &'a mut Workbench<'bench>,
    edge: usize,
    /// The tile before the one in hand, whose result is still on the device.
    previous: Option<HostMatrix>,
    output: Option<(HostMatrix, Access)>,
}

impl<'a, 'bench> Tiles<'a, 'bench> {
    pub fn new(bench: &'a mut Workbench<'bench>, operands: &[HostMatrix]) -> Self {
        let longest = operands.iter().map(|matrix| matrix.view().rows.max(matrix.view().cols)).max().unwrap_or(0);
        let edge = if operands.iter().all(|matrix| bench.shared_pages(matrix).is_some()) {
            longest
        } else {
            let fitting = (bench.tile_bytes() / operands[0].element_bytes()).isqrt() / GRAIN * GRAIN;
            fitting.min(longest.div_ceil(2).max(LARGEST_UNCUT))
        };
        Self { bench, edge: edge.next_multiple_of(GRAIN), previous: None, output: None }
    }

    /// Nearly equal parts of a length. Equal lengths are cut alike.
    pub fn cut(&self, length: usize) -> Vec<Range<usize>> {
        let part = length.div_ceil(length.div_ceil(self.edge).max(1)).next_multiple_of(GRAIN).max(GRAIN);
        (0..length).step_by(part).map(|start| start..length.min(start + part)).collect()
    }

    /// Moves on to another tile of the output.
    pub fn begin(&mut self, output: HostMatrix, is_read: bool) -> Result<()> {
        let finished = self.output.replace((output, Access::output(is_read))).map(|(tile, _)| tile);
        std::mem::replace(&mut self.previous, finished).map_or(Ok(()), |tile| self.bench.bring_back_tile(tile))
    }

    /// Applies a routine to these tiles and the output's.
    pub fn step<const N: usize>(
        &mut self,
        inputs: [HostMatrix; N],
        routine: impl FnOnce(&mut Call, [View; N], View) -> Result<()>,
    ) -> Result<()> {
        let (output, access) = self.output.expect("a tile has been begun");
        let output = self.bench.tile(output, access)?;
        let mut views = [output; N];
        for (view, input) in views.iter_mut().zip(inputs) {
            *view = self.bench.tile(input, Access::Read)?;
        }
        self.bench.compute(|call| routine(call, views, output))
    }
}
