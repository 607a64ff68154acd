//! Compiled programs on disk. Whatever goes wrong here costs only a compile.
//!
//! An entry is named by the hash of its key, and holds `MAGIC`, a checksum and the driver's binary.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use xxhash_rust::xxh3::Xxh3;

use crate::files::{Privacy, fault, replace};
use crate::log::explain;
use crate::os::{self, Place, user_path};
use crate::types::Result;

const MAGIC: &[u8] = b"ferroblas program, format 1\n";
const USUAL_LIMIT: u64 = 256 << 20;
const NAME_LENGTH: usize = 32;
/// A draft of this age was left by a process that died.
const ABANDONED: Duration = Duration::from_secs(3600);

/// The folder of compiled programs that the user's processes share.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ProgramCache {
    /// It may not exist yet.
    pub folder: PathBuf,
    /// Past this many bytes, the least recently used programs go.
    pub limit: u64,
}

struct Entry {
    path: PathBuf,
    bytes: u64,
    used: SystemTime,
    is_draft: bool,
}

pub fn digest(parts: &[&[u8]]) -> u128 {
    let mut hasher = Xxh3::new();
    for part in parts {
        hasher.update(&(part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.digest128()
}

impl ProgramCache {
    /// `programs` in `FERROBLAS_CACHE_DIR`, or else in `ferroblas` in the user's cache folder, with a
    /// limit of `FERROBLAS_CACHE_MIB`. `None` if the first is `off`, or if there is no home.
    pub fn from_environment() -> Option<Self> {
        let folder = user_path("FERROBLAS_CACHE_DIR", Place::Cache, &[])?.join("programs");
        let mebibytes = std::env::var("FERROBLAS_CACHE_MIB").ok().and_then(|text| text.trim().parse::<u64>().ok());
        Some(Self { folder, limit: mebibytes.map_or(USUAL_LIMIT, |limit| limit.saturating_mul(1 << 20)) })
    }

    /// How many programs it holds, and their bytes.
    pub fn usage(&self) -> Result<(usize, u64)> {
        let entries = self.entries().map_err(|error| fault(&self.folder, error))?;
        Ok((entries.iter().filter(|entry| !entry.is_draft).count(), entries.iter().map(|entry| entry.bytes).sum()))
    }

    /// Removes every program, and no other file.
    pub fn clear(&self) -> Result<()> {
        let entries = self.entries().map_err(|error| fault(&self.folder, error))?;
        entries.iter().try_for_each(|entry| remove(&entry.path).map_err(|error| fault(&entry.path, error)))
    }

    /// Makes the folder if need be, and says why programs cannot be kept there, if so.
    pub fn prepare(&self) -> Result<()> {
        let is_private = os::create_private_folder(&self.folder).and_then(|()| os::is_private(&self.folder));
        if is_private.map_err(|error| fault(&self.folder, error))? {
            return Ok(());
        }
        Err(fault(&self.folder, "it is not used, since another user owns it or can write to it"))
    }

    pub(super) fn load(&self, key: u128) -> Option<Vec<u8>> {
        let path = self.path(key);
        fs::symlink_metadata(&path).ok().filter(|entry| entry.is_file() && entry.len() <= self.limit)?;
        // A program is code, so none is taken from a place that others can write to.
        if !(os::is_private(&self.folder).ok()? && os::is_private(&path).ok()?) {
            return None;
        }
        let contents = fs::read(&path).ok()?;
        let parts = contents.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk);
        let Some((_, binary)) = parts.filter(|(sum, binary)| **sum == checksum(key, binary)) else {
            explain(format_args!("ignored: {} is corrupt", path.display()));
            return None;
        };
        let _ = os::touch(&path);
        Some(binary.to_vec())
    }

    pub(super) fn store(&self, key: u128, binary: &[u8]) -> Result<()> {
        let (path, contents) = (self.path(key), [MAGIC, &checksum(key, binary), binary].concat());
        let room = self
            .limit
            .checked_sub(contents.len() as u64)
            .ok_or_else(|| fault(&path, "it is larger than the cache's limit"))?;
        self.shrink_to(room)
            .and_then(|()| replace(&path, &contents, Privacy::Private))
            .map_err(|error| fault(&path, error))
    }

    fn path(&self, key: u128) -> PathBuf {
        self.folder.join(format!("{key:0NAME_LENGTH$x}.bin"))
    }

    fn shrink_to(&self, bytes: u64) -> io::Result<()> {
        let mut entries = self.entries()?;
        entries.sort_by_key(|entry| entry.used);
        let mut total: u64 = entries.iter().map(|entry| entry.bytes).sum();
        for entry in entries {
            let must_go =
                if entry.is_draft { entry.used.elapsed().is_ok_and(|age| age > ABANDONED) } else { total > bytes };
            if must_go {
                remove(&entry.path)?;
                total -= entry.bytes;
            }
        }
        Ok(())
    }

    fn entries(&self) -> io::Result<Vec<Entry>> {
        let entry = |item: io::Result<fs::DirEntry>| {
            let (path, metadata) = item.and_then(|item| Ok((item.path(), item.metadata()?))).ok()?;
            let (name, ending) = path.file_name()?.to_str()?.split_once('.')?;
            let is_draft = ending.starts_with("bin.") && ending.ends_with(".tmp");
            let is_ours =
                name.len() == NAME_LENGTH && u128::from_str_radix(name, 16).is_ok() && (is_draft || ending == "bin");
            (is_ours && !metadata.is_dir()).then_some(Entry {
                bytes: metadata.len(),
                used: metadata.modified().ok()?,
                is_draft,
                path,
            })
        };
        match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            listing => Ok(listing?.filter_map(entry).collect()),
        }
    }
}

/// It covers the key, so that an entry under another's name is corrupt too.
fn checksum(key: u128, binary: &[u8]) -> [u8; 16] {
    digest(&[&key.to_le_bytes(), binary]).to_le_bytes()
}

/// Another process may have been quicker.
fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
