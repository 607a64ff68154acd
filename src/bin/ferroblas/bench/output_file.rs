//! A result file that is replaced whole or not at all.

use std::fs;
use std::path::{Display, Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub struct OutputFile {
    path: PathBuf,
    /// Where the new contents wait. `None` for a device or a pipe, which is written directly.
    draft: Option<PathBuf>,
}

impl OutputFile {
    /// Finds out before a long run that the file can be written.
    pub fn check(path: &Path) -> Result<Self> {
        ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
        if path.exists() && !path.is_file() {
            return Ok(Self { path: path.into(), draft: None });
        }
        let path = if path.is_symlink() { path.canonicalize().unwrap_or(path.into()) } else { path.into() };
        let mut draft = path.clone().into_os_string();
        draft.push(format!(".{}.tmp", std::process::id()));
        let probe = fs::File::create_new(&draft).and_then(|_| fs::remove_file(&draft));
        probe.with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { path, draft: Some(draft.into()) })
    }

    pub fn write(&self, contents: &[u8]) -> Result<Display<'_>> {
        let written = match &self.draft {
            None => fs::write(&self.path, contents),
            Some(draft) => fs::write(draft, contents)
                .and_then(|()| fs::rename(draft, &self.path))
                .inspect_err(|_| _ = fs::remove_file(draft)),
        };
        written.with_context(|| format!("cannot write {}", self.path.display()))?;
        Ok(self.path.display())
    }
}
