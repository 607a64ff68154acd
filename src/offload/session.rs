//! Opens a device for the first call that needs it, and lends it to one call at a time. Single and double precision
//! share a device if the one that is chosen for the first has both.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};

use super::operand::HostMatrix;
use super::outcome::{Outcome, Stop};
use super::pool::Pool;
use super::staging::Staging;
use crate::blas::Call;
use crate::cl::{Context, Device, DeviceKind, OwnedQueue};
use crate::host_settings;
use crate::log::{explain, trace};
use crate::os::process::life;
use crate::os::process::signals::SavedSignals;
use crate::runtime::Stream;
use crate::tally::Reason;
use crate::types::{Precision, Result, Rules, Scalar, VectorView};

/// Drivers share whole pages only.
pub const PAGE_BYTES: usize = 4096;

/// They are never dropped, since the driver may be gone at exit.
static SESSIONS: Mutex<Sessions> = Mutex::new(Sessions { open: Vec::new(), chosen: [None; 2] });
/// The [`life::generation`] of the process that first called OpenCL.
static DRIVER_GENERATION: OnceLock<usize> = OnceLock::new();
static IS_OPEN: AtomicBool = AtomicBool::new(false);
/// Set, for single and for double precision, if there is no device or if it is the host's own processor.
static NEVER_WINS: [AtomicBool; 2] = [const { AtomicBool::new(false) }; 2];

struct Sessions {
    open: Vec<Session>,
    /// The indices of those for single and for double precision.
    chosen: [Option<usize>; 2],
}

pub fn is_open() -> bool {
    IS_OPEN.load(Ordering::Relaxed)
}

/// Whether it is known that no device is faster than the host.
pub fn never_wins(precision: Precision) -> bool {
    NEVER_WINS[usize::from(precision.is_double())].load(Ordering::Relaxed)
}

pub struct Session {
    pub device: Device,
    pub staging: Staging,
    pub pool: Pool,
    pub work: OwnedQueue,
    /// The largest span of the host's memory that kernels can work on in place.
    pub shareable_bytes: usize,
    pub context: Context,
}

impl Session {
    pub fn acquire(precision: Precision, may_decline: bool) -> Outcome<MappedMutexGuard<'static, Self>> {
        if DRIVER_GENERATION.get().is_some_and(|&generation| generation != life::generation()) {
            return Err(Reason::Forked.into());
        }
        let mut sessions = if may_decline { SESSIONS.try_lock().ok_or(Reason::Busy)? } else { SESSIONS.lock() };
        let slot = usize::from(precision.is_double());
        let index = match sessions.chosen[slot] {
            Some(index) => index,
            None => {
                let device = Self::choose_device(precision);
                let never_wins = device.as_ref().map_or(true, |device| device.kind == DeviceKind::Cpu);
                NEVER_WINS[slot].store(never_wins, Ordering::Relaxed);
                if may_decline && never_wins {
                    return Err(Reason::NoGpu.into());
                }
                let device = device.map_err(Stop::Failed)?;
                let known = sessions.open.iter().position(|session| session.device.id == device.id);
                if known.is_none() {
                    sessions.open.push(Self::open(&device).map_err(Stop::Failed)?);
                    IS_OPEN.store(true, Ordering::Relaxed);
                }
                let index = known.unwrap_or(sessions.open.len() - 1);
                *sessions.chosen[slot].insert(index)
            }
        };
        if !sessions.open[index].device.supports(precision) {
            return Err(Reason::NoPrecision.into());
        }
        Ok(MutexGuard::map(sessions, |sessions| &mut sessions.open[index]))
    }

    /// The program's other threads can still take signals, so its handlers go back before the device is opened.
    fn choose_device(precision: Precision) -> Result<Device> {
        DRIVER_GENERATION.get_or_init(life::generation);
        let _signals = SavedSignals::while_starting();
        host_settings::device(precision).inspect_err(|error| explain(format_args!("nothing is offloaded: {error}")))
    }

    /// Whether these operands can all be on the device at once.
    pub fn has_room_for(&self, operands: &[HostMatrix]) -> bool {
        let sizes = operands.iter().map(HostMatrix::packed_bytes);
        sizes.clone().all(|bytes| bytes as u64 <= self.device.max_buffer_bytes)
            && sizes.fold(0, usize::saturating_add) <= host_settings::whole_memory_limit(&self.device)
    }

    fn open(device: &Device) -> Result<Self> {
        let _signals = SavedSignals::while_starting();
        let context = Context::create(device.id)?;
        let largest_buffer = usize::try_from(device.max_buffer_bytes).unwrap_or(usize::MAX);
        let mut session = Self {
            device: device.clone(),
            staging: Staging::new(&context, device.id)?,
            pool: Pool::new(host_settings::memory_limit(device), largest_buffer),
            work: OwnedQueue::create(&context, device.id)?,
            shareable_bytes: 0,
            context,
        };
        let shares = device.claims_host_memory && !host_settings::insists_on_copies() && session.works_in_place()?;
        session.shareable_bytes = if shares { largest_buffer } else { 0 };
        let index = Device::all()?.iter().position(|other| other.id == device.id).unwrap_or(0);
        let manner = if shares { "in the host's memory" } else { "on copies" };
        trace(format_args!("offloading to device {index}, {}, which works {manner}", device.name));
        Ok(session)
    }

    /// OpenCL lets a driver keep its own copy of a buffer that is made over the host's memory. One
    /// that keeps none sees a change made behind its back, and its result needs no mapping.
    fn works_in_place(&self) -> Result<bool> {
        #[repr(align(4096))]
        struct Page([f32; PAGE_BYTES / 4]);
        // The page is leaked, since nothing says when a driver has let go of it.
        let page = Box::leak(Box::new(Page([0.0; PAGE_BYTES / 4]))).0.as_mut_ptr();
        // SAFETY: the page is never freed.
        let buffer = unsafe { self.context.buffer_over(page.cast(), PAGE_BYTES, true) }?;
        // SAFETY: the page is ours, and no kernel has been enqueued.
        unsafe { page.write_volatile(1.0) };
        let mut stream = Stream::on(self.work.queue())?;
        // SAFETY: the buffer outlives the call.
        let first = VectorView::adjacent(unsafe { buffer.mem() }, 0, 1);
        Call::new(&mut stream, "probe", Precision::Single, Rules::Reference).scal(Scalar::from(2.0), first)?;
        self.work.finish()?;
        // SAFETY: the kernel has finished.
        Ok(unsafe { page.read_volatile() } == 2.0)
    }
}
