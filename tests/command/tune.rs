use std::process::Stdio;
use std::time::Duration;

use super::{Home, Run, TUNING_FILE, TUNING_HEADER, own_scope, signal, signal_workers};

const TUNE: &str = "tune --kernel Xaxpy --precision s";
const PORTABLE: (&str, &str) = ("FERROBLAS_BACKEND", "portable");

/// Starts the search from groups of 64 with one element to an item.
fn home() -> Home {
    let home = Home::new();
    home.write(
        TUNING_FILE,
        format!("{TUNING_HEADER}Xaxpy\t32\t{}\tVW=1 WGS=64 WPT=1\tmine\n", own_scope(&home).join("\t")),
    );
    home
}

#[test]
fn a_wrong_result_loses_and_the_next_process_uses_the_winner() {
    let home = home();
    // In groups of 64, AXPY becomes COPY.
    let environment = [PORTABLE, ("CLBLAST_BUILD_OPTIONS", "-DOPERATION=(ITEMS==64?2:4)")];
    home.run_with("bench saxpy --sizes 9999", &environment).fails_with("1 of our 1 cases failed");
    home.run_with(&format!("{TUNE} --budget 8"), &environment).prints(" wrong)").prints("Kept 1 in");
    home.run_with("bench saxpy --sizes 9999", &environment).prints("saxpy");
    home.run("db show --kernel Xaxpy").prints("tuning file (ferroblas tune)");
}

/// Waits until the journal has `count` verdicts, and returns them.
fn verdicts(home: &Home, count: usize) -> Vec<String> {
    // The limit only turns a deadlock into a failure.
    for _ in 0..30_000 {
        let journal = std::fs::read_to_string(home.0.join(format!("{TUNING_FILE}.progress"))).unwrap_or_default();
        if journal.matches('\n').count() > count {
            return journal.lines().skip(1).map(str::to_owned).collect();
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("the tuner has stopped");
}

#[test]
fn it_outlives_a_crash_and_a_hang_and_goes_on_after_ctrl_c() {
    let home = home();
    let tuner = home.command(TUNE, &[PORTABLE]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut known = verdicts(&home, 1);
    for (which, fault) in [(libc::SIGKILL, "\tcrashed"), (libc::SIGSTOP, "\thung")] {
        while !known.iter().any(|line| line.ends_with(fault)) {
            std::thread::sleep(Duration::from_millis(50));
            signal_workers(tuner.id(), which);
            known = verdicts(&home, known.len() + 1);
        }
    }
    signal(tuner.id(), libc::SIGINT);
    Run::of(tuner.wait_with_output().unwrap()).fails_with("The same command goes on from here");

    let resumed = home.run_with(&format!("{TUNE} --budget 4"), &[PORTABLE]);
    resumed.prints("Going on from an interrupted run").prints(" crashed)").prints(" hung)");
    assert!(!home.0.join(format!("{TUNING_FILE}.progress")).exists());
}

#[test]
fn a_kernel_that_is_unknown_or_steers_nothing_is_refused_with_the_names() {
    let home = Home::new();
    let idle = home.run_with("tune --kernel Invert", &[PORTABLE]);
    idle.fails_with("Invert is not tuned on the portable back end in these precisions; it tunes Xaxpy, Xdot");
    for command in ["tune", "db show"] {
        home.run(&format!("{command} --kernel gemm")).fails_with("the kernels are Xaxpy, Xdot");
    }
}

#[test]
fn a_candidate_that_does_not_build_is_not_credited_with_its_fallback() {
    let home = home();
    // Only groups of 64, which the search starts from, make the preprocessor divide by zero.
    let broken = ("CLBLAST_BUILD_OPTIONS", "-DOPERATION=(4+0/(ITEMS-64))");
    let environment = [PORTABLE, broken, ("FERROBLAS_STRICT", "0")];
    home.run_with("bench saxpy --sizes 9999 --first-call", &environment).prints("saxpy");
    let strict = home.command("bench saxpy --sizes 9999", &environment).env_remove("FERROBLAS_STRICT").output();
    Run::of(strict.unwrap()).fails_with("FERROBLAS_STRICT=0 lets its fallback be timed");
    home.run_with(&format!("{TUNE} --budget 1"), &environment).prints(" 0.0 ").prints(" failed)");
}
