//! A routine's work as plain data, made without touching the device.

use std::ffi::CStr;
use std::hash::{Hash, Hasher};

use crate::types::{Mem, Precision, Scalar};

/// One kernel and the files that make its source.
#[derive(Debug)]
pub struct Family {
    pub entry: &'static CStr,
    pub sources: &'static [&'static str],
}

// Families are statics, so the address names one without reading its text.
impl PartialEq for Family {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Family {}

/// A family with its parameters fixed: what gets compiled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub family: &'static Family,
    pub precision: Precision,
    pub group_items: usize,
    pub defines: Vec<(&'static str, usize)>,
}

// Every launch looks its program up, so the names are left out, and the rest is folded into one word.
impl Hash for Program {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let values = self.defines.iter().map(|&(_, value)| value).chain([self.precision as usize]);
        values.fold(std::ptr::from_ref(self.family) as usize, |all, value| all.wrapping_mul(8191) ^ value).hash(state);
    }
}

impl Program {
    pub fn source(&self) -> String {
        [include_str!("../../kernels/common/number.cl")].iter().chain(self.family.sources).copied().collect()
    }

    pub fn options(&self) -> String {
        let defines: String = self.defines.iter().map(|(name, value)| format!(" -D{name}={value}")).collect();
        format!("-DPRECISION={}{defines}", self.precision as i32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument {
    Int(i32),
    Long(i64),
    /// The next eight, which are `Long`s, make one `long8`. NVIDIA's driver takes time over each argument past the sixth.
    EightLongs,
    /// Passed in the program's precision, or as a float if that is half.
    Scalar(Scalar),
    Buffer(Mem),
    /// A buffer that the kernel does not touch. Drivers take time over each real one.
    Unused,
    /// A copy of the plan's table.
    Table,
    /// The plan's counters, which are all zero before and after every launch.
    Counters,
}

#[derive(Debug)]
pub struct Launch {
    pub program: Program,
    pub groups: usize,
    pub arguments: Vec<Argument>,
    /// Whether it may write to the caller's memory.
    pub changes_output: bool,
}

/// Launches that run one after another.
#[derive(Debug, Default)]
pub struct Plan {
    pub launches: Vec<Launch>,
    pub scratch_bytes: usize,
    pub counter_bytes: usize,
    pub table: Vec<u8>,
}

impl Plan {
    pub fn launch(&mut self, program: Program, groups: usize, arguments: &[&[Argument]]) {
        self.launches.push(Launch { program, groups, arguments: arguments.concat(), changes_output: true });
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
