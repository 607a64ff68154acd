//! Keeps a copy of an operand while its result arrives, so that a transfer that fails halfway loses nothing.

use memmap2::{Advice, MmapMut};

use super::operand::HostMatrix;
use super::threads::{CHUNK_BYTES, threads_for};
use crate::os::threads::share_out;
use crate::types::{Error, Result};

pub struct Backup {
    operand: HostMatrix,
    copy: MmapMut,
}

impl Backup {
    pub fn of(operand: HostMatrix) -> Result<Self> {
        let mut copy = MmapMut::map_anon(operand.packed_bytes()).map_err(|_| Error::OutOfHostMemory)?;
        // With small pages, the faults take longer than the copying. A kernel may have no others.
        let _ = copy.advise(Advice::HugePage);
        let (threads, chunks) = (threads_for(copy.len()), copy.chunks_mut(CHUNK_BYTES).enumerate());
        share_out(threads, std::thread::Builder::new, chunks, |(index, chunk)| {
            operand.pack(index * CHUNK_BYTES, chunk);
            Ok(())
        })?;
        Ok(Self { operand, copy })
    }

    pub fn restore(&self) {
        self.operand.unpack(0, &self.copy);
    }
}
