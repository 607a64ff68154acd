//! Uploads and downloads of `ndarray`'s arrays.

use ndarray::{Array1, Array2, Array3, ArrayRef, ArrayRef1, ArrayRef2, ArrayRef3, Dimension, ShapeBuilder};

use super::memory::Memory;
use super::{Batch, Matrix, MatrixView, Queue, Vector, VectorView};
use crate::types::{Element, Layout, Result};

/// Hands over the elements with the last index running fastest. They are copied only if they do not lie so.
fn upload<T: Element, D: Dimension, R>(
    queue: &Queue,
    array: &ArrayRef<T, D>,
    make: impl FnOnce(&[T]) -> Result<R>,
) -> Result<R> {
    // A broadcast array can be far larger than the memory behind it.
    Memory::<T>::elements(queue, array.shape())?;
    make(array.as_standard_layout().as_slice().expect("the layout is the standard one"))
}

impl<T: Element> Vector<T> {
    /// Uploads an array or a view of one, with any stride. Needs the `ndarray` feature.
    pub fn from_array(queue: &Queue, array: &ArrayRef1<T>) -> Result<Self> {
        upload(queue, array, |values| Self::from_slice(queue, values))
    }

    /// Waits for the device, and downloads an array. Needs the `ndarray` feature.
    pub fn to_array(&self) -> Result<Array1<T>> {
        self.view().to_array()
    }
}

impl<T: Element, A> VectorView<'_, T, A> {
    /// Waits for the device, and downloads an array. Needs the `ndarray` feature.
    pub fn to_array(&self) -> Result<Array1<T>> {
        self.to_vec().map(Array1::from_vec)
    }
}

impl<T: Element> Matrix<T> {
    /// Uploads an array or a view of one, with any layout and strides. Needs the `ndarray` feature.
    ///
    /// ```
    /// # use ferroblas::owned::*;
    /// # let queue = Queue::open()?;
    /// let array = ndarray::array![[1.0_f32, 2.0, 3.0], [4.0, 5.0, 6.0]];
    /// let a = Matrix::from_array(&queue, &array.slice(ndarray::s![..;-1, ..;2]))?;
    /// assert_eq!(a.transposed().to_array()?, ndarray::array![[4.0, 1.0], [6.0, 3.0]]);
    /// # Ok::<(), ferroblas::Error>(())
    /// ```
    pub fn from_array(queue: &Queue, array: &ArrayRef2<T>) -> Result<Self> {
        let (rows, cols) = array.dim();
        let make = |layout| move |values: &[T]| Self::from_slice(queue, layout, rows, cols, values);
        if array.strides()[0].abs() < array.strides()[1].abs() {
            upload(queue, &array.t(), make(Layout::ColumnMajor))
        } else {
            upload(queue, array, make(Layout::RowMajor))
        }
    }

    /// Waits for the device, and downloads an array in the matrix's layout. Needs the `ndarray` feature.
    pub fn to_array(&self) -> Result<Array2<T>> {
        self.view().to_array()
    }
}

impl<T: Element, A> MatrixView<'_, T, A> {
    /// Waits for the device, and downloads an array in the view's layout. Needs the `ndarray` feature.
    pub fn to_array(&self) -> Result<Array2<T>> {
        let shape = self.shape().set_f(self.layout() == Layout::ColumnMajor);
        Ok(Array2::from_shape_vec(shape, self.to_vec(self.layout())?).expect("the download has the view's shape"))
    }
}

impl<T: Element> Batch<T> {
    /// Uploads an array whose axes are the member, the row and the column. Needs the `ndarray` feature.
    pub fn from_array(queue: &Queue, array: &ArrayRef3<T>) -> Result<Self> {
        let (count, rows, cols) = array.dim();
        upload(queue, array, |values| Self::from_slice(queue, Layout::RowMajor, count, rows, cols, values))
    }

    /// Waits for the device, and downloads such an array. Needs the `ndarray` feature.
    pub fn to_array(&self) -> Result<Array3<T>> {
        let values = self.to_vec(Layout::RowMajor)?;
        Ok(Array3::from_shape_vec(self.shape(), values).expect("the download has the batch's shape"))
    }
}
