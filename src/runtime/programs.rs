//! The programs that have been built for one device of one context.

use std::thread;

use cl3::error_codes::CL_INVALID_BUILD_OPTIONS;
use once_cell::sync::OnceCell;
use parking_lot::Mutex;

use super::binaries::Key;
use crate::cl::{Code, Context, Device, Kernel};
use crate::log::{explain, trace};
use crate::os::threads::{CORES, share_out};
use crate::plan::{Plan, Program};
use crate::types::{Error, Result};

/// Locked from its first argument to its enqueue.
pub type SharedKernel = Mutex<Kernel>;

/// Fewer spilled bytes than this cost less than a smaller tile would.
const TOLERATED_SPILL_BYTES: u64 = 256;

/// A driver's compiler expects the stack of a main thread.
pub fn compiler_thread() -> thread::Builder {
    thread::Builder::new().stack_size(16 << 20)
}

/// A kernel, and what its driver reports of it.
pub struct Built {
    pub kernel: SharedKernel,
    /// Whether it can run in its program's work-groups.
    fits: bool,
    spills: bool,
}

impl Built {
    fn new(kernel: Kernel, device: &Device, program: &Program) -> Result<Self> {
        let (entry, items, spilled) = (program.family.entry, program.group_items, kernel.spilled_bytes(device));
        let fits = !device.reports_kernel_group_limit() || kernel.max_group_items(device.id)? >= items;
        let spills = spilled > TOLERATED_SPILL_BYTES;
        if !fits {
            explain(format_args!("{entry:?} with {} cannot run in groups of {items}", program.options()));
        } else if spills {
            trace(format_args!("{entry:?} with {} spills {spilled} bytes", program.options()));
        }
        Ok(Self { kernel: Mutex::new(kernel), fits, spills })
    }

    pub fn is_too_large(&self, program: &Program) -> bool {
        !self.fits || (self.spills && program.can_shrink)
    }
}

/// Lists only grow, so that finding a program takes no lock.
type List = OnceCell<Box<Entry>>;

struct Entry {
    built: OnceCell<Result<Built>>,
    next: List,
    program: Program,
}

/// Each program is built once, by the first thread that needs it. A failure is remembered too.
pub struct ProgramStore {
    by_hash: [List; 256],
}

impl ProgramStore {
    pub fn new() -> Self {
        Self { by_hash: [const { List::new() }; 256] }
    }

    pub fn kernel(&self, context: &Context, device: &Device, program: &Program) -> Result<&Built> {
        let outcome = self.entry(program).built.get_or_try_init(|| match build(context, device, program) {
            // Only the compiler's verdict is final. Any other trouble may pass, so the next call tries again.
            Err(error @ Error::OpenCl { code, .. }) if code != CL_INVALID_BUILD_OPTIONS => Err(error),
            outcome => Ok(outcome),
        });
        outcome?.as_ref().map_err(Error::clone)
    }

    /// The same for one of a plan's programs. If it has to be built, so are the plan's others, side by side.
    #[inline]
    pub fn kernel_in(&self, context: &Context, device: &Device, program: &Program, plan: &Plan) -> Result<&Built> {
        match self.entry(program).built.get() {
            Some(outcome) => outcome.as_ref().map_err(Error::clone),
            None => self.build_with_others(context, device, program, plan),
        }
    }

    #[cold]
    fn build_with_others(&self, context: &Context, device: &Device, own: &Program, plan: &Plan) -> Result<&Built> {
        if device.gains_by_compiling_in_threads() {
            let mut missing = plan.programs();
            missing.retain(|program| self.entry(program).built.get().is_none());
            let build = |program| self.kernel(context, device, program).map(drop);
            // A failure comes to light at the launch that needs the program.
            _ = share_out(CORES.min(missing.len()), compiler_thread, missing.into_iter(), build);
        }
        self.kernel(context, device, own)
    }

    /// Whether the program can be had without the compiler.
    #[cfg(feature = "netlib")]
    pub fn is_compiled(&self, context: &Context, device: &Device, program: &Program) -> bool {
        self.entry(program).built.get().is_some() || Recipe::new(context, device, program).key.find().is_some()
    }

    fn entry(&self, program: &Program) -> &Entry {
        let new = || Box::new(Entry { built: OnceCell::new(), next: List::new(), program: program.clone() });
        let mut entry = self.by_hash[usize::from(program.hash())].get_or_init(new);
        while entry.program != *program {
            entry = entry.next.get_or_init(new);
        }
        entry
    }

    /// How many programs are alive.
    pub fn count(&self) -> usize {
        let entries = self.by_hash.iter().flat_map(|list| std::iter::successors(list.get(), |entry| entry.next.get()));
        entries.filter(|entry| matches!(entry.built.get(), Some(Ok(_)))).count()
    }
}

/// Compiles a program now, so that no context has to later.
pub fn precompile(context: &Context, device: &Device, program: &Program) -> Result<Key> {
    let recipe = Recipe::new(context, device, program);
    if recipe.key.find().is_none() {
        let kernel = recipe.compile()?;
        if !recipe.key.store(device, &kernel) {
            recipe.key.keep_in_memory(device, &kernel);
        }
    }
    Ok(recipe.key)
}

fn build(context: &Context, device: &Device, program: &Program) -> Result<Built> {
    let recipe = Recipe::new(context, device, program);
    let kernel = match recipe.key.find().map(|binary| recipe.build(Code::Binary(&binary))) {
        Some(Ok(kernel)) => kernel,
        _ => recipe.compile().inspect(|kernel| _ = recipe.key.store(device, kernel))?,
    };
    recipe.key.put_to_use(device);
    Built::new(kernel, device, program)
}

struct Recipe<'a> {
    context: &'a Context,
    device: &'a Device,
    program: &'a Program,
    source: String,
    options: String,
    key: Key,
}

impl<'a> Recipe<'a> {
    fn new(context: &'a Context, device: &'a Device, program: &'a Program) -> Self {
        // PoCL prints a count of warnings on the program's standard error.
        let options =
            format!("-w {} {}", program.options(), std::env::var("CLBLAST_BUILD_OPTIONS").unwrap_or_default());
        let source = program.source();
        Self { context, device, program, key: Key::new(device, &source, &options), source, options }
    }

    fn compile(&self) -> Result<Kernel> {
        let (entry, options) = (self.program.family.entry, self.options.trim_end());
        let outcome = self.build(Code::Source(&self.source)).and_then(|kernel| self.finished(kernel));
        match &outcome {
            Ok(_) => trace(format_args!("compiled {entry:?} with {options}")),
            Err(error) => explain(format_args!("{entry:?} with {options}: {error}")),
        }
        outcome
    }

    fn finished(&self, kernel: Kernel) -> Result<Kernel> {
        let Some(rewrite) = self.program.family.rewrite else { return Ok(kernel) };
        let binary = rewrite(&kernel.binary().unwrap_or_default())?;
        self.build(Code::Binary(&binary)).map_err(|error| Error::Build(error.to_string()))
    }

    fn build(&self, code: Code) -> Result<Kernel> {
        let Self { context, device, program, .. } = self;
        Kernel::build(context, device.id, code, &self.options, program.family.entry)
    }
}
