//! An open device.

use std::fmt;
use std::sync::Arc;

use crate::cl::{Context, OwnedQueue};
use crate::{Backend, Device, Result, Stream};

/// An open device, which runs calls in the order in which they are made.
///
/// A clone is the same queue, and each matrix keeps its queue open. Opening a device again makes another
/// queue, whose matrices cannot be mixed with this one's. Closing a queue waits for its work.
#[derive(Clone)]
pub struct Queue {
    pub(super) opened: Arc<Opened>,
    backend: Option<Backend>,
}

pub(super) struct Opened {
    device: Device,
    pub queue: OwnedQueue,
    pub context: Context,
}

impl Queue {
    /// Opens the device that `FERROBLAS_DEVICE` names, or else a GPU, or else any device.
    pub fn open() -> Result<Self> {
        Self::on(&Device::select(None)?)
    }

    /// Opens a device that [`Device::select`] or [`Device::all`] has found.
    pub fn on(device: &Device) -> Result<Self> {
        // SAFETY: a handle comes from a driver, except that of a described device, which is null.
        let device = unsafe { Device::from_raw(device.id()) }?;
        let context = Context::create(device.id)?;
        let queue = OwnedQueue::create(&context, device.id)?;
        Ok(Self { opened: Arc::new(Opened { device, queue, context }), backend: None })
    }

    /// The same queue. Calls that write to a matrix made with the result pass over the back ends before `backend`.
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend: Some(backend), ..self }
    }

    /// The queue's device.
    pub fn device(&self) -> &Device {
        &self.opened.device
    }

    /// Waits until every call so far has finished, as a benchmark must. A download waits by itself.
    pub fn finish(&self) -> Result<()> {
        self.opened.queue.finish()
    }

    pub(super) fn stream(&self) -> Result<Stream<'_>> {
        let stream = Stream::on(self.opened.queue.queue())?;
        Ok(match self.backend {
            Some(backend) => stream.with_backend(backend),
            None => stream,
        })
    }
}

impl fmt::Debug for Queue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Queue").field(&self.device().name).finish()
    }
}

impl Drop for Opened {
    fn drop(&mut self) {
        // A driver that is still compiling or running a kernel when the process exits may crash.
        let _ = self.queue.finish();
    }
}
