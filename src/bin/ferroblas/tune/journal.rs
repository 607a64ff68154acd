//! What an interrupted run had found, so that the next one can go on from there.
//!
//! After `FORMAT_LINE`, each line is a device, a tab, and either a candidate, a tab and its verdict,
//! or a finished job, a tab and `done`.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ferroblas::files::{Privacy, fault_at, read_text, replace};
use ferroblas::parameters::Scope;
use ferroblas::tune::Job;
use ferroblas::{Backend, Device};

use super::trial::{Candidate, Verdict};

const FORMAT_LINE: &str = "# ferroblas tuning in progress, format 1";
const DONE: &str = "done";

pub struct Journal {
    path: PathBuf,
    /// What this device's lines start with.
    prefix: String,
    entries: Vec<(String, String)>,
}

impl Journal {
    /// The journal that lies beside `tuning_file`.
    pub fn open(tuning_file: &Path, device: &Device) -> Result<Self> {
        let mut path = tuning_file.as_os_str().to_owned();
        path.push(".progress");
        let prefix = format!("{}, {} back end\t", Scope::of(device).name, Backend::preferred(device));
        let mut journal = Self { path: path.into(), prefix, entries: Vec::new() };
        let lines = journal.lines()?;
        let own = lines.iter().filter_map(|line| line.strip_prefix(&journal.prefix)?.split_once('\t'));
        journal.entries = own.map(|(what, outcome)| (what.to_owned(), outcome.to_owned())).collect();
        if let Some(folder) = tuning_file.parent() {
            fs::create_dir_all(folder).with_context(|| format!("cannot write {}", tuning_file.display()))?;
        }
        journal.rewrite(&lines)?;
        Ok(journal)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn is_done(&self, job: Job) -> bool {
        self.entries.contains(&(job.to_string(), DONE.into()))
    }

    pub fn verdict(&self, candidate: &Candidate) -> Option<Verdict> {
        let wanted = candidate.to_string();
        self.entries.iter().find(|(what, _)| *what == wanted)?.1.parse().ok()
    }

    pub fn record(&mut self, candidate: &Candidate, verdict: Verdict) -> Result<()> {
        if verdict == Verdict::TimedOut { Ok(()) } else { self.append(candidate.to_string(), verdict.to_string()) }
    }

    pub fn finish(&mut self, job: Job) -> Result<()> {
        self.append(job.to_string(), DONE.into())
    }

    /// Forgets this device's lines.
    pub fn clear(&mut self) -> Result<()> {
        self.entries.clear();
        self.rewrite(&self.lines()?.into_iter().filter(|line| !line.starts_with(&self.prefix)).collect::<Vec<_>>())
    }

    /// Clears it, and removes the file unless another device's run is in it.
    pub fn close(mut self) -> Result<()> {
        self.clear()?;
        if self.lines()?.is_empty() {
            fs::remove_file(&self.path)?;
        }
        Ok(())
    }

    /// A last line that was cut short is left out.
    fn lines(&self) -> Result<Vec<String>> {
        let text = if self.path.exists() { read_text(&self.path)? } else { String::new() };
        let mut lines = text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
        let is_ours = lines.next().is_none_or(|first| first == FORMAT_LINE);
        ensure!(
            is_ours,
            fault_at(&self.path, 1, "it is not a journal of this release's tuner; remove it to start afresh")
        );
        Ok(lines.map(str::to_owned).collect())
    }

    fn rewrite(&self, lines: &[String]) -> Result<()> {
        let text = lines.iter().fold(format!("{FORMAT_LINE}\n"), |text, line| text + line + "\n");
        replace(&self.path, text.as_bytes(), Privacy::Usual)
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn append(&mut self, what: String, outcome: String) -> Result<()> {
        // Another device's run may have finished and removed the file.
        if !self.path.exists() {
            self.rewrite(&[])?;
        }
        let line = format!("{}{what}\t{outcome}\n", self.prefix);
        let written =
            OpenOptions::new().append(true).open(&self.path).and_then(|mut file| file.write_all(line.as_bytes()));
        self.entries.push((what, outcome));
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}
