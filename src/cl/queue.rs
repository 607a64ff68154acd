//! Command queues and events.

use std::mem::ManuallyDrop;
use std::ptr;

use cl3::command_queue::{
    CL_QUEUE_CONTEXT, CL_QUEUE_DEVICE, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, CL_QUEUE_PROPERTIES,
    enqueue_marker_with_wait_list,
};
use cl3::error_codes::{CL_INVALID_COMMAND_QUEUE, CL_SUCCESS};
use cl3::event::{CL_COMPLETE, CL_EVENT_COMMAND_EXECUTION_STATUS, get_event_info, release_event, retain_event};
use cl3::types::{cl_command_queue, cl_event};

use super::{ContextId, DeviceId, Kernel, failed, query};
use crate::types::Result;

/// A queue that the caller owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queue {
    pub(super) handle: usize,
    pub context: ContextId,
    pub device: DeviceId,
    pub in_order: bool,
}

impl Queue {
    /// # Safety
    /// `raw` is null or a queue that stays alive for as long as work is enqueued through the result.
    #[inline(always)]
    pub unsafe fn borrow(raw: cl_command_queue) -> Result<Self> {
        let failure = failed("clGetCommandQueueInfo");
        if raw.is_null() {
            return Err(failure(CL_INVALID_COMMAND_QUEUE));
        }
        let handle = |what| query!(clGetCommandQueueInfo(raw, what) as usize).map_err(&failure);
        let properties = query!(clGetCommandQueueInfo(raw, CL_QUEUE_PROPERTIES) as u64).map_err(&failure)?;
        Ok(Self {
            handle: raw as usize,
            context: ContextId(handle(CL_QUEUE_CONTEXT)?),
            device: DeviceId(handle(CL_QUEUE_DEVICE)?),
            in_order: properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE == 0,
        })
    }

    /// Enqueues `groups` groups of `items` each. An event costs time, so it is made only if wanted.
    ///
    /// # Safety
    /// With the arguments that are set, the kernel stays inside its buffers.
    #[inline(always)]
    pub unsafe fn launch(
        &self,
        kernel: &Kernel,
        (groups, items): (usize, usize),
        after: &[Event],
        want_event: bool,
    ) -> Result<Option<Event>> {
        #[cfg(feature = "netlib")]
        kernel.note_launch(groups * items);
        let mut event: cl_event = ptr::null_mut();
        let (count, list) = wait_list(after);
        let status = crate::os::call_opencl!(clEnqueueNDRangeKernel(
            self.handle as cl_command_queue,
            kernel.raw(),
            1,
            ptr::null(),
            &(groups * items),
            &items,
            count,
            list,
            if want_event { &raw mut event } else { ptr::null_mut() },
        ));
        match status {
            CL_SUCCESS => Ok(want_event.then(|| Event(event))),
            code => Err(failed("clEnqueueNDRangeKernel")(code)),
        }
    }

    /// An event that completes after `after`, or after all earlier commands if that is empty.
    pub fn marker(&self, after: &[Event]) -> Result<Event> {
        let (count, list) = wait_list(after);
        // SAFETY: the queue is alive by `borrow`'s contract, and the list holds `count` live events.
        let event = unsafe { enqueue_marker_with_wait_list(self.handle as cl_command_queue, count, list) };
        event.map(Event).map_err(failed("clEnqueueMarkerWithWaitList"))
    }
}

/// OpenCL wants a null pointer for an empty list.
pub(super) fn wait_list(events: &[Event]) -> (u32, *const cl_event) {
    (events.len() as u32, if events.is_empty() { ptr::null() } else { events.as_ptr().cast() })
}

/// One reference to an event.
#[repr(transparent)]
pub struct Event(pub(super) cl_event);

// SAFETY: OpenCL's events may be used from any thread.
unsafe impl Send for Event {}
// SAFETY: the same.
unsafe impl Sync for Event {}

impl Event {
    /// # Safety
    /// `raw` is a live event.
    pub unsafe fn retain(raw: cl_event) -> Result<Self> {
        // SAFETY: by this function's contract.
        unsafe { retain_event(raw) }.map_err(failed("clRetainEvent"))?;
        Ok(Self(raw))
    }

    /// # Safety
    /// Each is null, which is refused, or alive.
    pub unsafe fn retain_all(list: &[cl_event]) -> Result<Vec<Self>> {
        if list.iter().any(|event| event.is_null()) {
            return Err(failed("clRetainEvent")(cl3::error_codes::CL_INVALID_EVENT_WAIT_LIST));
        }
        // SAFETY: by this function's contract.
        list.iter().map(|&event| unsafe { Self::retain(event) }).collect()
    }

    pub fn wait(&self) -> Result<()> {
        cl3::event::wait_for_events(&[self.0]).map_err(failed("clWaitForEvents"))
    }

    pub fn share(&self) -> Result<Self> {
        // SAFETY: `self` holds a reference.
        unsafe { Self::retain(self.0) }
    }

    /// Hands the reference to someone who will release it.
    pub fn into_raw(self) -> cl_event {
        ManuallyDrop::new(self).0
    }

    /// Whether the command ran to its end. One that failed may have left its buffers in any state, and is an error.
    pub fn is_complete(&self) -> Result<bool> {
        match get_event_info(self.0, CL_EVENT_COMMAND_EXECUTION_STATUS).map(|status| status.to_int()) {
            Ok(status @ CL_COMPLETE..) => Ok(status == CL_COMPLETE),
            Ok(code) | Err(code) => Err(failed("clGetEventInfo")(code)),
        }
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        // SAFETY: this gives up the reference that `self` holds.
        let _ = unsafe { release_event(self.0) };
    }
}
