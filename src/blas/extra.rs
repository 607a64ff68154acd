//! The matrix copy and the convolution routines.

use super::Call;
use super::check::{input, output};
use crate::plan::{Convolve, Fold, MatrixCopy, Unfold};
use crate::types::Operand::{A, B, C};
use crate::types::{Convolution, Layout, Result, Scalar, VectorView, View};

/// The row-major matrix that begins at `start`.
fn rows_from(start: VectorView, rows: usize, cols: usize) -> View {
    View::tight(start.buffer, start.offset, Layout::RowMajor, (rows, cols))
}

fn image_and_columns(shape: &Convolution, image: VectorView, columns: VectorView) -> Result<[View; 2]> {
    shape.check()?;
    Ok([rows_from(image, 1, shape.image_elements()), rows_from(columns, shape.filter_elements(), shape.patches())])
}

impl Call<'_, '_> {
    pub fn omatcopy(&mut self, alpha: Scalar, a: View, b: View) -> Result<()> {
        let checked = self.check(a.shape() == b.shape(), &[input(A, a), output(B, b)])?;
        if b.is_empty() || alpha == Scalar::ZERO {
            return self.scale_matrix(checked, alpha, b);
        }
        self.run(checked, &MatrixCopy { alpha, a, corner: (0, 0), b })
    }

    pub fn im2col(&mut self, shape: Convolution, image: VectorView, columns: VectorView) -> Result<()> {
        let [image, columns] = image_and_columns(&shape, image, columns)?;
        let checked = self.check(true, &[input(A, image), output(B, columns)])?;
        if image.is_empty() || columns.is_empty() {
            return self.scale_matrix(checked, Scalar::ZERO, columns);
        }
        self.run(checked, &Unfold { shape, image, first_patch: 0, columns })
    }

    pub fn col2im(&mut self, shape: Convolution, columns: VectorView, image: VectorView) -> Result<()> {
        let [image, columns] = image_and_columns(&shape, image, columns)?;
        let checked = self.check(true, &[output(A, image), input(B, columns)])?;
        if image.is_empty() || columns.is_empty() { Ok(()) } else { self.run(checked, &Fold { shape, columns, image }) }
    }

    /// The images and the filters each come with their number.
    pub fn convgemm(
        &mut self,
        shape: Convolution,
        images: (VectorView, usize),
        filters: (VectorView, usize),
        results: VectorView,
    ) -> Result<()> {
        self.check_batch(images.1)?;
        shape.check()?;
        let results = rows_from(results, images.1.saturating_mul(filters.1), shape.patches());
        let images = rows_from(images.0, images.1, shape.image_elements());
        let filters = rows_from(filters.0, filters.1, shape.filter_elements());
        let checked = self.check(true, &[input(A, images), input(B, filters), output(C, results)])?;
        if images.is_empty() || filters.is_empty() {
            return self.scale_matrix(checked, Scalar::ZERO, results);
        }
        self.run(checked, &Convolve { shape, images, filters, results })
    }
}
