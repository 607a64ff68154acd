use crate::cl::Device;
use crate::params::{Tunable, Tuning};
use crate::runtime::{Backend, Family, Plan, Program, scratch_limit};
use crate::types::{Layout, Mem, Precision, View};

/// Each reservation starts on a multiple of this, which suits every vector and cache line.
const SCRATCH_ALIGNMENT: usize = 256;
/// Waking a CPU thread for fewer bytes than this costs more than it saves.
const LEAST_BYTES_PER_THREAD: usize = 128 << 10;

/// What a plan is made for.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub backend: Backend,
    /// Asks as little of the device as the back end can.
    pub frugal: bool,
    pub device: &'a Device,
    pub precision: Precision,
    pub tuning: &'a Tuning,
    /// The scratch memory that outer steps have left free, in bytes.
    scratch_start: usize,
    scratch_end: usize,
}

impl<'a> Target<'a> {
    #[inline(always)]
    pub fn new(backend: Backend, frugal: bool, device: &'a Device, precision: Precision, tuning: &'a Tuning) -> Self {
        // The pool rounds sizes up to powers of two.
        let largest_buffer = 1 << device.max_buffer_bytes.max(1).ilog2().min(30);
        let scratch_end = scratch_limit().min(largest_buffer) / SCRATCH_ALIGNMENT * SCRATCH_ALIGNMENT;
        Self { backend, frugal, device, precision, tuning, scratch_start: 0, scratch_end }
    }

    #[inline(always)]
    pub(super) fn program(
        &self,
        family: &'static Family,
        group_items: usize,
        defines: impl IntoIterator<Item = (&'static str, usize)>,
    ) -> Program {
        let mut program = Program { family, precision: self.precision, group_items, defines: Default::default() };
        defines.into_iter().for_each(|define| program.defines.push(define));
        program
    }

    #[inline(always)]
    pub(super) fn parameters<const N: usize>(&self, kernel: Tunable, names: [&str; N]) -> Option<[usize; N]> {
        Some(self.tuning.get(kernel)?.of(kernel, names))
    }

    pub(super) fn is_cpu(&self) -> bool {
        self.backend == Backend::Cpu
    }

    /// The real numbers in one of a CPU's vectors.
    pub(super) fn lanes(&self) -> usize {
        self.device.vector_bytes.clamp(16, 64).next_power_of_two() / self.precision.real_bytes()
    }

    /// How many of a CPU's cores are worth using to stream `elements`.
    pub(super) fn threads_for(&self, elements: usize) -> usize {
        (elements / (LEAST_BYTES_PER_THREAD / self.precision.bytes())).clamp(1, self.device.compute_units)
    }

    /// The bytes of scratch memory that are free.
    pub(super) fn room(&self) -> usize {
        self.scratch_end - self.scratch_start
    }

    /// The elements that can be copied to scratch memory ahead of a product, which may want some itself.
    pub(super) fn room_for_copies(&self) -> usize {
        let share = if self.backend == Backend::Portable { 2 } else { 1 };
        self.room() / share / (2 * SCRATCH_ALIGNMENT) * (2 * SCRATCH_ALIGNMENT) / self.precision.bytes()
    }

    /// Takes `bytes` of the room for as long as this target lives, and returns where they start.
    pub(super) fn reserve(&mut self, bytes: usize, plan: &mut Plan) -> usize {
        assert!(bytes <= self.room(), "a plan overran its scratch memory");
        let start = self.scratch_start;
        plan.need_scratch(start + bytes);
        self.scratch_start += bytes.next_multiple_of(SCRATCH_ALIGNMENT);
        start
    }

    /// The leading dimension that starts each line of a scratch matrix on 16 bytes.
    pub(super) fn aligned_ld(&self, length: usize) -> usize {
        length.next_multiple_of(16 / self.precision.bytes())
    }

    pub(super) fn reserve_matrix(&mut self, layout: Layout, shape: (usize, usize), plan: &mut Plan) -> View {
        let tight = View::tight(Mem::SCRATCH, 0, layout, shape);
        let (ld, bytes) = (self.aligned_ld(tight.ld), self.precision.bytes());
        View { offset: self.reserve(tight.lines().0 * ld * bytes, plan) / bytes, ld, ..tight }
    }
}
