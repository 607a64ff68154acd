use super::lines::Lines;
use crate::kernels::arguments::{long, vector};
use crate::kernels::{Problem, Target};
use crate::params::Tunable;
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Scalar, VectorView, View};

static RANK_UPDATE: Family =
    family!(c"rank_update": "common/lanes.cl", "common/vector.cl", "common/lines.cl", "level2/rank_update.cl");

/// Each CPU thread takes several groups, so that a triangle's work evens out.
const GROUPS_PER_THREAD: usize = 4;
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
        let ([along, across, batch], lanes, share, lines_each) = if target.is_cpu() {
            let threads = target.threads_for(a.rows * a.cols);
            let groups = if threads > 1 { GROUPS_PER_THREAD * threads } else { 1 };
            ([1, 1, 2], target.lanes(), a.rows.div_ceil(groups.div_ceil(a.cols)), a.cols.div_ceil(groups))
        } else {
            let [along, across, batch] = target.parameters(Tunable::Xger, ["WGS1", "WGS2", "WPT"])?;
            ([along, across, batch], 1, along * batch, across * LINES_PER_ITEM)
        };
        let (lines, hermitian) = (Lines::stored(a), a.is_hermitian() && target.precision.is_complex());
        let defines = [
            ("TWICE", self.twice.into()),
            ("HERMITIAN", hermitian.into()),
            ("ALONG", along),
            ("ACROSS", across),
            ("LANES", lanes),
            ("BATCH", batch),
        ];
        let program = target.program(&RANK_UPDATE, along * across, defines.into_iter().chain(lines.defines()));
        let head = [long(a.rows), long(a.cols), long(share), long(lines_each), Argument::Scalar(self.alpha)];
        let groups = a.rows.div_ceil(share) * a.cols.div_ceil(lines_each);
        plan.launch(program, groups, &[&head, &lines.arguments(), &vector(u), &vector(v)]);
        Some(())
    }
}
