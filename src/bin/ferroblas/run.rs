//! `ferroblas run`.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};

const MAIN_LIBRARY: &str = "libclblast.so.1";
const LIBRARIES: [&str; 2] = [MAIN_LIBRARY, "libclBLAS.so.2"];
const HOST_LIBRARY: &str = "libclblast_netlib.so.1";

#[derive(clap::Args)]
#[command(after_help = "FERROBLAS_LOG=calls shows each call that ferroblas serves.")]
pub struct Options {
    /// The folder of the libraries [default: the one that was installed with this command]
    #[arg(long, value_name = "FOLDER")]
    lib_dir: Option<PathBuf>,

    /// Also take the program's CBLAS and Fortran BLAS calls, and offload those that gain from it
    #[arg(long)]
    host: bool,

    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    program: Vec<OsString>,
}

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

fn in_front(variable: &str, mut paths: Vec<PathBuf>) -> Result<OsString> {
    paths.extend(std::env::var_os(variable).filter(|old| !old.is_empty()).iter().flat_map(std::env::split_paths));
    std::env::join_paths(paths).context("the loader cannot take a folder with a colon in its name")
}

pub fn run(options: &Options) -> Result<()> {
    let folder = options.lib_dir.as_ref().map_or_else(installed_folder, |folder| Ok(std::path::absolute(folder)?))?;
    ensure!(holds_our_library(&folder), "{} has no {MAIN_LIBRARY} of ferroblas", folder.display());
    // Preloading beats a program's own search path, and the search path serves `dlopen`. The loader
    // splits the first list at spaces, and then finds bare names through the second.
    let base = if folder.to_string_lossy().contains(' ') { Path::new("") } else { &folder };
    ensure!(!options.host || folder.join(HOST_LIBRARY).exists(), "{} has no {HOST_LIBRARY}", folder.display());
    let wanted = LIBRARIES.into_iter().chain(options.host.then_some(HOST_LIBRARY));
    let preloaded = wanted.filter(|name| folder.join(name).exists()).map(|name| base.join(name)).collect();
    let error = Command::new(&options.program[0])
        .args(&options.program[1..])
        .env("LD_PRELOAD", in_front("LD_PRELOAD", preloaded)?)
        .env("LD_LIBRARY_PATH", in_front("LD_LIBRARY_PATH", vec![folder])?)
        .exec();
    Err(anyhow!("cannot run {}: {error}", options.program[0].display()))
}
