//! The OpenCL C files in `kernels/`, and how a program's source is put together from them.

/// Each file's path under `kernels/` and its text, as `build.rs` lists them.
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/kernels.rs"));

/// Every program starts with this file.
const NUMBERS: &str = "common/number.cl";

/// The text of these files, with each `#include` replaced by the file that it names the first time, and dropped after
/// that. A driver could not find the files itself. No `#include` may stand inside an `#if`.
pub fn assemble(paths: &[&str]) -> String {
    let (mut source, mut included) = (String::new(), Vec::new());
    for path in [NUMBERS].iter().chain(paths) {
        include(path, &mut source, &mut included);
    }
    source
}

fn include<'a>(path: &'a str, source: &mut String, included: &mut Vec<&'a str>) {
    if included.contains(&path) {
        return;
    }
    included.push(path);
    let (_, text) = FILES.iter().find(|file| file.0 == path).unwrap_or_else(|| panic!("kernels/{path} is missing"));
    for line in text.lines() {
        match line.strip_prefix("#include ") {
            Some(quoted) => include(quoted.trim_matches('"'), source, included),
            None => source.extend([line, "\n"]),
        }
    }
}
