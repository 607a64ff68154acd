//! Seeded damage to each kind of file that is read. `FERROBLAS_TEST_SEED` and `FERROBLAS_TEST_ROUNDS` draw more.

use std::fs;

use super::cache::entries;
use super::db::TUNER_JSON;
use super::import::{HEADER_2016, HEADER_TODAY};
use super::plot::RESULTS;
use super::{Home, TUNING_HEADER};

const TOKENS: [&str; 22] = [
    "",
    "0",
    "-1",
    "1e999",
    "NaN",
    "inf",
    "1e-320",
    "18446744073709551615",
    "9223372036854775808",
    "4294967296",
    "\"",
    "\t",
    ",",
    ";",
    "\n",
    "\0",
    "=",
    "{",
    "[",
    "\u{feff}",
    "\u{e9}",
    "null",
];

fn damaged(clean: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = clean.to_vec();
    for _ in 0..random.usize(1..=3) {
        let start = random.usize(..=bytes.len());
        let span = start..bytes.len().min(start + random.usize(..40));
        let word = start..start + bytes[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        let token = random.choice(TOKENS).unwrap().bytes();
        match random.usize(..8) {
            0 => bytes.truncate(start),
            1 => _ = bytes.drain(span),
            2 => _ = bytes.splice(start..start, bytes[span].repeat(random.usize(1..200))),
            3 => bytes[span].iter_mut().take(1).for_each(|byte| *byte = random.u8(..)),
            4 => _ = bytes.splice(word, token),
            _ => {
                let first = bytes[start..].iter().position(u8::is_ascii_digit).map_or(start, |offset| start + offset);
                let digits = bytes[first..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                bytes.splice(first..first + digits, token);
            }
        }
    }
    bytes
}

fn each_damaged(clean: &[u8], share: u64, mut check: impl FnMut(&[u8])) {
    let setting = |variable, usual: u64| std::env::var(variable).map_or(usual, |text| text.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(setting("FERROBLAS_TEST_SEED", 0));
    (0..share * setting("FERROBLAS_TEST_ROUNDS", 30) / 10).for_each(|_| check(&damaged(clean, &mut random)));
}

/// The command succeeds, or names the file and leaves the user's files as they were.
fn survives(arguments: &str, tuning_file: &str, clean: &str) {
    let (home, mut outcomes) = (Home::new(), [0; 2]);
    each_damaged(clean.as_bytes(), 100, |contents| {
        home.write("input", contents);
        let stored = || ["input", "tuning.tsv"].map(|name| fs::read(home.0.join(name)).ok());
        let (before, environment) = (stored(), [("FERROBLAS_TUNING_FILE", tuning_file)]);
        let output = home.command(arguments, &environment).output().unwrap();
        let (code, errors) = (output.status.code(), String::from_utf8_lossy(&output.stderr));
        let is_clean_refusal = code == Some(1) && errors.contains("input") && stored() == before;
        assert!(code == Some(0) || is_clean_refusal, "{code:?}, {errors}, on {}", String::from_utf8_lossy(contents));
        outcomes[usize::from(is_clean_refusal)] += 1;
    });
    assert!(outcomes.iter().all(|&count| count > 0), "{outcomes:?}");
}

#[test]
fn tuning_files() {
    let shipped = include_str!("../../database/clblast.tsv").lines().filter(|line| line.contains("V100"));
    let rows: String = shipped.take(8).map(|line| format!("{line}\n")).collect();
    let arguments = "db show --vendor NVIDIA --architecture SM7.0 --name Tesla~V100-PCIE-16GB";
    survives(arguments, "input", &format!("{TUNING_HEADER}{rows}"));
}

#[test]
fn tuner_json() {
    survives("db import input", "tuning.tsv", TUNER_JSON);
}

#[test]
fn database_headers() {
    survives("db import input", "tuning.tsv", &format!("{HEADER_TODAY}{HEADER_2016}"));
}

#[test]
fn benchmark_csv() {
    survives("plot input", "off", RESULTS);
}

#[test]
fn cache_entries() {
    let home = Home::new();
    let bench =
        || _ = home.run_with("bench saxpy --sizes 9 --first-call", &[("FERROBLAS_CACHE_DIR", "cache")]).prints("saxpy");
    bench();
    let path = &entries(&home)[0];
    let clean = fs::read(path).unwrap();
    // Half of the rounds aim at the header.
    for cut in [64, clean.len()] {
        each_damaged(&clean[..cut], 2, |contents| {
            fs::write(path, [contents, &clean[cut..]].concat()).unwrap();
            bench();
        });
    }
}
