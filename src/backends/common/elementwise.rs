//! The kernels that make each element of their output by itself, through `kernels/common/each_position.cl`.

use crate::plan::places::{bounds, dense, flag, long, strided};
use crate::plan::{
    Argument, Convolve, Family, Fold, Planned, Planner, Scaling, TriangularProduct, TriangularRepair, Unfold, require,
};
use crate::types::{Axis, Convolution, Mem, View};

static SCALE: Family = Family::new(c"scale", &["common/scale.cl"]);
static IM2COL: Family = Family::new(c"im2col", &["common/im2col.cl"]);
static COL2IM: Family = Family::new(c"col2im", &["common/col2im.cl"]);
static CONVOLVE: Family = Family::new(c"convolve", &["common/convolve.cl"]);
static REPAIR: Family = Family::new(c"trmm_repair", &["common/trmm_repair.cl"]);

/// The terms that an item may sum under a driver that cuts long loops short.
const SHORT_SUM: usize = 1 << 14;

/// How the positions of a line are dealt out: each group has this many `items`, and each item a `run` of positions.
#[derive(Clone, Copy)]
pub struct Shape {
    pub items: usize,
    pub run: usize,
}

impl Shape {
    pub const SINGLE_ITEM: Self = Self { items: 1, run: 4096 };

    pub fn scale(self, scaling: &Scaling, planner: &mut Planner) -> Planned {
        let c = scaling.c.transposed_if(scaling.c.is_row_major());
        let head = [long(c.rows), Argument::Scalar(scaling.factor)];
        self.launch(&SCALE, [], c.lines(), c.buffer, &[&head, &bounds(c.bounds()), &dense(c)], planner)
    }

    pub fn unfold(self, &Unfold { shape, image, first_patch, columns }: &Unfold, planner: &mut Planner) -> Planned {
        let patches = [first_patch, columns.cols].map(long);
        let arguments: [&[Argument]; 4] = [&geometry(&shape), &patches, &start(image), &dense(columns)];
        self.launch(&IM2COL, [], columns.lines(), columns.buffer, &arguments, planner)
    }

    pub fn fold(self, &Fold { shape, columns, image }: &Fold, planner: &mut Planner) -> Planned {
        let lines = (shape.channels, shape.y.size * shape.x.size);
        self.launch(&COL2IM, [], lines, image.buffer, &[&geometry(&shape), &start(columns), &start(image)], planner)
    }

    pub fn convolve(self, &Convolve { shape, images, filters, results }: &Convolve, planner: &mut Planner) -> Planned {
        require(!planner.device.cuts_loops_short() || filters.cols <= SHORT_SUM)?;
        let counts = [shape.channels, filters.rows].map(long);
        let arguments: [&[Argument]; 5] =
            [&geometry(&shape), &counts, &start(images), &start(filters), &dense(results)];
        self.for_long_positions().launch(&CONVOLVE, [], results.lines(), results.buffer, &arguments, planner)
    }

    pub fn repair(self, &TriangularRepair { product, before }: &TriangularRepair, planner: &mut Planner) -> Planned {
        let TriangularProduct { alpha, t, x } = product;
        let sizes = [long(t.rows), long(x.lines().1), flag(x.is_row_major())];
        let triangle = [Argument::Scalar(alpha), flag(t.is_upper()), flag(t.is_unit())];
        self.launch(
            &REPAIR,
            [],
            x.lines(),
            x.buffer,
            &[&sizes, &triangle, &strided(t), &strided(before), &dense(x)],
            planner,
        )
    }

    /// The shape for positions that are each a long loop, of which an item takes few.
    pub(super) fn for_long_positions(self) -> Self {
        Self { run: self.run.div_ceil(64), ..self }
    }

    /// Covers `count` lines of `length` positions.
    pub(super) fn launch<const N: usize>(
        self,
        family: &'static Family,
        defines: [(&'static str, usize); N],
        (count, length): (usize, usize),
        output: Mem,
        arguments: &[&[Argument]],
        planner: &mut Planner,
    ) -> Planned {
        let program =
            planner.program(family, self.items, [("ITEMS", self.items), ("RUN", self.run)].into_iter().chain(defines));
        planner.launch(&program, count * length.div_ceil(self.items * self.run), output, arguments)
    }
}

/// Each `Axis` of `kernels/common/window_axis.cl`, and whether the taps are reversed.
fn geometry(shape: &Convolution) -> Vec<Argument> {
    let axis = |axis: Axis| [axis.size, axis.taps, axis.padding, axis.stride, axis.dilation, axis.outputs()].map(long);
    axis(shape.y).into_iter().chain(axis(shape.x)).chain([flag(shape.flip)]).collect()
}

fn start(view: View) -> [Argument; 2] {
    [Argument::Buffer(view.buffer), long(view.offset)]
}
