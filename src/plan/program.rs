//! What gets compiled.

use std::ffi::CStr;
use std::ptr;

use arrayvec::ArrayVec;

use crate::types::{Precision, Result};

const MOST_DEFINES: usize = 22;

/// Edits a driver's binary, or says why it cannot.
pub type Rewrite = fn(&[u8]) -> Result<Vec<u8>>;

/// A kernel whose parameters are still open.
#[derive(Debug)]
pub struct Family {
    pub entry: &'static CStr,
    /// Its file under `kernels/`, after any that choose a variant of it.
    pub files: &'static [&'static str],
    /// If there is one, the compiled program goes through it and is built again.
    pub rewrite: Option<Rewrite>,
}

impl Family {
    pub const fn new(entry: &'static CStr, files: &'static [&'static str]) -> Self {
        Self { entry, files, rewrite: None }
    }
}

/// A family with its parameters fixed.
#[derive(Clone, Debug)]
pub struct Program {
    pub family: &'static Family,
    pub precision: Precision,
    pub group_items: usize,
    /// Whether a plan for fewer registers should take its place if it spills.
    pub can_shrink: bool,
    pub defines: ArrayVec<(&'static str, usize), MOST_DEFINES>,
}

// Every launch looks its program up. Families and names are statics, so their text need rarely be read.
impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        let same = |(a, b): (&(&str, usize), &(&str, usize))| a.1 == b.1 && (ptr::eq(a.0, b.0) || a.0 == b.0);
        ptr::eq(self.family, other.family)
            && (self.precision, self.group_items) == (other.precision, other.group_items)
            && self.defines.len() == other.defines.len()
            && self.defines.iter().zip(&other.defines).all(same)
    }
}

impl Program {
    /// The same for equal programs.
    pub fn hash(&self) -> u8 {
        let mix = |all: u64, value: usize| (all ^ value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let start = mix(self.precision as u64, ptr::from_ref(self.family) as usize);
        (self.defines.iter().map(|&(_, value)| value).fold(start, mix) >> 56) as u8
    }

    pub fn source(&self) -> String {
        super::source::assemble(self.family.files)
    }

    pub fn options(&self) -> String {
        let defines: String = self.defines.iter().map(|(name, value)| format!(" -D{name}={value}")).collect();
        format!("-DPRECISION={}{defines}", self.precision as i32)
    }
}
