//! Chooses between the host's BLAS and the device, from the times that each has taken for like calls.

use std::collections::BTreeMap;
use std::time::Instant;

use once_cell::sync::Lazy;
use parking_lot::Mutex;

use crate::os::process::life;
use crate::os::threads::CORES;
use crate::runtime::{Allowance, ProgramCache};
use crate::tally::Reason;

/// Opening a device, and compiling one program, take about this long.
const OPENING_SECONDS: f64 = 0.5;
const COMPILING_SECONDS: f64 = 0.7;
/// Those and the device's trials may cost this share of the program's time, beyond what the device has saved.
const STAKE: f64 = 0.1;
/// A program that has run this long may also stake what a modest GPU would have saved it so far.
const LONG_RUN_SECONDS: f64 = 10.0;
/// A host that is this many times slower than a modest GPU has no optimised BLAS. Once it has spent as long on a class
/// as opening takes, the device is worth any wait.
const HOPELESS_FACTOR: f64 = 50.0;
const MODEST_DEVICE_FLOPS: f64 = 1e12;
/// The device is judged by the best of this many calls of a class. The first may compile, and any may compete with the
/// threads of the host's BLAS, which spin for a while after their work.
const TRIALS: usize = 3;
/// The host keeps a class for at least this long at a time. Its threads are slow for many calls after they wake, so
/// single calls between the device's would never show its pace.
const HOST_TURN_SECONDS: f64 = 0.02;
/// No device answers sooner, or has a faster link.
const ROUND_TRIP_SECONDS: f64 = 50e-6;
const LINK_BYTES_PER_SECOND: f64 = 50e9;
/// Each core of a host that has not been timed is taken to be this fast.
const CORE_FLOPS: f64 = 100e9;
/// The device is chosen only if it takes less than this fraction of the host's time.
const MARGIN: f64 = 0.8;
/// The slower side is timed again once the faster has run for this many times the slower side's turn.
const RETRY_INTERVAL: f64 = 100.0;

static HISTORY: Lazy<Mutex<History>> = Lazy::new(|| {
    let cached = ProgramCache::from_environment().and_then(|cache| cache.usage().ok());
    Mutex::new(History::new(*CORES, cached.is_some_and(|(programs, _)| programs > 0)))
});

#[derive(Clone, Copy)]
pub struct Work {
    pub name: &'static str,
    pub flops: f64,
    pub bytes: f64,
    /// About how many programs it runs.
    pub programs: usize,
}

impl Work {
    /// Calls of a class are within a factor of two in size, and in arithmetic per byte.
    fn class(&self) -> (&'static str, i32, i32) {
        (self.name, self.flops.log2() as i32, (self.flops / self.bytes).log2() as i32)
    }

    fn least_device_seconds(&self) -> f64 {
        ROUND_TRIP_SECONDS + self.bytes / LINK_BYTES_PER_SECOND
    }

    fn likely_device_seconds(&self) -> f64 {
        self.least_device_seconds() + self.flops / MODEST_DEVICE_FLOPS
    }
}

/// What is known of one class of calls. A pace is seconds per operation.
#[derive(Clone, Copy, Default)]
struct Times {
    /// This is the best pace so far, since a host's threads are often slow for many calls after they wake.
    host_pace: Option<f64>,
    host_seconds: f64,
    /// What a modest GPU would have taken for the host's calls.
    modest_device_seconds: f64,
    /// The programs that were still to be compiled at the last attempt.
    lacking: usize,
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
            (self.device_calls, self.lacking) = (self.device_calls + 1, 0);
            let [last, earlier, _] = self.device_paces;
            self.device_paces = match self.device_calls {
                1 => [pace; 3],
                2..=TRIALS => [pace.min(last); 3],
                _ => [pace, last, earlier],
            };
        } else {
            self.host_pace = Some(self.host_pace.map_or(pace, |best| best.min(pace)));
            self.host_seconds += seconds;
            self.modest_device_seconds += work.likely_device_seconds();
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

    fn host_is_hopeless(&self) -> bool {
        self.host_seconds >= OPENING_SECONDS.max(HOPELESS_FACTOR * self.modest_device_seconds)
    }

    /// A call that takes the host a whole turn needs no earlier ones.
    fn is_in_hosts_turn(&self, on_host: f64) -> bool {
        !self.last_on_device && self.streak_seconds.max(on_host) < HOST_TURN_SECONDS
    }

    /// Once both sides are known, the faster gets the calls, and the slower one now and then.
    fn is_devices_turn(&self, on_host: f64, on_device: f64) -> bool {
        let device_wins = on_device < MARGIN * on_host;
        let loser = if device_wins { on_host.max(HOST_TURN_SECONDS) } else { on_device };
        let retries_loser = self.last_on_device == device_wins && self.streak_seconds > RETRY_INTERVAL * loser;
        device_wins != retries_loser
    }
}

struct History {
    cores: usize,
    /// Whether the cache on disk holds any program, and so may hold those of a call.
    has_cache: bool,
    /// The time that the device has saved, less all that it has cost.
    saved_seconds: f64,
    classes: BTreeMap<(&'static str, i32, i32), Times>,
}

impl History {
    fn new(cores: usize, has_cache: bool) -> Self {
        Self { cores, has_cache, saved_seconds: 0.0, classes: BTreeMap::new() }
    }

    fn times(&self, work: Work) -> Times {
        self.classes.get(&work.class()).copied().unwrap_or_default()
    }

    fn host_seconds(&self, work: Work) -> f64 {
        work.flops * self.times(work).host_pace.unwrap_or(1.0 / (CORE_FLOPS * self.cores as f64))
    }

    /// What the device may compile for the call, or why the host takes it, in a program that has run for `age` seconds.
    fn choose(&self, work: Work, is_open: bool, age: f64) -> Result<Allowance, Reason> {
        let (times, on_host) = (self.times(work), self.host_seconds(work));
        let is_known = times.device_calls >= TRIALS;
        if on_host < work.least_device_seconds()
            || (is_known && !times.is_devices_turn(on_host, work.flops * times.device_pace()))
        {
            return Err(Reason::HostIsFaster);
        }
        // The stake may be lost. The gain is this call's own, and so pays only for what lets it run.
        let forgone = if age < LONG_RUN_SECONDS { 0.0 } else { times.host_seconds - times.modest_device_seconds };
        let stake =
            if times.host_is_hopeless() { f64::INFINITY } else { STAKE * age + self.saved_seconds + forgone.max(0.0) };
        let gain = on_host - work.least_device_seconds();
        let opening = if is_open { 0.0 } else { OPENING_SECONDS };
        let programs = |seconds: f64| ((seconds - opening) / COMPILING_SECONDS) as usize;
        let allowance = Allowance { to_run: programs(stake + gain), for_later: programs(stake), lacking: 0 };
        let likely_lacking = if self.has_cache { 0 } else { work.programs };
        if !is_open && stake < opening && (stake + gain < opening || allowance.to_run < likely_lacking) {
            Err(Reason::NotWorthOpening)
        } else if allowance.to_run < times.lacking && allowance.for_later == 0 {
            Err(Reason::NotWorthCompiling)
        } else if !is_known && stake + gain < 0.0 {
            Err(Reason::NotWorthOpening)
        } else if times.is_in_hosts_turn(on_host) {
            Err(Reason::HostIsFaster)
        } else {
            Ok(allowance)
        }
    }

    fn record(&mut self, work: Work, on_device: bool, seconds: f64) {
        if on_device && seconds.is_finite() {
            self.saved_seconds += self.host_seconds(work) - seconds;
        }
        self.classes.entry(work.class()).or_default().add(work, on_device, seconds);
    }

    /// The device has spent `seconds` on a call and then left it, with this many programs still `lacking`.
    fn record_attempt(&mut self, work: Work, seconds: f64, lacking: usize) {
        self.saved_seconds -= seconds;
        self.classes.entry(work.class()).or_default().lacking = lacking;
    }
}

/// Times one call on one side. It has no destructor, so a program may leave the next BLAS by `longjmp`.
#[must_use]
pub struct Timer {
    work: Work,
    on_device: bool,
    start: Instant,
}

/// Chooses a side for a call, as [`History::choose`] does, and starts to time it.
pub fn choose(work: Work, is_open: bool) -> (Timer, Result<Allowance, Reason>) {
    let choice = HISTORY.lock().choose(work, is_open, life::age().as_secs_f64());
    (Timer { work, on_device: choice.is_ok(), start: Instant::now() }, choice)
}

impl Timer {
    pub(super) fn restart_for_host(self, lacking: usize) -> Self {
        HISTORY.lock().record_attempt(self.work, self.start.elapsed().as_secs_f64(), lacking);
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
mod tests;
