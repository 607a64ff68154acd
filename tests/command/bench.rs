use std::fs;

use super::Home;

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
        ("--device nonesuch", "no device matches \"nonesuch\"; there are 0: "),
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
