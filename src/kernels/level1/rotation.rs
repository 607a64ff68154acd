use crate::kernels::arguments::long;
use crate::kernels::{Problem, Target};
use crate::runtime::{Argument, Family, Plan};
use crate::types::VectorView;

static ROTG: Family = family!(c"rotg": "level1/rotg.cl");
static ROTMG: Family = family!(c"rotmg": "level1/rotmg.cl");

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
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let family = if matches!(self, Self::Givens(_)) { &ROTG } else { &ROTMG };
        let arguments: Vec<Argument> =
            self.slots().iter().flat_map(|slot| [Argument::Buffer(slot.buffer), long(slot.offset)]).collect();
        plan.launch(target.program(family, 1, []), 1, &[&arguments]);
        Some(())
    }
}
