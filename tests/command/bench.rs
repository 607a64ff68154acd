use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::{Home, Run};

#[test]
fn devices_marks_the_chosen_one() {
    let home = Home::new();
    let run = home.run_with("devices --device 0", &[]);
    assert!(run.succeeded && run.out.starts_with("* 0") && run.out.contains("portable"), "{}", run.out);
}

#[test]
fn without_a_driver_it_says_what_to_install() {
    let home = Home::new();
    let empty = home.0.clone();
    for arguments in ["devices", "bench"] {
        let run = home.run_with(arguments, &[("OCL_ICD_VENDORS", empty.to_str().unwrap()), ("OCL_ICD_FILENAMES", "")]);
        assert!(!run.succeeded && run.errors.contains("apt install pocl-opencl-icd"), "{}", run.errors);
    }
}

#[test]
fn bad_input_is_named_and_leaves_files_alone() {
    let home = Home::new();
    fs::write(home.0.join("kept.csv"), "earlier results").unwrap();
    let cases = [
        ("--device nonesuch", "no device matches \"nonesuch\". The devices, by index, are:\n  0  "),
        ("--device accelerator", "there is no OpenCL accelerator. The devices"),
        ("htrsm", "the routines are "),
        ("--sizes 12:6:1", "FIRST:LAST:STEP"),
        ("--sizes 1000000", "does not fit in the memory"),
        ("--against mkl", "a peer is cublas"),
        ("--against ./nowhere/libclblast.so", "cannot load ./nowhere/libclblast.so"),
        ("--chart nowhere/chart.svg", "cannot write nowhere/chart.svg"),
        ("--chart kept.csv", "the same file"),
    ];
    for (arguments, message) in cases {
        let run = home.run_with(&format!("bench --csv kept.csv {arguments}"), &[]);
        assert!(!run.succeeded && run.errors.contains(message), "{arguments}: {}", run.errors);
    }
    assert!(
        home.run_with("devices", &[("FERROBLAS_BACKEND", "cuda")])
            .errors
            .contains("must be auto, nvidia, cpu or portable")
    );
    assert_eq!(fs::read_to_string(home.0.join("kept.csv")).unwrap(), "earlier results");
}

#[test]
fn bench_writes_a_table_a_csv_and_a_chart() {
    let home = Home::new();
    let run = home.run_with(
        "bench strsm --sizes 40:80:40 --side right --uplo lower --against openblas --csv t.csv --chart t.svg",
        &[],
    );
    assert!(run.succeeded && run.errors.is_empty(), "{}", run.errors);
    assert!(run.out.contains("Against OpenBLAS: geometric mean") && run.out.contains("of 2 cases"), "{}", run.out);

    let csv = fs::read_to_string(home.0.join("t.csv")).unwrap();
    let lines: Vec<&str> = csv.lines().collect();
    let header = "m,n,k,lda,ldb,ldc,offa,offb,offc,alpha,beta,order,transa,transb,side,uplo,diag,function,device,library,label,GFLOPS";
    assert_eq!((lines[0], lines.len()), (header, 5));
    let (fields, gflops) = lines[4].rsplit_once(',').unwrap();
    let wanted = "80,80,80,0,0,0,0,0,0,1.0,0.0,column,none,none,right,lower,unit,strsm,cpu,openblas,openblas_strsm_col_N_right_lower_unit";
    assert_eq!(fields, wanted);
    assert!(gflops.parse::<f64>().unwrap() > 0.0);

    let svg = fs::read_to_string(home.0.join("t.svg")).unwrap();
    assert!(["<svg", "GFLOP/s", "ferroblas", "OpenBLAS", "<polyline"].iter().all(|part| svg.contains(part)));
}

/// OpenBLAS passing the same checks shows that they, and the arguments, are right.
#[test]
fn bench_checks_every_layout_of_both_libraries() {
    let home = Home::new();
    let run = home.run_with(
        "bench cgemm ztrsm --sizes 21x13x9 --order row --transa c --transb t --uplo upper --diag nonunit --padding 3 --offset 1 --against openblas",
        &[],
    );
    assert!(run.succeeded && run.out.contains("of 3 cases"), "{}{}", run.out, run.errors);
}

#[test]
fn bench_times_and_checks_every_routine() {
    let home = Home::new();
    let run = home.run_with("bench all --sizes 6 --side left --uplo lower --batch 2 --band 1", &[]);
    assert!(run.succeeded, "{}{}", run.out, run.errors);
    // All but the three control calls and the five that size a buffer.
    assert_eq!(
        run.out
            .lines()
            .skip_while(|line| !line.starts_with("case"))
            .skip(1)
            .take_while(|line| !line.is_empty())
            .count(),
        227
    );
}

#[test]
fn a_mix_is_narrowed_to_some_routines_and_compiled_by_other_processes() {
    let home = Home::new();
    let environment = [("FERROBLAS_CACHE_DIR", "cache"), ("FERROBLAS_LOG", "calls")];
    let run = home.run_with("bench strsv --everyday --jobs 2", &environment);
    run.prints("GFLOP/s\nstrsv col N lower unit 2000 ");
    assert!(!run.errors.contains("compiled") && !super::cache::entries(&home).is_empty(), "{}", run.errors);
    home.run("bench zher2 --everyday").fails_with("the mix has no case of these routines");
}

#[test]
fn ctrl_c_keeps_the_finished_rows() {
    let home = Home::new();
    let mut command = home.command("bench saxpy --sizes 1:9000:1 --csv t.csv --chart t.svg", &[]);
    let mut bench = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(bench.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.by_ref().filter(|line| line.starts_with("saxpy")).nth(1).is_some());
    super::signal(bench.id(), libc::SIGINT);
    let printed = 2 + lines.count();
    Run::of(bench.wait_with_output().unwrap()).fails_with("Wrote t.csv");
    assert!(home.read("t.csv").lines().skip(1).count() >= printed && home.read("t.svg").ends_with("</svg>\n"));
}

#[test]
fn a_case_beyond_a_memory_cap_gets_a_message_and_the_rows_before_it_are_kept() {
    let home = Home::new();
    // Each of the second case's operands has 1 GiB, and the command and the device each need a copy.
    let bench = home.command("bench saxpy --sizes 8,268435456 --csv t.csv", &[("RAYON_NUM_THREADS", "2")]);
    let mut capped = Command::new("prlimit");
    capped.arg("--as=4000000000").arg(bench.get_program()).args(bench.get_args()).current_dir(&home.0);
    capped.envs(bench.get_envs().filter_map(|(name, value)| Some((name, value?)))).env("POCL_MAX_PTHREAD_COUNT", "2");
    Run::of(capped.output().unwrap()).fails_with("MiB of the host's memory, which is more than this process can get");
    assert_eq!(home.read("t.csv").lines().count(), 2);
}

#[test]
fn factorisations_are_checked_beside_lapack() {
    let home = Home::new();
    let run = home.run("bench --first-call --against openblas --factorisations spotrf:75,sgetrf:75,sgeqrf:75x40,strsm:37x5:3:row:upper");
    for line in ["\nspotrf:75x75 ", "\nstrsm:37x5:3:row:upper ", "all: geometric mean", "over 3 cases"] {
        run.prints(line);
    }
    home.run("bench --factorisations spotrf:9:2,sgetrf:9x4 --chart t.svg").fails_with("one square matrix");
    home.run("bench --factorisations spotrf:3x4").fails_with("a case is ROUTINE:MxN");
    home.run("bench --factorisations sgetrf:999999999").fails_with("lacks the memory");
}

#[test]
fn factorisations_are_compiled_by_other_processes_and_charted() {
    let home = Home::new();
    let environment = [("FERROBLAS_CACHE_DIR", "cache"), ("FERROBLAS_LOG", "calls")];
    let arguments = "bench --factorisations spotrf:5,spotrf:7 --against openblas --rounds 2 --jobs 2 --chart t.svg";
    let run = home.run_with(arguments, &environment);
    run.prints("over 2 cases\nWrote t.svg");
    assert!(!run.errors.contains("compiled") && !super::cache::entries(&home).is_empty(), "{}", run.errors);
    assert!(["ferroblas spotrf", "OpenBLAS spotrf", "<polyline"].iter().all(|part| home.read("t.svg").contains(part)));
}
