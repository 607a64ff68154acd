//! A result file that is replaced whole or not at all.

use std::fs;
use std::path::{Display, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ferroblas::files::{Privacy, replace};

/// The endings with which a user plainly asks for a format.
const ENDINGS: &str =
    "avif bmp doc docx eps gif gz htm html jpeg jpg json ods pdf png ps svg tif tiff webp xls xlsx zip";

/// What a file will hold.
#[derive(Clone, Copy)]
pub enum Format {
    Svg,
    Csv,
    Table,
    Markdown,
}

impl Format {
    /// Its name and its files' ending.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Svg => ("SVG", "svg"),
            Self::Csv => ("CSV", "csv"),
            Self::Table => ("tab-separated text", "tsv"),
            Self::Markdown => ("Markdown", "md"),
        }
    }
}

pub struct OutputFile(PathBuf);

impl OutputFile {
    /// Finds out before a long run that the file can be written, and that its name promises no other format.
    pub fn check(path: &Path, format: Format) -> Result<Self> {
        let ((name, own), ending) = (format.names(), path.extension().unwrap_or_default().to_ascii_lowercase());
        ensure!(
            ending == own || ENDINGS.split(' ').all(|other| ending != other),
            "cannot write {}: the output is {name}, so its name should end in .{own}",
            path.display()
        );
        ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
        let file = Self(path.into());
        if !file.is_device() {
            let mut probe = path.as_os_str().to_owned();
            probe.push(format!(".{}.tmp", std::process::id()));
            let made = fs::File::create_new(&probe).and_then(|_| fs::remove_file(&probe));
            made.with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(file)
    }

    /// A device or a pipe is written directly.
    fn is_device(&self) -> bool {
        self.0.exists() && !self.0.is_file()
    }

    pub fn write(&self, contents: &[u8]) -> Result<Display<'_>> {
        let written =
            if self.is_device() { fs::write(&self.0, contents) } else { replace(&self.0, contents, Privacy::Usual) };
        written.with_context(|| format!("cannot write {}", self.0.display()))?;
        Ok(self.0.display())
    }
}
