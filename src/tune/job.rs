//! What there is to tune on a device, and where each search starts.

use std::fmt;

use super::climb::climb_from;
use super::{Finding, Judge, Shape, Work};
use crate::backends::Backend;
use crate::cl::Device;
use crate::params::{ParameterSet, Tunable, choose, look_up, try_as_row};
use crate::plan::Target;
use crate::types::Precision;

/// Values to time. `None` leaves everything as it is, which for some kernels means a choice for each shape.
pub type Trial = Option<ParameterSet>;

/// One search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    /// The kernel whose values are searched.
    pub kernel: Tunable,
    /// The precision that they are for.
    pub precision: Precision,
}

impl Job {
    /// Those that steer the device's preferred back end, the most valuable first.
    pub fn all(device: &Device, precisions: &[Precision]) -> Vec<Self> {
        let each = |&kernel| precisions.iter().map(move |&precision| Self { kernel, precision });
        let mut jobs: Vec<Self> = Tunable::ALL.iter().flat_map(each).collect();
        jobs.retain(|job| job.work().is_some() && job.kernel.steers(Backend::preferred(device), job.precision));
        jobs.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
        jobs
    }

    /// `None` for a kernel that steers nothing.
    pub(super) fn work(self) -> Option<Work> {
        self.kernel.declaration().timed_on
    }

    /// How much its speed matters to a typical program, and so its share of a tuner's time.
    pub fn worth(self) -> f64 {
        let of_work = self.work().map_or(0.0, |work| match work {
            Work::Gemm => 24.0,
            Work::Trsm => 8.0,
            Work::SmallGemm | Work::Gemv => 4.0,
            Work::Transpose => 2.0,
            Work::MediumGemm | Work::Axpy | Work::Dot => 1.5,
            Work::Trsv | Work::Ger => 1.0,
        });
        match self.precision {
            Precision::Single | Precision::Double => of_work,
            Precision::Half => 0.15 * of_work,
            _ => 0.12 * of_work,
        }
    }

    /// The first back end that its kernel steers, from the device's preferred one on.
    pub(super) fn backend(self, device: &Device) -> Option<Backend> {
        let mut usable =
            Backend::available(device).into_iter().filter(|&backend| backend >= Backend::preferred(device));
        usable.find(|&backend| self.kernel.steers(backend, self.precision))
    }

    /// The calls that show its speed on `device`.
    pub fn shapes(self, device: &Device) -> Vec<Shape> {
        self.work().map_or_else(Vec::new, |work| Shape::usual(work, device))
    }

    /// Makes every later call of this process run as if `trial` were the device's row in the tuning file.
    pub fn apply(self, device: &Device, trial: Trial) {
        try_as_row(device, self.kernel, self.precision, trial);
    }

    /// Searches for values that beat those in force.
    pub fn search<J: Judge<Trial>>(self, device: &Device, judge: &mut J) -> Result<Finding, J::Error> {
        let neighbours = |trial: &Trial| self.neighbours(device, trial).into_iter().map(Some).collect();
        let Finding { before, winner } = climb_from(&None, neighbours, judge)?;
        Ok(Finding { before, winner: winner.and_then(|(trial, rate)| Some((trial?, rate))) })
    }

    fn neighbours(self, device: &Device, trial: &Trial) -> Vec<ParameterSet> {
        let Self { kernel, precision } = self;
        let current = choose(kernel, device, precision).map(|choice| choice.set);
        let mut sets = match trial.as_ref().or(current.as_ref()) {
            Some(set) => set.neighbours(device, precision),
            None => self.starts(device),
        };
        sets.retain(|set| Some(set) != current.as_ref());
        sets
    }

    /// The back end's own suggestions, for a kernel that has no values in force.
    fn starts(self, device: &Device) -> Vec<ParameterSet> {
        let (Self { kernel, precision }, tuning) = (self, &look_up(device, self.precision));
        let suggestions = self.backend(device).map(Backend::kernels).map_or_else(Vec::new, |kernels| {
            kernels.starts(kernel.declaration(), &Target { kernels, is_fallback: false, device, precision, tuning })
        });
        let sets = suggestions.into_iter().map(|values| ParameterSet::from_values(kernel, values));
        sets.filter(|set| set.check(device, precision).is_ok()).collect()
    }
}

impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{:?} {}", self.kernel, self.precision.letter()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cl::DeviceKind;

    /// Remembers what it is asked to time, and finds everything equally fast.
    struct Listener(Vec<Trial>);

    impl Judge<Trial> for Listener {
        type Error = ();

        fn time(&mut self, trial: &Trial) -> Result<f64, ()> {
            self.0.push(trial.clone());
            Ok(1.0)
        }

        fn goes_on(&self) -> bool {
            self.0.len() < 3
        }
    }

    #[test]
    fn every_kernel_that_steers_a_device_has_shapes_and_values_to_try() {
        let gpus = [("NVIDIA", "SM9.0"), ("NVIDIA", "SM8.6"), ("NVIDIA", "SM6.1"), ("AMD", "gfx1030"), ("ARM", "")];
        let gpus = gpus.map(|(vendor, architecture)| Device::described(DeviceKind::Gpu, vendor, architecture, "Card"));
        for device in gpus.into_iter().chain([Device::described(DeviceKind::Cpu, "Intel", "", "Chip")]) {
            let jobs = Job::all(&device, &Precision::ALL);
            for (&kernel, precision) in Tunable::ALL.iter().flat_map(|kernel| Precision::ALL.map(|each| (kernel, each)))
            {
                let steers = kernel.steers(Backend::preferred(&device), precision);
                assert_eq!(jobs.contains(&Job { kernel, precision }), steers, "{kernel:?} on {}", device.architecture);
            }
            for job in jobs {
                let mut listener = Listener(Vec::new());
                assert!(job.search(&device, &mut listener).unwrap().winner.is_none());
                assert!(matches!(listener.0[..], [None, Some(_), ..]), "{job} on {}", device.architecture);
                assert!(!job.shapes(&device).is_empty() && job.backend(&device) == Some(Backend::preferred(&device)));
            }
        }
    }
}
