//! Any library with CLBlast's C interface, ours included.

use std::ffi::{c_int, c_void};
use std::ptr;

use anyhow::{Result, ensure};
use ferroblas::clblast::*;
use ferroblas::opencl3::command_queue::CommandQueue;
use ferroblas::opencl3::context::Context;
use ferroblas::opencl3::memory::{Buffer, CL_MEM_READ_WRITE, ClMem};
use ferroblas::opencl3::types::{CL_BLOCKING, cl_command_queue, cl_event, cl_mem};
use ferroblas::{Backend, Device, DeviceKind, Precision, f16};

use super::{Library, Shared};
use crate::bench::case::{Case, Operation, Routine, Size};

#[rustfmt::skip]
type Gemm<S> = unsafe extern "C" fn(
    c_int, c_int, c_int, usize, usize, usize, S, cl_mem, usize, usize, cl_mem, usize, usize, S, cl_mem, usize, usize,
    *mut cl_command_queue, *mut cl_event,
) -> c_int;
#[rustfmt::skip]
type Trsm<S> = unsafe extern "C" fn(
    c_int, c_int, c_int, c_int, c_int, usize, usize, S, cl_mem, usize, usize, cl_mem, usize, usize,
    *mut cl_command_queue, *mut cl_event,
) -> c_int;

pub struct OpenClBlas {
    /// `None` for our own functions.
    peer: Option<Shared>,
    description: String,
    on_cpu: bool,
    buffers: Vec<Buffer<u8>>,
    queue: CommandQueue,
    context: Context,
}

impl OpenClBlas {
    pub fn ours(device: &Device) -> Result<Self> {
        let first = Backend::from_environment()?;
        let backend = Backend::available(device).into_iter().find(|&backend| Some(backend) >= first);
        let backend = backend.unwrap_or(Backend::Portable);
        Self::new(device, None, format!("{}, {backend} back end first", env!("CARGO_PKG_VERSION")))
    }

    pub fn peer(device: &Device, path: Option<&str>) -> Result<Self> {
        let advice = "install libclblast1, or give clblast=PATH";
        let shared = Shared::open(path, &["libclblast.so.1", "libclblast.so"], advice)?;
        Self::new(device, Some(shared), shared.file("CLBlastSgemm")?)
    }

    fn new(device: &Device, peer: Option<Shared>, description: String) -> Result<Self> {
        let context = Context::from_device(&device.id().into())?;
        Ok(Self {
            peer,
            description,
            on_cpu: device.kind == DeviceKind::Cpu,
            buffers: Vec::new(),
            queue: CommandQueue::create_default(&context, 0)?,
            context,
        })
    }

    /// `S` is the scalar type of the case's precision.
    fn enqueue<S: Copy>(&self, case: &Case, calls: usize, one: S, zero: S) -> Result<()> {
        let name = format!("CLBlast{}", case.routine().capitalised());
        let address = self.peer.map_or(Ok(own_function(case.routine())), |shared| shared.address(&name))?;
        let (variant, Size { m, n, k }, offset) = (case.variant, case.size, case.offset);
        let ld: Vec<usize> = case.operands().iter().map(|storage| storage.ld).collect();
        let buffer = |index: usize| self.buffers[index].get();
        let (order, transa, mut queue) = (variant.order as c_int, variant.transa as c_int, self.queue.get());
        for _ in 0..calls {
            // SAFETY: the types are those of `clblast_c.h`, and the buffers and queue are alive.
            #[rustfmt::skip]
            let status = unsafe {
                match case.routine().operation {
                    Operation::Gemm => std::mem::transmute::<*const c_void, Gemm<S>>(address)(
                        order, transa, variant.transb as c_int, m, n, k, one, buffer(0), offset, ld[0],
                        buffer(1), offset, ld[1], zero, buffer(2), offset, ld[2], &mut queue, ptr::null_mut(),
                    ),
                    Operation::Trsm => std::mem::transmute::<*const c_void, Trsm<S>>(address)(
                        order, variant.side as c_int, variant.uplo as c_int, transa, variant.diag as c_int, m, n, one,
                        buffer(0), offset, ld[0], buffer(1), offset, ld[1], &mut queue, ptr::null_mut(),
                    ),
                }
            };
            ensure!(status == 0, "{name} returned {status}");
        }
        Ok(())
    }
}

fn own_function(routine: Routine) -> *const c_void {
    match (routine.operation, routine.precision) {
        (Operation::Gemm, Precision::Half) => CLBlastHgemm as _,
        (Operation::Gemm, Precision::Single) => CLBlastSgemm as _,
        (Operation::Gemm, Precision::Double) => CLBlastDgemm as _,
        (Operation::Gemm, Precision::ComplexSingle) => CLBlastCgemm as _,
        (Operation::Gemm, Precision::ComplexDouble) => CLBlastZgemm as _,
        (Operation::Trsm, Precision::Half) => unreachable!("no routine has this name"),
        (Operation::Trsm, Precision::Single) => CLBlastStrsm as _,
        (Operation::Trsm, Precision::Double) => CLBlastDtrsm as _,
        (Operation::Trsm, Precision::ComplexSingle) => CLBlastCtrsm as _,
        (Operation::Trsm, Precision::ComplexDouble) => CLBlastZtrsm as _,
    }
}

impl Library for OpenClBlas {
    fn name(&self) -> &'static str {
        if self.peer.is_some() { "CLBlast" } else { "ferroblas" }
    }

    fn description(&self) -> String {
        self.description.clone()
    }

    fn runs_on_cpu(&self) -> bool {
        self.on_cpu
    }

    fn allocate(&mut self, bytes: usize) -> Result<()> {
        // SAFETY: no host pointer is passed.
        self.buffers.push(unsafe { Buffer::create(&self.context, CL_MEM_READ_WRITE, bytes, ptr::null_mut()) }?);
        Ok(())
    }

    fn write(&mut self, operand: usize, bytes: &[u8]) -> Result<()> {
        // SAFETY: the write blocks, so `bytes` outlives it.
        unsafe { self.queue.enqueue_write_buffer(&mut self.buffers[operand], CL_BLOCKING, 0, bytes, &[]) }?;
        Ok(self.queue.finish()?)
    }

    fn read(&mut self, operand: usize, bytes: &mut [u8]) -> Result<()> {
        // SAFETY: the read blocks, so `bytes` outlives it.
        unsafe { self.queue.enqueue_read_buffer(&self.buffers[operand], CL_BLOCKING, 0, bytes, &[]) }?;
        Ok(())
    }

    fn run(&mut self, case: &Case, calls: usize) -> Result<()> {
        match case.routine().precision {
            Precision::Half => self.enqueue(case, calls, ClHalf(f16::ONE.to_bits()), ClHalf(0)),
            Precision::Single => self.enqueue(case, calls, 1f32, 0f32),
            Precision::Double => self.enqueue(case, calls, 1f64, 0f64),
            Precision::ComplexSingle => self.enqueue(case, calls, ClFloat2([1.0, 0.0]), ClFloat2([0.0; 2])),
            Precision::ComplexDouble => self.enqueue(case, calls, ClDouble2([1.0, 0.0]), ClDouble2([0.0; 2])),
        }?;
        Ok(self.queue.finish()?)
    }

    fn release(&mut self) {
        self.buffers.clear();
    }
}
