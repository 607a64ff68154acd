//! Chooses between the host's BLAS and the device, from the times that each has taken for like calls.

use std::collections::BTreeMap;
use std::time::Instant;

use once_cell::sync::Lazy;
use parking_lot::Mutex;

/// Opening a device costs about this much, so it waits until the host has spent as long.
const OPENING_SECONDS: f64 = 0.5;
/// The same for trying it on a new class of call, which may compile a kernel.
const TRIAL_SECONDS: f64 = 0.05;
/// The first trial pays for that compilation.
const TRIALS: usize = 2;
/// No device does better than these.
const ROUND_TRIP_SECONDS: f64 = 50e-6;
const LINK_BYTES_PER_SECOND: f64 = 50e9;
/// A host that has not been timed is taken to be this fast.
const CORE_FLOPS: f64 = 100e9;
/// Near a tie the host wins.
const MARGIN: f64 = 0.9;

static LEDGER: Lazy<Mutex<Ledger>> =
    Lazy::new(|| Mutex::new(Ledger::new(std::thread::available_parallelism().map_or(1, usize::from))));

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

#[derive(Clone, Copy, Default)]
struct Times {
    count: usize,
    seconds: f64,
    /// The last two calls' seconds per operation.
    paces: [f64; 2],
}

impl Times {
    fn add(&mut self, seconds: f64, work: Work) {
        (self.count, self.seconds) = (self.count + 1, self.seconds + seconds);
        self.paces = [seconds / work.flops, self.paces[0]];
    }

    /// The better of the two, so that one interruption decides nothing.
    fn expected(&self, work: Work) -> Option<f64> {
        self.paces.into_iter().take(self.count).reduce(f64::min).map(|pace| pace * work.flops)
    }
}

struct Ledger {
    cores: usize,
    host_seconds: f64,
    /// The host's times, then the device's.
    classes: BTreeMap<(&'static str, i32, i32), [Times; 2]>,
}

impl Ledger {
    fn new(cores: usize) -> Self {
        Self { cores, host_seconds: 0.0, classes: BTreeMap::new() }
    }

    fn prefers_device(&self, work: Work, is_open: bool) -> bool {
        let [host, device] = self.classes.get(&work.class()).copied().unwrap_or_default();
        let on_host = host.expected(work).unwrap_or(work.flops / (CORE_FLOPS * self.cores as f64));
        if on_host < ROUND_TRIP_SECONDS + work.bytes / LINK_BYTES_PER_SECOND {
            false
        } else if device.count >= TRIALS {
            device.expected(work).is_some_and(|on_device| on_device < MARGIN * on_host)
        } else if is_open {
            host.seconds + on_host >= TRIAL_SECONDS
        } else {
            self.host_seconds + on_host >= OPENING_SECONDS
        }
    }

    fn record(&mut self, work: Work, on_device: bool, seconds: f64) {
        self.classes.entry(work.class()).or_default()[usize::from(on_device)].add(seconds, work);
        self.host_seconds += if on_device { 0.0 } else { seconds };
    }
}

/// Times a call until it is dropped.
pub struct Stopwatch {
    work: Work,
    on_device: bool,
    start: Instant,
}

pub fn choose(work: Work, is_open: bool) -> Stopwatch {
    Stopwatch { work, on_device: LEDGER.lock().prefers_device(work, is_open), start: Instant::now() }
}

impl Stopwatch {
    pub(super) fn is_for_device(&self) -> bool {
        self.on_device
    }

    pub(super) fn for_host(mut self) -> Self {
        (self.on_device, self.start) = (false, Instant::now());
        self
    }

    /// A device that fails counts as endlessly slow.
    pub(super) fn give_up(self) {
        LEDGER.lock().record(self.work, true, f64::INFINITY);
        std::mem::forget(self);
    }
}

impl Drop for Stopwatch {
    fn drop(&mut self) {
        LEDGER.lock().record(self.work, self.on_device, self.start.elapsed().as_secs_f64());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of `calls` products go to a device, given each side's seconds for one.
    fn choices(n: f64, host: f64, device: f64, calls: usize) -> Vec<bool> {
        let work = Work { name: "dgemm_", flops: 2.0 * n.powi(3), bytes: 24.0 * n * n };
        let (mut ledger, mut is_open) = (Ledger::new(8), false);
        let call = |_| {
            let on_device = ledger.prefers_device(work, is_open);
            is_open |= on_device;
            ledger.record(work, on_device, if on_device { device } else { host });
            on_device
        };
        (0..calls).map(call).collect()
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
    fn a_slower_or_failing_device_gets_two_trials() {
        for device in [0.02, f64::INFINITY] {
            assert_eq!(choices(1024.0, 0.01, device, 500).iter().filter(|&&chosen| chosen).count(), 2);
        }
    }

    #[test]
    fn a_call_that_is_quicker_than_its_journey_gets_none() {
        assert!(!choices(200.0, 40e-6, 1e-6, 100_000).contains(&true));
    }
}
