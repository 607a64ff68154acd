//! Convolution as a product with the unfolded image. Every matrix here is row-major.

use super::launch_over_lines;
use crate::kernels::arguments::{dense, flag, long};
use crate::kernels::pieces::{panel_size, piece_size, pieces};
use crate::kernels::{Problem, Product, Target};
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Axis, Batch, Convolution, Layout, Scalar, View};

static IM2COL: Family = family!(c"im2col": "common/each_position.cl", "extra/window_axis.cl", "extra/im2col.cl");
static COL2IM: Family = family!(c"col2im": "common/each_position.cl", "extra/window_axis.cl", "extra/col2im.cl");

/// Fewer patches at a time would leave a product too thin to be fast.
const LEAST_PATCHES: usize = 8;

fn geometry(shape: &Convolution) -> Vec<Argument> {
    let axis = |axis: Axis| [axis.size, axis.taps, axis.padding, axis.stride, axis.dilation, axis.outputs()].map(long);
    axis(shape.y).into_iter().chain(axis(shape.x)).chain([flag(shape.flip)]).collect()
}

fn start(view: View) -> [Argument; 2] {
    [Argument::Buffer(view.buffer), long(view.offset)]
}

/// Fills `columns` with patches from `first_patch` on, a row for each tap of each channel from `image` on.
pub struct Unfold {
    pub shape: Convolution,
    pub image: View,
    pub first_patch: usize,
    pub columns: View,
}

impl Problem for Unfold {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let patches = [self.first_patch, self.columns.cols].map(long);
        let arguments: [&[Argument]; 4] = [&geometry(&self.shape), &patches, &start(self.image), &dense(self.columns)];
        launch_over_lines(&IM2COL, self.columns.lines(), &arguments, target, plan);
        plan.wrote_to(self.columns.buffer);
        Some(())
    }
}

/// Adds an unfolded image back to its pixels.
pub struct Fold {
    pub shape: Convolution,
    pub columns: View,
    pub image: View,
}

impl Problem for Fold {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let lines = (self.shape.channels, self.shape.y.size * self.shape.x.size);
        launch_over_lines(
            &COL2IM,
            lines,
            &[&geometry(&self.shape), &start(self.columns), &start(self.image)],
            target,
            plan,
        );
        Some(())
    }
}

/// `images` has a row for each image and `filters` one for each filter; `results` has one for each pair.
pub struct Convolve {
    pub shape: Convolution,
    pub images: View,
    pub filters: View,
    pub results: View,
}

impl Problem for Convolve {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let Self { shape, images, filters, results } = *self;
        let (room, taps, pixels) = (target.room_for_copies(), shape.y.taps * shape.x.taps, shape.y.size * shape.x.size);
        let channels = piece_size(shape.channels, room / LEAST_PATCHES / taps, 1)?;
        let patches = panel_size(results.cols, room / (channels * taps))?;
        // The kernel runs on from one image's channels into the next one's.
        let most_images =
            if channels == shape.channels { room / (channels * taps * target.aligned_ld(patches)) } else { 1 };
        let together = piece_size(images.rows, most_images, 1)?;
        let mut target = *target;
        let space = target.reserve_matrix(Layout::RowMajor, (together * channels * taps, patches), plan);

        for own in pieces(images.rows, together) {
            for places in pieces(results.cols, patches) {
                for part in pieces(shape.channels, channels) {
                    let depth = part.len() * taps;
                    let image = images.shifted(own.start * images.ld + part.start * pixels);
                    let columns = space.block(0..own.len() * depth, 0..places.len());
                    Unfold { shape, image, first_patch: places.start, columns }.plan(&target, plan)?;

                    let weights = filters.block(0..filters.rows, part.start * taps..part.end * taps);
                    let first = results.block(own.start * filters.rows..(own.start + 1) * filters.rows, places.clone());
                    let beta = if part.start == 0 { Scalar::ZERO } else { Scalar::ONE };
                    let batch =
                        Batch::Strided { count: own.len(), strides: [0, depth * space.ld, filters.rows * results.ld] };
                    Product::new(Scalar::ONE, weights, View { rows: depth, ..columns }, beta, first)
                        .batched(batch)
                        .plan(&target, plan)?;
                }
            }
        }
        Some(())
    }

    fn multiplies(&self) -> bool {
        true
    }
}
