//! Compiling the programs of typical problems ahead of time.

use super::ProgramCache;
use super::binaries::Key;
use super::dispatch::preferred_plan;
use super::programs::precompile;
use crate::backends::Backend;
use crate::cl::{Context, Device};
use crate::params::look_up;
use crate::plan::Program;
use crate::plan::samples::each_sample;
use crate::types::{Error, Precision, Result};

/// The programs that the samples need on `device`.
fn usual_programs(device: &Device, precision: Precision) -> Vec<Program> {
    let (tuning, mut programs) = (look_up(device, precision), Vec::new());
    for size in [64, 2048] {
        each_sample(precision, size, &mut |problem| {
            let preferred = preferred_plan(device, Backend::first(), precision, &tuning, problem);
            for launch in preferred.iter().flat_map(|plan| plan.launches()) {
                if !programs.contains(&launch.program) {
                    programs.push(launch.program.clone());
                }
            }
        });
    }
    programs
}

/// Compiles the programs of the common routines for `device`, so that their first calls start sooner.
///
/// `progress` is told how many programs are done, out of how many. Precisions that the device
/// lacks are left out, and so is a program that does not build, since another will serve.
///
/// # Errors
/// If no context can be made on the device.
pub fn fill_cache(device: &Device, precisions: &[Precision], progress: impl FnMut(usize, usize)) -> Result<()> {
    compile_usual(device, precisions, progress).map(drop)
}

impl ProgramCache {
    /// Does what [`fill_cache`] does, and makes sure that this cache then holds every program that was built.
    ///
    /// # Errors
    /// Also if a program could not be stored, or had to make room for another.
    pub fn fill(&self, device: &Device, precisions: &[Precision], progress: impl FnMut(usize, usize)) -> Result<()> {
        let built = compile_usual(device, precisions, progress)?;
        // Storing a program again tells why that failed the first time.
        let failure = built.iter().find_map(|key| key.copy_to(self).err());
        let (missing, all) = (built.iter().filter(|key| !key.is_in(self)).count(), built.len());
        let why = match failure {
            _ if all == 0 => return Err(Error::Build("no program could be built".into())),
            _ if missing == 0 => return Ok(()),
            Some(error) => error.to_string(),
            None => "FERROBLAS_CACHE_MIB is too small for them all, or the driver gives no binaries".into(),
        };
        Err(Error::File(format!("{missing} of {all} programs could not be kept: {why}")))
    }
}

/// Returns the keys of the programs that built.
fn compile_usual(
    device: &Device,
    precisions: &[Precision],
    mut progress: impl FnMut(usize, usize),
) -> Result<Vec<Key>> {
    let (context, mut built) = (Context::create(device.id)?, Vec::new());
    let supported = precisions.iter().filter(|&&precision| device.supports(precision));
    let programs: Vec<Program> = supported.flat_map(|&precision| usual_programs(device, precision)).collect();
    for (index, program) in programs.iter().enumerate() {
        built.extend(precompile(&context, device, program));
        progress(index + 1, programs.len());
    }
    Ok(built)
}
