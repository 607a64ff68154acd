//! cuBLAS, on the same card as the OpenCL device, in its default mode of full precision.

use std::ffi::{c_int, c_void};
use std::ptr;

use anyhow::{Context, Result, ensure};
use ferroblas::{Device, Precision};

use super::{Library, Shared};
use crate::bench::case::{Case, Diag, Operation, Order, Side, Transpose, Uplo};

type Handle = *mut c_void;
type Address = u64;
type Scalar = *const c_void;

const PCI_BUS_ATTRIBUTE: c_int = 33;
const REAL_16F: c_int = 2;
const COMPUTE_32F: c_int = 68;
const DEFAULT_ALGORITHM: c_int = -1;
const NAMES: [&str; 6] = [
    "libcublas.so.13",
    "libcublas.so.12",
    "libcublas.so.11",
    "libcublas.so",
    "/usr/local/cuda/lib64/libcublas.so",
    "/opt/cuda/lib64/libcublas.so",
];

/// Calls a function that returns a status, `times` times if that is given. Each argument comes with its C type.
macro_rules! call {
    ($library:expr, $name:expr, ($($value:expr => $type:ty),*) $(, $times:expr)?) => {{
        let function = $library.function::<unsafe extern "C" fn($($type),*) -> c_int>($name)?;
        for _ in 0..1 $(* $times)? {
            let status = function($($value),*);
            ensure!(status == 0, "{} returned {status}", $name);
        }
    }};
}

pub struct Cublas {
    driver: Shared,
    blas: Shared,
    handle: Handle,
    version: c_int,
    buffers: Vec<Address>,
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
        Ok(Self { driver, blas, handle, version, buffers: Vec::new() })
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

    fn description(&self) -> String {
        format!("{}.{}.{}", self.version / 10000, self.version / 100 % 100, self.version % 100)
    }

    fn runs_on_cpu(&self) -> bool {
        false
    }

    fn allocate(&mut self, bytes: usize) -> Result<()> {
        let mut buffer = 0;
        // SAFETY: the types are those of `cuda.h`.
        unsafe { call!(self.driver, "cuMemAlloc_v2", (&mut buffer => *mut Address, bytes => usize)) };
        self.buffers.push(buffer);
        Ok(())
    }

    fn write(&mut self, operand: usize, bytes: &[u8]) -> Result<()> {
        let buffer = self.buffers[operand];
        // SAFETY: the types are those of `cuda.h`, and the call has read `bytes` when it returns.
        unsafe {
            call!(self.driver, "cuMemcpyHtoD_v2", (buffer => Address, bytes.as_ptr() => *const u8, bytes.len() => usize))
        };
        self.wait()
    }

    fn read(&mut self, operand: usize, bytes: &mut [u8]) -> Result<()> {
        let buffer = self.buffers[operand];
        // SAFETY: the types are those of `cuda.h`, and the call has written `bytes` when it returns.
        unsafe {
            call!(self.driver, "cuMemcpyDtoH_v2", (bytes.as_mut_ptr() => *mut u8, buffer => Address, bytes.len() => usize))
        };
        Ok(())
    }

    fn run(&mut self, case: &Case, calls: usize) -> Result<()> {
        let (routine, variant) = (case.routine(), case.variant);
        let (single_one, double_one, zero) = (Complex([1f32, 0.0]), Complex([1f64, 0.0]), Complex([0f64; 2]));
        let one: Scalar =
            if routine.precision.is_double() { (&raw const double_one).cast() } else { (&raw const single_one).cast() };
        let zero: Scalar = (&raw const zero).cast();
        let offset = (case.offset * routine.precision.bytes()) as Address;
        let storage = case.operands();
        let operand = |index: usize, transpose: Transpose| {
            (self.buffers[index] + offset, storage[index].ld as c_int, transpose as c_int - Transpose::None as c_int)
        };

        // cuBLAS is column-major, so a row-major case runs as its transpose.
        let flipped = variant.order == Order::Row;
        let [mut m, mut n, k] = [case.size.m, case.size.n, case.size.k].map(|size| size as c_int);
        let (mut a, mut b) = (operand(0, variant.transa), operand(1, variant.transb));
        if flipped {
            std::mem::swap(&mut m, &mut n);
        }
        if flipped && routine.operation == Operation::Gemm {
            std::mem::swap(&mut a, &mut b);
        }
        let (c, ldc, _) = operand(storage.len() - 1, Transpose::None);
        let side = c_int::from((variant.side == Side::Right) != flipped);
        let uplo = c_int::from((variant.uplo == Uplo::Upper) != flipped);
        let diag = c_int::from(variant.diag == Diag::Unit);
        let (name, handle) = (format!("cublas{}_v2", routine.capitalised()), self.handle);

        // SAFETY: the types are those of `cublas_api.h`, and each buffer holds its whole operand.
        unsafe {
            match (routine.operation, routine.precision) {
                // Unlike cublasHgemm, this sums in single precision, as we do.
                (Operation::Gemm, Precision::Half) => call!(self.blas, "cublasGemmEx", (
                    handle => Handle, a.2 => c_int, b.2 => c_int, m => c_int, n => c_int, k => c_int, one => Scalar,
                    a.0 => Address, REAL_16F => c_int, a.1 => c_int, b.0 => Address, REAL_16F => c_int, b.1 => c_int,
                    zero => Scalar, c => Address, REAL_16F => c_int, ldc => c_int, COMPUTE_32F => c_int,
                    DEFAULT_ALGORITHM => c_int
                ), calls),
                (Operation::Gemm, _) => call!(self.blas, &name, (
                    handle => Handle, a.2 => c_int, b.2 => c_int, m => c_int, n => c_int, k => c_int, one => Scalar,
                    a.0 => Address, a.1 => c_int, b.0 => Address, b.1 => c_int, zero => Scalar, c => Address, ldc => c_int
                ), calls),
                (Operation::Trsm, _) => call!(self.blas, &name, (
                    handle => Handle, side => c_int, uplo => c_int, a.2 => c_int, diag => c_int, m => c_int, n => c_int,
                    one => Scalar, a.0 => Address, a.1 => c_int, c => Address, ldc => c_int
                ), calls),
            }
        }
        self.wait()
    }

    fn release(&mut self) {
        for buffer in std::mem::take(&mut self.buffers) {
            // A context that cannot free has failed, and the next call says so.
            let _ = self.free(buffer);
        }
    }
}

/// Aligned as `cuDoubleComplex` is.
#[repr(C, align(16))]
struct Complex<T>([T; 2]);
