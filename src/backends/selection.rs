//! Finding a back end or a tunable by device, by name or from the environment.

use std::fmt;

use once_cell::sync::Lazy;

use super::{Backend, Tunable};
use crate::cl::Device;
use crate::log::explain;
use crate::types::{Error, Precision, Result};

impl Backend {
    /// The one that runs on any device.
    pub(crate) const LAST: Self = Self::ALL[Self::ALL.len() - 1];

    /// The back ends that can run on `device`, the preferred one first.
    pub fn available(device: &Device) -> Vec<Self> {
        Self::ALL.iter().copied().filter(|backend| backend.kernels().supports(device)).collect()
    }

    /// The one that calls try first on `device`, given `FERROBLAS_BACKEND`.
    pub fn preferred(device: &Device) -> Self {
        Self::available(device).into_iter().find(|&backend| backend >= Self::first()).unwrap_or(Self::LAST)
    }

    /// The back end that `FERROBLAS_BACKEND` names, or `None` if it is unset, empty or `auto`.
    pub fn from_environment() -> Result<Option<Self>> {
        let value = std::env::var_os("FERROBLAS_BACKEND").unwrap_or_default();
        let name = value.to_string_lossy().trim().to_lowercase();
        if name.is_empty() || name == "auto" {
            return Ok(None);
        }
        let refusal = || {
            let others: String =
                Self::ALL[..Self::ALL.len() - 1].iter().map(|backend| format!(", {backend}")).collect();
            Error::InvalidValue(format!("FERROBLAS_BACKEND is {value:?}; it must be auto{others} or {}", Self::LAST))
        };
        Self::ALL.iter().copied().find(|backend| backend.name() == name).map(Some).ok_or_else(refusal)
    }

    /// Where the search starts in this process. A misspelt variable must not stop a program's BLAS.
    pub(crate) fn first() -> Self {
        static FIRST: Lazy<Option<Backend>> = Lazy::new(|| {
            Backend::from_environment().inspect_err(|error| explain(format_args!("ignored: {error}"))).unwrap_or(None)
        });
        FIRST.unwrap_or(Self::ALL[0])
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Tunable {
    /// The kernel of this name, in any letter case.
    pub fn named(name: &str) -> Result<Self> {
        let found = Self::ALL.iter().copied().find(|each| each.declaration().kernel.eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::UnknownKernel(name.into()))
    }

    /// The names of its parameters.
    pub fn parameters(self) -> &'static [&'static str] {
        self.declaration().names
    }

    /// Whether its parameters change anything in this precision, when `backend` comes first.
    pub fn steers(self, backend: Backend, precision: Precision) -> bool {
        backend.kernels().is_steered_by(self.declaration(), precision)
    }
}
