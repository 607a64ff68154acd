//! `db import` of everything that CLBlast writes, or once wrote.

use super::{Home, TUNING_FILE, TUNING_HEADER};

pub const HEADER_TODAY: &str = include_str!("../data/database_today.hpp");
pub const HEADER_2016: &str = include_str!("../data/database_2016.hpp");
const OLD_XGEMM: &str = "KWG=8 KWI=2 MDIMA=8 MDIMC=8 MWG=32 NDIMB=8 NDIMC=8 NWG=64 SA=1 SB=1 STRM=0 STRN=1 VWM=2 VWN=4";
const DIRECT: &str = "KWID=2 MDIMAD=8 MDIMCD=8 NDIMBD=8 NDIMCD=8 PADA=1 PADB=1 VWMD=1 VWND=1 WGD=16";
const DEVICE_TODAY: &str = r#""clblast_device_type": "GPU", "clblast_device_vendor": "ARM", "clblast_device_architecture": "", "clblast_device_name": "Card""#;
const DEVICE_2016: &str = r#""device": "Card", "device_vendor": "NVIDIA Corporation", "device_type": "GPU""#;

/// A tuner's file, with a time and values for each result.
fn search(family: &str, device: &str, results: &[(f64, &str)]) -> String {
    let result = |(time, values): &(f64, &str)| {
        let parameters = values.replace(' ', ", \"").replace('=', "\": ");
        format!(r#"{{"time": {time}, "parameters": {{"PRECISION": 32, "{parameters}}}}}"#)
    };
    let results: Vec<String> = results.iter().map(result).collect();
    format!(r#"{{"kernel_family": "{family}", "precision": "32", {device}, "results": [{}]}}"#, results.join(", "))
}

#[test]
fn every_family_of_the_tuners_is_taken_or_skipped_with_a_note() {
    let (home, gemm) = (Home::new(), format!("GEMMK=0 KREG=1 {OLD_XGEMM}"));
    let taken = [
        ("xaxpy", "Xaxpy", "VW=2 WGS=64 WPT=1"),
        ("xdot", "Xdot", "WGS1=32 WGS2=16"),
        ("xgemv", "Xgemv", "WGS1=32 WPT1=1"),
        ("xgemv_fast", "XgemvFast", "VW2=1 WGS2=16 WPT2=1"),
        ("xgemv_fast_rot", "XgemvFastRot", "VW3=1 WGS3=16 WPT3=1"),
        ("xger", "Xger", "WGS1=8 WGS2=4 WPT=2"),
        ("copy", "Copy", "COPY_DIMX=8 COPY_DIMY=8 COPY_VW=1 COPY_WPT=1"),
        ("pad", "Pad", "PAD_DIMX=8 PAD_DIMY=8 PAD_WPTX=1 PAD_WPTY=1"),
        ("transpose", "Transpose", "TRA_DIM=4 TRA_PAD=0 TRA_SHUFFLE=0 TRA_WPT=1"),
        ("padtranspose", "Padtranspose", "PADTRA_PAD=0 PADTRA_TILE=8 PADTRA_WPT=1"),
        ("xgemm_12", "Xgemm", &gemm),
        ("xgemm_direct_2", "XgemmDirect", DIRECT),
        ("xconvgemm", "Xconvgemm", DIRECT),
        ("invert", "Invert", "INTERNAL_BLOCK_SIZE=16 LOCALPAD=0 TMMWGSX=4 TMMWGSY=4"),
        ("gemm_routine", "GemmRoutine", "XGEMM_MIN_INDIRECT_SIZE=320"),
        ("trsv_routine", "TrsvRoutine", "TRSV_BLOCK_SIZE=24"),
    ];
    let skipped = [
        ("gemm_routine_single_size", 1.0, "XGEMM_MIN_INDIRECT_SIZE=0", "only times GEMM's two kernels at one size"),
        ("gemm_routine_2", 1.0, "XGEMMBATCHED_MIN_INDIRECT_SIZE=48", "thresholds of batches"),
        ("gemm_routine_3", 1.0, "XGEMMSTRIDEDBATCHED_MIN_INDIRECT_SIZE=48", "thresholds of batches"),
        ("xgemm_direct_1", 1.0, "KWGD=32 KWID=2 MWGD=32", "another version of XgemmDirect"),
        ("xgemm_1", -1.0, &gemm, "no candidate ran"),
        ("xdot_1", 1.0, "WGS1=48", "no result can be used"),
        ("xnew", 1.0, "WGS=1", "is unknown here"),
    ];
    let files = taken.iter().map(|&(family, _, values)| (family, 2.0, values));
    let mut arguments = String::from("db import");
    for (family, time, values) in files.chain(skipped.iter().map(|&(family, time, values, _)| (family, time, values))) {
        home.write(&format!("{family}.json"), search(family, DEVICE_TODAY, &[(time, values)]));
        arguments += &format!(" {family}.json");
    }
    let run = home.run(&arguments);
    run.prints("Wrote");
    let row = |(_, kernel, values)| format!("{kernel}\t32\tGPU\tARM\tdefault\tCard\t{values}\tCLBlast's tuner\n");
    assert_eq!(home.read(TUNING_FILE), TUNING_HEADER.to_owned() + &taken.map(row).concat());
    for (family, .., why) in skipped {
        let is_note = |line: &str| line.starts_with(&format!("Skipped in {family}.json: ")) && line.contains(why);
        assert!(run.out.lines().any(is_note), "{family}: {}", run.out);
    }
    home.run("db import gemm_routine_single_size.json").fails_with("there is nothing to import");
}

#[test]
fn a_result_of_2016_gets_the_parameters_that_came_later() {
    let home = Home::new();
    home.write("old.json", search("xgemm", DEVICE_2016, &[(3.0, &OLD_XGEMM.replace("=64", "=32")), (2.0, OLD_XGEMM)]));
    home.run("db import old.json").prints(&format!("Xgemm, s, NVIDIA Card: GEMMK=0 KREG=1 {OLD_XGEMM}\n"));
    home.write("cut.json", search("xger", DEVICE_2016, &[(1.0, "WGS1=8 WGS2=4 WPT=2"), (2.0, "WGS1=8 WPT=2")]));
    home.run("db import cut.json").fails_with("a result lacks the parameter WGS2");
}

#[test]
fn the_headers_of_clblasts_database_give_rows_for_their_named_devices() {
    let home = Home::new();
    home.write("xger_32.hpp", HEADER_TODAY);
    home.write("xgemm.hpp", HEADER_2016);
    home.write("xger.hpp", "#include \"a.hpp\"\nnamespace clblast {\nextern const DatabaseEntry XgerSingle;\n}\n");
    home.run("db import xger.hpp xger_32.hpp xgemm.hpp")
        .prints("Skipped in xger.hpp: it holds no table")
        .prints("1 of its rows cannot be used, the first on line 14: Xger parameters: WPT cannot be 0")
        .prints("Skipped 2 defaults");
    let rows = [
        "Xger\t32\tGPU\tAMD\tgfx1030\tCard {one}, // of two\tWGS1=64 WGS2=2 WPT=4",
        "Xger\t32\tGPU\tAMD\tgfx1030\tCard two\tWGS1=32 WGS2=1 WPT=2",
        "Xger\t32\tGPU\tNVIDIA\tSM6.1\tGeForce Invented 100\tWGS1=128 WGS2=2 WPT=1",
        &format!("Xgemm\t64\tGPU\tAMD\tAtlantis\tdefault\tGEMMK=0 KREG=1 {OLD_XGEMM}"),
        &format!("Xgemm\t64\tGPU\tAMD\tdefault\tAtlantis\tGEMMK=0 KREG=1 {OLD_XGEMM}"),
        "Xgemv\t3232\tCPU\tIntel\tdefault\tInvented(R) CPU @ 1.00GHz\tWGS1=32 WPT1=2",
    ];
    assert_eq!(
        home.read(TUNING_FILE),
        TUNING_HEADER.to_owned() + &rows.map(|row| format!("{row}\tCLBlast project\n")).concat()
    );

    // Today's drivers put the vendor before a GeForce's name, and give a Radeon's chip as its architecture.
    let show = |device: &str| home.run(&format!("db show --kernel Xger,Xgemm --vendor {device}"));
    show("NVIDIA --architecture SM6.1 --name NVIDIA~GeForce~Invented~100")
        .prints("s WGS1=128 WGS2=2 WPT=1 tuning file");
    show("AMD --architecture Atlantis --name Radeon~Invented").prints(&format!("{OLD_XGEMM} tuning file"));
    home.run("db import --defaults xger_32.hpp").prints("Xger, s, AMD gfx1030: WGS1=16 WGS2=8 WPT=1");
    show("AMD --architecture gfx1030 --name Card~three").prints("s WGS1=16 WGS2=8 WPT=1 tuning file");
}

#[test]
fn a_damaged_header_is_refused_with_its_line() {
    let home = Home::new();
    let cases = [
        (HEADER_TODAY.replace("64, 2, 4", "64, 2, 4, 9"), "line 12: the numbers do not match the 3 parameters"),
        (HEADER_TODAY.replace("64, 2, 4", "64 2, 4"), "line 12: a comma is missing"),
        (HEADER_TODAY.replace("128,", "1.5,"), "line 22: \"1.5\" is not a whole number"),
        (HEADER_TODAY.replace("\"SM6.1\"", "\"SM6.1"), "line 21: a string is not closed"),
        (HEADER_TODAY.replace("\n};", "\n;"), "line 34: a brace is not closed"),
        (HEADER_TODAY[..HEADER_TODAY.find("    { /*").unwrap()].into(), "line 8: the file ends before"),
        (format!("DatabaseEntry Deep = {}", "{".repeat(100_000)), "line 1: the braces are nested too deeply"),
    ];
    for (contents, cause) in cases {
        home.write("xger.hpp", contents);
        home.run("db import xger.hpp").fails_with(&format!("xger.hpp, {cause}"));
    }
    assert!(!home.0.join(TUNING_FILE).exists());
}

#[test]
fn many_rows_replace_their_rivals_and_none_may_make_the_file_unreadable() {
    let home = Home::new();
    let rows = |cards: std::ops::Range<usize>, name: &str, items: usize| -> String {
        cards.map(|card| format!("Xgemv\t32\tGPU\tAMD\tdefault\t{name} {card}\tWGS1={items} WPT1=1\tmine\n")).collect()
    };
    home.write(TUNING_FILE, TUNING_HEADER.to_owned() + &rows(0..30_000, "Card", 8));
    home.write("new.tsv", TUNING_HEADER.to_owned() + &rows(10_000..50_000, "CARD", 16));
    assert!(home.run("db import new.tsv").succeeded);
    let merged = [rows(0..10_000, "Card", 8), rows(10_000..30_000, "Card", 16), rows(30_000..50_000, "CARD", 16)];
    let wanted = TUNING_HEADER.to_owned() + &merged.concat();
    assert!(home.read(TUNING_FILE) == wanted);

    home.write(
        "large.tsv",
        TUNING_HEADER.to_owned() + &rows(0..1, "Other", 8).replace("mine", &"x".repeat(15_000_000)),
    );
    home.run("db import large.tsv").fails_with("it would be larger than 16 MB");
    assert!(home.read(TUNING_FILE) == wanted);
}
