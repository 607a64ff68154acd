//! One call's operands on the device: as copies, or in place if it shares the host's memory.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use super::session::{PAGE_BYTES, Session};
use super::shelf::Held;
use super::{Access, HostMatrix, HostVector};
use crate::blas::Call;
use crate::cl::Event;
use crate::runtime::Stream;
use crate::types::{Precision, Result, Rules, VectorView, View};

struct Placed {
    /// As stored.
    host: HostMatrix,
    held: Held,
    offset: usize,
    ld: usize,
    is_copy: bool,
    /// `Read` once any result is back on the host.
    access: Access,
    /// Whether the work that is being put together uses it.
    is_in_hand: bool,
}

pub struct Workbench<'a> {
    session: &'a mut Session,
    stream: Stream<'a>,
    name: &'static str,
    precision: Precision,
    /// The least recently used first.
    placed: Vec<Placed>,
    has_lost_input: AtomicBool,
}

impl<'a> Workbench<'a> {
    /// Runs a job and brings its results back. Also says whether it has overwritten any input.
    pub(super) fn run(
        session: &'a mut Session,
        name: &'static str,
        precision: Precision,
        job: impl FnOnce(&mut Workbench) -> Result<()>,
    ) -> (Result<()>, bool) {
        let mut stream = match Stream::on(session.work.queue()) {
            Ok(stream) => stream,
            Err(error) => return (Err(error), false),
        };
        stream.expect_event();
        let mut bench = Self { session, stream, name, precision, placed: Vec::new(), has_lost_input: false.into() };
        let outcome =
            job(&mut bench).and_then(|()| (0..bench.placed.len()).try_for_each(|index| bench.bring_back(index)));
        (outcome, bench.has_lost_input.load(Ordering::Relaxed))
    }

    pub(super) fn tile_bytes(&self) -> usize {
        self.session.shelf.tile_bytes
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
        Ok(self.take_in_hand(placed, host))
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
                return Ok(self.take_in_hand(Placed { access, ..placed }, host));
            }
        }
        while !self.session.shelf.has_room_for(host.packed_bytes().min(self.tile_bytes()))
            && let Some(index) =
                self.placed.iter().position(|old| old.is_copy && !old.is_in_hand && !old.access.writes())
        {
            self.session.shelf.put_back(self.placed.remove(index).held);
        }
        self.matrix(host, access)
    }

    /// Enqueues a routine on the operands in hand.
    pub fn compute(&mut self, routine: impl FnOnce(&mut Call) -> Result<()>) -> Result<()> {
        let outcome = routine(&mut Call::new(&mut self.stream, self.name, self.precision, Rules::Reference));
        let updates_in_place = self.placed.iter().any(|placed| !placed.is_copy && placed.access == Access::Update);
        *self.has_lost_input.get_mut() |= updates_in_place && self.stream.has_changed_output();
        outcome?;
        let done = self.stream.completion()?;
        for placed in self.placed.iter_mut().filter(|placed| placed.is_in_hand) {
            (placed.held.last_use, placed.is_in_hand) = (Some(done.share()?), false);
        }
        self.session.work.flush()
    }

    /// Waits for a tile's result and stores it on the host.
    pub(super) fn bring_back_tile(&mut self, host: HostMatrix) -> Result<()> {
        self.find(host).map_or(Ok(()), |index| self.bring_back(index))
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
            let held = Held { buffer, last_use: None };
            return Ok(Placed { host, held, offset, ld: host.view().ld, is_copy: false, access, is_in_hand: false });
        }
        let Session { shelf, courier, context, .. } = self.session;
        let held = shelf.take(context, host.packed_bytes())?;
        if access.reads() && !host.view().is_empty() {
            self.stream.hold_until(courier.upload(context, &host, &held.buffer, held.last_use.as_slice())?);
        }
        Ok(Placed { host, held, offset: 0, ld: host.packed_ld(), is_copy: true, access, is_in_hand: false })
    }

    fn take_in_hand(&mut self, placed: Placed, host: HostMatrix) -> View {
        // SAFETY: a buffer in hand is kept until the routine that uses it has been enqueued.
        let buffer = unsafe { placed.held.buffer.mem() };
        let view = View { buffer, offset: placed.offset, ld: placed.ld, ..host.view() };
        self.placed.push(Placed { is_in_hand: true, ..placed });
        view
    }

    fn bring_back(&mut self, index: usize) -> Result<()> {
        let (placed, Session { courier, context, .. }) = (&mut self.placed[index], &mut *self.session);
        if !placed.access.writes() {
            return Ok(());
        }
        // OpenCL does not say that a failed command fails those that wait for it, so both queues are asked.
        placed.held.last_use.as_ref().map_or(Ok(()), Event::wait)?;
        courier.confirm()?;
        if placed.is_copy {
            let unneeded = AtomicBool::new(false);
            let has_begun = if placed.access == Access::Update { &self.has_lost_input } else { &unneeded };
            courier.download(context, &placed.held.buffer, &placed.host, has_begun)?;
        }
        placed.access = Access::Read;
        Ok(())
    }
}

impl Drop for Workbench<'_> {
    fn drop(&mut self) {
        // No kernel may outlive the call, since the operands do not.
        if self.session.work.finish().is_err() {
            let _ = self.stream.completion().and_then(|done| done.wait());
        }
        let _ = self.session.courier.confirm();
        self.placed
            .drain(..)
            .filter(|placed| placed.is_copy)
            .for_each(|placed| self.session.shelf.put_back(placed.held));
        self.session.shelf.settle();
    }
}
