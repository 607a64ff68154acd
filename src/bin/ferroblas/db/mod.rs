//! `ferroblas db`.

mod header;
mod import;
mod initializer;
mod show;
mod tuner_json;

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ferroblas::parameters::{ParameterFile, Row, Tunable};

use crate::output_file::{Format, OutputFile};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the values in force, and why each was chosen
    Show(show::Options),
    /// Add rows to the tuning file: from CLBlast's tuners, from its database, or exported ones
    Import(import::Options),
    /// Print the tuning file's rows as a file for database/
    Export {
        /// Write them to this file instead
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

/// Reads an argument, and lists the kernels if it names none.
pub fn kernel_named(name: &str) -> Result<Tunable, String> {
    Tunable::named(name.trim()).map_err(|_| format!("the kernels are {}", kernel_names(Tunable::ALL.iter().copied())))
}

pub fn kernel_names(kernels: impl Iterator<Item = Tunable>) -> String {
    kernels.map(|kernel| format!("{kernel:?}")).collect::<Vec<_>>().join(", ")
}

pub fn tuning_file() -> Result<PathBuf> {
    ParameterFile::user_path().context("there is no place for a tuning file: set FERROBLAS_TUNING_FILE")
}

/// The tuning file as it stands. A broken one is an error here, although the library passes over it.
pub fn load_tuning_file() -> Result<ParameterFile> {
    let loaded = ParameterFile::user_path().map(|path| ParameterFile::load(&path)).transpose();
    Ok(loaded.context("the tuning file is broken, so it is neither used nor changed")?.unwrap_or_default())
}

pub fn run(device: Option<&str>, command: &Command) -> Result<()> {
    let current = load_tuning_file()?;
    match command {
        Command::Show(options) => show::run(device, options, &current.rows),
        Command::Import(options) => import::run(options),
        Command::Export { output } => export(current.rows, output.as_ref()),
    }
}

/// Sorted, with only the rows that are in force, and without the user's own notes and columns.
fn export(all: Vec<Row>, output: Option<&PathBuf>) -> Result<()> {
    ensure!(!all.is_empty(), "the tuning file has no rows; `ferroblas tune` or `ferroblas db import` makes some");
    let key = |row: &Row| {
        let scope = [&row.scope.kind, &row.scope.vendor, &row.scope.architecture, &row.scope.name]
            .map(|name| name.to_lowercase());
        (scope, format!("{:?}", row.set.kernel), row.precision as i32)
    };
    let mut rows: Vec<Row> =
        all.into_iter().rev().map(|row| Row::new(row.set, row.precision, row.scope, &row.source)).collect();
    rows.sort_by_cached_key(key);
    rows.dedup_by(|a, b| a.competes_with(b));
    let text = ParameterFile::from(rows).to_string();
    match output {
        Some(path) => writeln!(stdout(), "Wrote {}", OutputFile::check(path, Format::Table)?.write(text.as_bytes())?)?,
        None => write!(stdout(), "{text}")?,
    }
    Ok(())
}
