//! A matrix-vector product as shares of its terms, and a launch that adds up their partial sums.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::Lines;
use crate::plan::pieces::piece_size;
use crate::plan::places::{long, vector};
use crate::plan::{Argument, Family, MatVec, Planned, Planner, Program, Target};
use crate::types::{Diagonal, Mem, Structure, View};

static FINISH: Family = Family::new(c"matvec_finish", &["common/matvec_finish.cl"]);

/// Neighbouring items that read this many adjacent entries use whole memory transactions.
pub const WIDE: usize = 32;

/// The diagonal's part in `kernels/common/matvec_finish.cl`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DiagonalTerm {
    None,
    Unit,
    Stored,
    Real,
}

impl DiagonalTerm {
    pub fn of(a: View) -> Self {
        match a.structure {
            Structure::General => Self::None,
            Structure::Triangular(_, Diagonal::Unit) => Self::Unit,
            Structure::Symmetric(_) | Structure::Triangular(_, Diagonal::NonUnit) => Self::Stored,
            Structure::Hermitian(_) => Self::Real,
        }
    }
}

/// A kernel on `kernels/common/matvec_share.cl`, with a group for each `block` of outputs and `share` of the terms.
pub struct Shape {
    pub program: Program,
    pub block: usize,
    pub share: usize,
}

/// Rows of partial sums in scratch memory, each with a number for every output.
#[derive(Clone, Copy)]
pub struct Partials {
    pub offset: usize,
    pub rows: usize,
}

/// A back end's kernels for a matrix-vector product, and the plans that follow from them.
pub trait MatVecKernels {
    fn shape(&self, lines: &Lines, outputs: usize, terms: usize, target: &Target) -> Planned<Shape>;

    /// The items of a group that adds up partial sums, and the outputs of each team of them.
    fn finishers(&self, target: &Target) -> Planned<(usize, usize)>;

    /// The size of a partial sum.
    fn sum_bytes(&self, target: &Target) -> usize {
        target.precision.number_bytes()
    }

    /// A variant of the shape's kernel in which the last group to finish adds up the partial sums.
    fn fused(&self) -> Option<&'static Family> {
        None
    }

    /// Takes a pass over each set of stored entries that the structure implies.
    fn plan_passes(&self, product: &MatVec, planner: &mut Planner) -> Planned {
        let a = product.a;
        let passes: &[Lines] = match a.structure {
            Structure::General => &[Lines::stored(a)],
            Structure::Triangular(..) => &[Lines::off_diagonal(a)],
            _ => &[a, a.transposed().conjugated_if(a.is_hermitian())].map(Lines::off_diagonal),
        };
        self.plan_part(product, passes, DiagonalTerm::of(a), [0..a.rows, 0..a.cols], planner)
    }

    /// Sums `passes` over some outputs and terms.
    fn plan_part(
        &self,
        product: &MatVec,
        passes: &[Lines],
        diagonal: DiagonalTerm,
        [outputs, terms]: [Range<usize>; 2],
        planner: &mut Planner,
    ) -> Planned {
        let mut shapes = ArrayVec::<Shape, 2>::new();
        for lines in passes {
            shapes.push(self.shape(lines, outputs.len(), terms.len(), planner)?);
        }
        let rows: usize = shapes.iter().map(|shape| terms.len().div_ceil(shape.share)).sum();
        if rows == 1 && diagonal == DiagonalTerm::None {
            return launch(product, &passes[0], &shapes[0], [&outputs, &terms], None, None, planner);
        }
        let counters = self.fused().filter(|_| diagonal == DiagonalTerm::None).map(|family| {
            shapes[0].program.family = family;
            shapes[0].program.defines.push(("FUSED", 1));
            planner.counters(outputs.len().div_ceil(shapes[0].block))
        });
        planner.attempt(|planner| {
            let bytes = self.sum_bytes(planner);
            let size = piece_size(outputs.len(), planner.room() / (rows * bytes), 1)?;
            let partials = Partials { offset: planner.reserve_array(size * rows, bytes)?, rows };
            let count = outputs.len().div_ceil(size);
            for turn in 0..count {
                // In place, a piece must come before those whose elements it reads.
                let first = outputs.start + size * if product.a.is_upper() { turn } else { count - 1 - turn };
                let (own, mut offset) = (first..outputs.end.min(first + size), partials.offset);
                for (lines, shape) in passes.iter().zip(&shapes) {
                    launch(product, lines, shape, [&own, &terms], Some(offset), counters, planner)?;
                    offset += terms.len().div_ceil(shape.share) * own.len();
                }
                if counters.is_none() {
                    self.plan_finish(product, &passes[0], diagonal, &own, partials, planner)?;
                }
            }
            Ok(())
        })
    }

    /// Adds up the partial sums and the diagonal's term.
    fn plan_finish(
        &self,
        product: &MatVec,
        lines: &Lines,
        diagonal: DiagonalTerm,
        outputs: &Range<usize>,
        Partials { offset, rows }: Partials,
        planner: &mut Planner,
    ) -> Planned {
        let (items, each) = self.finishers(planner)?;
        let team = if rows > 16 { (1 << items.ilog2()).min(WIDE) } else { 1 };
        // Only the diagonal is read, which lies in the same place either way round.
        let storage = [("ALONG_TERMS", 0), lines.defines()[1]];
        let defines = [("LANES", 1), ("ITEMS", items), ("TEAM", team), ("EACH", each)].into_iter().chain(storage);
        let tail = [Argument::Buffer(Mem::SCRATCH), long(offset), long(rows), long(diagonal as usize)];
        let arguments: [&[Argument]; 5] =
            [&head(product, outputs), &lines.arguments(), &vector(product.x), &vector(product.y), &tail];
        let groups = outputs.len().div_ceil(items / team * each);
        planner.launch(&planner.program(&FINISH, items, defines), groups, product.y.buffer, &arguments)
    }
}

fn head(product: &MatVec, outputs: &Range<usize>) -> [Argument; 4] {
    [long(outputs.start), long(outputs.len()), Argument::Scalar(product.alpha), Argument::Scalar(product.beta)]
}

/// One pass. Its sums go to `y`, unless there is an offset for `partials` and no `counters` for a fused kernel.
pub fn launch(
    product: &MatVec,
    lines: &Lines,
    Shape { program, block, share }: &Shape,
    [outputs, terms]: [&Range<usize>; 2],
    partials: Option<usize>,
    counters: Option<Argument>,
    planner: &mut Planner,
) -> Planned {
    let output = if partials.is_some() && counters.is_none() { Mem::SCRATCH } else { product.y.buffer };
    let partials = partials
        .map_or([Argument::Unused, Argument::Long(-1)], |offset| [Argument::Buffer(Mem::SCRATCH), long(offset)]);
    let division = [terms.start, terms.end, *share, *block].map(long);
    let (x, y) = (vector(product.x), vector(product.y));
    let arguments =
        [&head(product, outputs), &lines.arguments()[..], &x, &y, &partials, &division, counters.as_slice()];
    planner.launch(program, outputs.len().div_ceil(*block) * terms.len().div_ceil(*share), output, &arguments)
}
