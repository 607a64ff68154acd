//! `ferroblas check`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::{Home, Run, signal, signal_workers};

const REPORT: &str = "ferroblas-check.md";
const PORTABLE: (&str, &str) = ("FERROBLAS_BACKEND", "portable");

#[test]
fn a_sound_device_passes_and_the_report_says_what_it_is() {
    let home = Home::new();
    home.run("check --quick").prints("Checked 12 of 12\nPassed: 12 of 12 calls were right, 0 of them on a fallback");
    let report = home.read(REPORT);
    let parts =
        ["\n    Device: ", "\n    Driver version: ", env!("CARGO_PKG_VERSION"), "\n| s | 8 | 8 | 8 | 0 | 0 |\n"];
    assert!(parts.iter().all(|part| report.contains(part)) && !report.contains("Problems"), "{report}");
}

/// Between them, these have every kind of scalar, increment and gap that the checks know.
#[test]
fn named_routines_get_all_their_calls_and_are_timed_beside_clblast() {
    let home = Home::new();
    // Any library with CLBlast's interface will do as the peer, and the build has made one.
    let peer = std::env::current_exe().unwrap().with_file_name("libferroblas.so");
    let arguments = format!("check saxpy chad icamax cher2 ztpsv -o named.md --clblast {}", peer.display());
    home.run(&arguments).prints("Passed: 16 of 16 calls were right, 0 of");
    let report = home.read("named.md");
    let row = report.lines().find(|line| line.starts_with("| `saxpy 4194304` |")).unwrap();
    assert_eq!(row.split('|').filter(|cell| cell.trim().parse::<f64>().is_ok()).count(), 3, "{report}");
}

#[test]
fn a_wrong_result_fails_the_check_and_is_in_the_report() {
    let home = Home::new();
    // AXPY becomes COPY.
    let environment = [PORTABLE, ("CLBLAST_BUILD_OPTIONS", "-DOPERATION=2")];
    home.run_with("check saxpy scopy --quick", &environment).fails_with("1 calls were not right");
    let report = home.read(REPORT);
    let parts = ["**Failed: 1 of 2 calls", "| `saxpy 37` | padding 3, offset 5, increment 1 | wrong result |"];
    assert!(parts.iter().all(|part| report.contains(part)), "{report}");
}

#[test]
fn a_fallback_is_reported_and_foreign_text_stays_text() {
    let home = Home::new();
    // A macro that turns the kernel's name into a number breaks the preferred kernel alone.
    let options = "-Dcpu_gemm=1 -Daccumulate=1 -DNOTE=<b>`|\n-DMORE=[link](x)";
    let run = home.run_with("check sgemm --quick", &[("CLBLAST_BUILD_OPTIONS", options)]);
    run.prints("Passed: 1 of 1 calls were right, 1 of them on a fallback kernel");
    let report = home.read(REPORT);
    assert!(report.contains("| right, on a fallback kernel |") && report.contains("error"), "{report}");
    let foreign: Vec<&str> = report.lines().filter(|line| line.contains("<b>") || line.contains("[link]")).collect();
    assert!(!foreign.is_empty() && foreign.iter().all(|line| line.starts_with("    ")), "{report}");
}

#[test]
fn a_crash_is_reported_and_ctrl_c_keeps_what_was_checked() {
    let home = Home::new();
    let mut check = home.command("check --jobs 1", &[]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (id, lines) = (check.id(), BufReader::new(check.stdout.take().unwrap()).lines());
    let mut lines = lines.map(Result::unwrap);
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| assert!(lines.any(|line| line.ends_with(": crashed"))));
        while !reader.is_finished() {
            signal_workers(id, libc::SIGKILL);
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
    });
    signal(id, libc::SIGINT);
    Run::of(check.wait_with_output().unwrap()).fails_with("calls still to check.\nWrote");
    assert!(home.read(REPORT).contains("| crashed |"));
}

#[test]
fn bad_input_is_refused_before_any_call() {
    let home = Home::new();
    home.run("check --clblast ./nowhere.so").fails_with("cannot load ./nowhere.so");
    home.run("check -o nowhere/report.md").fails_with("cannot write nowhere/report.md");
    assert!(!home.0.join(REPORT).exists());
}
