//! A result file that is replaced whole or not at all.

use std::fs;
use std::path::{Display, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ferroblas::files::{Privacy, replace};

pub struct OutputFile(PathBuf);

impl OutputFile {
    /// Finds out before a long run that the file can be written.
    pub fn check(path: &Path) -> Result<Self> {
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
