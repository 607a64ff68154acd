//! Finds our libraries, and makes the loader give them to a program without changing where it finds its others.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

const MAIN_LIBRARY: &str = "libclblast.so.1";
const LIBRARIES: [&str; 2] = [MAIN_LIBRARY, "libclBLAS.so.2"];
const HOST_LIBRARY: &str = "libclblast_netlib.so.1";
const PRELOAD: &str = "LD_PRELOAD";
const SEARCH_PATH: &str = "LD_LIBRARY_PATH";

/// CLBlast's own library may have the same name in the same place.
fn holds_our_library(folder: &Path) -> bool {
    const MARK: &[u8] = b"FERROBLAS_BACKEND";
    std::fs::read(folder.join(MAIN_LIBRARY)).is_ok_and(|bytes| bytes.windows(MARK.len()).any(|window| window == MARK))
}

/// Looks in the `lib` beside the command's `bin`, and one level down, where Debian keeps libraries.
fn installed_folder() -> Result<PathBuf> {
    let command = std::env::current_exe()?;
    let root = command.ancestors().nth(2).unwrap_or(Path::new("/"));
    let inner = root.join("lib").read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let found =
        [root.join("lib"), root.join("lib64")].into_iter().chain(inner).find(|folder| holds_our_library(folder));
    found.with_context(|| {
        format!("{MAIN_LIBRARY} is not installed under {}; run `make install`, or give --lib-dir", root.display())
    })
}

/// Whether the loader searches a folder anyway, after the program's own folders.
fn is_system_folder(folder: &Path) -> bool {
    let is_multiarch = folder.file_name().is_some_and(|name| name.to_string_lossy().contains("-linux-"));
    let folder = folder.parent().filter(|_| is_multiarch).unwrap_or(folder);
    ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/usr/local/lib64"].map(Path::new).contains(&folder)
}

fn entries(variable: &str) -> Vec<PathBuf> {
    std::env::var_os(variable).filter(|list| !list.is_empty()).iter().flat_map(std::env::split_paths).collect()
}

fn joined(paths: Vec<PathBuf>) -> Result<OsString> {
    std::env::join_paths(paths).context("the loader cannot take a folder with a colon in its name")
}

/// The variables to set for a program, with their values.
pub fn loader_variables(folder: Option<&Path>, with_host: bool) -> Result<Vec<(&'static str, OsString)>> {
    let folder = folder.map_or_else(installed_folder, |folder| Ok(std::path::absolute(folder)?))?;
    ensure!(holds_our_library(&folder), "{} has no {MAIN_LIBRARY} of ferroblas", folder.display());
    ensure!(!with_host || folder.join(HOST_LIBRARY).exists(), "{} has no {HOST_LIBRARY}", folder.display());
    let wanted = LIBRARIES.into_iter().chain(with_host.then_some(HOST_LIBRARY));
    let names: Vec<&str> = wanted.filter(|name| folder.join(name).exists()).collect();

    // Preloading beats every search path. The loader splits this list at spaces, so a folder with one is left out of it.
    let has_space = folder.to_string_lossy().contains(' ');
    let preloaded = names.iter().map(|name| if has_space { name.into() } else { folder.join(name) });
    let mut variables = vec![(PRELOAD, joined(preloaded.chain(entries(PRELOAD)).collect())?)];

    // The search path finds those bare names, and serves `dlopen("libclblast.so")`. A folder in it comes before the
    // program's own, so the system's must not be added. Ours goes last, unless a bare name would find another library.
    if !is_system_folder(&folder) {
        let mut path = entries(SEARCH_PATH);
        let is_hidden = has_space && path.iter().any(|other| names.iter().any(|name| other.join(name).exists()));
        path.insert(if is_hidden { 0 } else { path.len() }, folder);
        variables.push((SEARCH_PATH, joined(path)?));
    }
    Ok(variables)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn knows_the_folders_that_packages_install_into() {
        for folder in ["/usr/lib/x86_64-linux-gnu", "/lib/aarch64-linux-gnu/", "/usr/lib64", "/usr/local/lib"] {
            assert!(is_system_folder(Path::new(folder)), "{folder}");
        }
        for folder in ["/opt/lib", "/usr/lib/ferroblas", "/tmp/usr/lib/x86_64-linux-gnu"] {
            assert!(!is_system_folder(Path::new(folder)), "{folder}");
        }
    }
}
