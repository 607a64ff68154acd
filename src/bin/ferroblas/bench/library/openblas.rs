//! OpenBLAS on the host, through CBLAS.

use std::ffi::{CStr, c_char, c_int};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use libffi::middle::Type;

use super::call::{Call, Value, scalar_precision, scalar_type};
use super::{Library, Shared, factor_calls};
use crate::bench::case::Case;
use crate::bench::factor;
use crate::bench::routine::Kind;
use crate::bench::routine::Parameter::*;

/// Its threads spin for a while after a call, on the cores that the next library needs.
const SPIN_DOWN: Duration = Duration::from_millis(150);
const LEAST_THREADED_FLOPS: f64 = 5e3;

/// Aligned as OpenCL buffers are, so that neither side has the better memory.
#[derive(Clone, Copy)]
#[repr(C, align(128))]
struct Line([u8; 128]);

pub struct OpenBlas {
    shared: Shared,
    description: String,
    buffers: Vec<Vec<Line>>,
    has_spun: bool,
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
        Ok(Self {
            shared,
            description: format!("{configuration}, {threads} threads"),
            buffers: Vec::new(),
            has_spun: false,
        })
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

    fn copy(&mut self, from: usize, to: usize, _: usize) -> Result<()> {
        let [from, to] = self.buffers.get_disjoint_mut([from, to])?;
        to.copy_from_slice(from);
        Ok(())
    }

    fn run(&mut self, case: &Case, calls: usize) -> Result<f64> {
        let (routine, mut call) = (case.routine(), Call::default());
        let returns_by_pointer = routine.stem.starts_with("dot") && routine.precision.is_complex();
        let function =
            self.shared.address(&format!("cblas_{routine}{}", if returns_by_pointer { "_sub" } else { "" }))?;
        ensure!(!matches!(routine.stem, "rotmg" | "sum" | "max" | "min"), "its {routine} is not the same routine");
        let start = |buffer: &mut Vec<Line>, offset| {
            buffer.as_mut_ptr().expose_provenance() + offset * routine.precision.bytes()
        };
        let mut operands = case
            .operands()
            .into_iter()
            .zip(&mut self.buffers)
            .map(|(operand, buffer)| (start(buffer, operand.offset), operand.ld));
        let answer = if routine.kind == Kind::Reduction { operands.next().map(|(address, _)| address) } else { None };
        for &parameter in routine.parameters {
            match (parameter, scalar_precision(parameter, routine.precision)) {
                (_, Some(precision)) if precision.is_complex() => call.scalars(precision, case.scalar(parameter), 1),
                (_, Some(precision)) => call.scalar(precision, case.scalar(parameter)),
                (Answer, _) => (),
                (Matrix | Vector | Array, _) => {
                    let (address, ld) = operands.next().expect("each operand has a buffer");
                    call.pointer(address);
                    if parameter != Array {
                        call.int(if parameter == Matrix { ld } else { 1 });
                    }
                }
                _ => call.int(case.number(parameter)),
            }
        }
        if let Some(address) = answer.filter(|_| returns_by_pointer) {
            call.pointer(address);
        }

        let returns = answer.is_some() && !returns_by_pointer;
        let result = match returns {
            false => Type::void(),
            true if routine.is_search() => Type::usize(),
            true => scalar_type(routine.precision.real()),
        };
        let mut last = Value::default();
        let keep = |value| {
            last = value;
            Ok(())
        };
        // SAFETY: the types are those of `cblas.h`, and each buffer holds its whole operand.
        let seconds = unsafe { call.time(function, result, calls, keep, || Ok(())) }?;
        if returns {
            self.write(0, &last.0)?;
        }
        self.has_spun |= case.flops() > LEAST_THREADED_FLOPS;
        Ok(seconds)
    }

    fn factor(&mut self, case: &factor::Case) -> Result<f64> {
        let is_in_lapack = case.count == 1 && !case.is_row_major && case.kind != factor::Kind::Trsm;
        ensure!(is_in_lapack, "LAPACK factors one column-major matrix at a time");
        let call =
            factor_calls::lapack(case, [0, 1, 2].map(|index| self.buffers[index].as_mut_ptr().expose_provenance()));
        self.has_spun = true;
        // SAFETY: the types are LAPACK's, and each buffer holds its whole operand.
        unsafe {
            call.time(self.shared.address(&format!("{}_", case.routine()))?, Type::void(), 1, |_| Ok(()), || Ok(()))
        }
    }

    fn release(&mut self) {
        self.buffers.clear();
        if std::mem::take(&mut self.has_spun) {
            std::thread::sleep(SPIN_DOWN);
        }
    }
}
