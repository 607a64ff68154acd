//! Explanations on standard error, printed only when `FERROBLAS_LOG` asks.

use std::fmt::Arguments;
use std::io::Write;

use once_cell::sync::Lazy;

static ENABLED: Lazy<bool> =
    Lazy::new(|| std::env::var_os("FERROBLAS_LOG").is_some_and(|value| !value.is_empty() && value != "0"));

pub fn explain(message: Arguments) {
    if *ENABLED {
        // A closed standard error must not fail the call.
        let _ = writeln!(std::io::stderr(), "ferroblas: {message}");
    }
}
