//! A routine's work as plain data, made without touching the device.

use smallvec::SmallVec;

use super::Program;
use super::arguments::{Argument, Arguments};
use crate::types::Mem;

#[derive(Debug)]
pub struct Launch {
    pub program: Program,
    pub groups: usize,
    pub arguments: Arguments,
    /// Whether it may write to the caller's memory.
    pub changes_output: bool,
}

/// Launches that run one after another.
#[derive(Debug, Default)]
pub struct Plan {
    pub launches: SmallVec<[Launch; 2]>,
    pub scratch_bytes: usize,
    pub counter_bytes: usize,
    pub table: Vec<u8>,
}

impl Plan {
    #[inline(always)]
    pub fn launch(&mut self, program: Program, groups: usize, arguments: &[&[Argument]]) {
        // Filled in place, since copying the unused room in these is a tenth of a short call's own time.
        let bare = Program { defines: Default::default(), ..program };
        self.launches.push(Launch { program: bare, groups, arguments: Arguments::default(), changes_output: true });
        let launch = self.launches.last_mut().expect("it was just pushed");
        launch.program.defines.try_extend_from_slice(&program.defines).expect("both have the same room");
        launch.arguments.pack(arguments, program.precision);
    }

    /// Says where the last launch puts its results. While that is scratch memory, another plan can still take over.
    pub fn wrote_to(&mut self, buffer: Mem) {
        if let Some(last) = self.launches.last_mut() {
            last.changes_output = buffer != Mem::SCRATCH;
        }
    }

    pub fn need_scratch(&mut self, bytes: usize) {
        self.scratch_bytes = self.scratch_bytes.max(bytes);
    }

    pub fn need_counters(&mut self, count: usize) {
        self.counter_bytes = self.counter_bytes.max(count * size_of::<u32>());
    }
}
