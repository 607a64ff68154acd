//! Typed views of matrices. Making one checks nothing; each routine checks its operands.

use std::marker::PhantomData;

use opencl3::memory::Buffer;

use super::Slot;
use crate::types::{Diagonal, Element, Layout, Storage, Structure, Triangle, View};

macro_rules! views {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name<'buffer, T> {
            pub(super) view: View,
            borrowed: PhantomData<&'buffer Buffer<T>>,
        }

        impl<T: Element> $name<'_, T> {
            /// The caller keeps the view's buffer alive.
            pub(in crate::api) fn of(view: View) -> Self {
                Self { view, borrowed: PhantomData }
            }

            /// Starts the matrix `offset` elements into its buffer.
            pub fn with_offset(self, offset: usize) -> Self {
                Self::of(View { offset, ..self.view })
            }

            /// Sets the distance, in elements, from one stored row or column to the next. Packed storage has none.
            pub fn with_leading_dimension(self, ld: usize) -> Self {
                Self::of(View { ld, ..self.view })
            }

            /// The transpose, in the same memory.
            pub fn transposed(self) -> Self {
                Self::of(self.view.transposed())
            }

            /// The conjugate transpose, in the same memory. A complex one cannot be an output.
            pub fn adjoint(self) -> Self {
                Self::of(self.view.transposed().conjugated_if(T::PRECISION.is_complex()))
            }
        }
    )*};
}

views! {
    /// A dense matrix in a device buffer.
    Matrix,
    /// A band matrix, stored as BLAS stores one: each column (or row) of the band is a line.
    Banded,
    /// A symmetric matrix of which one triangle is stored: dense, banded or packed.
    Symmetric,
    /// A Hermitian matrix of which one triangle is stored: dense, banded or packed.
    /// The imaginary parts of its diagonal are not read.
    Hermitian,
    /// A triangular matrix: dense, banded or packed.
    Triangular,
}

macro_rules! structures_of {
    ($($name:ident)*) => {$(
        impl<'buffer, T: Element> $name<'buffer, T> {
            /// One triangle of this matrix, which must be square. The other is never read.
            pub fn triangle(self, triangle: Triangle, diagonal: Diagonal) -> Triangular<'buffer, T> {
                Triangular::of(self.view.with_structure(Structure::Triangular(triangle, diagonal)))
            }

            /// The symmetric matrix that one triangle of this one stands for.
            pub fn symmetric(self, triangle: Triangle) -> Symmetric<'buffer, T> {
                Symmetric::of(self.view.with_structure(Structure::Symmetric(triangle)))
            }

            /// The Hermitian matrix that one triangle of this one stands for.
            pub fn hermitian(self, triangle: Triangle) -> Hermitian<'buffer, T> {
                Hermitian::of(self.view.with_structure(Structure::Hermitian(triangle)))
            }
        }
    )*};
}

structures_of!(Matrix Banded);

impl<'buffer, T: Element> Matrix<'buffer, T> {
    /// A `rows` x `cols` matrix at the start of `buffer`, with no gaps.
    pub fn new(buffer: &'buffer Buffer<T>, layout: Layout, rows: usize, cols: usize) -> Self {
        Self::of(View::tight(Slot::new(buffer, 0).view.buffer, 0, layout, (rows, cols)))
    }

    /// [`Matrix::new`] with the elements of a column adjacent.
    pub fn column_major(buffer: &'buffer Buffer<T>, rows: usize, cols: usize) -> Self {
        Self::new(buffer, Layout::ColumnMajor, rows, cols)
    }

    /// [`Matrix::new`] with the elements of a row adjacent.
    pub fn row_major(buffer: &'buffer Buffer<T>, rows: usize, cols: usize) -> Self {
        Self::new(buffer, Layout::RowMajor, rows, cols)
    }
}

impl<'buffer, T: Element> Banded<'buffer, T> {
    /// A `rows` x `cols` matrix with `below` and `above` diagonals beside the main one, at the
    /// start of `buffer`, in lines of `below + above + 1`.
    pub fn new(
        buffer: &'buffer Buffer<T>,
        layout: Layout,
        rows: usize,
        cols: usize,
        below: usize,
        above: usize,
    ) -> Self {
        let view = Matrix::new(buffer, layout, rows, cols).view.with_storage(Storage::Band { below, above });
        Self::of(View { ld: view.least_ld(), ..view })
    }
}

fn packed<T: Element>(buffer: &Buffer<T>, layout: Layout, n: usize, structure: Structure) -> View {
    Matrix::new(buffer, layout, n, n).view.with_storage(Storage::Packed).with_structure(structure)
}

impl<'buffer, T: Element> Symmetric<'buffer, T> {
    /// An n x n matrix whose triangle is stored line after line, in `n (n + 1) / 2` elements.
    pub fn packed(buffer: &'buffer Buffer<T>, layout: Layout, n: usize, triangle: Triangle) -> Self {
        Self::of(packed(buffer, layout, n, Structure::Symmetric(triangle)))
    }
}

impl<'buffer, T: Element> Hermitian<'buffer, T> {
    /// As [`Symmetric::packed`].
    pub fn packed(buffer: &'buffer Buffer<T>, layout: Layout, n: usize, triangle: Triangle) -> Self {
        Self::of(packed(buffer, layout, n, Structure::Hermitian(triangle)))
    }
}

impl<'buffer, T: Element> Triangular<'buffer, T> {
    /// As [`Symmetric::packed`]. A unit diagonal has its place too.
    pub fn packed(
        buffer: &'buffer Buffer<T>,
        layout: Layout,
        n: usize,
        triangle: Triangle,
        diagonal: Diagonal,
    ) -> Self {
        Self::of(packed(buffer, layout, n, Structure::Triangular(triangle, diagonal)))
    }
}
