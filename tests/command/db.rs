use super::{Home, TUNING_FILE, TUNING_HEADER, own_scope};

pub const TUNER_JSON: &str = include_str!("../data/clblast_xgemv_32.json");

#[test]
fn the_search_goes_from_device_to_architecture_to_vendor_to_limits() {
    let home = Home::new();
    let show = |arguments: &str| home.run(&format!("db show {arguments}"));
    show("--vendor NVIDIA~Corporation --architecture SM7.0 --name Tesla~V100-PCIE-16GB --kernel TrsvRoutine")
        .prints("s TRSV_BLOCK_SIZE=32 device (CLBlast project)");
    show("--name geforce~gtx~titan~black --kernel xgemv")
        .prints("s WGS1=256 WPT1=1 device")
        .prints("d WGS1=32 WPT1=1 device");
    show("--vendor NVIDIA --architecture SM3.5 --name GeForce~GTX~TITAN~Black --kernel Xgemv")
        .prints("d WGS1=32 WPT1=1 device");
    let unknown = show("--vendor NVIDIA --architecture SM7.0 --name Unknown~Card --precision s");
    unknown
        .prints("TRSV_BLOCK_SIZE=32 architecture default")
        .prints("WGD=32 vendor default")
        .prints("WPT=4 derived from the device's limits");
    show("--vendor GenuineIntel --name pthread-Intel(R)~Core(TM)~i7-3770~CPU~@~3.40GHz --kernel Padtranspose")
        .prints("(CPU, vendor Intel")
        .prints(" device (CLBlast");
    show("--name Nonesuch").fails_with("give --vendor too");
}

#[test]
fn the_tuning_file_comes_first_unless_its_row_does_not_fit() {
    let home = Home::new();
    let row = |precision, name, items| {
        format!("Xgemv\t{precision}\tGPU\tNVIDIA\tdefault\t{name}\tWGS1={items} WPT1=1\tmine\n")
    };
    home.write(
        TUNING_FILE,
        TUNING_HEADER.to_owned() + &row(32, "default", 96) + &row(64, "GeForce GTX TITAN Black", 2048),
    );
    let run = home.run("db show --name GeForce~GTX~TITAN~Black --kernel Xgemv");
    run.prints("s WGS1=96 WPT1=1 tuning file (mine)").prints("d WGS1=32 WPT1=1 device");
    run.prints("passed over WGS1=2048 WPT1=1 from tuning file: Xgemv parameters: a group would have 2048 items");
}

/// The file is the output of Debian's `clblast_tuner_xgemv`, on another device than the test's.
#[test]
fn a_result_of_clblasts_tuner_takes_effect() {
    let home = Home::new();
    let mut document: serde_json::Value = serde_json::from_str(TUNER_JSON).unwrap();
    for (key, value) in ["type", "vendor", "architecture", "name"].into_iter().zip(own_scope(&home)) {
        document[format!("clblast_device_{key}")] = value.into();
    }
    home.write("xgemv.json", document.to_string());
    let best = document["best_parameters"].as_str().unwrap().strip_prefix("PRECISION=32 ").unwrap();
    home.run("db import xgemv.json").prints(best);
    home.run("db show --kernel Xgemv").prints(&format!("s {best} tuning file (CLBlast's tuner)"));

    let run = home.run_with("bench sgemv --sizes 70", &[("FERROBLAS_BACKEND", "portable"), ("FERROBLAS_LOG", "calls")]);
    let mut defines = best.split(' ').map(|pair| pair.replace("WGS1", "-DITEMS").replace("WPT1", "-DEACH") + " ");
    assert!(run.succeeded && defines.all(|define| run.errors.contains(&define)), "{}", run.errors);
}

#[test]
fn searches_in_parts_are_joined_and_exported_rows_import_again() {
    let home = Home::new();
    let json = |family: &str, results: &str| {
        let device = r#""clblast_device_type": "GPU", "clblast_device_vendor": "AMD", "clblast_device_architecture": "gfx900", "clblast_device_name": "Card""#;
        format!(r#"{{"kernel_family": "{family}", "precision": "64", {device}, "results": [{results}]}}"#)
    };
    home.write(
        "1.json",
        json("xdot_1", r#"{"time": 1, "parameters": {"WGS1": 48}}, {"time": 2, "parameters": {"WGS1": 128}}"#),
    );
    home.write("2.json", json("xdot_2", r#"{"time": 9, "parameters": {"WGS2": 32}}"#));
    home.write("3.json", json("trsv_routine", r#"{"time": 9, "parameters": {"TRSV_BLOCK_SIZE": 24}}"#));
    home.run("db import 1.json 2.json 3.json").prints("Wrote");
    let rows = [
        "TrsvRoutine\t64\tGPU\tAMD\tVega\tCard\tTRSV_BLOCK_SIZE=24",
        "Xdot\t64\tGPU\tAMD\tVega\tCard\tWGS1=128 WGS2=32",
    ];
    let exported = format!("{TUNING_HEADER}{}\tCLBlast's tuner\n{}\tCLBlast's tuner\n", rows[0], rows[1]);
    assert_eq!(home.run("db export").out, exported);
    home.run("db export -o rows.tsv").prints("Wrote rows.tsv");
    home.run_with("db import rows.tsv", &[("FERROBLAS_TUNING_FILE", "other.tsv")]).prints("Wrote other.tsv");
    assert_eq!(home.read("other.tsv"), exported);
}

#[test]
fn an_update_keeps_the_users_notes_columns_and_rows() {
    let home = Home::new();
    let own = "Xger\t32\tGPU\tAMD\tdefault\tCard\tWGS1=8 WGS2=8 WPT=1\tmine\tseen in May\n";
    home.write(TUNING_FILE, TUNING_HEADER.replace("source", "source\tremark") + "# do not lose this\n" + own);
    home.write("xgemv.json", TUNER_JSON);
    home.write("broken.json", "{\n\"kernel_family\": \"xgemv\",\n}");
    let before = home.read(TUNING_FILE);
    home.run("db import xgemv.json broken.json").fails_with("broken.json, line 3: it is not JSON");
    assert_eq!(home.read(TUNING_FILE), before);
    home.run("db import xgemv.json").prints("Wrote");
    assert!(
        ["# do not lose this\n", "source\tremark\n", own, "Xgemv"]
            .iter()
            .all(|part| home.read(TUNING_FILE).contains(part))
    );
}

#[test]
fn a_broken_tuning_file_stops_no_call_and_is_never_overwritten() {
    let home = Home::new();
    home.write("xgemv.json", TUNER_JSON);
    let cases = [
        (
            format!("{TUNING_HEADER}Xgemv\t32\tGPU\tAMD\tdefault\tCard\tWGS1=lots WPT1=1\n"),
            "line 3: \"WGS1=lots\" is not NAME=NUMBER",
        ),
        (
            format!("{TUNING_HEADER}\nXgemv\t32\tGPU\tAMD\tdefault\tCard\tWGS1=8\n"),
            "line 4: the parameter WPT1 is missing",
        ),
        (TUNING_HEADER.replace("format 1", "format 2"), "line 1: it has format 2, and this release reads format 1"),
        (TUNING_HEADER.replace("vendor", "maker"), "line 2: there is no header with the columns vendor"),
    ];
    for (contents, cause) in cases {
        home.write(TUNING_FILE, &contents);
        for arguments in ["db show", "db import xgemv.json", "tune --budget 1"] {
            home.run(arguments).fails_with(&format!("tuning.tsv, {cause}"));
        }
        let run = home.run_with("bench saxpy --sizes 9", &[("FERROBLAS_LOG", "1")]);
        assert!(run.succeeded && run.errors.contains(cause), "{}", run.errors);
        assert_eq!(home.read(TUNING_FILE), contents);
    }
}
