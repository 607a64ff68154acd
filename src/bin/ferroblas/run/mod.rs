//! `ferroblas run` starts a program on our libraries, once it has checked the settings that they will read.

#![cfg_attr(not(target_os = "linux"), allow(dead_code))]

mod libraries;
mod settings;
mod summary;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;

pub use settings::find_device;

#[derive(clap::Args)]
#[command(after_help = "FERROBLAS_LOG=calls shows each call, with its shape and who served it.")]
pub struct Options {
    /// The folder of the libraries [default: the one that was installed with this command]
    #[arg(long, value_name = "FOLDER")]
    lib_dir: Option<PathBuf>,

    /// Also take the program's BLAS and LAPACK calls, and offload those that gain from it
    #[arg(long)]
    host: bool,

    /// Print no summary at the end
    #[arg(long, short)]
    quiet: bool,

    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    program: Vec<OsString>,
}

#[cfg(target_os = "linux")]
pub fn run(device: Option<&str>, options: &Options) -> Result<()> {
    use std::io::Write;

    use anyhow::Context;
    use ferroblas::os::child;
    use ferroblas::tally::{self, Tally};

    let loader_variables = libraries::loader_variables(options.lib_dir.as_deref(), options.host)?;
    settings::check(device, options.host)?;
    let mut command = std::process::Command::new(&options.program[0]);
    command.args(&options.program[1..]).envs(loader_variables).envs(device.map(|device| (settings::DEVICE, device)));
    let cannot_run = || format!("cannot run {}", options.program[0].display());
    if options.quiet {
        return Err(child::exec(&mut command)).with_context(cannot_run);
    }
    let (file, path) = child::shared_file().context("cannot count the program's calls; try --quiet")?;
    let tally = Tally::create(&file)?;
    let status = child::run_to_end(command.env(tally::VARIABLE, path)).with_context(cannot_run)?;
    let text: String = summary::lines(tally, options.host).iter().map(|line| format!("ferroblas: {line}\n")).collect();
    // A closed standard error must not change the program's status.
    let _ = std::io::stderr().write_all(text.as_bytes());
    child::end_like(status)
}

/// Says why other systems cannot start a program on our libraries, and what to do there.
#[cfg(not(target_os = "linux"))]
pub fn run(_: Option<&str>, _: &Options) -> Result<()> {
    anyhow::bail!(if cfg!(windows) {
        "Windows looks for a DLL beside the program first, so copy clblast.dll or clBLAS.dll from this command's folder \
         into the folder of the program's .exe. The host BLAS runs on Linux only"
    } else {
        "`run` and the host BLAS work on Linux only; here, put ferroblas's library in the place of CLBlast's"
    })
}
