//! What the library says about its work. It goes to the `log` facade, where a Rust program may have
//! put a logger, and to standard error if `FERROBLAS_LOG` asks. The facade's one logger is left to the program.

use std::fmt::Arguments;
use std::io::Write;

use log::{Level, LevelFilter};
use once_cell::sync::Lazy;

const TARGET: &str = "ferroblas";

/// How much goes to standard error.
static PRINTED: Lazy<LevelFilter> = Lazy::new(|| match std::env::var_os("FERROBLAS_LOG").unwrap_or_default() {
    value if value.is_empty() || value == "0" => LevelFilter::Off,
    value if value.eq_ignore_ascii_case("calls") => LevelFilter::Trace,
    _ => LevelFilter::Warn,
});

/// Says why something was refused, ignored or failed.
pub fn explain(message: Arguments) {
    say(Level::Warn, message);
}

/// Whether anyone listens to [`trace`].
#[inline]
pub fn is_tracing() -> bool {
    Level::Trace <= *PRINTED || log::log_enabled!(target: TARGET, Level::Trace)
}

/// Says what the library is doing.
pub fn trace(message: Arguments) {
    say(Level::Trace, message);
}

fn say(level: Level, message: Arguments) {
    log::log!(target: TARGET, level, "{message}");
    if level <= *PRINTED {
        // One write keeps threads' lines apart, and a closed standard error must not fail the call.
        let _ = std::io::stderr().write_all(format!("{TARGET}: {message}\n").as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use parking_lot::Mutex;

    use super::*;

    struct Kept(Mutex<Vec<(Level, String)>>);

    impl log::Log for Kept {
        fn enabled(&self, metadata: &log::Metadata) -> bool {
            metadata.target() == "ferroblas"
        }

        fn log(&self, record: &log::Record) {
            self.0.lock().push((record.level(), record.args().to_string()));
        }

        fn flush(&self) {}
    }

    #[test]
    fn a_logger_of_the_program_hears_problems_and_calls() {
        static KEPT: Kept = Kept(Mutex::new(Vec::new()));
        explain(format_args!("before there is a logger"));
        log::set_logger(&KEPT).unwrap();
        log::set_max_level(LevelFilter::Trace);
        assert!(is_tracing());
        explain(format_args!("a problem"));
        trace(format_args!("a call"));
        log::set_max_level(LevelFilter::Off);
        let kept = KEPT.0.lock();
        assert!(kept.contains(&(Level::Warn, "a problem".into())) && kept.contains(&(Level::Trace, "a call".into())));
    }
}
