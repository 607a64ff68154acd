//! The `ferroblas` command, as a user runs it.

mod bench;
mod cache;
mod check;
mod db;
mod fuzz;
mod import;
mod plot;
mod run;
mod saved_files;
mod tune;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// An empty home folder, in which commands run.
struct Home(PathBuf);

#[derive(Debug, PartialEq)]
struct Run {
    succeeded: bool,
    out: String,
    errors: String,
}

const TUNING_FILE: &str = ".config/ferroblas/tuning.tsv";
const TUNING_HEADER: &str =
    "# ferroblas parameters, format 1\nkernel\tprecision\ttype\tvendor\tarchitecture\tdevice\tparameters\tsource\n";

impl Home {
    /// One for each test.
    fn new() -> Self {
        let path =
            PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(std::thread::current().name().unwrap().replace("::", "-"));
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    /// A `~` in `arguments` stands for a space inside one of them.
    fn command(&self, arguments: &str, environment: &[(&str, &str)]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ferroblas"));
        command.args(arguments.split(' ').map(|word| word.replace('~', " "))).current_dir(&self.0).env("HOME", &self.0);
        // The driver's own cache stays shared, to save time.
        command.env("POCL_CACHE_DIR", std::env::home_dir().unwrap().join(".cache/pocl/kcache"));
        for variable in ["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "FERROBLAS_TUNING_FILE", "FERROBLAS_LOG"] {
            command.env_remove(variable);
        }
        command.env("FERROBLAS_CACHE_DIR", "off").envs(environment.iter().copied());
        command
    }

    fn run_with(&self, arguments: &str, environment: &[(&str, &str)]) -> Run {
        Run::of(self.command(arguments, environment).output().unwrap())
    }

    fn run(&self, arguments: &str) -> Run {
        self.run_with(arguments, &[])
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.0.join(name).parent().unwrap()).unwrap();
        fs::write(self.0.join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }
}

impl Run {
    fn of(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { succeeded: output.status.success(), out: text(output.stdout), errors: text(output.stderr) }
    }

    /// Runs of spaces in the output count as one.
    #[track_caller]
    fn prints(&self, text: &str) -> &Self {
        let out = self.out.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        assert!(self.succeeded && out.contains(text), "no {text:?} in {}{}", self.out, self.errors);
        self
    }

    #[track_caller]
    fn fails_with(&self, text: &str) {
        assert!(!self.succeeded && self.errors.contains(text), "no {text:?} in {}{}", self.out, self.errors);
    }
}

/// The type, vendor, architecture and name of the test device. The command is asked, since loading
/// OpenCL here can change the environment that later commands inherit.
fn own_scope(home: &Home) -> [String; 4] {
    let out = home.run_with("db show --kernel Xdot", &[("FERROBLAS_TUNING_FILE", "off")]).out;
    let (name, rest) =
        out.strip_prefix("Device: ").unwrap().split_once(", vendor ").unwrap().0.rsplit_once(" (").unwrap();
    let (vendor, architecture) =
        out.split_once(", vendor ").unwrap().1.split_once("), ").unwrap().0.split_once(", architecture ").unwrap();
    [rest, vendor, architecture, name].map(str::to_owned)
}

fn signal(process: u32, signal: i32) {
    // SAFETY: the process is a command that this test started, or one of its workers.
    unsafe { libc::kill(process as i32, signal) };
}

fn signal_workers(command: u32, which: i32) {
    for entry in std::fs::read_dir("/proc").unwrap().map(Result::unwrap) {
        let status = std::fs::read_to_string(entry.path().join("status")).unwrap_or_default();
        if let Ok(process) = entry.file_name().to_string_lossy().parse()
            && status.contains(&format!("\nPPid:\t{command}\n"))
        {
            signal(process, which);
        }
    }
}
