//! Compiling the programs of typical problems ahead of time.

use super::dispatch::preferred_plan;
use super::programs::precompile;
use crate::backends::Backend;
use crate::cl::{Context, Device};
use crate::params::look_up;
use crate::plan::Program;
use crate::plan::samples::each_sample;
use crate::types::{Precision, Result};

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
pub fn fill_cache(device: &Device, precisions: &[Precision], mut progress: impl FnMut(usize, usize)) -> Result<()> {
    let context = Context::create(device.id)?;
    let supported = precisions.iter().filter(|&&precision| device.supports(precision));
    let programs: Vec<Program> = supported.flat_map(|&precision| usual_programs(device, precision)).collect();
    for (index, program) in programs.iter().enumerate() {
        let _ = precompile(&context, device, program);
        progress(index + 1, programs.len());
    }
    Ok(())
}
