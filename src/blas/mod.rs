//! The routines, with their element type erased: validate, take the trivial ways out, and hand the
//! rest to the kernels. Every interface is a thin layer over these.

mod check;
mod extra;
mod level1;
mod level2;
mod level3;

use crate::kernels::{self, Problem};
use crate::runtime::Stream;
use crate::types::{Element, Precision, Result, Rules};

/// One call of a routine.
pub struct Call<'stream, 'queue> {
    pub stream: &'stream mut Stream<'queue>,
    pub precision: Precision,
    pub rules: Rules,
}

/// Shows that a call's operands lie inside their buffers.
#[derive(Clone, Copy)]
struct Checked(());

impl<'stream, 'queue> Call<'stream, 'queue> {
    /// A call of the Rust API.
    pub fn of<T: Element>(stream: &'stream mut Stream<'queue>) -> Self {
        Self { stream, precision: T::PRECISION, rules: Rules::Reference }
    }

    /// Enqueues a problem that is made of the checked operands and nothing else.
    fn run(&mut self, _: Checked, problem: &dyn Problem) -> Result<()> {
        // SAFETY: `Checked` comes only from `check`, which has found every operand inside its buffer.
        unsafe { kernels::run(self.stream, self.precision, problem) }
    }
}
