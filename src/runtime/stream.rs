//! Running plans on a queue, in order.

use std::marker::PhantomData;
use std::sync::Arc;

use opencl3::command_queue::CommandQueue;
use smallvec::SmallVec;

use super::contexts::DeviceState;
use super::programs::SharedKernel;
use super::scratch::{Loan, Pool};
use crate::backends::Backend;
use crate::cl::{self, Buffer, Device, Event, Queue, Value};
use crate::plan::{Argument, Launch, Plan, SCRATCH_ALIGNMENT, Tuning};
use crate::types::{Error, Mem, Precision, Result};

/// A sequence of routine calls on one command queue.
///
/// Each call starts after the one before it has finished, on an out-of-order queue too. A stream is
/// cheap to make: programs and scratch memory belong to the context and outlive it.
pub struct Stream<'queue> {
    queue: Queue,
    state: Arc<DeviceState>,
    /// The caller's own scratch memory and its size, for the call in hand.
    pub(crate) lent_scratch: Option<(Mem, usize)>,
    /// Parameters that a tuner is trying, in place of those in force.
    pub(crate) trial: Option<Arc<Tuning>>,
    /// Whether a call fails rather than fall back on another kernel.
    pub(crate) strict: bool,
    /// If there is none, a call compiles whatever it needs.
    #[cfg(feature = "netlib")]
    pub(crate) allowance: Option<super::Allowance>,
    first_backend: Backend,
    last_backend: Option<Backend>,
    /// What the next launch waits for, besides the one before it.
    waits: Vec<Event>,
    /// The last launch's event, if one was made.
    last: Option<Event>,
    expects_event: bool,
    has_changed_output: bool,
    borrowed: PhantomData<&'queue CommandQueue>,
}

/// Why a plan did not run to its end.
pub enum Failure {
    /// No output has changed, so another plan may take its place.
    Harmless(Error),
    /// The driver reports that a kernel asks too much of the device. Nothing has run.
    TooLarge,
    Interrupted(Error),
}

impl<'queue> Stream<'queue> {
    /// Starts a stream on `queue`.
    pub fn new(queue: &'queue CommandQueue) -> Result<Self> {
        // SAFETY: the borrow keeps the queue alive for as long as the stream.
        Self::on(unsafe { Queue::borrow(queue.get()) }?)
    }

    #[inline(always)]
    pub(crate) fn on(queue: Queue) -> Result<Self> {
        Ok(Self {
            queue,
            state: DeviceState::of(queue)?,
            lent_scratch: None,
            trial: None,
            strict: super::is_strict(),
            #[cfg(feature = "netlib")]
            allowance: None,
            first_backend: Backend::first(),
            last_backend: None,
            waits: Vec::new(),
            last: None,
            expects_event: false,
            has_changed_output: false,
            borrowed: PhantomData,
        })
    }

    /// Passes over the back ends that come before `backend`, whatever `FERROBLAS_BACKEND` says.
    pub fn with_backend(mut self, backend: Backend) -> Self {
        self.start_from(backend);
        self
    }

    /// Turns [strict mode](crate::set_strict) on or off for this stream alone.
    pub fn with_strict(mut self, strict: bool) -> Self {
        self.strict = strict;
        self
    }

    pub(crate) fn start_from(&mut self, backend: Backend) {
        self.first_backend = backend;
    }

    /// The queue's device.
    pub fn device(&self) -> &Device {
        &self.state.device
    }

    /// The back end that served the last call that had work to do.
    pub fn last_backend(&self) -> Option<Backend> {
        self.last_backend
    }

    /// Holds later calls back until `event` completes.
    pub fn wait_for(&mut self, event: &opencl3::event::Event) -> Result<()> {
        // SAFETY: the wrapper holds a reference to the event.
        self.hold_until(unsafe { Event::retain(event.get()) }?);
        Ok(())
    }

    pub(crate) fn hold_until(&mut self, event: Event) {
        self.waits.push(event);
    }

    /// An event that completes when all calls so far have.
    pub fn event(&mut self) -> Result<opencl3::event::Event> {
        Ok(opencl3::event::Event::new(self.completion()?.into_raw()))
    }

    /// Makes each call end with an event, which saves [`Self::completion`] a marker.
    pub(crate) fn expect_event(&mut self) {
        self.expects_event = true;
    }

    pub(crate) fn completion(&mut self) -> Result<Event> {
        let event = match self.last.take() {
            Some(last) if self.waits.is_empty() => last,
            last => {
                self.waits.extend(last);
                self.queue.marker(&self.waits)?
            }
        };
        self.waits.clear();
        self.last.insert(event).share()
    }

    #[cfg(feature = "netlib")]
    pub(crate) fn has_changed_output(&self) -> bool {
        self.has_changed_output
    }

    pub(crate) fn state(&self) -> Arc<DeviceState> {
        self.state.clone()
    }

    pub(crate) fn first_backend(&self) -> Backend {
        self.first_backend
    }

    pub(crate) fn served_by(&mut self, backend: Backend) {
        self.last_backend = Some(backend);
    }

    pub(crate) fn tuning(&self, precision: Precision) -> Arc<Tuning> {
        self.trial.clone().unwrap_or_else(|| self.state.tuning(precision))
    }

    /// `None` if the handle is not a buffer of this stream's context.
    pub(crate) fn buffer_bytes(&self, buffer: Mem) -> Option<usize> {
        cl::buffer_bytes(buffer, self.queue.context)
    }

    /// Builds and borrows all that the plan needs, and only then enqueues it.
    ///
    /// # Safety
    /// The plan was made from views that lie inside their buffers.
    pub(super) unsafe fn run(&mut self, plan: &Plan) -> std::result::Result<(), Failure> {
        let state = &*self.state;
        #[cfg(feature = "netlib")]
        if let Some(allowance) = &mut self.allowance {
            allowance.admit(state, plan).map_err(Failure::Interrupted)?;
        }
        let mut kernels = SmallVec::<[&SharedKernel; 4]>::new();
        kernels.try_reserve(plan.launches().len()).map_err(|_| Failure::Harmless(Error::OutOfHostMemory))?;
        for Launch { program, .. } in plan.launches() {
            let built =
                state.programs.kernel_in(&state.context, &state.device, program, plan).map_err(Failure::Harmless)?;
            if built.is_too_large(program) {
                return Err(Failure::TooLarge);
            }
            kernels.push(&built.kernel);
        }
        let tables = plan.tables().iter().map(|bytes| state.context.buffer_holding(bytes));
        let tables = tables.collect::<Result<Vec<_>>>().map_err(Failure::Harmless)?;
        // Kernels read scratch memory in whole vectors, for which a buffer over the host's memory may not be aligned.
        let suits = |&(buffer, bytes): &(Mem, usize)| {
            bytes >= plan.scratch_bytes() && cl::is_aligned(buffer, SCRATCH_ALIGNMENT / 2)
        };
        let lent = self.lent_scratch.filter(suits).map(|(buffer, _)| buffer);
        let mut borrow = |pool: &Pool, bytes: usize| {
            if bytes == 0 {
                return Ok(None);
            }
            let (loan, last_use) = pool.borrow(&state.context, self.queue, bytes).map_err(Failure::Harmless)?;
            self.waits.extend(last_use);
            Ok(Some(loan))
        };
        let scratch = borrow(&state.scratch, if lent.is_some() { 0 } else { plan.scratch_bytes() })?;
        let counters = borrow(&state.counters, plan.counter_bytes())?;
        let ends_with_event = self.expects_event || scratch.iter().chain(&counters).any(|loan| loan.wants_event);
        let memory = PlanMemory {
            scratch: lent.map(Value::Borrowed).or(scratch.as_ref().map(|loan| Value::Owned(&loan.buffer))),
            counters: counters.as_ref().map(|loan| Value::Owned(&loan.buffer)),
            tables: &tables,
        };

        let mut changes_output = false;
        for (index, (launch, kernel)) in plan.launches().iter().zip(&kernels).enumerate() {
            let want_event = !self.queue.in_order || (ends_with_event && index + 1 == kernels.len());
            let mut kernel = kernel.lock();
            let enqueued = set_arguments(&mut kernel, launch, &memory).and_then(|()| {
                self.waits.extend(self.last.take().filter(|_| !self.queue.in_order));
                let shape = (launch.groups, launch.program.group_items);
                // SAFETY: by this function's contract, with scratch and counters of the plan's sizes.
                unsafe { self.queue.launch(&kernel, shape, &self.waits, want_event) }
            });
            self.last = enqueued.map_err(if changes_output { Failure::Interrupted } else { Failure::Harmless })?;
            changes_output |= launch.changes_output;
            self.has_changed_output |= changes_output;
            self.waits.clear();
        }

        for (pool, loan) in [(&state.scratch, scratch), (&state.counters, counters)] {
            // If the event cannot be kept, the buffer is released instead, which is always safe.
            if let Some(Loan { buffer, .. }) = loan
                && let Ok(event) = self.last.as_ref().map(Event::share).transpose()
            {
                pool.give_back(buffer, self.queue, event);
            }
        }
        Ok(())
    }
}

/// The buffers that a plan has asked for.
struct PlanMemory<'a> {
    scratch: Option<Value<'a>>,
    counters: Option<Value<'a>>,
    tables: &'a [Buffer],
}

impl PlanMemory<'_> {
    /// `None` for a buffer that the kernel does not touch.
    fn resolve(&self, argument: Argument) -> Option<Value<'_>> {
        match argument {
            Argument::Buffer(Mem::SCRATCH) => Some(self.scratch.expect("the plan asks for scratch")),
            Argument::Buffer(buffer) => Some(Value::Borrowed(buffer)),
            Argument::Counters => Some(self.counters.expect("the plan asks for counters")),
            Argument::Table(index) => Some(Value::Owned(&self.tables[index])),
            _ => None,
        }
    }
}

fn set_arguments(kernel: &mut cl::Kernel, launch: &Launch, memory: &PlanMemory) -> Result<()> {
    kernel.set_values(launch.arguments.values())?;
    let buffers = launch.arguments.buffers.iter().map(|&argument| memory.resolve(argument));
    buffers.clone().zip(1..).try_for_each(|(buffer, index)| match buffer {
        Some(buffer) => kernel.set_buffer(index, buffer),
        // Some drivers refuse a null buffer, though OpenCL allows one. Any of the launch's own serves as well.
        None => kernel.set_buffer(index, Value::Null).or_else(|refusal| {
            buffers.clone().flatten().next().map_or(Err(refusal), |stand_in| kernel.set_buffer(index, stand_in))
        }),
    })
}
