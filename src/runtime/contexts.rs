//! The state that is kept for each device of each recently used context.

use std::sync::Arc;

use parking_lot::Mutex;

use super::programs::ProgramStore;
use super::scratch::Pool;
use crate::cl::{Context, Device, Queue};
use crate::params::{look_up, override_generation};
use crate::plan::Tuning;
use crate::tally::Tally;
use crate::types::{Precision, Result};

/// Past this many contexts that the program still holds, the least recently used loses its programs.
const MOST_CONTEXTS: usize = 64;

/// The most recently used last. Never dropped, since the driver may be gone at exit.
static STATES: Mutex<Vec<Arc<DeviceState>>> = Mutex::new(Vec::new());

pub struct DeviceState {
    pub device: Device,
    pub programs: ProgramStore,
    pub scratch: Pool,
    pub counters: Pool,
    tunings: Mutex<Vec<(Precision, u64, Arc<Tuning>)>>,
    /// Whether this driver counts a program or a buffer as a reference to its context.
    objects_hold_context: bool,
    /// Last, so that it is released after the objects made in it.
    pub context: Context,
}

impl DeviceState {
    pub fn of(queue: Queue) -> Result<Arc<Self>> {
        let mut states = STATES.lock();
        if let Some(index) = states.iter().rposition(|s| s.context.id() == queue.context && s.device.id == queue.device)
        {
            states[index..].rotate_left(1);
            return Ok(states[states.len() - 1].clone());
        }
        let state = Arc::new(Self::new(queue)?);
        let evicted = evict(&mut states, &state);
        states.push(state.clone());
        // Releasing a context can be slow, so other threads get the lock back first.
        drop(states);
        drop(evicted);
        Ok(state)
    }

    fn new(queue: Queue) -> Result<Self> {
        let context = Context::retain(queue.context)?;
        let before = context.references()?;
        let probe = context.buffer(1)?;
        let objects_hold_context = context.references()? > before;
        drop(probe);
        let device = Device::query(queue.device)?;
        if let Some(tally) = Tally::shared() {
            tally.add_device(&device.name);
        }
        Ok(Self {
            device,
            programs: ProgramStore::new(),
            scratch: Pool::new(false),
            counters: Pool::new(true),
            tunings: Mutex::default(),
            objects_hold_context,
            context,
        })
    }

    pub fn tuning(&self, precision: Precision) -> Arc<Tuning> {
        let mut tunings = self.tunings.lock();
        let generation = override_generation();
        tunings.retain(|known| known.1 == generation);
        if let Some(known) = tunings.iter().find(|known| known.0 == precision) {
            return known.2.clone();
        }
        let tuning = Arc::new(look_up(&self.device, precision));
        tunings.push((precision, generation, tuning.clone()));
        tuning
    }

    /// The references to the context that are certainly ours.
    fn own_references(&self) -> usize {
        1 + if self.objects_hold_context { self.programs.count() } else { 0 }
    }

    /// The most that our pooled buffers can add to that. Each may hold on to its last event and that event's queue.
    fn pooled_references(&self) -> usize {
        if self.objects_hold_context { 3 * (self.scratch.count() + self.counters.count()) } else { 0 }
    }
}

/// Whether the program still holds the context that these states share. A wrong guess costs a rebuild at worst.
fn is_held(states: &[&Arc<DeviceState>]) -> bool {
    let exceeds = |ours: usize| states[0].context.references().is_ok_and(|all| all > ours);
    let own: usize = states.iter().map(|state| state.own_references()).sum();
    if exceeds(own + states.iter().map(|state| state.pooled_references()).sum::<usize>()) {
        return true;
    }
    // So few references are left that only a count without the pools can tell.
    states.iter().flat_map(|state| [&state.scratch, &state.counters]).for_each(Pool::clear);
    exceeds(own)
}

/// Makes room for a newcomer: out go the contexts that only we still hold, then the least recently used.
fn evict(states: &mut Vec<Arc<DeviceState>>, newcomer: &DeviceState) -> Vec<Arc<DeviceState>> {
    let mut kept = vec![newcomer.context.id()];
    for id in states.iter().rev().map(|state| state.context.id()) {
        let sharing: Vec<_> = states.iter().filter(|state| state.context.id() == id).collect();
        if kept.len() < MOST_CONTEXTS && !kept.contains(&id) && is_held(&sharing) {
            kept.push(id);
        }
    }
    states.extract_if(.., |state| !kept.contains(&state.context.id())).collect()
}

/// Releases every program, scratch buffer and context that the library holds. Overrides stay, and
/// a [`Stream`](super::Stream) keeps what it uses until it is dropped.
pub fn clear_cache() {
    let states = std::mem::take(&mut *STATES.lock());
    drop(states);
    super::binaries::forget();
}
