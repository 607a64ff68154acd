use super::launch_over_lines;
use crate::kernels::arguments::{bounds, dense, long};
use crate::kernels::{Problem, Target};
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Scalar, View};

static SCALE: Family = family!(c"scale": "common/each_position.cl", "extra/scale.cl");

/// `C = factor C` on the stored entries of a dense `C`, where a factor of 0 does not read them.
pub struct Scaling {
    pub factor: Scalar,
    pub c: View,
}

impl Problem for Scaling {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let c = self.c.transposed_if(self.c.is_row_major());
        let head = [long(c.rows), Argument::Scalar(self.factor)];
        launch_over_lines(&SCALE, c.lines(), &[&head, &bounds(c.bounds()), &dense(c)], target, plan);
        Some(())
    }
}
