//! Replacing a file so that no reader sees half of it, and no writer undoes another's work.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::os;

/// Who may read a new file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Privacy {
    /// Its owner alone. It is not forced to the disk, so its reader must check it.
    Private,
    /// Whoever could read the old one, or else whoever may read any new file.
    Usual,
}

/// Gives a file new contents, whole or not at all. Until then they lie beside it, in a file whose name ends in `.tmp`.
pub fn replace(path: &Path, contents: &[u8], privacy: Privacy) -> io::Result<()> {
    let is_usual = privacy == Privacy::Usual;
    let path = if is_usual && path.is_symlink() { path.canonicalize()? } else { path.into() };
    let mut prefix = path.file_name().unwrap_or_default().to_owned();
    prefix.push(".");
    let mut builder = tempfile::Builder::new();
    if let Some(permissions) = os::usual_permissions().filter(|_| is_usual) {
        builder.permissions(permissions);
    }
    let mut draft = builder.prefix(&prefix).suffix(".tmp").tempfile_in(folder_of(&path))?;
    draft.as_file_mut().write_all(contents)?;
    if is_usual {
        if let Ok(old) = fs::metadata(&path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
    }
    draft.persist(&path)?;
    Ok(())
}

/// Makes the folder of `path` if need be, and waits until no other process holds its lock. The lock
/// lasts until the result is dropped.
pub fn lock(path: &Path) -> io::Result<File> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let file = os::open_lock(folder)?;
    // Some network file systems have no locks. Saving there unguarded is better than not saving.
    let _ = fs4::FileExt::lock(&file);
    Ok(file)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writers_that_take_the_lock_lose_no_update() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new folder/count");
        let add_one = || {
            let _lock = lock(&path).unwrap();
            let count: u32 = fs::read_to_string(&path).map_or(0, |text| text.parse().unwrap());
            replace(&path, (count + 1).to_string().as_bytes(), Privacy::Usual).unwrap();
        };
        std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(|| (0..10).for_each(|_| add_one()))));
        assert_eq!(fs::read_to_string(&path).unwrap(), "40");
    }
}
