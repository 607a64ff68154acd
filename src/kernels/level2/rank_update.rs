use super::lines::Lines;
use crate::kernels::arguments::{long, vector};
use crate::kernels::{Problem, Target};
use crate::params::Tunable;
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Scalar, VectorView, View};

static RANK_UPDATE: Family =
    family!(c"rank_update": "common/lanes.cl", "common/vector.cl", "common/lines.cl", "level2/rank_update.cl");
static CPU_RANK_UPDATE: Family =
    family!(c"cpu_rank_update": "common/lanes.cl", "common/vector.cl", "common/lines.cl", "cpu/rank_update.cl");

/// Each CPU thread takes several groups, so that a triangle's work evens out.
const GROUPS_PER_THREAD: usize = 4;
const CPU_BATCH: usize = 2;
/// A GPU item keeps its part of the vector for this many lines.
const LINES_PER_ITEM: usize = 2;

/// `A += alpha u vᵀ` on the stored entries of `A`.
#[derive(Clone, Copy)]
pub struct RankUpdate {
    pub alpha: Scalar,
    pub u: VectorView,
    pub v: VectorView,
    /// Adds the transpose of that too, conjugated if `A` is Hermitian.
    pub twice: bool,
    pub a: View,
}

impl Problem for RankUpdate {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let Self { u, v, a, .. } = *self;
        let (a, u, v) = if a.is_row_major() { (a.transposed(), v, u) } else { (a, u, v) };
        let (lines, hermitian) = (Lines::stored(a), a.is_hermitian() && target.precision.is_complex());
        let forms = [("TWICE", self.twice.into()), ("HERMITIAN", hermitian.into())].into_iter().chain(lines.defines());
        let mut launch = |program, groups, division: &[Argument]| {
            let (size, alpha) = ([long(a.rows), long(a.cols)], [Argument::Scalar(self.alpha)]);
            plan.launch(program, groups, &[&size, division, &alpha, &lines.arguments(), &vector(u), &vector(v)]);
        };
        if target.is_cpu() {
            let threads = target.threads_for(a.rows * a.cols);
            let groups = if threads > 1 { GROUPS_PER_THREAD * threads } else { 1 };
            let (share, lines_each) = (a.rows.div_ceil(groups.div_ceil(a.cols)), a.cols.div_ceil(groups));
            let shape = [("LANES", target.lanes()), ("BATCH", CPU_BATCH)];
            let program = target.program(&CPU_RANK_UPDATE, 1, forms.chain(shape));
            launch(program, a.rows.div_ceil(share) * a.cols.div_ceil(lines_each), &[long(share), long(lines_each)]);
        } else {
            let [along, across, batch] = target.parameters(Tunable::Xger, ["WGS1", "WGS2", "WPT"])?;
            let shape =
                [("ALONG", along), ("ACROSS", across), ("LANES", 1), ("BATCH", batch), ("LINES_EACH", LINES_PER_ITEM)];
            let program = target.program(&RANK_UPDATE, along * across, forms.chain(shape));
            let tiles_along = a.rows.div_ceil(along * batch);
            launch(program, tiles_along * a.cols.div_ceil(across * LINES_PER_ITEM), &[long(tiles_along)]);
        }
        Some(())
    }
}
