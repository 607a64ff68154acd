//! `bench --jobs`: other processes compile the cases' programs, so that the timed run finds them in the caches.
//!
//! A driver compiles one program at a time in a process, however many threads ask.

use std::process::{Child, Stdio};

use anyhow::{Context, Result};
use ferroblas::Device;

use super::library::{self, Library, Peer};

/// Runs this command line again in `jobs` processes, each with its own share of the cases, and waits for them.
pub fn in_parallel(jobs: u32) -> Result<()> {
    let start = |share: u32| -> Result<Child> {
        let mut command = crate::process::another_copy()?;
        command.args(std::env::args_os().skip(1)).arg(format!("--compile-share={share}"));
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().context("cannot start a compiling process")
    };
    let processes: Vec<Result<Child>> = (0..jobs).map(start).collect();
    let waited: Vec<Result<_>> = processes.into_iter().map(|process| Ok(process?.wait()?)).collect();
    waited.into_iter().try_for_each(|status| status.map(drop))
}

/// Calls each OpenCL library once on each case.
pub fn share<Case: Copy>(
    device: &Device,
    peers: &[Peer],
    cases: impl Iterator<Item = Case>,
    call_once: impl Fn(&mut dyn Library, Case) -> Result<f64>,
) -> Result<()> {
    let opencl_peers: Vec<Peer> = peers.iter().filter(|peer| matches!(peer, Peer::Clblast(_))).cloned().collect();
    let mut libraries = library::open_all(device, &opencl_peers)?;
    for case in cases {
        for library in &mut libraries {
            // The timed run meets the same failure, and reports it.
            let _ = call_once(library.as_mut(), case);
            library.release();
        }
    }
    Ok(())
}

/// The operands hold anything, since no result is read.
pub fn allocate(library: &mut dyn Library, bytes: impl IntoIterator<Item = u128>) -> Result<()> {
    bytes.into_iter().try_for_each(|bytes| library.allocate(bytes.try_into()?))
}
