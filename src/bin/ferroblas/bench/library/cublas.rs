//! cuBLAS, on the same card as the OpenCL device, in its default mode of full precision.

use std::ffi::{c_int, c_void};
use std::ptr;

use anyhow::{Context, Result, ensure};
use ferroblas::Device;

use super::{Library, Shared, cublas_call, factor_calls};
use crate::bench::case::Case;
use crate::bench::factor;
use crate::bench::routine::Kind;

type Handle = *mut c_void;
type Address = u64;

const PCI_BUS_ATTRIBUTE: c_int = 33;
const NAMES: [&str; 6] = [
    "libcublas.so.13",
    "libcublas.so.12",
    "libcublas.so.11",
    "libcublas.so",
    "/usr/local/cuda/lib64/libcublas.so",
    "/opt/cuda/lib64/libcublas.so",
];

const SOLVER_NAMES: [&str; 4] =
    ["libcusolver.so.12", "libcusolver.so.11", "libcusolver.so", "/usr/local/cuda/lib64/libcusolver.so"];

/// Calls a function that returns a status. Each argument comes with its C type.
macro_rules! call {
    ($library:expr, $name:expr, ($($value:expr => $type:ty),*)) => {{
        let status = $library.function::<unsafe extern "C" fn($($type),*) -> c_int>($name)?($($value),*);
        ensure!(status == 0, "{} returned {status}", $name);
    }};
}

pub struct Cublas {
    driver: Shared,
    blas: Shared,
    handle: Handle,
    version: c_int,
    /// cuSOLVER and its handle, once a factorisation has asked for them.
    solver: Option<(Shared, Handle)>,
    buffers: Vec<Address>,
    /// What a factorisation needs beside its operands, from its first call on.
    helpers: Vec<Address>,
}

impl Cublas {
    pub fn open(device: &Device, path: Option<&str>) -> Result<Self> {
        ensure!(device.vendor == "NVIDIA", "cuBLAS needs an NVIDIA GPU, and the device is {}", device.name);
        let bus = ferroblas::opencl3::device::Device::new(device.id()).pci_bus_id_nv()? as c_int;
        let driver = Shared::open(None, &["libcuda.so.1"], "install the NVIDIA driver")?;
        let blas = Shared::open(path, &NAMES, "install the CUDA toolkit, or give cublas=PATH")?;
        let (mut count, mut found, mut version) = (0, None, 0);
        let (mut context, mut handle) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: the types are those of `cuda.h` and `cublas_api.h`, and every pointer is to a live variable.
        unsafe {
            call!(driver, "cuInit", (0 => u32));
            call!(driver, "cuDeviceGetCount", (&mut count => *mut c_int));
            for ordinal in 0..count {
                let (mut card, mut its_bus) = (0, 0);
                call!(driver, "cuDeviceGet", (&mut card => *mut c_int, ordinal => c_int));
                call!(driver, "cuDeviceGetAttribute", (&mut its_bus => *mut c_int, PCI_BUS_ATTRIBUTE => c_int, card => c_int));
                found = found.or((its_bus == bus).then_some(card));
            }
            let card = found.context("CUDA does not see the chosen device")?;
            call!(driver, "cuDevicePrimaryCtxRetain", (&mut context => *mut Handle, card => c_int));
            call!(driver, "cuCtxSetCurrent", (context => Handle));
            call!(blas, "cublasCreate_v2", (&mut handle => *mut Handle));
            call!(blas, "cublasGetVersion_v2", (handle => Handle, &mut version => *mut c_int));
        }
        Ok(Self { driver, blas, handle, version, solver: None, buffers: Vec::new(), helpers: Vec::new() })
    }

    fn solver(&mut self) -> Result<(Shared, Handle)> {
        if let Some(solver) = self.solver {
            return Ok(solver);
        }
        let (library, mut handle) = (Shared::open(None, &SOLVER_NAMES, "install the CUDA toolkit")?, ptr::null_mut());
        // SAFETY: the type is that of `cusolverDn.h`.
        unsafe { call!(library, "cusolverDnCreate", (&mut handle => *mut Handle)) };
        Ok(*self.solver.insert((library, handle)))
    }

    /// Its helper is the workspace.
    fn factor_one(&mut self, case: &factor::Case) -> Result<f64> {
        let ((solver, handle), name) = (self.solver()?, format!("cusolverDn{}", case.c_name()));
        let (handle, mut length) = (handle.expose_provenance(), 0 as c_int);
        let mut query = factor_calls::cusolver_head(case, handle, self.buffers[0] as usize);
        query.pointer((&raw mut length).expose_provenance());
        // SAFETY: the types are those of `cusolverDn.h`, and `length` outlives the call.
        unsafe { query.time_status(&name, solver.address(&format!("{name}_bufferSize"))?, 1, || Ok(())) }?;
        if self.helpers.is_empty() {
            self.helpers.push(self.reserve((length as usize).max(1) * case.precision.bytes())?);
        }
        let addresses = [self.buffers[0], self.buffers[1], self.buffers[2], self.helpers[0]];
        let call = factor_calls::cusolver(case, handle, addresses.map(|each| each as usize), length as usize);
        // SAFETY: the types are those of `cusolverDn.h`, and each buffer holds its whole operand.
        unsafe { call.time_status(&name, solver.address(&name)?, 1, || self.wait()) }
    }

    /// Its helpers list the addresses of the first two operands' members.
    fn factor_batch(&mut self, case: &factor::Case) -> Result<f64> {
        let is_square = case.m == case.n || case.kind == factor::Kind::Trsm;
        ensure!(case.kind != factor::Kind::Geqrf && is_square, "it has no batch with these arguments");
        for operand in self.helpers.len()..2 {
            let stride = (case.bytes()[operand] / case.count as u128) as Address;
            let list: Vec<u8> = (0..case.count as Address)
                .flat_map(|member| (self.buffers[operand] + member * stride).to_ne_bytes())
                .collect();
            self.helpers.push(self.reserve(list.len())?);
            self.upload(self.helpers[operand], &list)?;
        }
        let ((library, handle), prefix) = if case.kind == factor::Kind::Potrf {
            (self.solver()?, "cusolverDn")
        } else {
            ((self.blas, self.handle), "cublas")
        };
        let name = format!("{prefix}{}Batched", case.c_name());
        let addresses = [self.buffers[1], self.buffers[2], self.helpers[0], self.helpers[1]];
        let call = factor_calls::cuda_batch(case, handle.expose_provenance(), addresses.map(|each| each as usize));
        // SAFETY: the types are those of the two libraries' headers, and each buffer holds its whole operand.
        unsafe { call.time_status(&name, library.address(&name)?, 1, || self.wait()) }
    }

    fn reserve(&self, bytes: usize) -> Result<Address> {
        let mut buffer = 0;
        // SAFETY: the types are those of `cuda.h`.
        unsafe { call!(self.driver, "cuMemAlloc_v2", (&mut buffer => *mut Address, bytes => usize)) };
        Ok(buffer)
    }

    fn upload(&self, buffer: Address, bytes: &[u8]) -> Result<()> {
        // SAFETY: the types are those of `cuda.h`, and the call has read `bytes` when it returns.
        unsafe {
            call!(self.driver, "cuMemcpyHtoD_v2", (buffer => Address, bytes.as_ptr() => *const u8, bytes.len() => usize))
        };
        self.wait()
    }

    fn wait(&self) -> Result<()> {
        // SAFETY: the type is that of `cuda.h`.
        unsafe { call!(self.driver, "cuCtxSynchronize", ()) };
        Ok(())
    }

    fn free(&self, buffer: Address) -> Result<()> {
        // SAFETY: the type is that of `cuda.h`, and the buffer is ours.
        unsafe { call!(self.driver, "cuMemFree_v2", (buffer => Address)) };
        Ok(())
    }
}

impl Library for Cublas {
    fn name(&self) -> &'static str {
        "cuBLAS"
    }

    /// It has all but some of the batches.
    fn name_for_factorisations(&self) -> &'static str {
        "cuSOLVER"
    }

    fn description(&self) -> String {
        format!("{}.{}.{}", self.version / 10000, self.version / 100 % 100, self.version % 100)
    }

    fn runs_on_cpu(&self) -> bool {
        false
    }

    fn allocate(&mut self, bytes: usize) -> Result<()> {
        self.buffers.push(self.reserve(bytes)?);
        Ok(())
    }

    fn write(&mut self, operand: usize, bytes: &[u8]) -> Result<()> {
        self.upload(self.buffers[operand], bytes)
    }

    fn read(&mut self, operand: usize, bytes: &mut [u8]) -> Result<()> {
        let buffer = self.buffers[operand];
        // SAFETY: the types are those of `cuda.h`, and the call has written `bytes` when it returns.
        unsafe {
            call!(self.driver, "cuMemcpyDtoH_v2", (bytes.as_mut_ptr() => *mut u8, buffer => Address, bytes.len() => usize))
        };
        Ok(())
    }

    fn copy(&mut self, from: usize, to: usize, bytes: usize) -> Result<()> {
        let (from, to) = (self.buffers[from], self.buffers[to]);
        // SAFETY: the types are those of `cuda.h`, and both buffers are alive.
        unsafe { call!(self.driver, "cuMemcpyDtoD_v2", (to => Address, from => Address, bytes => usize)) };
        self.wait()
    }

    fn run(&mut self, case: &Case, calls: usize) -> Result<f64> {
        let (name, call) = cublas_call::arguments(case, self.handle.expose_provenance(), &self.buffers)?;
        // Results stay on the device, as ours do.
        let on_device =
            matches!(case.routine().kind, Kind::Reduction | Kind::Rotation) || case.routine().stem == "rotm";
        // SAFETY: the types are those of `cublas_api.h`, and each buffer holds its whole operand.
        let seconds = unsafe {
            call!(self.blas, "cublasSetPointerMode_v2", (self.handle => Handle, on_device.into() => c_int));
            call.time_status(&name, self.blas.address(&name)?, calls, || self.wait())?
        };
        if case.routine().is_search() {
            // It counts from 1.
            let mut index = [0; 4];
            self.read(0, &mut index)?;
            self.write(0, &(i32::from_ne_bytes(index) - 1).to_ne_bytes())?;
        }
        Ok(seconds)
    }

    fn factor(&mut self, case: &factor::Case) -> Result<f64> {
        ensure!(!case.is_row_major, "it takes only column-major matrices");
        if case.count > 1 || case.kind == factor::Kind::Trsm { self.factor_batch(case) } else { self.factor_one(case) }
    }

    fn release(&mut self) {
        self.buffers.append(&mut self.helpers);
        for buffer in std::mem::take(&mut self.buffers) {
            // A context that cannot free has failed, and the next call says so.
            let _ = self.free(buffer);
        }
    }
}
