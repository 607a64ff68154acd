//! Compiling programs ahead of time.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::ProgramCache;
use super::binaries::Key;
use super::dispatch::preferred_plan;
use super::programs::{compiler_thread, precompile};
use crate::backends::Backend;
use crate::cl::{Context, Device};
use crate::os::threads::CORES;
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

/// Compiles the programs of the dense routines and factorisations for `device`, so that no later call waits for one.
///
/// It uses a thread for each core, though many drivers let only one compile at a time. The rarer programs stop short
/// of the limit of the cache on disk. `progress` is told how many programs are done, out of how many. Precisions that
/// the device lacks are left out, and so is a program that does not build, since another will serve.
///
/// # Errors
/// If no context can be made on the device, or no thread started.
pub fn fill_cache(device: &Device, precisions: &[Precision], progress: impl FnMut(usize, usize)) -> Result<()> {
    let limit = ProgramCache::from_environment().map_or(u64::MAX, |cache| cache.limit);
    Share::of(device, precisions, (0, 1)).compile(device, limit, *CORES, progress).map(drop)
}

impl ProgramCache {
    /// Compiles the programs of typical square problems, and makes sure that this cache then holds every one that was built.
    ///
    /// # Errors
    /// As [`fill_cache`], and if a program could not be stored, or had to make room for another.
    pub fn fill(&self, device: &Device, precisions: &[Precision], progress: impl FnMut(usize, usize)) -> Result<()> {
        let programs = ProgramList::common(device, precisions).programs;
        let (built, _) = Share { common: programs.len(), programs }.compile(device, self.limit, 1, progress)?;
        self.confirm(&built)
    }

    /// The same for all the programs of [`fill_cache`]. Returns how many had no room. Of several `processes`, each takes
    /// its own share.
    #[doc(hidden)]
    pub fn fill_all(
        &self,
        device: &Device,
        precisions: &[Precision],
        (share, processes): (usize, usize),
        progress: impl FnMut(usize, usize),
    ) -> Result<usize> {
        let own = Share::of(device, precisions, (share, processes));
        let (built, left_out) = own.compile(device, self.limit / processes as u64, 1, progress)?;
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

/// The programs that one process compiles. The first `common` are built whatever room they take.
struct Share {
    programs: Vec<Program>,
    common: usize,
}

impl Share {
    fn of(device: &Device, precisions: &[Precision], (share, processes): (usize, usize)) -> Self {
        let mut list = ProgramList::common(device, precisions);
        let common = list.programs.len().div_ceil(processes);
        list.add(device, precisions, &survey);
        Self { programs: list.programs.into_iter().skip(share).step_by(processes).collect(), common }
    }

    /// Returns the keys of the programs that built, and how many were left out to stay within `limit` bytes.
    fn compile(
        &self,
        device: &Device,
        limit: u64,
        threads: usize,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<(Vec<Key>, usize)> {
        let (context, taken, bytes) = (Context::create(device.id)?, AtomicUsize::new(0), AtomicUsize::new(0));
        let next = || {
            let (index, has_room) =
                (taken.fetch_add(1, Relaxed), (bytes.load(Relaxed) as f64) < MOST_FILLED * limit as f64);
            self.programs.get(index).filter(|_| index < self.common || has_room)
        };
        let work = |finished: Sender<Option<Key>>| {
            while let Some(program) = next() {
                let key = precompile(&context, device, program).ok();
                bytes.fetch_add(key.and_then(Key::find).map_or(0, |binary| binary.len()), Relaxed);
                if finished.send(key).is_err() {
                    break;
                }
            }
        };
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for finished in std::iter::repeat_n(sender, threads) {
                compiler_thread().spawn_scoped(scope, || work(finished)).map_err(|_| Error::OutOfHostMemory)?;
            }
            let report = |(key, done)| {
                progress(done, self.programs.len());
                key
            };
            let outcomes: Vec<Option<Key>> = receiver.into_iter().zip(1..).map(report).collect();
            Ok((outcomes.iter().flatten().copied().collect(), self.programs.len() - outcomes.len()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::survey::survey_shape;

    #[test]
    fn the_set_is_small_and_shapes_between_those_of_the_survey_need_no_other_program() {
        let devices = [Device::cpu(32, 1 << 20), Device::plain_gpu(), Device::nvidia(86), Device::nvidia(90)];
        for device in devices {
            let mut list = ProgramList::common(&device, &[Precision::Single]);
            list.add(&device, &[Precision::Single], &survey);
            let surveyed = list.programs.len();
            assert!(surveyed <= 210, "{:?} has {surveyed} programs", device.sm);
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
            let others: Vec<String> = list.programs[surveyed..].iter().map(Program::options).collect();
            assert!(others.is_empty(), "{:?}: {others:#?}", device.sm);
        }
    }
}
