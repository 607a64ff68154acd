//! Convolution as a product with the unfolded image. Every matrix here is row-major.

use super::pieces::{panel_size, piece_size, pieces};
use super::{Planned, Planner, Primitive, Problem, Product};
use crate::types::{Batch, Convolution, Layout, Scalar, View};

/// Fills `columns` with patches from `first_patch` on, a row for each tap of each channel from `image` on.
pub struct Unfold {
    pub shape: Convolution,
    pub image: View,
    pub first_patch: usize,
    pub columns: View,
}

impl Problem for Unfold {
    fn plan(&self, planner: &mut Planner) -> Planned {
        Primitive::Unfold(self).plan(planner)
    }
}

/// Adds an unfolded image back to its pixels.
pub struct Fold {
    pub shape: Convolution,
    pub columns: View,
    pub image: View,
}

impl Problem for Fold {
    fn plan(&self, planner: &mut Planner) -> Planned {
        Primitive::Fold(self).plan(planner)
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
    fn plan(&self, planner: &mut Planner) -> Planned {
        let Self { shape, images, filters, results } = *self;
        let (room, depth) = (planner.room_for_copies(), filters.cols);
        // A patch is never unfolded in parts, since the sums between them would be rounded to the result's precision.
        let Ok(patches) = panel_size(results.cols, room / depth) else {
            return Primitive::DirectConvolution(self).plan(planner);
        };
        // The kernel runs on from one image's channels into the next one's.
        let together = piece_size(images.rows, room / (depth * planner.aligned_ld(patches)), 1)?;
        let space = planner.reserve_matrix(Layout::RowMajor, (together * depth, patches))?;
        let strides = [0, depth * space.ld, filters.rows * results.ld];

        for own in pieces(images.rows, together) {
            for places in pieces(results.cols, patches) {
                let image = images.shifted(own.start * images.ld);
                let columns = space.block(0..own.len() * depth, 0..places.len());
                planner.add(&Unfold { shape, image, first_patch: places.start, columns })?;

                let first = results.block(own.start * filters.rows..(own.start + 1) * filters.rows, places);
                let product = Product::new(Scalar::ONE, filters, View { rows: depth, ..columns }, Scalar::ZERO, first);
                planner.add(&product.batched(Batch::Strided { count: own.len(), strides: &strides }))?;
            }
        }
        Ok(())
    }

    fn multiplies(&self) -> bool {
        true
    }
}
