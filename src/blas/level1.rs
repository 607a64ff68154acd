//! Vector routines.

use super::check::{Given, Region, input, output};
use super::{Call, Checked};
use crate::plan::{Map, MapOperation, Reduce, Reduction, Rotation};
use crate::types::Operand::{self, X, Y, Z};
use crate::types::{Batch, Error, MemberList, Result, Rules, Scalar, VectorView};

impl Call<'_, '_> {
    pub fn swap(&mut self, x: VectorView, y: VectorView) -> Result<()> {
        self.map(Map::new(MapOperation::Swap, Scalar::ONE, &[x, y]))
    }

    pub fn scal(&mut self, alpha: Scalar, x: VectorView) -> Result<()> {
        self.map(Map::new(MapOperation::Scal, alpha, &[x]))
    }

    pub fn copy(&mut self, x: VectorView, y: VectorView) -> Result<()> {
        self.map(Map::new(MapOperation::Copy, Scalar::ONE, &[x, y]))
    }

    pub fn axpy(&mut self, alpha: Scalar, x: VectorView, y: VectorView) -> Result<()> {
        self.map(Map::new(MapOperation::Axpy, alpha, &[x, y]))
    }

    pub fn had(&mut self, alpha: Scalar, x: VectorView, y: VectorView, beta: Scalar, z: VectorView) -> Result<()> {
        self.map(Map { beta, ..Map::new(MapOperation::Had, alpha, &[x, y, z]) })
    }

    pub fn rot(&mut self, x: VectorView, y: VectorView, cos: Scalar, sin: Scalar) -> Result<()> {
        self.map(Map { beta: sin, ..Map::new(MapOperation::Rot, cos, &[x, y]) })
    }

    pub fn rotm(&mut self, x: VectorView, y: VectorView, parameters: VectorView) -> Result<()> {
        let parameters = VectorView { len: 5, ..parameters };
        let slot = input(Operand::Scalar, Region::Slot(parameters, self.precision.bytes()));
        let checked = self.check(x.len == y.len, &[output(X, x), output(Y, y), slot])?;
        if x.len == 0 {
            Ok(())
        } else {
            self.run(checked, &Map::new(MapOperation::Rotm, Scalar::ONE, &[x, y, parameters]))
        }
    }

    pub fn rotg(&mut self, slots: [VectorView; 4]) -> Result<()> {
        self.make_rotation(Rotation::Givens(slots))
    }

    pub fn rotmg(&mut self, mut slots: [VectorView; 5]) -> Result<()> {
        slots[4].len = 5;
        self.make_rotation(Rotation::Modified(slots))
    }

    /// Each member has its own alpha.
    pub fn axpy_batched(&mut self, members: &dyn MemberList, x: VectorView, y: VectorView) -> Result<()> {
        self.check_batch(members.count())?;
        let batch = Batch::Listed(members);
        let checked =
            self.check(x.len == y.len, &[input(X, x.shifted(batch.reach(0))), output(Y, y.shifted(batch.reach(1)))])?;
        if x.len == 0 || members.count() == 0 {
            return Ok(());
        }
        self.run(checked, &Map::new(MapOperation::Axpy, Scalar::ONE, &[x, y]).batched(batch))
    }

    pub fn dot(&mut self, x: VectorView, y: VectorView, result: VectorView) -> Result<()> {
        let slot = output(Operand::Scalar, Region::Slot(result, self.precision.bytes()));
        let checked = self.check(x.len == y.len, &[input(X, x), input(Y, y), slot])?;
        self.run(checked, &Reduce { reduction: Reduction::Dot, x, y, result, index_base: 0 })
    }

    /// The offset of `result` counts values of its own type.
    pub fn reduce(&mut self, reduction: Reduction, x: VectorView, result: VectorView) -> Result<()> {
        let slot = output(Operand::Scalar, Region::Slot(result, reduction.result_bytes(self.precision)));
        let checked = self.check(true, &[input(X, x), slot])?;
        let index_base = i32::from(self.rules == Rules::Clblas && !self.ignores(x));
        if reduction.is_search() && u32::try_from(x.len.saturating_sub(1 - index_base as usize)).is_err() {
            return Err(Error::InvalidDimension("the index might not fit in the result's 32 bits".into()));
        }
        let is_ignored = self.ignores(x) && (reduction != Reduction::Nrm2 || self.rules == Rules::Clblas);
        let x = if is_ignored { VectorView { len: 0, ..x } } else { x };
        self.run(checked, &Reduce { reduction, x, y: x, result, index_base })
    }

    /// Reference BLAS takes a single vector for empty unless its increment is positive.
    fn ignores(&self, x: VectorView) -> bool {
        x.step <= 0 && self.rules != Rules::Clblast
    }

    #[inline(always)]
    fn map(&mut self, map: Map) -> Result<()> {
        let (x, last) = (map.vectors[0], map.vectors[map.vectors.len() - 1]);
        let operand = |index: usize| {
            let region = Region::Vector(*map.vectors.get(index).unwrap_or(&x));
            Given { name: [X, Y, Z][index], region, written: map.operation.writes()[index] }
        };
        let operands = [operand(0), operand(1), operand(2)];
        let checked = self.check(map.vectors.iter().all(|other| other.len == x.len), &operands[..map.vectors.len()])?;
        match map.operation {
            _ if x.len == 0 => Ok(()),
            MapOperation::Scal if self.ignores(x) => Ok(()),
            MapOperation::Axpy if map.alpha == Scalar::ZERO => Ok(()),
            MapOperation::Had if map.alpha == Scalar::ZERO => self.scale_output(checked, map.beta, last),
            _ => self.run(checked, &map),
        }
    }

    /// `y = beta y`, where a beta of 0 does not read `y`.
    pub(super) fn scale_output(&mut self, checked: Checked, beta: Scalar, y: VectorView) -> Result<()> {
        let operation = if beta == Scalar::ZERO { MapOperation::Clear } else { MapOperation::Scal };
        if beta == Scalar::ONE { Ok(()) } else { self.run(checked, &Map::new(operation, beta, &[y])) }
    }

    fn make_rotation(&mut self, rotation: Rotation) -> Result<()> {
        // The third is a cosine, or in a real precision.
        let bytes = |index| if index == 2 { self.precision.real() } else { self.precision }.bytes();
        let slot = |(index, &view)| output(Operand::Scalar, Region::Slot(view, bytes(index)));
        let checked = self.check(true, &rotation.slots().iter().enumerate().map(slot).collect::<Vec<_>>())?;
        self.run(checked, &rotation)
    }
}
