//! `ferroblas cache`.

use std::io::{BufRead, BufReader, Write, stdout};
use std::process::Stdio;

use anyhow::{Context, Result};
use ferroblas::{Device, Precision, ProgramCache};
use indicatif::ProgressBar;

/// Each compiling process has a context, for which a driver may take hundreds of megabytes of the device's memory.
const DEVICE_BYTES_PER_PROCESS: u64 = 1 << 30;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print its place and size (the default)
    Show,
    /// Compile the programs of dense routines for the device, on all cores
    Fill {
        /// Of h, s, d, c and z [default: all that the device has]
        #[arg(long, value_name = "LIST", value_delimiter = ',')]
        precision: Vec<Precision>,

        /// Compile this share of that many, and print the size of the share after each program
        #[arg(long, hide = true, num_args = 2)]
        share: Option<Vec<usize>>,
    },
    /// Remove every program
    Clear,
}

pub fn run(device: Option<&str>, command: Option<&Command>) -> Result<()> {
    let cache =
        ProgramCache::from_environment().context("there is no cache: FERROBLAS_CACHE_DIR is off, or HOME is not set");
    let cache = match (cache, command) {
        (Err(why), None | Some(Command::Show)) => return Ok(writeln!(stdout(), "{why}")?),
        (cache, _) => cache?,
    };
    match command {
        None | Some(Command::Show) => (),
        Some(Command::Clear) => cache.clear()?,
        Some(Command::Fill { precision, share }) => {
            let device = crate::devices::select(device)?;
            let precisions = crate::devices::precisions(&device, precision)?;
            cache.prepare()?;
            if let Some(&[share, processes]) = share.as_deref() {
                anyhow::ensure!(share < processes, "there is no such share");
                let report = |_, all| drop(writeln!(stdout(), "{all}"));
                // The parent meets any failure again, and reports it.
                let _ = cache.fill_all(&device, &precisions, (share, processes), report);
                return Ok(());
            }
            fill(&cache, &device, &precisions)?;
        }
    }
    let ((count, bytes), mebibytes) = (cache.usage()?, |bytes| bytes as f64 / f64::from(1 << 20));
    Ok(writeln!(
        stdout(),
        "{}: {count} programs, {:.1} of {:.0} MiB",
        cache.folder.display(),
        mebibytes(bytes),
        mebibytes(cache.limit)
    )?)
}

fn fill(cache: &ProgramCache, device: &Device, precisions: &[Precision]) -> Result<()> {
    let bar = crate::progress_bar(0)?;
    compile_in_other_processes(device, &bar)?;
    let left_out = cache.fill_all(device, precisions, (0, 1), |done, all| {
        bar.set_length(all as u64);
        bar.set_position(bar.position().max(done as u64));
    });
    bar.finish_and_clear();
    if let left_out @ 1.. = left_out? {
        eprintln!("ferroblas: {left_out} of the rarer programs were left out; a larger FERROBLAS_CACHE_MIB makes room");
    }
    Ok(())
}

/// A driver compiles one program at a time in a process, however many threads ask.
fn compile_in_other_processes(device: &Device, bar: &ProgressBar) -> Result<()> {
    let fitting = (device.memory_bytes / DEVICE_BYTES_PER_PROCESS).max(1) as usize;
    let processes = std::thread::available_parallelism()?.get().min(fitting);
    let compile = |share: usize| -> Result<()> {
        let mut command = crate::process::another_copy()?;
        command.args(std::env::args_os().skip(1)).args(["--share".into(), share.to_string(), processes.to_string()]);
        let mut process = command.stdout(Stdio::piped()).spawn().context("cannot start a compiling process")?;
        let lines = process.stdout.take().into_iter().flat_map(|out| BufReader::new(out).lines()).map_while(Result::ok);
        for (index, all) in lines.filter_map(|line| line.parse().ok()).enumerate() {
            bar.inc_length(if index == 0 { all } else { 0 });
            bar.inc(1);
        }
        Ok(process.wait().map(drop)?)
    };
    std::thread::scope(|scope| {
        let waiting: Vec<_> = (0..processes).map(|share| scope.spawn(move || compile(share))).collect();
        waiting
            .into_iter()
            .try_for_each(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}
