//! Keeps a copy of an operand while its result arrives, so that a transfer that fails halfway loses nothing.

use memmap2::{Advice, MmapMut};

use super::operand::HostMatrix;
use super::threads::{CHUNK_BYTES, share_out, threads_for};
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
        share_out(threads_for(copy.len()), copy.chunks_mut(CHUNK_BYTES).enumerate(), |(index, chunk)| {
            operand.pack(index * CHUNK_BYTES, chunk);
            Ok(())
        })?;
        Ok(Self { operand, copy })
    }

    pub fn restore(&self) {
        self.operand.unpack(0, &self.copy);
    }
}
