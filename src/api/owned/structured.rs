//! Views of matrices that are stored only in part: triangles, bands and packed triangles.

use std::marker::PhantomData;

use super::memory::Memory;
use super::{MatrixView, Shared, VectorRef, VectorView};
use crate::types::{Diagonal, Element, Error, Layout, Result, Storage, Structure, Triangle, View};

macro_rules! views {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name<'a, T, A = Shared> {
            pub(super) memory: &'a Memory<T>,
            view: View,
            access: PhantomData<A>,
        }

        impl<'a, T: Element, A> $name<'a, T, A> {
            fn of(memory: &'a Memory<T>, view: View) -> Self {
                Self { memory, view, access: PhantomData }
            }
        }
    )*};
}

views! {
    /// A band matrix, which [`VectorView::banded`] makes.
    Banded,
    /// The elements of one triangle with no gaps, which [`VectorView::packed`] makes. Say which triangle to use it.
    Packed,
    /// A symmetric matrix of which one triangle is stored: dense, banded or packed.
    Symmetric,
    /// A Hermitian matrix of which one triangle is stored: dense, banded or packed.
    /// The imaginary parts of its diagonal are not read.
    Hermitian,
    /// A triangular matrix: dense, banded or packed.
    Triangular,
}

macro_rules! operands {
    ($($name:ident)*) => {$(
        impl<'a, T: Element, A> $name<'a, T, A> {
            /// The operand, as the routines on buffers take it.
            pub(super) fn lend(&self) -> crate::$name<'a, T> {
                crate::$name::of(self.view)
            }

            /// The transpose.
            pub fn transposed(self) -> Self {
                Self::of(self.memory, self.view.transposed())
            }
        }

        impl<T: Element> $name<'_, T> {
            /// The conjugate transpose.
            pub fn adjoint(self) -> Self {
                Self::of(self.memory, self.view.transposed().conjugated_if(T::PRECISION.is_complex()))
            }
        }
    )*};
}

operands!(Banded Symmetric Hermitian Triangular);

macro_rules! structures_of {
    ($($name:ident)*) => {$(
        impl<'a, T: Element, A> $name<'a, T, A> {
            /// One triangle. The other is never read. Routines refuse it unless it is square.
            pub fn triangle(self, triangle: Triangle, diagonal: Diagonal) -> Triangular<'a, T> {
                Triangular::of(self.memory, self.view.with_structure(Structure::Triangular(triangle, diagonal)))
            }

            /// The symmetric matrix that one triangle stands for.
            pub fn symmetric(self, triangle: Triangle) -> Symmetric<'a, T, A> {
                Symmetric::of(self.memory, self.view.with_structure(Structure::Symmetric(triangle)))
            }

            /// The Hermitian matrix that one triangle stands for.
            pub fn hermitian(self, triangle: Triangle) -> Hermitian<'a, T, A> {
                Hermitian::of(self.memory, self.view.with_structure(Structure::Hermitian(triangle)))
            }
        }
    )*};
}

structures_of!(MatrixView Banded Packed);

impl<'a, T: Element, A> VectorView<'a, T, A> {
    /// Reads these `n (n + 1) / 2` elements as one triangle of an n x n matrix, stored line after line.
    /// A unit diagonal has its place too. [`syr`](super::syr) has an example.
    pub fn packed(self, layout: Layout, n: usize) -> Result<Packed<'a, T, A>> {
        let needed = n as u128 * (n as u128 + 1) / 2;
        Ok(Packed::of(self.memory, self.as_storage(Storage::Packed, layout, (n, n), needed)?))
    }

    fn as_storage(&self, storage: Storage, layout: Layout, shape: (usize, usize), needed: u128) -> Result<View> {
        if self.len() as u128 != needed {
            let ((rows, cols), len) = (shape, self.len());
            let why =
                format!("{rows} x {cols} stored as {storage:?} takes {needed} elements, and the vector has {len}");
            return Err(Error::InvalidDimension(why));
        }
        if self.view.step != 1 {
            return Err(Error::InvalidValue("the elements of a banded or packed matrix must be adjacent".into()));
        }
        let view = View::tight(self.view.buffer, self.view.offset, layout, shape).with_storage(storage);
        Ok(View { ld: view.least_ld(), ..view.conjugated_if(self.view.conjugate) })
    }
}

impl<'a, T: Element> VectorRef<'a, T> {
    /// Reads these elements as a `rows` x `cols` matrix with `below` and `above` diagonals beside the main one.
    ///
    /// As in BLAS, each column (or row, if that is the layout) takes `below + above + 1` elements, and the main
    /// diagonal has the same place in each. [`gbmv`](super::gbmv) has an example.
    pub fn banded(self, layout: Layout, rows: usize, cols: usize, below: usize, above: usize) -> Result<Banded<'a, T>> {
        let lines = if layout == Layout::RowMajor { rows } else { cols };
        let needed = (below as u128 + above as u128 + 1).saturating_mul(lines as u128);
        Ok(Banded::of(self.memory, self.as_storage(Storage::Band { below, above }, layout, (rows, cols), needed)?))
    }
}
