//! The routines, with their element type erased: validate, take the trivial ways out, and hand the
//! rest to the planner. Every interface is a thin layer over these.

mod check;
mod extra;
mod factor;
mod level1;
mod level2;
mod level3;

use crate::backends::Backend;
use crate::log::trace;
use crate::plan::Problem;
use crate::runtime::Stream;
use crate::types::{Element, Precision, Result, Rules};

/// One call of a routine.
pub struct Call<'stream, 'queue> {
    pub stream: &'stream mut Stream<'queue>,
    pub precision: Precision,
    rules: Rules,
    name: &'static str,
    /// For the log, if that is on: the operands that passed their checks, and who served the call.
    shapes: Option<String>,
    backend: Option<Backend>,
}

/// Shows that a call's operands lie inside their buffers.
#[derive(Clone, Copy)]
struct Checked(());

impl<'stream, 'queue> Call<'stream, 'queue> {
    pub fn new(stream: &'stream mut Stream<'queue>, name: &'static str, precision: Precision, rules: Rules) -> Self {
        Self { stream, precision, rules, name, shapes: None, backend: None }
    }

    /// A call of the Rust API.
    pub fn of<T: Element>(stream: &'stream mut Stream<'queue>, name: &'static str) -> Self {
        Self::new(stream, name, T::PRECISION, Rules::Reference)
    }

    /// Enqueues a problem that is made of the checked operands and nothing else.
    fn run(&mut self, _: Checked, problem: &dyn Problem) -> Result<()> {
        // SAFETY: `Checked` comes only from `check`, which has found every operand inside its buffer.
        unsafe { self.stream.dispatch(self.precision, problem) }?;
        self.backend = self.stream.last_backend();
        Ok(())
    }
}

impl Drop for Call<'_, '_> {
    fn drop(&mut self) {
        if let Some(shapes) = &self.shapes {
            let outcome = self.backend.map_or("nothing enqueued".into(), |backend| format!("{backend} back end"));
            trace(format_args!("{} ({shapes}): {outcome}", self.name));
        }
    }
}
