use super::arguments::{dense, long};
use super::{Problem, Target};
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Scalar, View};

static SCALE: Family = Family { entry: c"scale", sources: &[source!("portable/scale.cl")] };

const GROUP_ITEMS: usize = 64;
const ITEM_ELEMENTS: usize = 8;

/// `C = factor C`, where a factor of 0 does not read `C`.
pub struct Scaling {
    pub factor: Scalar,
    pub c: View,
}

impl Problem for Scaling {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let items = if target.frugal { 1 } else { GROUP_ITEMS.min(target.device.max_group_items) };
        let (lines, length) = self.c.lines();
        let program = target.program(&SCALE, items, [("ITEMS", items), ("RUN", ITEM_ELEMENTS)]);
        let groups = lines * length.div_ceil(items * ITEM_ELEMENTS);
        plan.launch(program, groups, &[&[long(length), Argument::Scalar(self.factor)], &dense(self.c)]);
        Some(())
    }
}
