//! Runs the policy on programs whose every time is given.

use super::*;

/// A program that makes like calls on matrices of order `n`.
#[derive(Clone, Copy)]
struct Script {
    n: f64,
    /// The programs that its calls need, and that no cache holds.
    uncompiled: usize,
    /// The time that it spends between two calls.
    pause: f64,
    /// The host takes four times as long for this many calls after its threads have slept.
    waking_calls: usize,
}

const WARM: Script = Script { n: 1024.0, uncompiled: 0, pause: 0.0, waking_calls: 0 };

impl Script {
    /// Whether each call went to the device, and the time at its end. `seconds` gives the host's and the device's for a call.
    fn run(self, calls: usize, seconds: impl Fn(usize) -> (f64, f64)) -> Vec<(bool, f64)> {
        let Self { n, mut uncompiled, pause, waking_calls } = self;
        let work = Work { name: "dgemm_", flops: 2.0 * n.powi(3), bytes: 24.0 * n * n, programs: uncompiled };
        let (mut history, mut is_open, mut age) = (History::new(8, uncompiled == 0), false, 0.0);
        let mut calls_awake = 0;
        let call = |index| {
            let (host, device) = seconds(index);
            let host = if calls_awake < waking_calls { 4.0 * host } else { host };
            age += pause;
            if let Ok(allowance) = history.choose(work, is_open, age) {
                let compiled = if uncompiled <= allowance.to_run { uncompiled } else { allowance.for_later };
                let wait = if is_open { 0.0 } else { OPENING_SECONDS } + compiled as f64 * COMPILING_SECONDS;
                (is_open, uncompiled, age) = (true, uncompiled - compiled, age + wait);
                if uncompiled == 0 {
                    history.record(work, true, wait + device);
                    age += if device.is_finite() { device } else { host };
                    calls_awake = 0;
                    return (true, age);
                }
                history.record_attempt(work, wait, uncompiled);
            }
            history.record(work, false, host);
            (age, calls_awake) = (age + host, calls_awake + 1);
            (false, age)
        };
        (0..calls).map(call).collect()
    }

    fn choices(self, calls: usize, seconds: impl Fn(usize) -> (f64, f64)) -> Vec<bool> {
        self.run(calls, seconds).into_iter().map(|(on_device, _)| on_device).collect()
    }
}

fn on_device(choices: &[bool]) -> usize {
    choices.iter().filter(|&&chosen| chosen).count()
}

#[test]
fn a_short_program_never_opens_the_device() {
    assert_eq!(WARM.choices(400, |_| (0.01, 0.002)), [false; 400]);
}

#[test]
fn a_long_program_or_a_huge_call_does() {
    assert_eq!(WARM.choices(600, |_| (0.01, 0.002))[520..], [true; 80]);
    for uncompiled in [0, 1] {
        assert_eq!(Script { n: 8192.0, uncompiled, ..WARM }.choices(5, |_| (3.0, 0.1)), [true; 5]);
    }
}

#[test]
fn a_short_program_loses_at_most_a_tenth_and_a_long_one_gets_the_device() {
    for (n, host) in [(300.0, 3e-4), (1024.0, 0.01), (4096.0, 0.4), (8192.0, 2.0)] {
        for (uncompiled, pause, speed_up) in
            [(0, 0.0, 9.0), (1, 0.0, 9.0), (8, 0.0, 9.0), (8, 0.05, 1.5), (1, 1.0, 20.0)]
        {
            let calls = (200.0 / (host + pause)) as usize;
            let ends = Script { n, uncompiled, pause, ..WARM }.run(calls, |_| (host, host / speed_up));
            for (index, &(_, age)) in ends.iter().enumerate() {
                let on_host = (index + 1) as f64 * (host + pause);
                let (lost, share) = (age - on_host, if age < LONG_RUN_SECONDS { STAKE } else { 0.55 });
                assert!(lost <= share * age + host / speed_up, "n = {n}, {uncompiled} programs: {lost} s of {age}");
            }
            assert!(ends[calls - 20..].iter().any(|&(on_device, _)| on_device), "n = {n}, {uncompiled} programs");
        }
    }
}

#[test]
fn an_unoptimised_host_is_soon_replaced() {
    assert_eq!(Script { uncompiled: 8, ..WARM }.choices(3, |_| (1.0, 0.002)), [false, true, true]);
}

#[test]
fn a_slower_device_costs_a_hundredth_and_a_failing_one_only_its_trials() {
    assert!((40..=52).contains(&on_device(&WARM.choices(10_000, |_| (0.01, 0.02)))));
    assert_eq!(on_device(&WARM.choices(10_000, |_| (0.01, f64::INFINITY))), TRIALS);
}

#[test]
fn a_side_that_was_slow_for_a_while_gets_the_work_back() {
    let script = Script { pause: 1.0, ..WARM };
    let host_recovers = script.choices(1000, |call| (if call < 60 { 0.02 } else { 0.007 }, 0.01));
    assert!(host_recovers[59] && on_device(&host_recovers[300..]) < 10);
    let device_recovers = script.choices(1000, |call| (0.01, if call < 60 { 0.02 } else { 0.005 }));
    assert!(!device_recovers[59] && on_device(&device_recovers[500..]) > 490);
}

#[test]
fn a_host_that_wakes_slowly_keeps_the_calls_that_it_does_faster() {
    let script = Script { n: 256.0, pause: 10.0, waking_calls: 10, ..WARM };
    assert!(on_device(&script.choices(1000, |_| (150e-6, 220e-6))) < 15);
    assert!(on_device(&script.choices(10_000, |_| (400e-6, 220e-6))) > 9900);
}

#[test]
fn one_good_trial_is_enough() {
    for good in 0..TRIALS {
        let device = |call| if call == good || call >= TRIALS { 0.1 } else { 9.0 };
        assert_eq!(Script { n: 8192.0, pause: 100.0, ..WARM }.choices(6, |call| (3.0, device(call))), [true; 6]);
    }
}

#[test]
fn a_call_that_is_quicker_than_its_transfers_stays_on_the_host() {
    assert!(!Script { n: 200.0, pause: 1.0, ..WARM }.choices(1000, |_| (40e-6, 1e-6)).contains(&true));
}
