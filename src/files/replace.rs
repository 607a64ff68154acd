use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Who may read a new file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Privacy {
    /// Its owner alone. It is not forced to the disk, so its reader must check it.
    Private,
    /// Whoever could read the old one, or else whoever the umask allows.
    Usual,
}

/// Gives a file new contents, whole or not at all. Until then they lie beside it, in a file whose name ends in `.tmp`.
pub fn replace(path: &Path, contents: &[u8], privacy: Privacy) -> io::Result<()> {
    static DRAFTS: AtomicUsize = AtomicUsize::new(0);
    let is_usual = privacy == Privacy::Usual;
    let path = if is_usual && path.is_symlink() { path.canonicalize()? } else { path.into() };
    let mut draft = path.clone().into_os_string();
    draft.push(format!(".{}.{}.tmp", std::process::id(), DRAFTS.fetch_add(1, Ordering::Relaxed)));
    let mut file =
        OpenOptions::new().write(true).create_new(true).mode(if is_usual { 0o666 } else { 0o600 }).open(&draft)?;
    let mut finish = || {
        file.write_all(contents)?;
        if is_usual {
            if let Ok(old) = fs::metadata(&path) {
                file.set_permissions(old.permissions())?;
            }
            file.sync_all()?;
        }
        fs::rename(&draft, &path)
    };
    finish().inspect_err(|_| _ = fs::remove_file(&draft))
}
