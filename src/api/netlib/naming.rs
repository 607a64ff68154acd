//! The four sets of names under which programs import a BLAS.

use std::ffi::CString;

/// How a library decorates the names of reference BLAS.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Naming {
    /// NumPy's and SciPy's wheels have `scipy_`.
    pub prefix: &'static str,
    /// `64_` stands for 64-bit integers.
    pub suffix: &'static str,
}

impl Naming {
    pub const PLAIN: Self = Self { prefix: "", suffix: "" };

    pub fn is_wide(self) -> bool {
        !self.suffix.is_empty()
    }

    pub fn symbol(self, plain: &str) -> Option<CString> {
        CString::new([self.prefix, plain, self.suffix].concat()).ok()
    }

    pub fn plain(self, symbol: &str) -> &str {
        &symbol[self.prefix.len()..symbol.len() - self.suffix.len()]
    }
}
