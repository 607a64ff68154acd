use crate::kernels::arguments::{dense, flag, long, strided, structure};
use crate::kernels::{Problem, Target};
use crate::params::Tunable;
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Scalar, View};

static ON_GPU: Family = family!(c"copy_matrix":
    "common/strided.cl", "common/structured.cl", "common/square.cl", "extra/copy_source.cl", "extra/copy_matrix.cl",
);
static ON_CPU: Family = family!(c"cpu_copy_matrix":
    "common/strided.cl", "common/structured.cl", "common/lanes.cl", "extra/copy_source.cl",
    "cpu/transpose.cl", "cpu/copy_matrix.cl",
);

/// A CPU group's block.
const CPU_ROWS: usize = 128;
const CPU_COLS: usize = 128;

/// `B = alpha` times the block of a dense `A` that starts at `corner`, with what its structure implies filled in.
pub struct MatrixCopy {
    pub alpha: Scalar,
    pub a: View,
    pub corner: (usize, usize),
    pub b: View,
}

impl Problem for MatrixCopy {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let (flip, (row, col)) = (self.b.is_row_major(), self.corner);
        let (a, b) = (self.a.transposed_if(flip), self.b.transposed_if(flip));
        let corner = if flip { [col, row] } else { [row, col] };
        let structure = structure(a);
        let (program, rows, cols) = if target.is_cpu() {
            let defines = [("STRUCTURE", structure), ("LANES", target.lanes()), ("ROWS", CPU_ROWS), ("COLS", CPU_COLS)];
            (target.program(&ON_CPU, 1, defines), CPU_ROWS, CPU_COLS)
        } else {
            let set = target.tuning.get(Tunable::Padtranspose)?;
            let [items, each] = set.get(["PADTRA_TILE", "PADTRA_WPT"]);
            (
                target.program(&ON_GPU, items * items, set.pairs().chain([("STRUCTURE", structure)])),
                items * each,
                items * each,
            )
        };
        let head = [long(b.rows), long(b.cols), Argument::Scalar(self.alpha)];
        let arguments: [&[Argument]; 5] = [&head, &strided(a), &corner.map(long), &[flag(a.is_upper())], &dense(b)];
        plan.launch(program, b.rows.div_ceil(rows) * b.cols.div_ceil(cols), &arguments);
        plan.wrote_to(b.buffer);
        Some(())
    }
}
