//! The problems on vectors alone.

use super::batch::Batchable;
use super::{Planned, Planner, Primitive, Problem};
use crate::types::{Batch, Member, Precision, Scalar, VectorView};

/// The operations of `kernels/common/map.cl`, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum MapOperation {
    Clear,
    Scal,
    Copy,
    Swap,
    Axpy,
    Rot,
    Rotm,
    Had,
}

impl MapOperation {
    /// Whether it writes x, y and z.
    pub fn writes(self) -> [bool; 3] {
        match self {
            Self::Clear | Self::Scal => [true, false, false],
            Self::Copy | Self::Axpy => [false, true, false],
            Self::Swap | Self::Rot | Self::Rotm => [true, true, false],
            Self::Had => [false, false, true],
        }
    }
}

/// An operation on each index of some vectors.
#[derive(Clone, Copy)]
pub struct Map<'a> {
    pub operation: MapOperation,
    pub alpha: Scalar,
    pub beta: Scalar,
    /// x, then y and z if the operation has them.
    pub vectors: &'a [VectorView],
    pub batch: Option<Batch<'a>>,
}

impl<'a> Map<'a> {
    pub fn new(operation: MapOperation, alpha: Scalar, vectors: &'a [VectorView]) -> Self {
        Self { operation, alpha, beta: Scalar::ZERO, vectors, batch: None }
    }

    /// Does it for each member, in one launch.
    pub fn batched(self, batch: Batch<'a>) -> Self {
        Self { batch: Some(batch).filter(|batch| !batch.is_single()), ..self }
    }
}

impl Problem for Map<'_> {
    fn plan(&self, planner: &mut Planner) -> Planned {
        Primitive::Map(self).plan(planner)
    }
}

/// The operations of `kernels/common/reduce.cl`, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Reduction {
    Dot,
    Sum,
    Asum,
    Nrm2,
    Amax,
    Amin,
    Max,
    Min,
}

impl Reduction {
    pub fn is_search(self) -> bool {
        self >= Self::Amax
    }

    pub fn result_bytes(self, precision: Precision) -> usize {
        match self {
            Self::Dot | Self::Sum => precision.bytes(),
            Self::Asum | Self::Nrm2 => precision.real().bytes(),
            _ => size_of::<u32>(),
        }
    }
}

/// Reduces x, which may be empty, to one value. Only a dot product reads y.
#[derive(Clone, Copy)]
pub struct Reduce {
    pub reduction: Reduction,
    pub x: VectorView,
    pub y: VectorView,
    /// Its offset counts values of the result's own type.
    pub result: VectorView,
    /// The index of the first element.
    pub index_base: i32,
}

impl Problem for Reduce {
    fn plan(&self, planner: &mut Planner) -> Planned {
        Primitive::Reduce(self).plan(planner)
    }
}

impl Batchable for Reduce {
    fn for_member(&self, member: Member) -> Self {
        let (x, y, result) = (member.vector(0, self.x), member.vector(1, self.y), member.vector(2, self.result));
        Self { x, y, result, ..*self }
    }
}

/// Makes a rotation from values on the device.
pub enum Rotation {
    /// a, b, c and s.
    Givens([VectorView; 4]),
    /// d1, d2, x1, y1 and the five parameters.
    Modified([VectorView; 5]),
}

impl Rotation {
    pub fn slots(&self) -> &[VectorView] {
        match self {
            Self::Givens(slots) => slots,
            Self::Modified(slots) => slots,
        }
    }
}

impl Problem for Rotation {
    fn plan(&self, planner: &mut Planner) -> Planned {
        Primitive::Rotation(self).plan(planner)
    }
}

impl Batchable for Rotation {
    fn for_member(&self, member: Member) -> Self {
        let slot = |index| member.vector(index, self.slots()[index]);
        match self {
            Self::Givens(_) => Self::Givens(std::array::from_fn(slot)),
            Self::Modified(_) => Self::Modified(std::array::from_fn(slot)),
        }
    }
}
