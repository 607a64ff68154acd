//! `ferroblas db import`.

use std::fmt::Display;
use std::io::{BufWriter, Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use ferroblas::files::read_text;
use ferroblas::parameters::{ParameterFile, Row, Scope};

use super::{header, tuner_json};

/// The parameters that CLBlast's `Xgemm` gained in 2018, with the values that stand for the kernel before them.
pub const ADDED_LATER: [(&str, usize); 2] = [("GEMMK", 0), ("KREG", 1)];
const ANY: &str = "default";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ferroblas db import clblast_*.json
  ferroblas db import CLBlast/src/database/kernels/*/*.hpp")]
pub struct Options {
    /// Results of CLBlast's tuners (JSON), headers of its database (C++), or exported rows
    #[arg(required = true)]
    files: Vec<PathBuf>,

    /// Also take a header's defaults for whole architectures and vendors, which then come before ours
    #[arg(long)]
    defaults: bool,
}

/// What the files have given so far.
#[derive(Default)]
pub struct Findings {
    rows: Vec<Row>,
    notes: Vec<String>,
    takes_defaults: bool,
    defaults_left_out: usize,
}

impl Findings {
    /// Notes why a file, or a part of one, is left out.
    pub fn skip(&mut self, path: &Path, why: impl Display) {
        self.notes.push(format!("Skipped in {}: {why}", path.display()));
    }

    /// Adds a row that CLBlast has made.
    pub fn add(&mut self, row: Row) {
        // Until 2017 it knew an AMD GPU by its chip, such as Tahiti. That is now the architecture.
        let Scope { kind, vendor, architecture, name, .. } = &row.scope;
        if (kind.as_str(), vendor.as_str(), architecture.as_str()) == ("GPU", "AMD", ANY)
            && name != ANY
            && !name.contains(' ')
        {
            self.rows.push(Row::new(row.set.clone(), row.precision, Scope::new(kind, vendor, name, ANY), &row.source));
        }
        self.rows.push(row);
    }

    /// Adds a row of CLBlast's database. A default there would steer devices that it was never measured on.
    pub fn add_published(&mut self, row: Row) {
        match (row.scope.vendor.as_str(), row.scope.name.as_str()) {
            // The search never asks for a row without a vendor.
            (ANY, _) => (),
            (_, ANY) if !self.takes_defaults => self.defaults_left_out += 1,
            _ => self.add(row),
        }
    }
}

/// Reads every file before it changes anything.
pub fn run(options: &Options) -> Result<()> {
    let (target, mut searches) = (super::tuning_file()?, Vec::new());
    let mut findings = Findings { takes_defaults: options.defaults, ..Findings::default() };
    for path in &options.files {
        let text = read_text(path)?;
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        if text.trim_start().starts_with(['{', '[']) || ending == "json" {
            searches.extend(tuner_json::parse(path, &text, &mut findings)?);
        } else if ending == "hpp" || (text.contains(header::TABLE_TYPE) && text.contains('{')) {
            header::read(path, &text, &mut findings)?;
        } else {
            let found = ParameterFile::parse(path, &text)?.rows;
            ensure!(!found.is_empty(), "{}: it has no rows", path.display());
            findings.rows.extend(found);
        }
    }
    tuner_json::add_best(searches, &mut findings)?;

    let Findings { rows, mut notes, defaults_left_out, .. } = findings;
    if defaults_left_out > 0 {
        notes
            .push(format!("Skipped {defaults_left_out} defaults for architectures and vendors; --defaults takes them"));
    }
    let others = if options.files.len() > 1 { " or the other files" } else { "" };
    let nothing = || format!("there is nothing to import in {}{others}", options.files[0].display());
    ensure!(!rows.is_empty(), "{}", [vec![nothing()], notes].concat().join("\n"));
    ParameterFile::update(&target, &rows)?;

    let mut out = BufWriter::new(stdout().lock());
    for Row { set, precision, scope, .. } in &rows {
        let devices = if scope.name == ANY { &scope.architecture } else { &scope.name };
        writeln!(out, "{:?}, {}, {} {devices}: {set}", set.kernel, precision.letter(), scope.vendor)?;
    }
    notes.iter().try_for_each(|note| writeln!(out, "{note}"))?;
    writeln!(out, "Wrote {}", target.display())?;
    Ok(out.flush()?)
}
