//! `ferroblas run`: the environment and the signals that it gives a program, and the settings that it refuses.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Stdio;

use crate::{Home, Run, signal};

const NO_DRIVER: [(&str, &str); 2] = [("OCL_ICD_VENDORS", "no-vendors"), ("OCL_ICD_FILENAMES", "")];

/// The loader passes over these files with a warning.
fn home_with_libraries_in(folder: &str) -> Home {
    let home = Home::new();
    home.write(&format!("{folder}/libclblast.so.1"), "FERROBLAS_BACKEND");
    home.write(&format!("{folder}/libclblast_netlib.so.1"), "");
    home
}

fn start(home: &Home, options: &str, environment: &[(&str, &str)]) -> Run {
    home.run_with(&format!("run --lib-dir lib {options} echo started"), environment)
}

#[test]
fn the_users_library_path_keeps_its_order() {
    let home = home_with_libraries_in("usr/lib/x86_64-linux-gnu");
    let ours = home.0.join("usr/lib/x86_64-linux-gnu").display().to_string();
    let show = |variable, path| {
        let arguments = format!("run --host --lib-dir usr/lib/x86_64-linux-gnu -- printenv {variable}");
        home.run_with(&arguments, &[("LD_LIBRARY_PATH", path), ("LD_PRELOAD", "libm.so.6")]).out
    };
    assert_eq!(show("LD_LIBRARY_PATH", "/first:/second"), format!("/first:/second:{ours}\n"));
    assert_eq!(show("LD_LIBRARY_PATH", ""), format!("{ours}\n"));
    assert_eq!(show("LD_PRELOAD", ""), format!("{ours}/libclblast.so.1:{ours}/libclblast_netlib.so.1:libm.so.6\n"));
}

#[test]
fn a_folder_with_a_space_goes_first_only_if_another_would_hide_it() {
    let home = home_with_libraries_in("our lib");
    home.write("theirs/libclblast.so.1", "");
    let ours = home.0.join("our lib").display().to_string();
    let show =
        |path| home.run_with("run --lib-dir our~lib -- printenv LD_LIBRARY_PATH", &[("LD_LIBRARY_PATH", path)]).out;
    assert_eq!(show("/first"), format!("/first:{ours}\n"));
    assert_eq!(show("theirs"), format!("{ours}:theirs\n"));
}

#[test]
fn a_setting_that_would_be_ignored_is_refused() {
    let home = home_with_libraries_in("lib");
    home.write("notes.txt", "these are no parameters");
    for (variable, wrong, right, reason) in [
        ("FERROBLAS_OFFLOAD", "allways", " Always", "FERROBLAS_OFFLOAD is \"allways\"; it must be auto or always"),
        ("FERROBLAS_OFFLOAD_MIB", "0", "1", "FERROBLAS_OFFLOAD_MIB is \"0\"; it must be a number from 1 up"),
        ("FERROBLAS_OFFLOAD_COPY", "yes", "0", "FERROBLAS_OFFLOAD_COPY is \"yes\""),
        ("FERROBLAS_SCRATCH_MIB", "3", "4", "FERROBLAS_SCRATCH_MIB is \"3\"; it must be a number from 4 up"),
        ("FERROBLAS_CACHE_MIB", "1G", "0", "FERROBLAS_CACHE_MIB is \"1G\""),
        ("FERROBLAS_PATIENCE", "-1", "0", "FERROBLAS_PATIENCE is \"-1\""),
        ("FERROBLAS_BACKEND", "cuda", "portable", "FERROBLAS_BACKEND is \"cuda\""),
        ("FERROBLAS_CACHE_DIR", "notes.txt", "new", "FERROBLAS_CACHE_DIR is \"notes.txt\", which is not a folder"),
        ("FERROBLAS_TUNING_FILE", "notes.txt", "off", "notes.txt"),
        ("FERROBLAS_DEVICE", "no such thing", "0", "no such thing"),
        ("CLBLAST_DEVICE", "first", "0", "CLBLAST_DEVICE is \"first\""),
        ("CLBLAST_PLATFORM", "99", "", "there is no platform 99"),
    ] {
        let with = |value| start(&home, "--host --", &[("FERROBLAS_DEVICE", ""), (variable, value)]);
        let refused = with(wrong);
        refused.fails_with(reason);
        assert_eq!(refused.out, "", "{variable}");
        with(right).prints("started");
    }
}

#[test]
fn the_device_option_is_checked_and_passed_on() {
    let home = home_with_libraries_in("lib");
    let misnamed = [("FERROBLAS_DEVICE", "no such thing")];
    assert_eq!(home.run_with("run --host --device 0 --lib-dir lib -- printenv FERROBLAS_DEVICE", &misnamed).out, "0\n");
    start(&home, "--host --device abacus --", &[]).fails_with("abacus");
    start(&home, "--host --device gpu --", &NO_DRIVER).fails_with("OpenCL");
    let has_gpu = home.run("devices --device gpu").succeeded;
    assert_eq!(start(&home, "--host --device gpu --", &[]).succeeded, has_gpu);
}

#[test]
fn a_device_is_needed_only_if_it_is_asked_for() {
    let home = home_with_libraries_in("lib");
    let in_mode = |mode| [NO_DRIVER[0], NO_DRIVER[1], ("FERROBLAS_DEVICE", ""), ("FERROBLAS_OFFLOAD", mode)];
    start(&home, "--host --", &in_mode("auto")).prints("started");
    start(&home, "--", &in_mode("always")).prints("started");
    start(&home, "--host --", &in_mode("always")).fails_with("OpenCL");
}

#[test]
fn it_ends_as_the_program_does() {
    let home = home_with_libraries_in("lib");
    for options in ["--host", "--quiet"] {
        let end =
            |script| home.command(&format!("run --lib-dir lib {options} -- sh -c {script}"), &[]).output().unwrap();
        assert_eq!(end("exit~7").status.code(), Some(7));
        for fatal in [libc::SIGSEGV, libc::SIGPIPE, libc::SIGKILL, libc::SIGTERM] {
            let output = end(format!("ulimit~-c~0;kill~-{fatal}~$$").leak());
            assert_eq!(output.status.signal(), Some(fatal));
            assert_eq!(Run::of(output).errors.contains("ferroblas: warning: no call"), options != "--quiet");
        }
        home.run(&format!("run --lib-dir lib {options} -- no-such-program")).fails_with("cannot run no-such-program");
    }
}

#[test]
fn signals_reach_the_program() {
    let home = home_with_libraries_in("lib");
    home.write("job.sh", "trap 'echo USR1' USR1; trap 'echo TERM' TERM; echo ready; while :; do sleep 0.05; done");
    let mut run = home.command("run --lib-dir lib -- sh job.sh", &[]);
    let mut run = run.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut out = BufReader::new(run.stdout.take().unwrap());
    for (heard, next) in [("ready", libc::SIGUSR1), ("USR1", libc::SIGTERM), ("TERM", libc::SIGKILL)] {
        assert_eq!(out.by_ref().lines().next().unwrap().unwrap(), heard);
        signal(run.id(), next);
    }
    assert_eq!(run.wait().unwrap().signal(), Some(libc::SIGKILL));
    // The pipe ends only if the program has ended too.
    assert_eq!(out.lines().count(), 0);
}

#[test]
fn the_program_inherits_which_signals_are_ignored_and_blocked() {
    let home = home_with_libraries_in("lib");
    let [with_summary, without] = ["--host", "--quiet"].map(|options| {
        let mut run = home.command(&format!("run --lib-dir lib {options} -- grep ^Sig[BI] /proc/self/status"), &[]);
        // SAFETY: the closure makes only system calls.
        unsafe {
            run.pre_exec(|| {
                libc::signal(libc::SIGHUP, libc::SIG_IGN);
                libc::signal(libc::SIGCHLD, libc::SIG_IGN);
                Ok(())
            })
        };
        Run::of(run.output().unwrap())
    });
    assert!(with_summary.succeeded && with_summary.out.lines().count() == 2);
    assert_eq!(with_summary.out, without.out);
}
