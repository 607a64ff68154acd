//! `ferroblas run` starts a program on our libraries, once it has checked the settings that they will read.

mod libraries;
mod settings;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, anyhow, ensure};

pub use settings::find_device;

#[derive(clap::Args)]
#[command(after_help = "FERROBLAS_LOG=calls shows each call that ferroblas serves.")]
pub struct Options {
    /// The folder of the libraries [default: the one that was installed with this command]
    #[arg(long, value_name = "FOLDER")]
    lib_dir: Option<PathBuf>,

    /// Also take the program's CBLAS and Fortran BLAS calls, and offload those that gain from it
    #[arg(long)]
    host: bool,

    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    program: Vec<OsString>,
}

/// Why other systems cannot start a program on our libraries, and what to do there.
const ELSEWHERE: &str = if cfg!(windows) {
    "Windows looks for a DLL beside the program first, so copy clblast.dll or clBLAS.dll from this command's folder \
     into the folder of the program's .exe. The host BLAS runs on Linux only"
} else {
    "`run` and the host BLAS work on Linux only; here, put ferroblas's library in the place of CLBlast's"
};

pub fn run(device: Option<&str>, options: &Options) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), ELSEWHERE);
    let loader_variables = libraries::loader_variables(options.lib_dir.as_deref(), options.host)?;
    settings::check(device, options.host)?;
    let mut command = Command::new(&options.program[0]);
    command.args(&options.program[1..]).envs(loader_variables).envs(device.map(|device| (settings::DEVICE, device)));
    let error = ferroblas::os::exec(&mut command);
    Err(anyhow!("cannot run {}: {error}", options.program[0].display()))
}
