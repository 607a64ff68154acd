//! The `ferroblas` command.

mod bench;
mod devices;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A fast BLAS for OpenCL devices.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The device: gpu, cpu, accelerator, an index or part of a name [default: FERROBLAS_DEVICE, else a GPU]
    #[arg(long, global = true)]
    device: Option<String>,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the OpenCL devices, and mark the one that would be used
    Devices,
    /// Time routines through the C interface, and check their results
    Bench(Box<bench::Options>),
}

fn main() -> ExitCode {
    let Arguments { device, command } = Arguments::parse();
    let outcome = ferroblas::Backend::from_environment().map_err(anyhow::Error::from).and_then(|_| match command {
        Command::Devices => devices::list(device.as_deref()),
        Command::Bench(options) => bench::run(device.as_deref(), &options),
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != ErrorKind::BrokenPipe) {
                eprintln!("ferroblas: {error:#}");
            }
            ExitCode::FAILURE
        }
    }
}
