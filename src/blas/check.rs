//! Argument checks, in CLBlast's order.

use super::{Call, Checked};
use crate::log::is_tracing;
use crate::types::{Bounds, Error, Mem, Operand, Result, Rules, VectorView, View};

#[derive(Clone, Copy)]
pub enum Region {
    Matrix(View),
    /// A matrix whose lines may overlap.
    Lines(View),
    Vector(VectorView),
    /// Adjacent values of this many bytes.
    Slot(VectorView, usize),
}

impl From<View> for Region {
    fn from(view: View) -> Self {
        Self::Matrix(view)
    }
}

impl From<VectorView> for Region {
    fn from(view: VectorView) -> Self {
        Self::Vector(view)
    }
}

/// An operand as the caller gave it.
#[derive(Clone, Copy)]
pub struct Given {
    pub name: Operand,
    pub region: Region,
    pub written: bool,
}

pub fn input(name: Operand, region: impl Into<Region>) -> Given {
    Given { name, region: region.into(), written: false }
}

pub fn output(name: Operand, region: impl Into<Region>) -> Given {
    Given { name, region: region.into(), written: true }
}

impl Given {
    /// The same operand this many of its own values further on.
    pub fn shifted(self, values: usize) -> Self {
        let region = match self.region {
            Region::Matrix(view) => Region::Matrix(view.shifted(values)),
            Region::Lines(view) => Region::Lines(view.shifted(values)),
            Region::Vector(view) => Region::Vector(view.shifted(values)),
            Region::Slot(view, bytes) => Region::Slot(view.shifted(values), bytes),
        };
        Self { region, ..self }
    }

    fn is_empty(&self) -> bool {
        match self.region {
            Region::Matrix(view) | Region::Lines(view) => view.is_empty(),
            Region::Vector(view) | Region::Slot(view, _) => view.len == 0,
        }
    }

    fn is_conjugated(&self) -> bool {
        match self.region {
            Region::Matrix(view) | Region::Lines(view) => view.conjugate,
            Region::Vector(view) | Region::Slot(view, _) => view.conjugate,
        }
    }

    fn size(&self) -> Option<String> {
        match self.region {
            Region::Matrix(view) | Region::Lines(view) => {
                Some(format!("{:?} is {} x {}", self.name, view.rows, view.cols))
            }
            Region::Vector(view) => Some(format!("{:?} has {} elements", self.name, view.len)),
            Region::Slot(..) => None,
        }
    }
}

fn sizes(operands: &[Given]) -> String {
    operands.iter().filter_map(Given::size).collect::<Vec<_>>().join(", ")
}

impl Call<'_, '_> {
    pub fn check_precision(&self) -> Result<()> {
        if self.stream.device().supports(self.precision) { Ok(()) } else { Err(Error::NoDoublePrecision) }
    }

    /// After this, every index into an operand is inside its buffer and cannot overflow.
    pub(super) fn check(&mut self, shapes_agree: bool, operands: &[Given]) -> Result<Checked> {
        self.check_against(shapes_agree, operands, |buffer| self.stream.buffer_bytes(buffer))?;
        self.shapes = is_tracing().then(|| sizes(operands));
        Ok(Checked(()))
    }

    /// The same checks, for buffers of the sizes that `capacity` gives.
    pub(super) fn check_against(
        &self,
        shapes_agree: bool,
        operands: &[Given],
        capacity: impl Fn(Mem) -> Option<usize>,
    ) -> Result<()> {
        self.check_precision()?;
        if self.rules != Rules::Reference && operands.iter().any(Given::is_empty) {
            return Err(Error::InvalidDimension("a size is 0".into()));
        }
        if !shapes_agree {
            return Err(Error::InvalidDimension(format!("the shapes do not agree: {}", sizes(operands))));
        }
        if let Some(given) = operands.iter().find(|given| given.written && given.is_conjugated()) {
            return Err(Error::InvalidValue(format!("the output {:?} cannot be a conjugated view", given.name)));
        }
        let is_level_1 = !operands.iter().any(|given| matches!(given.region, Region::Matrix(_)));
        let may_stand_still =
            |view: VectorView| is_level_1 && self.rules == Rules::Reference && (view.len as u64) < Bounds::FAR as u64;
        operands.iter().try_for_each(|&Given { name, region, .. }| {
            let (buffer, end, bytes) = match region {
                Region::Matrix(view) if view.ld < view.least_ld() => return Err(Error::LeadingDimension(name)),
                Region::Vector(view) if view.step == 0 && !may_stand_still(view) => return Err(Error::Increment(name)),
                Region::Matrix(view) | Region::Lines(view) => (view.buffer, view.end(), self.precision.bytes()),
                Region::Vector(view) => (view.buffer, view.end(), self.precision.bytes()),
                Region::Slot(view, bytes) => (view.buffer, view.end(), bytes),
            };
            let available = capacity(buffer).ok_or(Error::InvalidBuffer(name))? / bytes;
            if end.is_some_and(|end| end <= available) { Ok(()) } else { Err(Error::BufferTooSmall(name)) }
        })
    }

    pub(super) fn check_batch(&self, count: usize) -> Result<()> {
        if count == 0 && self.rules == Rules::Clblast { Err(Error::BatchCount) } else { Ok(()) }
    }
}
