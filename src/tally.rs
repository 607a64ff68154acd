//! Counts what the libraries do for a program, in memory that its processes share with `ferroblas run`, which reports it.
//! The command shares this module; it is no part of the API.

use std::fs::File;
use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};
use std::time::Duration;

use memmap2::MmapRaw;
use once_cell::sync::Lazy;
use xxhash_rust::xxh3::xxh3_64;

/// Holds the path of the file that the command has made.
pub const VARIABLE: &str = "FERROBLAS_TALLY";
/// Begins the file. Its digit is the version of the layout.
const MARK: u64 = u64::from_le_bytes(*b"tally, 1");

/// Why the host BLAS leaves a call to the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Small,
    MemoryBound,
    HostIsFaster,
    NotWorthOpening,
    NotWorthCompiling,
    NoGpu,
    NoPrecision,
    NoRoom,
    Busy,
    Forked,
    FloatingPointModes,
    WideIntegers,
    WrongArgument,
    DeviceFailed,
}

/// In the order of [`Reason`].
const REASONS: [&str; Reason::DeviceFailed as usize + 1] = [
    "too small to gain from a device",
    "levels 1 and 2 do not repay their transfers",
    "the host is faster at this size",
    "too little work so far to repay opening the device",
    "too little work so far to repay compiling, which `ferroblas cache fill` does ahead of time",
    "no GPU was found that has the precision",
    "the device lacks the precision",
    "too large for the device's memory",
    "another thread had the device",
    "a device does not survive a fork",
    "the floating-point modes are not the default ones",
    "the program's BLAS has 64-bit integers under the usual names",
    "an argument is wrong",
    "the device failed; FERROBLAS_LOG=1 says how",
];

impl Reason {
    pub fn text(self) -> &'static str {
        REASONS[self as usize]
    }
}

#[repr(C)]
struct DeviceName {
    /// This is 0 while the slot is free.
    hash: AtomicU64,
    bytes: [AtomicU8; 120],
}

/// Every field is atomic and takes any value, so whatever another process writes does no harm.
#[repr(C)]
pub struct Tally {
    mark: AtomicU64,
    /// Calls of the OpenCL interfaces, which return before their work is done.
    pub enqueued: AtomicU64,
    /// Calls of the host BLAS that the device served.
    pub served: AtomicU64,
    served_nanoseconds: AtomicU64,
    left: [AtomicU64; REASONS.len()],
    /// The functions whose small calls have become a jump, and so are counted no longer.
    pub uncounted: AtomicU64,
    devices: [DeviceName; 8],
}

impl Tally {
    /// Starts a tally in an empty file.
    pub fn create(file: &File) -> io::Result<&'static Self> {
        file.set_len(size_of::<Self>() as u64)?;
        Self::map(file).inspect(|tally| tally.mark.store(MARK, Relaxed))
    }

    /// The tally of the command that started this program, if one did.
    #[inline]
    pub(crate) fn shared() -> Option<&'static Self> {
        static SHARED: Lazy<Option<&'static Tally>> = Lazy::new(|| {
            let file = File::options().read(true).write(true).open(std::env::var_os(VARIABLE)?).ok()?;
            Tally::map(&file).ok().filter(|tally| tally.mark.load(Relaxed) == MARK)
        });
        *SHARED
    }

    fn map(file: &File) -> io::Result<&'static Self> {
        let memory = Box::leak(Box::new(MmapRaw::map_raw(file)?));
        if memory.len() != size_of::<Self>() {
            return Err(io::ErrorKind::InvalidData.into());
        }
        // SAFETY: the mapping starts on a page, has the size and is never undone, and any bytes are valid atomics.
        Ok(unsafe { &*memory.as_ptr().cast() })
    }

    pub fn add_served(&self, time: Duration) {
        self.served.fetch_add(1, Relaxed);
        self.served_nanoseconds.fetch_add(time.as_nanos() as u64, Relaxed);
    }

    pub fn served_time(&self) -> Duration {
        Duration::from_nanos(self.served_nanoseconds.load(Relaxed))
    }

    pub fn add_left(&self, reason: Reason) {
        self.left[reason as usize].fetch_add(1, Relaxed);
    }

    /// The calls that were left to the host, for each reason that occurred.
    pub fn left(&self) -> impl Iterator<Item = (u64, &'static str)> {
        self.left.iter().map(|calls| calls.load(Relaxed)).zip(REASONS).filter(|&(calls, _)| calls > 0)
    }

    /// Keeps each name once, as far as there is room.
    pub fn add_device(&self, name: &str) {
        let hash = xxh3_64(name.as_bytes()) | 1;
        for slot in &self.devices {
            match slot.hash.compare_exchange(0, hash, Relaxed, Relaxed) {
                Ok(_) => return slot.bytes.iter().zip(name.bytes()).for_each(|(to, byte)| to.store(byte, Relaxed)),
                Err(other) if other == hash => return,
                Err(_) => {}
            }
        }
    }

    pub fn devices(&self) -> impl Iterator<Item = String> {
        self.devices.iter().filter(|slot| slot.hash.load(Relaxed) != 0).map(|slot| {
            let bytes = slot.bytes.iter().map(|byte| byte.load(Relaxed)).take_while(|&byte| byte != 0);
            String::from_utf8_lossy(&bytes.collect::<Vec<_>>()).into()
        })
    }
}
