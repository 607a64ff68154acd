use super::Home;

/// Figures that the clBLAS project published for a Tesla K40.
pub const RESULTS: &str = "\
m,n,k,lda,ldb,ldc,offa,offb,offc,alpha,beta,order,transa,transb,side,uplo,diag,function,device,library,label,GFLOPS
192,192,192,0,0,0,0,0,0,1.0,1.0,column,none,none,left,lower,unit,dtrsm,gpu,clblas,cublas75_k40,44.2873
384,384,384,0,0,0,0,0,0,1.0,1.0,column,none,none,left,lower,unit,dtrsm,gpu,clblas,cublas75_k40,142.747
32,32,32,0,0,0,0,0,0,1,1,column,none,transpose,left,upper,unit,dgemm,gpu,clblas,K40 Peak,1660
";

#[test]
fn files_are_charted_by_label_and_as_a_share_of_peak() {
    let home = Home::new();
    home.write("k40.csv", RESULTS);
    home.run("bench saxpy --sizes 8,64 --csv own.csv").prints("Wrote own.csv");
    home.run("plot k40.csv own.csv")
        .prints("cublas75_k40: 2 points, best 142.7 GFLOP/s at 384")
        .prints("ferroblas_saxpy: 2 points");
    assert!(
        ["cublas75_k40", "K40 Peak", "ferroblas_saxpy", "GFLOP/s"]
            .iter()
            .all(|text| home.read("plot.svg").contains(text))
    );
    home.run("plot k40.csv own.csv --peak 10 --peak K40=k40.csv -o share.svg")
        .prints("cublas75_k40: 2 points, best 8.6 % of peak");
    assert!(home.read("share.svg").contains("% of peak"));
    home.run("plot k40.csv own.csv --peak k40=1660").fails_with("no --peak holds for the label \"ferroblas_saxpy\"");
    home.run("plot k40.csv -o ./k40.csv").fails_with("would replace an input");
    assert_eq!(home.read("k40.csv"), RESULTS);
}

#[test]
fn labels_stay_text() {
    let home = Home::new();
    home.write(
        "odd.csv",
        RESULTS.replace("cublas75_k40", "<script>a & b\u{1}</script>").replace("K40 Peak", "\"=SUM(1,2)\""),
    );
    home.run("plot odd.csv --csv all.csv").prints("\n=SUM(1,2): 1 points");
    assert!(home.read("plot.svg").contains("&lt;script&gt;a &amp; b &lt;/script&gt;"));
    assert!(home.read("all.csv").contains(",\"'=SUM(1,2)\",1660"));
    home.run("plot all.csv").prints("\n=SUM(1,2): 1 points");
    home.run("bench saxpy --sizes 8 --csv own.csv --label @desk").prints("Wrote");
    assert!(home.read("own.csv").contains(",'@desk ferroblas_saxpy,"));
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    let home = Home::new();
    home.write("k40.csv", RESULTS);
    let cases = [
        ("plot k40.csv -o p.png", "svg"),
        ("plot k40.csv --csv p.XLSX", "csv"),
        ("bench saxpy --chart p.pdf", "svg"),
        ("bench saxpy --csv p.json", "csv"),
        ("check -o p.html", "md"),
    ];
    for (arguments, ending) in cases {
        home.run(arguments).fails_with(&format!("so its name should end in .{ending}"));
    }
    assert_eq!(std::fs::read_dir(&home.0).unwrap().count(), 1);
}
