//! The one place that adds launches to a plan, and hands out its scratch memory, tables and counters.

use std::ops::Deref;

use super::launch::Mark;
use super::{Abilities, Argument, Family, Kernels, Parameters, Plan, Primitive, Program, Tuning, Values};
use crate::cl::Device;
use crate::types::{Layout, Mem, Precision, View};

/// Each reservation starts on a multiple of this many bytes, which suits every vector type and cache line.
pub const SCRATCH_ALIGNMENT: usize = 256;

/// The back end has no kernel for the problem, or none that fits the device and the scratch memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsupported;

pub type Planned<T = ()> = Result<T, Unsupported>;

/// Declines unless the condition holds.
pub fn require(condition: bool) -> Planned {
    if condition { Ok(()) } else { Err(Unsupported) }
}

/// Work that is not empty, on views that lie inside their buffers.
pub trait Problem {
    /// Adds its launches. Call it through [`Planner::add`], which cleans up after it.
    fn plan(&self, planner: &mut Planner) -> Planned;

    /// Whether it runs on a GEMM kernel, and so follows an override of one to that kernel's back end.
    fn multiplies(&self) -> bool {
        false
    }
}

/// What a plan is made for.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub kernels: &'static dyn Kernels,
    /// Whether the back end's usual plan has failed, so that this one should ask as little of the device as it can.
    pub is_fallback: bool,
    pub device: &'a Device,
    pub precision: Precision,
    pub tuning: &'a Tuning,
}

impl<'a> Target<'a> {
    pub fn abilities(&self) -> Abilities {
        self.kernels.abilities()
    }

    #[inline(always)]
    pub fn program(
        &self,
        family: &'static Family,
        group_items: usize,
        defines: impl IntoIterator<Item = (&'static str, usize)>,
    ) -> Program {
        let mut program =
            Program { family, precision: self.precision, group_items, can_shrink: false, defines: Default::default() };
        defines.into_iter().for_each(|define| program.defines.push(define));
        program
    }

    /// The values in force, unless the device can run none.
    pub fn values(&self, parameters: &'static Parameters) -> Planned<&'a Values> {
        self.tuning.get(parameters).ok_or(Unsupported)
    }

    /// Some of them by name. Where the arguments are constants, the compiler does the search.
    #[inline(always)]
    pub fn get<const N: usize>(&self, parameters: &'static Parameters, names: [&str; N]) -> Planned<[usize; N]> {
        Ok(self.values(parameters)?.of(parameters, names))
    }

    /// The leading dimension that starts each line of a scratch matrix on 16 bytes.
    pub fn aligned_ld(&self, length: usize) -> usize {
        length.next_multiple_of(16 / self.precision.bytes())
    }
}

/// Builds a plan for a [`Target`], whose fields it shows as its own.
///
/// Scratch memory is a stack: what a problem reserves is its own until it has been planned, and the problems that it
/// adds meanwhile get the rest.
pub struct Planner<'a> {
    target: Target<'a>,
    plan: &'a mut Plan,
    /// The scratch memory that is free, in bytes.
    free_start: usize,
    free_end: usize,
}

impl<'a> Deref for Planner<'a> {
    type Target = Target<'a>;

    fn deref(&self) -> &Target<'a> {
        &self.target
    }
}

impl<'a> Planner<'a> {
    #[inline(always)]
    pub fn new(target: Target<'a>, scratch_limit: usize, plan: &'a mut Plan) -> Self {
        // The pool rounds sizes up to powers of two.
        let largest_buffer = 1 << target.device.max_buffer_bytes.max(1).ilog2().min(30);
        let free_end = scratch_limit.min(largest_buffer) / SCRATCH_ALIGNMENT * SCRATCH_ALIGNMENT;
        Self { target, plan, free_start: 0, free_end }
    }

    /// Plans `problem` after what is there. If it is declined, the plan is as it was.
    #[inline(always)]
    pub fn add(&mut self, problem: &(impl Problem + ?Sized)) -> Planned {
        self.attempt(|planner| problem.plan(planner))
    }

    /// The same for a problem that reads its operands in another precision.
    pub fn add_in(&mut self, precision: Precision, problem: &dyn Problem) -> Planned {
        let own = std::mem::replace(&mut self.target.precision, precision);
        let outcome = self.add(problem);
        self.target.precision = own;
        outcome
    }

    /// Runs `steps` for another target, in the same plan.
    #[cfg(test)]
    pub fn with_target(&mut self, target: Target, steps: impl FnOnce(&mut Planner) -> Planned) -> Planned {
        steps(&mut Planner { target, plan: self.plan, free_start: self.free_start, free_end: self.free_end })
    }

    /// Runs `steps` and frees the scratch memory that they reserved. If they decline, the plan is as it was.
    #[inline(always)]
    pub fn attempt(&mut self, steps: impl FnOnce(&mut Self) -> Planned) -> Planned {
        let (mark, free_start): (Mark, usize) = (self.plan.mark(), self.free_start);
        let outcome = steps(self);
        self.free_start = free_start;
        outcome.inspect_err(|_| self.plan.roll_back(mark))
    }

    /// Adds a launch that writes to `output`. While that is only scratch memory, another plan can still take over.
    #[inline(always)]
    pub fn launch(&mut self, program: &Program, groups: usize, output: Mem, arguments: &[&[Argument]]) -> Planned {
        self.plan.push(program, groups, output != Mem::SCRATCH, arguments)
    }

    /// The bytes of scratch memory that are free.
    pub fn room(&self) -> usize {
        self.free_end - self.free_start
    }

    /// The elements that can be copied to scratch memory ahead of a product, which may want some itself.
    pub fn room_for_copies(&self) -> usize {
        let share = if self.abilities().copies_inputs { 2 } else { 1 };
        self.room() / share / (2 * SCRATCH_ALIGNMENT) * (2 * SCRATCH_ALIGNMENT) / self.precision.bytes()
    }

    /// Takes `bytes` of [`Mem::SCRATCH`], with any contents, and returns the byte at which they start.
    pub fn reserve(&mut self, bytes: usize) -> Planned<usize> {
        require(bytes <= self.room())?;
        let start = self.free_start;
        self.plan.scratch_bytes = self.plan.scratch_bytes.max(start + bytes);
        self.free_start += bytes.next_multiple_of(SCRATCH_ALIGNMENT);
        Ok(start)
    }

    /// The same for `count` values of `bytes` each. Returns the index of the first.
    pub fn reserve_array(&mut self, count: usize, bytes: usize) -> Planned<usize> {
        Ok(self.reserve(count.saturating_mul(bytes))? / bytes)
    }

    pub fn reserve_matrix(&mut self, layout: Layout, shape: (usize, usize)) -> Planned<View> {
        let tight = View::tight(Mem::SCRATCH, 0, layout, shape);
        let ld = self.aligned_ld(tight.ld);
        Ok(View {
            offset: self.reserve_array(tight.lines().0.saturating_mul(ld), self.precision.bytes())?,
            ld,
            ..tight
        })
    }

    /// A buffer of `count` 32-bit zeros. Each launch leaves them zero, so all launches of a plan can share them.
    pub fn counters(&mut self, count: usize) -> Argument {
        self.plan.counter_bytes = self.plan.counter_bytes.max(count * size_of::<u32>());
        Argument::Counters
    }

    /// A buffer of its own that holds these rows.
    pub fn table<const BYTES: usize>(&mut self, rows: impl ExactSizeIterator<Item = [u8; BYTES]>) -> Planned<Argument> {
        self.plan.push_table(rows).map(Argument::Table)
    }
}

impl Problem for Primitive<'_> {
    #[inline(always)]
    fn plan(&self, planner: &mut Planner) -> Planned {
        planner.kernels.plan(*self, planner)
    }
}
