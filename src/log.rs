//! Explanations on standard error, printed only when `FERROBLAS_LOG` asks.

use std::fmt::Arguments;
use std::io::Write;

use once_cell::sync::Lazy;

#[derive(PartialEq, PartialOrd)]
enum Level {
    Silent,
    Problems,
    Calls,
}

static LEVEL: Lazy<Level> = Lazy::new(|| match std::env::var_os("FERROBLAS_LOG").unwrap_or_default() {
    value if value.is_empty() || value == "0" => Level::Silent,
    value if value.eq_ignore_ascii_case("calls") => Level::Calls,
    _ => Level::Problems,
});

/// Says why something was refused, ignored or failed.
pub fn explain(message: Arguments) {
    if *LEVEL >= Level::Problems {
        // One write keeps threads' lines apart, and a closed standard error must not fail the call.
        let _ = std::io::stderr().write_all(format!("ferroblas: {message}\n").as_bytes());
    }
}

pub fn is_tracing() -> bool {
    *LEVEL >= Level::Calls
}

/// Says what the library is doing.
pub fn trace(message: Arguments) {
    if is_tracing() {
        explain(message);
    }
}
