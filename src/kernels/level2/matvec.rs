use std::ops::Range;

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::lines::Lines;
use super::matvec_shape::{Shape, finisher};
use super::mirrored;
use crate::kernels::arguments::{long, vector};
use crate::kernels::pieces::{piece_size, pieces};
use crate::kernels::{Problem, Target};
use crate::runtime::{Argument, Backend, Plan};
use crate::types::{Diagonal, Mem, Scalar, Structure, VectorView, View};

/// The diagonal's part in `kernels/level2/matvec_finish.cl`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DiagonalTerm {
    None,
    Unit,
    Stored,
    Real,
}

/// `y = alpha A x + beta y`, for any storage and structure. If `A` is triangular, it is `x = A x`.
#[derive(Clone, Copy)]
pub struct MatVec {
    pub alpha: Scalar,
    pub a: View,
    pub x: VectorView,
    pub beta: Scalar,
    pub y: VectorView,
}

impl Problem for MatVec {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let a = self.a;
        if matches!(a.structure, Structure::Triangular(..)) && self.plan_lone_group(target, plan).is_some() {
            return Some(());
        }
        let halves = || [a, a.transposed().conjugated_if(a.is_hermitian())].map(Lines::off_diagonal);
        let (passes, diagonal): (&[Lines], _) = match a.structure {
            Structure::General => (&[Lines::stored(a)], DiagonalTerm::None),
            Structure::Symmetric(_) | Structure::Hermitian(_) if !target.is_cpu() => {
                return mirrored::on_gpu(self, target, plan);
            }
            Structure::Symmetric(_) | Structure::Hermitian(_) if mirrored::on_cpu(self, target, plan).is_some() => {
                return Some(());
            }
            Structure::Symmetric(_) => (&halves(), DiagonalTerm::Stored),
            Structure::Hermitian(_) => (&halves(), DiagonalTerm::Real),
            Structure::Triangular(_, Diagonal::Unit) => (&[Lines::off_diagonal(a)], DiagonalTerm::Unit),
            Structure::Triangular(_, Diagonal::NonUnit) => (&[Lines::off_diagonal(a)], DiagonalTerm::Stored),
        };
        self.plan_part(passes, diagonal, 0..a.rows, 0..a.cols, target, plan)
    }
}

impl MatVec {
    /// `x = A x` for a small triangle, in one launch. Adds nothing if it returns `None`.
    fn plan_lone_group(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let Self { a, x, .. } = *self;
        // A unit diagonal adds x itself.
        let (lines, beta) =
            if a.is_unit() { (Lines::off_diagonal(a), Scalar::ONE) } else { (Lines::stored(a), Scalar::ZERO) };
        let Shape { program, block, share } = Shape::lone_group(&lines, x.len, target)?;
        let head = [long(0), long(x.len), Argument::Scalar(Scalar::ONE), Argument::Scalar(beta)];
        let tail =
            [Argument::Unused, Argument::Long(-1), long(0), long(x.len), long(share), long(block), Argument::Unused];
        plan.launch(program, 1, &[&head, &lines.arguments(), &vector(x), &vector(x), &tail]);
        Some(())
    }

    fn head(&self, outputs: &Range<usize>) -> [Argument; 4] {
        [long(outputs.start), long(outputs.len()), Argument::Scalar(self.alpha), Argument::Scalar(self.beta)]
    }

    /// Adds up `rows` of partial sums, which lie at the start of scratch memory, and the diagonal's term.
    pub(super) fn plan_finish(
        &self,
        lines: &Lines,
        outputs: &Range<usize>,
        rows: usize,
        diagonal: DiagonalTerm,
        target: &Target,
        plan: &mut Plan,
    ) -> Option<()> {
        let (program, block) = finisher(lines, rows, target)?;
        let tail = [Argument::Buffer(Mem::SCRATCH), long(rows), long(diagonal as usize)];
        let arguments: [&[Argument]; 5] =
            [&self.head(outputs), &lines.arguments(), &vector(self.x), &vector(self.y), &tail];
        plan.launch(program, outputs.len().div_ceil(block), &arguments);
        Some(())
    }

    /// Sums `passes` over some outputs and terms. It uses scratch memory from its start.
    pub(super) fn plan_part(
        &self,
        passes: &[Lines],
        diagonal: DiagonalTerm,
        outputs: Range<usize>,
        terms: Range<usize>,
        target: &Target,
        plan: &mut Plan,
    ) -> Option<()> {
        let mut shapes = ArrayVec::<Shape, 2>::new();
        for lines in passes {
            shapes.push(Shape::choose(lines, outputs.len(), terms.len(), target)?);
        }
        let rows: usize = shapes.iter().map(|shape| terms.len().div_ceil(shape.share)).sum();
        let direct = rows == 1 && diagonal == DiagonalTerm::None;
        let fused = !direct && diagonal == DiagonalTerm::None && target.backend == Backend::Nvidia;
        if fused {
            shapes[0].fuse();
            plan.need_counters(outputs.len().div_ceil(shapes[0].block));
        }
        let output_bytes = rows * target.precision.number_bytes();
        let size = if direct { outputs.len() } else { piece_size(outputs.len(), target.room() / output_bytes, 1)? };
        let partials = if direct { Argument::Unused } else { Argument::Buffer(Mem::SCRATCH) };
        plan.need_scratch(if direct { 0 } else { size * output_bytes });
        let (x, y) = (vector(self.x), vector(self.y));

        // In place, a piece must come before those whose elements it reads.
        let mut order: SmallVec<[Range<usize>; 1]> = pieces(outputs.len(), size).collect();
        if !self.a.is_upper() {
            order.reverse();
        }
        for piece in order {
            let own = outputs.start + piece.start..outputs.start + piece.end;
            let head = self.head(&own);
            let mut row = 0;
            for (lines, Shape { program, block, share }) in passes.iter().zip(&shapes) {
                let start = if direct { Argument::Long(-1) } else { long(row * piece.len()) };
                let tail = [partials, start, long(terms.start), long(terms.end), long(*share), long(*block)];
                let counters = (!target.is_cpu()).then_some(if fused { Argument::Counters } else { Argument::Unused });
                let shares = terms.len().div_ceil(*share);
                let groups = piece.len().div_ceil(*block) * shares;
                plan.launch(program.clone(), groups, &[&head, &lines.arguments(), &x, &y, &tail, counters.as_slice()]);
                plan.wrote_to(if direct || fused { self.y.buffer } else { Mem::SCRATCH });
                row += shares;
            }
            if !direct && !fused {
                self.plan_finish(&passes[0], &own, rows, diagonal, target, plan)?;
            }
        }
        Some(())
    }
}
