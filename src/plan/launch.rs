//! A routine's work as plain data.

use smallvec::SmallVec;

use super::arguments::{Argument, Arguments};
use super::{Planned, Program, Unsupported};

#[derive(Debug)]
pub struct Launch {
    pub program: Program,
    pub groups: usize,
    pub arguments: Arguments,
    /// Whether it may write to the caller's memory.
    pub changes_output: bool,
}

/// Launches that run one after another. Only a [`Planner`](super::Planner) adds to one.
#[derive(Debug, Default)]
pub struct Plan {
    launches: SmallVec<[Launch; 2]>,
    tables: Vec<Vec<u8>>,
    pub(super) scratch_bytes: usize,
    pub(super) counter_bytes: usize,
    is_out_of_memory: bool,
}

/// How far a plan had got.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    launches: usize,
    tables: usize,
    scratch_bytes: usize,
    counter_bytes: usize,
}

impl Plan {
    pub fn launches(&self) -> &[Launch] {
        &self.launches
    }

    /// Each program once, in the order of their first launches.
    pub fn programs(&self) -> Vec<&Program> {
        let mut programs = Vec::new();
        for Launch { program, .. } in &self.launches {
            if !programs.contains(&program) {
                programs.push(program);
            }
        }
        programs
    }

    /// The contents of each [`Argument::Table`].
    pub fn tables(&self) -> &[Vec<u8>] {
        &self.tables
    }

    pub fn scratch_bytes(&self) -> usize {
        self.scratch_bytes
    }

    pub fn counter_bytes(&self) -> usize {
        self.counter_bytes
    }

    /// Whether a launch or a table was declined because the host had no memory for it.
    pub fn is_out_of_memory(&self) -> bool {
        self.is_out_of_memory
    }

    #[inline(always)]
    pub(super) fn push(
        &mut self,
        program: &Program,
        groups: usize,
        changes_output: bool,
        arguments: &[&[Argument]],
    ) -> Planned {
        // The caller's sizes decide the number of launches, and must not be able to abort the process.
        if self.launches.try_reserve(1).is_err() {
            return self.run_out_of_memory();
        }
        // Filled in place, since copying the unused room in these is a tenth of a short call's own time.
        let bare = Program { defines: Default::default(), ..*program };
        self.launches.push(Launch { program: bare, groups, arguments: Arguments::default(), changes_output });
        let launch = self.launches.last_mut().expect("it was just pushed");
        launch.program.defines.try_extend_from_slice(&program.defines).expect("both have the same room");
        launch.arguments.pack(arguments, program.precision);
        Ok(())
    }

    /// Returns the new table's index.
    pub(super) fn push_table<const BYTES: usize>(
        &mut self,
        rows: impl ExactSizeIterator<Item = [u8; BYTES]>,
    ) -> Planned<usize> {
        let mut table = Vec::new();
        if table.try_reserve_exact(rows.len().saturating_mul(BYTES)).and(self.tables.try_reserve(1)).is_err() {
            return self.run_out_of_memory();
        }
        rows.for_each(|row| table.extend_from_slice(&row));
        self.tables.push(table);
        Ok(self.tables.len() - 1)
    }

    #[cold]
    fn run_out_of_memory<T>(&mut self) -> Planned<T> {
        self.is_out_of_memory = true;
        Err(Unsupported)
    }

    #[inline(always)]
    pub(super) fn mark(&self) -> Mark {
        let Self { scratch_bytes, counter_bytes, .. } = *self;
        Mark { launches: self.launches.len(), tables: self.tables.len(), scratch_bytes, counter_bytes }
    }

    pub(super) fn roll_back(&mut self, mark: Mark) {
        self.launches.truncate(mark.launches);
        self.tables.truncate(mark.tables);
        (self.scratch_bytes, self.counter_bytes) = (mark.scratch_bytes, mark.counter_bytes);
    }
}
