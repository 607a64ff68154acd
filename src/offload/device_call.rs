//! Puts one call's operands on the device, runs routines on them, and downloads the results.
//!
//! Operands are copied, unless the device shares the host's memory.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use super::operand::{Access, HostMatrix, HostVector};
use super::pool::PooledBuffer;
use super::session::{PAGE_BYTES, Session};
use crate::blas::Call;
use crate::cl::Event;
use crate::runtime::{Allowance, Stream};
use crate::types::{Precision, Result, Rules, VectorView, View};

struct Placed {
    /// The operand as it lies in memory, with no transposition or conjugation.
    host: HostMatrix,
    pooled: PooledBuffer,
    offset: usize,
    ld: usize,
    is_copy: bool,
    /// This becomes `Read` once any result is back on the host.
    access: Access,
    /// Whether the next routine to be enqueued uses it.
    is_pending: bool,
}

pub struct DeviceCall<'a> {
    session: &'a mut Session,
    stream: Stream<'a>,
    name: &'static str,
    precision: Precision,
    /// The least recently used comes first.
    placed: Vec<Placed>,
    has_lost_input: AtomicBool,
}

impl<'a> DeviceCall<'a> {
    /// Runs a job and downloads its results. Also says whether it has overwritten any input.
    pub(super) fn run(
        session: &'a mut Session,
        name: &'static str,
        precision: Precision,
        allowance: &mut Option<Allowance>,
        job: impl FnOnce(&mut DeviceCall) -> Result<()>,
    ) -> (Result<()>, bool) {
        let mut stream = match Stream::on(session.work.queue()) {
            Ok(stream) => stream,
            Err(error) => return (Err(error), false),
        };
        stream.expect_event();
        stream.allowance = *allowance;
        let mut device = Self { session, stream, name, precision, placed: Vec::new(), has_lost_input: false.into() };
        let outcome =
            job(&mut device).and_then(|()| (0..device.placed.len()).try_for_each(|index| device.download(index)));
        *allowance = device.stream.allowance;
        (outcome, device.has_lost_input.load(Ordering::Relaxed))
    }

    pub(super) fn tile_bytes(&self) -> usize {
        self.session.pool.tile_bytes
    }

    /// The pages of an operand that kernels can work on in place.
    pub(super) fn shared_pages(&self, host: &HostMatrix) -> Option<Range<usize>> {
        let Range { start, end } = host.addresses()?;
        let pages = start / PAGE_BYTES * PAGE_BYTES..end.checked_next_multiple_of(PAGE_BYTES)?;
        (start < end && start.is_multiple_of(host.element_bytes()) && pages.len() <= self.session.shareable_bytes)
            .then_some(pages)
    }

    /// Puts an operand on the device for the next [`Self::compute`].
    pub fn matrix(&mut self, host: HostMatrix, access: Access) -> Result<View> {
        let placed = self.place(host.as_stored(), access)?;
        Ok(self.mark_pending(placed, host))
    }

    /// The same, but never in the host's memory.
    pub(super) fn copy_of(&mut self, host: HostMatrix, access: Access) -> Result<View> {
        let placed = self.place_copy(host.as_stored(), access)?;
        Ok(self.mark_pending(placed, host))
    }

    pub fn vector(&mut self, host: HostVector, access: Access) -> Result<VectorView> {
        Ok(host.placed_at(self.matrix(host.memory, access)?))
    }

    /// The same for a tile, which may be there already. Older tiles make room for it.
    pub(super) fn tile(&mut self, host: HostMatrix, access: Access) -> Result<View> {
        if let Some(index) = self.find(host) {
            let placed = self.placed.remove(index);
            // An input that is used in place lies in a read-only buffer.
            if placed.is_copy || placed.access.writes() || !access.writes() {
                let access = if access.writes() { access } else { placed.access };
                return Ok(self.mark_pending(Placed { access, ..placed }, host));
            }
        }
        while !self.session.pool.has_room_for(host.packed_bytes().min(self.tile_bytes()))
            && let Some(index) =
                self.placed.iter().position(|old| old.is_copy && !old.is_pending && !old.access.writes())
        {
            self.session.pool.give_back(self.placed.remove(index).pooled);
        }
        self.matrix(host, access)
    }

    /// Enqueues a routine on the pending operands.
    pub fn compute(&mut self, routine: impl FnOnce(&mut Call) -> Result<()>) -> Result<()> {
        // It is too late to leave the call to the host.
        if *self.has_lost_input.get_mut() {
            self.stream.allowance = None;
        }
        let outcome = routine(&mut Call::new(&mut self.stream, self.name, self.precision, Rules::Reference));
        let updates_in_place = self.placed.iter().any(|placed| !placed.is_copy && placed.access == Access::Update);
        *self.has_lost_input.get_mut() |= updates_in_place && self.stream.has_changed_output();
        outcome?;
        let done = self.stream.completion()?;
        for placed in self.placed.iter_mut().filter(|placed| placed.is_pending) {
            (placed.pooled.last_use, placed.is_pending) = (Some(done.share()?), false);
        }
        self.session.work.flush()
    }

    /// Waits for a tile's result and stores it on the host.
    pub(super) fn download_tile(&mut self, host: HostMatrix) -> Result<()> {
        self.find(host).map_or(Ok(()), |index| self.download(index))
    }

    fn find(&self, host: HostMatrix) -> Option<usize> {
        self.placed.iter().rposition(|placed| placed.host == host.as_stored())
    }

    fn place(&mut self, host: HostMatrix, access: Access) -> Result<Placed> {
        if let Some(pages) = self.shared_pages(&host).filter(|_| access != Access::Ignore) {
            // SAFETY: each of these pages holds part of the operand or a gap in it, and `drop` waits for all work.
            let buffer =
                unsafe { self.session.context.buffer_over(pages.start as *mut u8, pages.len(), access.writes()) }?;
            let offset = host.addresses().map_or(0, |bytes| bytes.start - pages.start) / host.element_bytes();
            let pooled = PooledBuffer { buffer, last_use: None };
            return Ok(Placed { host, pooled, offset, ld: host.view().ld, is_copy: false, access, is_pending: false });
        }
        self.place_copy(host, access)
    }

    fn place_copy(&mut self, host: HostMatrix, access: Access) -> Result<Placed> {
        let Session { pool, staging, context, .. } = self.session;
        let pooled = pool.take(context, host.packed_bytes())?;
        if access.reads() && !host.view().is_empty() {
            self.stream.hold_until(staging.upload(context, &host, &pooled.buffer, pooled.last_use.as_slice())?);
        }
        Ok(Placed { host, pooled, offset: 0, ld: host.packed_ld(), is_copy: true, access, is_pending: false })
    }

    fn mark_pending(&mut self, placed: Placed, host: HostMatrix) -> View {
        // SAFETY: a pending buffer is kept until the routine that uses it has been enqueued.
        let buffer = unsafe { placed.pooled.buffer.mem() };
        let view = View { buffer, offset: placed.offset, ld: placed.ld, ..host.view() };
        self.placed.push(Placed { is_pending: true, ..placed });
        view
    }

    fn download(&mut self, index: usize) -> Result<()> {
        let (placed, Session { staging, context, .. }) = (&mut self.placed[index], &mut *self.session);
        if !placed.access.writes() {
            return Ok(());
        }
        // OpenCL does not say that a failed command fails those that wait for it, so both queues are asked.
        placed.pooled.last_use.as_ref().map_or(Ok(()), Event::wait)?;
        staging.confirm()?;
        if placed.is_copy {
            let unneeded = AtomicBool::new(false);
            let has_begun = if placed.access == Access::Update { &self.has_lost_input } else { &unneeded };
            staging.download(context, &placed.pooled.buffer, &placed.host, has_begun)?;
        }
        placed.access = Access::Read;
        Ok(())
    }
}

impl Drop for DeviceCall<'_> {
    fn drop(&mut self) {
        // No kernel may outlive the call, since the operands do not.
        if self.session.work.finish().is_err() {
            let _ = self.stream.completion().and_then(|done| done.wait());
        }
        let _ = self.session.staging.confirm();
        self.placed
            .drain(..)
            .filter(|placed| placed.is_copy)
            .for_each(|placed| self.session.pool.give_back(placed.pooled));
        self.session.pool.settle();
    }
}
