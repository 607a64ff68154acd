//! The `ferroblas` command.

mod bench;
mod cache;
mod chart;
mod check;
mod db;
mod devices;
mod output_file;
mod plot;
mod process;
mod results;
mod run;
mod tune;
mod worker;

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
    /// Test every routine on the device against the host, and write a report
    Check(check::Options),
    /// Time routines through the C interface, and check their results
    Bench(Box<bench::Options>),
    /// Start a program on our libraries, in place of CLBlast and clBLAS
    Run(run::Options),
    /// Chart benchmark CSV files, a curve for each label
    Plot(plot::Options),
    /// Search for faster parameters, and keep them in the tuning file
    Tune(tune::Options),
    /// Show, import and export parameters
    #[command(subcommand)]
    Db(db::Command),
    /// Show, fill or clear the cache of compiled programs
    Cache {
        #[command(subcommand)]
        command: Option<cache::Command>,
    },
    /// Makes the calls of `check`
    #[command(hide = true)]
    CheckWorker {
        #[arg(long)]
        clblast: Option<String>,
    },
    /// Looks for the device that `run` was asked for
    #[command(hide = true)]
    FindDevice,
    /// Times candidates for `tune`
    #[command(hide = true)]
    TuneWorker { name: String },
}

fn main() -> ExitCode {
    process::remember_environment();
    let Arguments { device, command } = Arguments::parse();
    let outcome = ferroblas::Backend::from_environment().map_err(anyhow::Error::from).and_then(|_| match command {
        Command::Devices => devices::list(device.as_deref()),
        Command::Check(options) => check::run(device.as_deref(), &options),
        Command::Bench(options) => bench::run(device.as_deref(), &options),
        Command::Run(options) => run::run(device.as_deref(), &options),
        Command::FindDevice => run::find_device(),
        Command::Plot(options) => plot::run(&options),
        Command::Tune(options) => tune::run(device.as_deref(), &options),
        Command::Db(command) => db::run(device.as_deref(), &command),
        Command::Cache { command } => cache::run(device.as_deref(), command.as_ref()),
        Command::CheckWorker { clblast } => check::serve(device.as_deref(), clblast),
        Command::TuneWorker { name } => tune::serve(device.as_deref(), &name),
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

/// Drawn on standard error, if that is a terminal.
fn progress_bar(length: u64) -> anyhow::Result<indicatif::ProgressBar> {
    let style = indicatif::ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {wide_msg}")?;
    Ok(indicatif::ProgressBar::new(length).with_style(style))
}
