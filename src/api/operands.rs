//! Turns groups of C arguments into the core's views.

use super::c_types::{ClMem, Means, Operation};
use crate::types::{Diagonal, Layout, Result, Side, Storage, Structure, Triangle, VectorView, View};

/// A matrix's buffer, offset and leading dimension.
pub type Stored = (ClMem, usize, usize);

pub fn slot(buffer: ClMem, offset: usize) -> VectorView {
    VectorView::adjacent(buffer.mem(), offset, 1)
}

pub fn matrix(layout: impl Means<Layout>, shape: (usize, usize), (buffer, offset, ld): Stored) -> Result<View> {
    Ok(View::new(buffer.mem(), offset, ld, layout.decode()?, shape))
}

impl Operation {
    fn of(self, stored: View) -> View {
        stored.transposed_if(self != Self::None).conjugated_if(self == Self::Adjoint)
    }
}

/// `op` of a stored matrix.
pub fn applied(op: impl Means<Operation>, stored: View) -> Result<View> {
    Ok(op.decode()?.of(stored))
}

/// The view of `op(X)`, which has the given shape.
pub fn operand(
    layout: impl Means<Layout>,
    op: impl Means<Operation>,
    (rows, cols): (usize, usize),
    stored: Stored,
) -> Result<View> {
    applied(op, matrix(layout, if op.decode()? == Operation::None { (rows, cols) } else { (cols, rows) }, stored)?)
}

/// op(A), op(B) and C.
pub fn gemm_operands(
    layout: impl Means<Layout>,
    [op_a, op_b]: [impl Means<Operation>; 2],
    [m, n, k]: [usize; 3],
    [a, b, c]: [Stored; 3],
) -> Result<[View; 3]> {
    Ok([operand(layout, op_a, (m, k), a)?, operand(layout, op_b, (k, n), b)?, matrix(layout, (m, n), c)?])
}

/// The order of the matrix that stands on `side` of an m x n one.
pub fn order_on(side: impl Means<Side>, m: usize, n: usize) -> Result<usize> {
    Ok(if side.decode()? == Side::Left { m } else { n })
}

/// One triangle of an n x n matrix, before its storage is known.
pub struct StoredTriangle {
    layout: Layout,
    n: usize,
    structure: Structure,
    op: Operation,
}

impl StoredTriangle {
    /// Symmetric if the precision is real.
    pub fn hermitian(layout: impl Means<Layout>, triangle: impl Means<Triangle>, n: usize) -> Result<Self> {
        Ok(Self {
            layout: layout.decode()?,
            n,
            structure: Structure::Hermitian(triangle.decode()?),
            op: Operation::None,
        })
    }

    pub fn symmetric(layout: impl Means<Layout>, triangle: impl Means<Triangle>, n: usize) -> Result<Self> {
        Ok(Self { structure: Structure::Symmetric(triangle.decode()?), ..Self::hermitian(layout, triangle, n)? })
    }

    pub fn triangular(
        layout: impl Means<Layout>,
        triangle: impl Means<Triangle>,
        op: impl Means<Operation>,
        diagonal: impl Means<Diagonal>,
        n: usize,
    ) -> Result<Self> {
        let structure = Structure::Triangular(triangle.decode()?, diagonal.decode()?);
        Ok(Self { layout: layout.decode()?, n, structure, op: op.decode()? })
    }

    pub fn dense(self, stored: Stored) -> View {
        self.stored_as(Storage::Dense, stored)
    }

    pub fn banded(self, k: usize, stored: Stored) -> View {
        let lower = Storage::Band { below: k, above: 0 };
        let storage = if self.structure.triangle() == Some(Triangle::Lower) { lower } else { lower.transposed() };
        self.stored_as(storage, stored)
    }

    pub fn packed(self, buffer: ClMem, offset: usize) -> View {
        self.stored_as(Storage::Packed, (buffer, offset, 0))
    }

    fn stored_as(self, storage: Storage, (buffer, offset, ld): Stored) -> View {
        let stored = View::new(buffer.mem(), offset, ld, self.layout, (self.n, self.n));
        self.op.of(stored.with_storage(storage).with_structure(self.structure))
    }
}
