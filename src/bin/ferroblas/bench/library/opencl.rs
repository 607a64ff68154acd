//! Any library with CLBlast's C interface, ours included.

use std::ffi::c_void;
use std::ptr;

use anyhow::{Context as _, Result, ensure};
use ferroblas::clblast::CLBlastKernelMode;
use ferroblas::opencl3::command_queue::CommandQueue;
use ferroblas::opencl3::context::Context;
use ferroblas::opencl3::memory::{Buffer, CL_MEM_READ_WRITE, ClMem};
use ferroblas::opencl3::types::CL_BLOCKING;
use ferroblas::{Backend, Device, DeviceKind};

use super::call::{Call, scalar_precision};
use super::own_functions::own_function;
use super::{Library, Shared, factor_calls};
use crate::bench::case::{Case, FILTER_SIDE, Size};
use crate::bench::factor;
use crate::bench::routine::Parameter::*;

const NAMES: [&str; 2] = ["libclblast.so.1", "libclblast.so"];

/// The file of the CLBlast at `path`, or else of the one that the loader finds.
pub fn installed_clblast(path: Option<&str>) -> Result<String> {
    let shared = Shared::open(path, &NAMES, "it is not installed there")?;
    let file = shared.file("CLBlastSgemm")?;
    // Our package takes CLBlast's place, and only ours has clBLAS's functions too.
    ensure!(path.is_some() || shared.address("clblasSetup").is_err(), "{file} is ferroblas itself");
    Ok(file)
}

pub struct OpenClBlas {
    /// `None` for our own functions.
    peer: Option<Shared>,
    description: String,
    on_cpu: bool,
    buffers: Vec<Buffer<u8>>,
    temporary: Option<Buffer<u8>>,
    queue: CommandQueue,
    context: Context,
}

impl OpenClBlas {
    pub fn ours(device: &Device) -> Result<Self> {
        let backend = Backend::preferred(device);
        Self::new(device, None, format!("{}, {backend} back end first", env!("CARGO_PKG_VERSION")))
    }

    pub fn peer(device: &Device, path: Option<&str>) -> Result<Self> {
        let shared = Shared::open(path, &NAMES, "install libclblast1, or give clblast=PATH")?;
        Self::new(device, Some(shared), shared.file("CLBlastSgemm")?)
    }

    fn new(device: &Device, peer: Option<Shared>, description: String) -> Result<Self> {
        let context = Context::from_device(&device.id().into())?;
        Ok(Self {
            peer,
            description,
            on_cpu: device.kind == DeviceKind::Cpu,
            buffers: Vec::new(),
            temporary: None,
            queue: CommandQueue::create_default(&context, 0)?,
            context,
        })
    }

    pub fn queue(&self) -> &CommandQueue {
        &self.queue
    }

    fn function(&self, name: &str) -> Result<*const c_void> {
        self.peer.map_or_else(
            || own_function(name).with_context(|| format!("there is no {name}")),
            |shared| shared.address(name),
        )
    }

    fn buffer(&self, bytes: usize) -> Result<Buffer<u8>> {
        // SAFETY: no host pointer is passed.
        Ok(unsafe { Buffer::create(&self.context, CL_MEM_READ_WRITE, bytes, ptr::null_mut()) }?)
    }

    /// The arguments up to and with the queue. If only `sizing`, the scalars and buffers are left out.
    fn arguments(&self, case: &Case, sizing: bool) -> Call {
        let (routine, mut call) = (case.routine(), Call::default());
        let mut operands = case.operands().into_iter().zip(&self.buffers);
        for &parameter in routine.parameters {
            match (parameter, scalar_precision(parameter, routine.precision)) {
                (_, Some(_)) if sizing => (),
                (_, Some(precision)) if routine.is_listed() => {
                    call.scalars(precision, case.scalar(parameter), case.count)
                }
                (_, Some(precision)) => call.scalar(precision, case.scalar(parameter)),
                (Layout | Side | Uplo | TransA | TransB | Diag, _) => call.int(case.number(parameter)),
                (Geometry, _) => {
                    let Size { n, k, .. } = case.size;
                    call.int(CLBlastKernelMode::CROSS_CORRELATION.0 as usize);
                    [k, n, n, FILTER_SIDE, FILTER_SIDE, 1, 1, 1, 1, 1, 1].into_iter().for_each(|size| call.size(size));
                }
                (Matrix | Vector | Array | Answer, _) => {
                    let (operand, buffer) = operands.next().expect("each operand has a buffer");
                    if !sizing {
                        call.pointer(buffer.get().expose_provenance());
                    }
                    if routine.is_listed() {
                        let offsets = (0..case.count).map(|member| operand.offset + member * operand.stride());
                        call.array(&offsets.flat_map(usize::to_ne_bytes).collect::<Vec<u8>>());
                    } else {
                        call.size(operand.offset);
                    }
                    if matches!(parameter, Matrix | Vector) {
                        call.size(if parameter == Matrix { operand.ld } else { case.increment });
                    }
                    if routine.stem == "gemmStridedBatched" {
                        call.size(operand.stride());
                    }
                }
                _ => call.size(case.number(parameter)),
            }
        }
        call.array(&self.queue.get().expose_provenance().to_ne_bytes());
        call
    }

    /// The temporary buffer of the size that the library asks for, or null if that is 0.
    fn temporary(&mut self, case: &Case) -> Result<usize> {
        let name = format!("CLBlast{}GemmTempBufferSize", &case.routine().spelling()[..1]);
        let (mut call, mut bytes) = (self.arguments(case, true), 0usize);
        call.pointer((&raw mut bytes).expose_provenance());
        // SAFETY: the types are those of `clblast_c.h`, and `bytes` outlives the call.
        unsafe { call.time_status(&name, self.function(&name)?, 1, || Ok(())) }?;
        if self.temporary.is_none() && bytes > 0 {
            self.temporary = Some(self.buffer(bytes)?);
        }
        Ok(self.temporary.as_ref().map_or(0, |buffer| buffer.get().expose_provenance()))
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
        self.buffers.push(self.buffer(bytes)?);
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

    fn copy(&mut self, from: usize, to: usize, bytes: usize) -> Result<()> {
        let [from, to] = self.buffers.get_disjoint_mut([from, to])?;
        // SAFETY: no host memory is involved, and OpenCL checks the size.
        unsafe { self.queue.enqueue_copy_buffer(from, to, 0, 0, bytes, &[]) }?;
        Ok(self.queue.finish()?)
    }

    fn run(&mut self, case: &Case, calls: usize) -> Result<f64> {
        let (name, mut call) = (format!("CLBlast{}", case.routine().spelling()), self.arguments(case, false));
        call.pointer(0);
        if case.routine().stem == "gemmWithTempBuffer" {
            call.pointer(self.temporary(case)?);
        }
        // SAFETY: the types are those of `clblast_c.h`, and the buffers and queue are alive.
        unsafe { call.time_status(&name, self.function(&name)?, calls, || Ok(self.queue.finish()?)) }
    }

    fn factor(&mut self, case: &factor::Case) -> Result<f64> {
        ensure!(self.peer.is_none(), "it has no factorisations");
        let handles: Vec<usize> = self.buffers.iter().map(|buffer| buffer.get().expose_provenance()).collect();
        let (function, mut call) = factor_calls::ours(case, &handles);
        call.array(&self.queue.get().expose_provenance().to_ne_bytes());
        call.pointer(0);
        // SAFETY: the types are those of `ferroblas.h`, and the handles are alive.
        unsafe { call.time_status(&case.routine(), function, 1, || Ok(self.queue.finish()?)) }
    }

    fn release(&mut self) {
        self.buffers.clear();
        self.temporary = None;
    }
}
