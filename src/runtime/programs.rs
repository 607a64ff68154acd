//! The programs that have been built for one device of one context.

use std::collections::HashMap;
use std::sync::Arc;

use cl3::error_codes::{CL_OUT_OF_HOST_MEMORY, CL_OUT_OF_RESOURCES};
use once_cell::sync::OnceCell;
use parking_lot::{Mutex, RwLock};

use super::Program;
use crate::cl::{Context, Device, Kernel};
use crate::log::explain;
use crate::types::{Error, Result};

/// Locked from its first argument to its enqueue.
pub type SharedKernel = Arc<Mutex<Kernel>>;

/// Each program is built once, by the first thread that needs it. A failure is remembered too.
#[derive(Default)]
pub struct ProgramStore {
    built: RwLock<HashMap<Program, Arc<OnceCell<Result<SharedKernel>>>>>,
}

impl ProgramStore {
    pub fn kernel(&self, context: &Context, device: &Device, program: &Program) -> Result<SharedKernel> {
        let known = self.built.read().get(program).cloned();
        let slot = known.unwrap_or_else(|| self.built.write().entry(program.clone()).or_default().clone());
        let outcome = slot.get_or_try_init(|| match build(context, device, program) {
            // A shortage may pass, so the next call tries again.
            Err(error @ Error::OpenCl { code: CL_OUT_OF_HOST_MEMORY | CL_OUT_OF_RESOURCES, .. }) => Err(error),
            outcome => Ok(outcome),
        });
        outcome?.clone()
    }

    /// How many programs are alive.
    pub fn count(&self) -> usize {
        self.built.read().values().filter(|slot| matches!(slot.get(), Some(Ok(_)))).count()
    }
}

fn build(context: &Context, device: &Device, program: &Program) -> Result<SharedKernel> {
    // PoCL prints a count of warnings on the program's standard error.
    let options = format!("-w {} {}", program.options(), std::env::var("CLBLAST_BUILD_OPTIONS").unwrap_or_default());
    let entry = program.family.entry;
    let built = Kernel::build(context, device.id, &program.source(), &options, entry).and_then(|kernel| {
        if device.reports_kernel_group_limit() && kernel.max_group_items(device.id)? < program.group_items {
            return Err(Error::Build(format!("it cannot run in groups of {}", program.group_items)));
        }
        Ok(Arc::new(Mutex::new(kernel)))
    });
    built.inspect_err(|error| explain(format_args!("{entry:?} with {options}: {error}")))
}
