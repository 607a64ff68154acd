//! Compiling programs ahead of time.

use super::ProgramCache;
use super::binaries::Key;
use super::dispatch::preferred_plan;
use super::programs::precompile;
use crate::backends::Backend;
use crate::cl::{Context, Device};
use crate::params::look_up;
use crate::plan::samples::each_sample;
use crate::plan::survey::survey;
use crate::plan::{Problem, Program};
use crate::types::{Error, Precision, Result};

/// The rarer programs stop at this share of the cache's limit, so that they never push the common ones out.
const MOST_FILLED: f64 = 0.8;

type Problems<'a> = &'a dyn Fn(Precision, &mut dyn FnMut(&dyn Problem));

/// Programs in the order in which they were first needed.
struct ProgramList {
    programs: Vec<Program>,
    by_hash: [Vec<usize>; 256],
}

impl ProgramList {
    /// Those of typical square problems.
    fn common(device: &Device, precisions: &[Precision]) -> Self {
        let mut list = Self { programs: Vec::new(), by_hash: [const { Vec::new() }; 256] };
        list.add(device, precisions, &|precision, visit| {
            [64, 2048].into_iter().for_each(|size| each_sample(precision, size, visit));
        });
        list
    }

    fn add(&mut self, device: &Device, precisions: &[Precision], problems: Problems) {
        for &precision in precisions.iter().filter(|&&precision| device.supports(precision)) {
            let tuning = look_up(device, precision);
            problems(precision, &mut |problem| {
                let preferred = preferred_plan(device, Backend::first(), precision, &tuning, problem);
                for program in preferred.iter().flat_map(|plan| plan.launches()).map(|launch| &launch.program) {
                    let alike = &mut self.by_hash[usize::from(program.hash())];
                    if !alike.iter().any(|&index| self.programs[index] == *program) {
                        alike.push(self.programs.len());
                        self.programs.push(program.clone());
                    }
                }
            });
        }
    }
}

/// Compiles the programs of the common routines for `device`, so that their first calls start sooner.
///
/// `progress` is told how many programs are done, out of how many. Precisions that the device
/// lacks are left out, and so is a program that does not build, since another will serve.
///
/// # Errors
/// If no context can be made on the device.
pub fn fill_cache(device: &Device, precisions: &[Precision], progress: impl FnMut(usize, usize)) -> Result<()> {
    compile(device, &ProgramList::common(device, precisions).programs, progress, |_| true).map(drop)
}

impl ProgramCache {
    /// Does what [`fill_cache`] does, and makes sure that this cache then holds every program that was built.
    ///
    /// # Errors
    /// Also if a program could not be stored, or had to make room for another.
    pub fn fill(&self, device: &Device, precisions: &[Precision], progress: impl FnMut(usize, usize)) -> Result<()> {
        self.confirm(&compile(device, &ProgramList::common(device, precisions).programs, progress, |_| true)?)
    }

    /// The same for the programs of dense problems of any shape, as far as there is room. Returns how many had none.
    /// Of several `processes`, each takes its own share.
    #[doc(hidden)]
    pub fn fill_all(
        &self,
        device: &Device,
        precisions: &[Precision],
        (share, processes): (usize, usize),
        progress: impl FnMut(usize, usize),
    ) -> Result<usize> {
        let mut list = ProgramList::common(device, precisions);
        let common = list.programs.len().div_ceil(processes);
        list.add(device, precisions, &survey);
        let own: Vec<Program> = list.programs.into_iter().skip(share).step_by(processes).collect();
        let (room, mut bytes, mut left_out) = (MOST_FILLED * self.limit as f64 / processes as f64, 0, 0);
        let built = compile(device, &own, progress, |(done, key)| {
            bytes += key.find().map_or(0, |binary| binary.len());
            left_out = if done < common || (bytes as f64) < room { 0 } else { own.len() - done };
            left_out == 0
        })?;
        self.confirm(&built).map(|()| left_out)
    }

    fn confirm(&self, built: &[Key]) -> Result<()> {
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

/// Returns the keys of the programs that built. `goes_on` is asked after each, with the number done so far.
fn compile(
    device: &Device,
    programs: &[Program],
    mut progress: impl FnMut(usize, usize),
    mut goes_on: impl FnMut((usize, Key)) -> bool,
) -> Result<Vec<Key>> {
    let (context, mut built) = (Context::create(device.id)?, Vec::new());
    for (done, program) in (1..).zip(programs) {
        let key = precompile(&context, device, program).ok();
        built.extend(key);
        progress(done, programs.len());
        if key.is_some_and(|key| !goes_on((done, key))) {
            break;
        }
    }
    Ok(built)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::survey::survey_shape;

    #[test]
    fn shapes_between_those_of_the_survey_need_no_other_program() {
        let devices = [Device::cpu(32, 1 << 20), Device::plain_gpu(), Device::nvidia(86), Device::nvidia(90)];
        for device in devices {
            let mut list = ProgramList::common(&device, &[Precision::Single]);
            list.add(&device, &[Precision::Single], &survey);
            let surveyed = list.programs.len();
            list.add(&device, &[Precision::Single], &|precision, visit| {
                let mut random = fastrand::Rng::with_seed(1);
                let mut size = |most: f64| most.powf(random.f64()) as usize;
                for _ in 0..200 {
                    let [m, n, k, count] = [12000.0, 12000.0, 50000.0, 10000.0].map(&mut size);
                    [(m, n), (n, n)]
                        .into_iter()
                        .for_each(|shape| survey_shape(precision, shape, &[k], &[1, count], visit));
                }
            });
            // The grid misses a few of NVIDIA's tiles for triangular products and rank-k updates.
            let is_promised = |other: &&Program| {
                device.sm.is_none() || other.defines.iter().all(|&(name, form)| name != "FORM" || form == 0)
            };
            let others: Vec<String> =
                list.programs[surveyed..].iter().filter(is_promised).map(Program::options).collect();
            assert!(others.is_empty(), "{:?}: {others:#?}", device.sm);
        }
    }
}
