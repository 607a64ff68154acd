//! The libraries that can be timed: ours, and peers that are loaded at run time.

mod call;
mod cublas;
mod cublas_call;
mod factor_calls;
mod openblas;
mod opencl;
mod own_functions;

use std::ffi::c_void;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};
use ferroblas::{Device, DeviceKind};

pub use opencl::{OpenClBlas, installed_clblast};

use super::case::Case;
use super::factor;

/// A BLAS with its own memory for one case's operands.
pub trait Library {
    fn name(&self) -> &'static str;
    fn name_for_factorisations(&self) -> &'static str {
        self.name()
    }
    /// The version or file, for the report.
    fn description(&self) -> String;
    fn runs_on_cpu(&self) -> bool;
    /// Adds a buffer for the next operand.
    fn allocate(&mut self, bytes: usize) -> Result<()>;
    fn write(&mut self, operand: usize, bytes: &[u8]) -> Result<()>;
    fn read(&mut self, operand: usize, bytes: &mut [u8]) -> Result<()>;
    /// Fills a buffer from another of its size, and waits.
    fn copy(&mut self, from: usize, to: usize, bytes: usize) -> Result<()>;
    /// Makes `calls` calls and waits once, and returns the seconds that this took. Every operand of
    /// `case` has a buffer of its size.
    fn run(&mut self, case: &Case, calls: usize) -> Result<f64>;
    /// The same for one call of a factorisation.
    fn factor(&mut self, case: &factor::Case) -> Result<f64>;
    /// Frees the operands, and leaves the machine idle for the next library.
    fn release(&mut self);
}

#[derive(Clone)]
pub enum Peer {
    Auto,
    Cublas(Option<String>),
    Openblas(Option<String>),
    Clblast(Option<String>),
}

impl FromStr for Peer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, path) = text.split_once('=').map_or((text, None), |(name, path)| (name, Some(path.to_owned())));
        match name.to_lowercase().as_str() {
            "auto" if path.is_none() => Ok(Self::Auto),
            "cublas" => Ok(Self::Cublas(path)),
            "openblas" => Ok(Self::Openblas(path)),
            "clblast" => Ok(Self::Clblast(path)),
            _ if text.contains('/') || text.contains(".so") => Ok(Self::Clblast(Some(text.into()))),
            _ => Err("a peer is cublas, openblas, clblast, auto, NAME=PATH, or the path of a libclblast.so".into()),
        }
    }
}

/// Our own library first, then the peers.
pub fn open_all(device: &Device, peers: &[Peer]) -> Result<Vec<Box<dyn Library>>> {
    let mut libraries: Vec<Box<dyn Library>> = vec![Box::new(opencl::OpenClBlas::ours(device)?)];
    for peer in peers {
        match peer {
            Peer::Auto if device.kind == DeviceKind::Cpu => libraries.extend(open(&Peer::Openblas(None), device).ok()),
            Peer::Auto => libraries.extend(open(&Peer::Cublas(None), device).ok()),
            _ => libraries.push(open(peer, device)?),
        }
    }
    Ok(libraries)
}

fn open(peer: &Peer, device: &Device) -> Result<Box<dyn Library>> {
    Ok(match peer {
        Peer::Cublas(path) => Box::new(cublas::Cublas::open(device, path.as_deref())?),
        Peer::Openblas(path) => Box::new(openblas::OpenBlas::open(path.as_deref())?),
        Peer::Clblast(path) => Box::new(opencl::OpenClBlas::peer(device, path.as_deref())?),
        Peer::Auto => unreachable!("`open_all` resolves it"),
    })
}

/// A shared library that stays loaded, since its threads and exit handlers outlive any use.
#[derive(Clone, Copy)]
struct Shared(&'static libloading::Library);

impl Shared {
    /// Opens `path`, or else the first of `usual_names` that the loader finds.
    fn open(path: Option<&str>, usual_names: &[&str], advice: &str) -> Result<Self> {
        let mut failure = None;
        for name in path.map_or(usual_names.to_vec(), |path| vec![path]) {
            // SAFETY: the user asked for this library, and so for its initialisers to run.
            match unsafe { libloading::Library::new(name) } {
                Ok(library) => return Ok(Self(Box::leak(Box::new(library)))),
                Err(error) => {
                    _ = failure.get_or_insert(anyhow!(error).context(format!("cannot load {name} ({advice})")))
                }
            }
        }
        Err(failure.expect("there is at least one name"))
    }

    fn address(self, name: &str) -> Result<*const c_void> {
        // SAFETY: only the symbol's address is taken.
        let symbol = unsafe { self.0.get::<*const c_void>(name) };
        Ok(*symbol.with_context(|| format!("the library has no {name}"))?)
    }

    /// # Safety
    /// `F` is the type of a pointer to the function `name`.
    unsafe fn function<F: Copy>(self, name: &str) -> Result<F> {
        // SAFETY: by this function's contract.
        Ok(unsafe { std::mem::transmute_copy(&self.address(name)?) })
    }

    /// The file that `symbol` came from.
    fn file(self, symbol: &str) -> Result<String> {
        let file = ferroblas::os::file_holding(self.address(symbol)?.addr());
        let file = file.with_context(|| format!("no file holds {symbol}"))?;
        Ok(file.canonicalize().unwrap_or(file).display().to_string())
    }
}
