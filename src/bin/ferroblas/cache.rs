//! `ferroblas cache`.

use std::io::{Write, stdout};

use anyhow::{Context, Result};
use ferroblas::{Precision, ProgramCache};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print its place and size (the default)
    Show,
    /// Compile the common routines for the device
    Fill {
        /// Of h, s, d, c and z [default: all that the device has]
        #[arg(long, value_name = "LIST", value_delimiter = ',')]
        precision: Vec<Precision>,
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
        Some(Command::Fill { precision }) => {
            let device = crate::devices::select(device)?;
            let precisions = crate::devices::precisions(&device, precision)?;
            cache.prepare()?;
            let bar = crate::progress_bar(0)?;
            let filled = cache.fill(&device, &precisions, |done, total| {
                bar.set_length(total as u64);
                bar.set_position(done as u64);
            });
            bar.finish_and_clear();
            filled?;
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
