use std::fmt;

use once_cell::sync::Lazy;

use super::Device;
use crate::log::explain;
use crate::types::{Error, Result};

/// A family of kernels written for one class of device. They are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Backend {
    /// Inline PTX, for NVIDIA GPUs of compute capability 8.0 and up.
    Nvidia,
    /// Vector code, for CPUs.
    Cpu,
    /// Plain OpenCL C 1.2, for any device.
    Portable,
}

impl Backend {
    const ALL: [Self; 3] = [Self::Nvidia, Self::Cpu, Self::Portable];

    /// The back ends that can run on `device`, the preferred one first.
    pub fn available(device: &Device) -> Vec<Self> {
        Self::ALL.into_iter().filter(|backend| backend.runs_on(device)).collect()
    }

    /// The one that calls try first on `device`, given `FERROBLAS_BACKEND`.
    pub fn preferred(device: &Device) -> Self {
        Self::available(device).into_iter().find(|&backend| backend >= Self::first()).unwrap_or(Self::Portable)
    }

    /// The back end that `FERROBLAS_BACKEND` names, or `None` if it is unset, empty or `auto`.
    pub fn from_environment() -> Result<Option<Self>> {
        let value = std::env::var_os("FERROBLAS_BACKEND").unwrap_or_default();
        let name = value.to_string_lossy().trim().to_lowercase();
        if name.is_empty() || name == "auto" {
            return Ok(None);
        }
        let backend = Self::ALL.into_iter().find(|backend| backend.to_string() == name);
        let refusal = || format!("FERROBLAS_BACKEND is {value:?}; it must be auto, nvidia, cpu or portable");
        backend.map(Some).ok_or_else(|| Error::InvalidValue(refusal()))
    }

    pub(crate) fn runs_on(self, device: &Device) -> bool {
        match self {
            Self::Nvidia => device.sm.is_some_and(|sm| sm >= 80),
            Self::Cpu => device.suits_lone_items(),
            Self::Portable => true,
        }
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
        f.pad(match self {
            Self::Nvidia => "nvidia",
            Self::Cpu => "cpu",
            Self::Portable => "portable",
        })
    }
}
