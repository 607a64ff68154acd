//! Chooses between the host's BLAS and the device, from the times that each has taken for like calls.

use std::collections::BTreeMap;
use std::time::Instant;

use once_cell::sync::Lazy;
use parking_lot::Mutex;

/// Opening a device takes about this long, so it is put off until the host has spent as long on large calls.
const OPENING_SECONDS: f64 = 0.5;
/// Likewise, the device's first call of a class may take this long, since it may compile a kernel.
const TRIAL_SECONDS: f64 = 0.05;
/// The device is judged by the best of this many calls of a class. The first may compile, and any may compete with the
/// threads of the host's BLAS, which spin for a while after their work.
const TRIALS: usize = 3;
/// No device answers sooner, or has a faster link.
const ROUND_TRIP_SECONDS: f64 = 50e-6;
const LINK_BYTES_PER_SECOND: f64 = 50e9;
/// Each core of a host that has not been timed is taken to be this fast.
const CORE_FLOPS: f64 = 100e9;
/// The device is chosen only if it takes less than this fraction of the host's time.
const MARGIN: f64 = 0.8;
/// The slower side is timed again once the faster has run for this many times the slower side's time for a call.
const RETRY_INTERVAL: f64 = 100.0;

static HISTORY: Lazy<Mutex<History>> =
    Lazy::new(|| Mutex::new(History::new(std::thread::available_parallelism().map_or(1, usize::from))));

#[derive(Clone, Copy)]
pub struct Work {
    pub name: &'static str,
    pub flops: f64,
    pub bytes: f64,
}

impl Work {
    /// Calls of a class are within a factor of two in size, and in arithmetic per byte.
    fn class(&self) -> (&'static str, i32, i32) {
        (self.name, self.flops.log2() as i32, (self.flops / self.bytes).log2() as i32)
    }
}

/// What is known of one class of calls. A pace is seconds per operation.
#[derive(Clone, Copy, Default)]
struct Times {
    /// This is the best pace so far, since a host's threads are often slow for many calls after they wake.
    host_pace: Option<f64>,
    device_calls: usize,
    /// The latest comes first.
    device_paces: [f64; 3],
    last_on_device: bool,
    /// The time since the other side last had a call.
    streak_seconds: f64,
}

impl Times {
    fn add(&mut self, work: Work, on_device: bool, seconds: f64) {
        let pace = seconds / work.flops;
        if on_device {
            self.device_calls += 1;
            let [last, earlier, _] = self.device_paces;
            self.device_paces = match self.device_calls {
                1 => [pace; 3],
                2..=TRIALS => [pace.min(last); 3],
                _ => [pace, last, earlier],
            };
        } else {
            self.host_pace = Some(self.host_pace.map_or(pace, |best| best.min(pace)));
        }
        self.streak_seconds = seconds + if on_device == self.last_on_device { self.streak_seconds } else { 0.0 };
        self.last_on_device = on_device;
    }

    /// The median is taken, so that one interruption decides nothing.
    fn device_pace(&self) -> f64 {
        let mut paces = self.device_paces;
        paces.sort_by(f64::total_cmp);
        paces[1]
    }
}

struct History {
    cores: usize,
    host_seconds: f64,
    classes: BTreeMap<(&'static str, i32, i32), Times>,
}

impl History {
    fn new(cores: usize) -> Self {
        Self { cores, host_seconds: 0.0, classes: BTreeMap::new() }
    }

    fn prefers_device(&self, work: Work, is_open: bool) -> bool {
        let times = self.classes.get(&work.class()).copied().unwrap_or_default();
        let on_host = work.flops * times.host_pace.unwrap_or(1.0 / (CORE_FLOPS * self.cores as f64));
        if on_host < ROUND_TRIP_SECONDS + work.bytes / LINK_BYTES_PER_SECOND {
            false
        } else if times.device_calls >= TRIALS {
            let on_device = work.flops * times.device_pace();
            let device_wins = on_device < MARGIN * on_host;
            let loser = if device_wins { on_host } else { on_device };
            let retries_loser = times.last_on_device == device_wins && times.streak_seconds > RETRY_INTERVAL * loser;
            device_wins != retries_loser
        } else if is_open {
            times.device_calls > 0 || times.streak_seconds + on_host >= TRIAL_SECONDS
        } else {
            self.host_seconds + on_host >= OPENING_SECONDS
        }
    }

    fn record(&mut self, work: Work, on_device: bool, seconds: f64) {
        self.classes.entry(work.class()).or_default().add(work, on_device, seconds);
        self.host_seconds += if on_device { 0.0 } else { seconds };
    }
}

/// Times one call on one side. It has no destructor, so a program may leave the next BLAS by `longjmp`.
#[must_use]
pub struct Timer {
    work: Work,
    on_device: bool,
    start: Instant,
}

/// Chooses a side for a call, and starts to time it.
pub fn choose(work: Work, is_open: bool) -> Timer {
    Timer { work, on_device: HISTORY.lock().prefers_device(work, is_open), start: Instant::now() }
}

impl Timer {
    pub(super) fn is_for_device(&self) -> bool {
        self.on_device
    }

    pub(super) fn restart_for_host(self) -> Self {
        Self { on_device: false, start: Instant::now(), ..self }
    }

    pub fn stop(self) {
        HISTORY.lock().record(self.work, self.on_device, self.start.elapsed().as_secs_f64());
    }

    /// A device that fails counts as infinitely slow.
    pub(super) fn record_failure(self) {
        HISTORY.lock().record(self.work, true, f64::INFINITY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of `calls` products go to a device, given each side's seconds for one.
    fn choices(n: f64, host: f64, device: f64, calls: usize) -> Vec<bool> {
        changing_choices(n, |_| (host, device), calls)
    }

    fn changing_choices(n: f64, seconds: impl Fn(usize) -> (f64, f64), calls: usize) -> Vec<bool> {
        let work = Work { name: "dgemm_", flops: 2.0 * n.powi(3), bytes: 24.0 * n * n };
        let (mut history, mut is_open) = (History::new(8), false);
        let call = |index| {
            let (on_device, (host, device)) = (history.prefers_device(work, is_open), seconds(index));
            is_open |= on_device;
            history.record(work, on_device, if on_device { device } else { host });
            on_device
        };
        (0..calls).map(call).collect()
    }

    fn on_device(choices: &[bool]) -> usize {
        choices.iter().filter(|&&chosen| chosen).count()
    }

    #[test]
    fn a_short_program_never_opens_the_device() {
        assert_eq!(choices(1024.0, 0.01, 0.002, 40), [false; 40]);
    }

    #[test]
    fn a_long_program_or_a_huge_call_does() {
        assert_eq!(choices(1024.0, 0.01, 0.002, 100)[60..], [true; 40]);
        assert_eq!(choices(8192.0, 3.0, 0.1, 5), [true; 5]);
    }

    #[test]
    fn a_slower_device_costs_a_hundredth_and_a_failing_one_only_its_trials() {
        assert!((40..=52).contains(&on_device(&choices(1024.0, 0.01, 0.02, 10_000))));
        assert_eq!(on_device(&choices(1024.0, 0.01, f64::INFINITY, 10_000)), TRIALS);
    }

    #[test]
    fn a_side_that_was_slow_for_a_while_gets_the_work_back() {
        let host_recovers = changing_choices(1024.0, |call| (if call < 60 { 0.02 } else { 0.007 }, 0.01), 1000);
        assert!(host_recovers[59] && on_device(&host_recovers[300..]) < 10);
        let device_recovers = changing_choices(1024.0, |call| (0.01, if call < 60 { 0.02 } else { 0.005 }), 1000);
        assert!(!device_recovers[59] && on_device(&device_recovers[500..]) > 490);
    }

    #[test]
    fn one_good_trial_is_enough() {
        for good in 0..TRIALS {
            let device = |call| if call == good || call >= TRIALS { 0.1 } else { 9.0 };
            assert_eq!(changing_choices(8192.0, |call| (3.0, device(call)), 6), [true; 6]);
        }
    }

    #[test]
    fn a_call_that_is_quicker_than_its_transfers_stays_on_the_host() {
        assert!(!choices(200.0, 40e-6, 1e-6, 100_000).contains(&true));
    }
}
