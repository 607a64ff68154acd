//! OpenBLAS on the host, through CBLAS.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::time::Duration;

use anyhow::{Result, bail};
use ferroblas::Precision;

use super::{Library, Shared};
use crate::bench::case::{Case, Operation, Size};

#[rustfmt::skip]
type Gemm<S> = unsafe extern "C" fn(
    c_int, c_int, c_int, c_int, c_int, c_int, S, *const c_void, c_int, *const c_void, c_int, S, *mut c_void, c_int,
);
type Trsm<S> =
    unsafe extern "C" fn(c_int, c_int, c_int, c_int, c_int, c_int, c_int, S, *const c_void, c_int, *mut c_void, c_int);

/// Its threads spin for a while after a call, on the cores that the next library needs.
const SPIN_DOWN: Duration = Duration::from_millis(150);

/// Aligned as OpenCL buffers are, so that neither side has the better memory.
#[derive(Clone, Copy)]
#[repr(C, align(128))]
struct Line([u8; 128]);

pub struct OpenBlas {
    shared: Shared,
    description: String,
    buffers: Vec<Vec<Line>>,
}

impl OpenBlas {
    pub fn open(path: Option<&str>) -> Result<Self> {
        let advice = "install libopenblas0, or give openblas=PATH";
        let shared = Shared::open(path, &["libopenblas.so.0", "libopenblas.so"], advice)?;
        // SAFETY: these are the functions' types in `cblas.h`, and the first returns a static C string.
        let (configuration, threads) = unsafe {
            let configuration = shared.function::<unsafe extern "C" fn() -> *const c_char>("openblas_get_config")?();
            let threads = shared.function::<unsafe extern "C" fn() -> c_int>("openblas_get_num_threads")?();
            (CStr::from_ptr(configuration).to_string_lossy(), threads)
        };
        if configuration.contains("USE64BITINT") {
            bail!("this OpenBLAS takes 64-bit integers; give one that takes 32-bit ones");
        }
        Ok(Self { shared, description: format!("{configuration}, {threads} threads"), buffers: Vec::new() })
    }

    /// `S` is how CBLAS passes scalars of the case's precision.
    fn call<S: Copy>(&mut self, case: &Case, calls: usize, one: S, zero: S) -> Result<()> {
        let name = format!("cblas_{}", case.routine());
        let (variant, Size { m, n, k }) = (case.variant, case.size);
        let [m, n, k] = [m, n, k].map(|size| size as c_int);
        let (order, transa) = (variant.order as c_int, variant.transa as c_int);
        let ld: Vec<c_int> = case.operands().iter().map(|storage| storage.ld as c_int).collect();
        let offset = case.offset * case.routine().precision.bytes();
        let start: Vec<*mut c_void> =
            self.buffers.iter_mut().map(|b| b.as_mut_ptr().wrapping_byte_add(offset).cast()).collect();
        // SAFETY: the types are those of `cblas.h`, and each buffer holds its whole operand.
        unsafe {
            match case.routine().operation {
                Operation::Gemm => {
                    let (gemm, transb) = (self.shared.function::<Gemm<S>>(&name)?, variant.transb as c_int);
                    for _ in 0..calls {
                        gemm(
                            order, transa, transb, m, n, k, one, start[0], ld[0], start[1], ld[1], zero, start[2],
                            ld[2],
                        );
                    }
                }
                Operation::Trsm => {
                    let trsm = self.shared.function::<Trsm<S>>(&name)?;
                    let (side, uplo, diag) = (variant.side as c_int, variant.uplo as c_int, variant.diag as c_int);
                    for _ in 0..calls {
                        trsm(order, side, uplo, transa, diag, m, n, one, start[0], ld[0], start[1], ld[1]);
                    }
                }
            }
        }
        Ok(())
    }
}

impl Library for OpenBlas {
    fn name(&self) -> &'static str {
        "OpenBLAS"
    }

    fn description(&self) -> String {
        self.description.clone()
    }

    fn runs_on_cpu(&self) -> bool {
        true
    }

    fn allocate(&mut self, bytes: usize) -> Result<()> {
        self.buffers.push(vec![Line([0; 128]); bytes.div_ceil(128)]);
        Ok(())
    }

    fn write(&mut self, operand: usize, bytes: &[u8]) -> Result<()> {
        let pairs = self.buffers[operand].iter_mut().zip(bytes.chunks(128));
        pairs.for_each(|(line, chunk)| line.0[..chunk.len()].copy_from_slice(chunk));
        Ok(())
    }

    fn read(&mut self, operand: usize, bytes: &mut [u8]) -> Result<()> {
        let pairs = self.buffers[operand].iter().zip(bytes.chunks_mut(128));
        pairs.for_each(|(line, chunk)| chunk.copy_from_slice(&line.0[..chunk.len()]));
        Ok(())
    }

    fn run(&mut self, case: &Case, calls: usize) -> Result<()> {
        match case.routine().precision {
            Precision::Half => bail!("it has no half precision"),
            Precision::Single => self.call(case, calls, 1f32, 0f32),
            Precision::Double => self.call(case, calls, 1f64, 0f64),
            Precision::ComplexSingle => self.call(case, calls, &[1f32, 0.0], &[0f32; 2]),
            Precision::ComplexDouble => self.call(case, calls, &[1f64, 0.0], &[0f64; 2]),
        }
    }

    fn release(&mut self) {
        self.buffers.clear();
        std::thread::sleep(SPIN_DOWN);
    }
}
