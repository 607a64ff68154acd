//! `ferroblas run` starts a program on our libraries, once it has checked the settings that they will read.

mod libraries;
mod settings;

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, anyhow};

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

pub fn run(device: Option<&str>, options: &Options) -> Result<()> {
    let loader_variables = libraries::loader_variables(options.lib_dir.as_deref(), options.host)?;
    settings::check(device, options.host)?;
    let error = Command::new(&options.program[0])
        .args(&options.program[1..])
        .envs(loader_variables)
        .envs(device.map(|device| (settings::DEVICE, device)))
        .exec();
    Err(anyhow!("cannot run {}: {error}", options.program[0].display()))
}
