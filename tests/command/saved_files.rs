//! Files as people and spreadsheets save them.

use super::db::TUNER_JSON;
use super::plot::RESULTS;
use super::{Home, TUNING_HEADER};

/// The same text under other encodings, line ends and blank lines.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\n{}", text.replace('\n', "\n\n")),
        text.trim_end().into(),
    ];
    texts.map(String::into_bytes).into_iter().chain([utf16]).collect()
}

/// The same table after a spreadsheet has had it.
fn rearranged(text: &str, delimiter: char) -> Vec<Vec<u8>> {
    let each_line = |change: &dyn Fn(Vec<&str>) -> String| {
        text.lines().map(|line| change(line.split(delimiter).collect()) + "\n").collect::<String>()
    };
    let texts = [
        format!("Results, 2026\n{delimiter}{delimiter}\n{text}"),
        each_line(&|fields| fields.join(";") + ";;"),
        each_line(&|fields| format!("\"{}\"", fields.join("\",\""))),
        each_line(&|fields| fields.into_iter().rev().collect::<Vec<_>>().join(" \t ")),
    ];
    texts.map(String::into_bytes).into_iter().chain(resaved(text)).collect()
}

/// Runs `arguments` with each variant as the file `input`, and compares what it prints, letter case aside.
fn assert_same(arguments: &str, clean: &str, variants: Vec<Vec<u8>>) {
    let home = Home::new();
    let out = |contents: &[u8]| {
        home.write("input", contents);
        home.run_with(
            arguments,
            &[("FERROBLAS_TUNING_FILE", if arguments.contains("input") { "tuning.tsv" } else { "input" })],
        )
        .prints("")
        .out
        .to_lowercase()
    };
    let wanted = out(clean.as_bytes());
    for variant in variants.into_iter().chain([clean.to_uppercase().into(), clean.to_lowercase().into()]) {
        assert_eq!(out(&variant), wanted, "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn tuning_files() {
    let clean = format!("{TUNING_HEADER}Xgemv\t32\tGPU\tNVIDIA\tSM7.0\tMy Card\tWGS1=96 WPT1=2\tmine\n");
    let retyped =
        [clean.replace("\t32\t", "\t32.0\t"), clean.replace("My Card", "My\u{a0}Card")].map(String::into_bytes);
    assert_same("db show --name My~Card --kernel Xgemv", &clean, [rearranged(&clean, '\t'), retyped.into()].concat());
}

#[test]
fn tuner_json() {
    assert_same("db import input", TUNER_JSON, resaved(TUNER_JSON));
}

#[test]
fn benchmark_csv() {
    let with_queues = RESULTS.replace("library,", "library,numQueues,");
    let others = [
        with_queues.replace("clblas,", "clblas,1,"),
        with_queues,
        RESULTS.replace("clblas,", "clblas,1,"),
        RESULTS.replace(',', ";").replace('.', ","),
    ];
    assert_same("plot input", RESULTS, [rearranged(RESULTS, ','), others.map(String::into_bytes).into()].concat());
}

#[test]
fn a_joined_file_spells_its_numbers_one_way() {
    let home = Home::new();
    let joined = |contents: &str| {
        home.write("input", contents);
        home.run("plot input --csv joined.csv").prints("Wrote");
        std::fs::read_to_string(home.0.join("joined.csv")).unwrap()
    };
    assert_eq!(joined(&RESULTS.replace("384,", "384.0,").replace(',', ";").replace('.', ",")), joined(RESULTS));
}

#[test]
fn a_fault_is_named_with_its_file_and_line() {
    let home = Home::new();
    let cases = [
        ("plot", RESULTS.replace("142.747", "n/a").into_bytes(), "line 3: gflops is \"n/a\""),
        ("plot", RESULTS.replace("384,384,", "\"1,384\",384,").into_bytes(), "line 3: m is \"1,384\""),
        ("plot", RESULTS.replace("GFLOPS", "speed").into_bytes(), "line 1: there is no header with the columns gflops"),
        ("plot", [RESULTS.as_bytes(), b"caf\xe9"].concat(), "line 5: it is not UTF-8"),
        ("db import", TUNER_JSON.replace("\"32\"", "\"33\"").into_bytes(), "line 3: \"33\" is not a precision"),
    ];
    for (command, contents, cause) in cases {
        home.write("input", contents);
        home.run(&format!("{command} input")).fails_with(&format!("input, {cause}"));
    }
    std::fs::File::create(home.0.join("input")).unwrap().set_len(1 << 36).unwrap();
    for arguments in ["plot input", "db import input", "db show", "plot /dev/zero"] {
        let tuning_file = if arguments == "db show" { "input" } else { "tuning.tsv" };
        home.run_with(arguments, &[("FERROBLAS_TUNING_FILE", tuning_file)]).fails_with("it is larger than 16 MB");
    }
    std::fs::remove_file(home.0.join("input")).unwrap();
}
