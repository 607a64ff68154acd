//! Runs LAPACK's factorisations and solves on whole copies of their operands, each of which travels once.
//!
//! A routine returns LAPACK's `info`. Whatever stops it, its inputs are as they were.

use std::ops::Range;

use super::backup::Backup;
use super::device_call::DeviceCall;
use super::host_call::{Demand, HostCall};
use super::operand::Access::{self, Read, Update, Write};
use super::operand::{HostMatrix, HostVector};
use super::outcome::Outcome;
use crate::types::{Arrays, Result, Stack, Structure, Triangle, View};

/// A factorisation has panels, exchanges, solves and products of several shapes.
const USUAL_PROGRAMS: usize = 8;

impl HostCall {
    /// GETRF; or with a `b`, GESV.
    pub fn getrf(&mut self, a: HostMatrix, pivots: &mut [i32], b: Option<HostMatrix>) -> Outcome<i32> {
        if a.view().is_empty() {
            return Ok(0);
        }
        let pivots = integers(pivots);
        self.factor_and_solve(elimination(a), a, b, |device, a, info, b| {
            let pivots = arrays(device, pivots, Write)?;
            device.compute(|call| call.getrf(a, pivots, info, 1))?;
            b.map_or(Ok(()), |b| {
                let b = stack(device, b, Update)?;
                device.compute(|call| call.getrs(false, a, pivots, b, 1))
            })
        })
    }

    /// POTRF; or with a `b`, POSV. The view of `a` has the triangle's structure.
    pub fn potrf(&mut self, triangle: Triangle, a: HostMatrix, b: Option<HostMatrix>) -> Outcome<i32> {
        if a.view().is_empty() {
            return Ok(0);
        }
        self.factor_and_solve(elimination(a) / 2.0, a, b, |device, a, info, b| {
            device.compute(|call| call.potrf(triangle, a, info, 1))?;
            b.map_or(Ok(()), |b| {
                let b = stack(device, b, Update)?;
                device.compute(|call| call.potrs(triangle, a, b, 1))
            })
        })
    }

    /// The factors are conjugated to solve with the adjoint.
    pub fn getrs(&mut self, transposed: bool, a: HostMatrix, pivots: &mut [i32], b: HostMatrix) -> Outcome<i32> {
        let pivots = integers(pivots);
        self.overwrite(substitution(b), &[a, b], |device| {
            let (a, pivots, b) = (stack(device, a, Read)?, arrays(device, pivots, Read)?, stack(device, b, Update)?);
            device.compute(|call| call.getrs(transposed, a, pivots, b, 1))
        })
    }

    pub fn potrs(&mut self, triangle: Triangle, a: HostMatrix, b: HostMatrix) -> Outcome<i32> {
        self.overwrite(substitution(b), &[a, b], |device| {
            let (a, b) = (stack(device, a, Read)?, stack(device, b, Update)?);
            device.compute(|call| call.potrs(triangle, a, b, 1))
        })
    }

    pub fn getri(&mut self, a: HostMatrix, pivots: &mut [i32]) -> Outcome<i32> {
        let is_zero = |index: Range<usize>| {
            let mut bytes = [0; 16];
            a.block(&index, &index).pack(0, &mut bytes[..a.element_bytes()]);
            self.precision.decode(bytes).l1_norm() == 0.0
        };
        if let Some(index) = (0..a.view().rows).position(|index| is_zero(index..index + 1)) {
            return Ok(index as i32 + 1);
        }
        let pivots = integers(pivots);
        self.overwrite(2.0 * elimination(a), &[a, a], |device| {
            let (factors, pivots) = (stack(device, a, Read)?, arrays(device, pivots, Read)?);
            let inverse = stack(device, a, Write)?;
            device.compute(|call| call.getri(factors, pivots, inverse, 1))
        })
    }

    pub fn geqrf(&mut self, a: HostMatrix, tau: HostVector) -> Outcome<i32> {
        self.overwrite(2.0 * elimination(a), &[a], |device| {
            let (a, tau) = (stack(device, a, Update)?, arrays(device, tau, Write)?);
            device.compute(|call| call.geqrf(a, tau, 1))
        })
    }

    /// `tau` has a value for each reflector.
    pub fn orgqr(&mut self, a: HostMatrix, tau: HostVector) -> Outcome<i32> {
        let [m, n, k] = [a.view().rows, a.view().cols, tau.len].map(|size| size as f64);
        let multiplications = m * n + k * (2.0 * m * n - (m + n) * k + 2.0 * k * k / 3.0);
        self.overwrite(multiplications, &[a], |device| {
            let (a, reflectors) = (stack(device, a, Update)?, tau.len);
            let tau = arrays(device, tau, Read)?;
            device.compute(|call| call.orgqr(a, reflectors, tau, 1))
        })
    }

    /// `job` gets `a` and `info` on the device, and `b` unless there is nothing to solve for. It solves without waiting
    /// for `info`, so `b` is put back if that is not 0.
    fn factor_and_solve(
        &mut self,
        multiplications: f64,
        a: HostMatrix,
        b: Option<HostMatrix>,
        job: impl FnOnce(&mut DeviceCall, Stack, Arrays, Option<HostMatrix>) -> Result<()>,
    ) -> Outcome<i32> {
        let (b, mut info) = (b.filter(|b| !b.view().is_empty()), [0]);
        let (operands, slot): (Vec<HostMatrix>, _) = ([a].into_iter().chain(b).collect(), integers(&mut info));
        let multiplications = multiplications + b.map_or(0.0, substitution);
        let backups = self.run_whole(multiplications, &operands, &operands, |device| {
            let (a, info) = (stack(device, a, Update)?, arrays(device, slot, Write)?);
            job(device, a, info, b)
        })?;
        if info != [0] {
            backups[1..].iter().for_each(Backup::restore);
        }
        Ok(info[0])
    }

    /// Runs a job whose result replaces its last operand, unless that is empty.
    fn overwrite(
        &mut self,
        multiplications: f64,
        operands: &[HostMatrix],
        job: impl FnOnce(&mut DeviceCall) -> Result<()>,
    ) -> Outcome<i32> {
        let output = &operands[operands.len() - 1..];
        if !output[0].view().is_empty() {
            self.run_whole(multiplications, operands, output, job)?;
        }
        Ok(0)
    }

    /// Returns what the `overwritten` operands held. If the call fails, they hold it again.
    fn run_whole(
        &mut self,
        multiplications: f64,
        operands: &[HostMatrix],
        overwritten: &[HostMatrix],
        job: impl FnOnce(&mut DeviceCall) -> Result<()>,
    ) -> Outcome<Vec<Backup>> {
        let (demand, mut backups) =
            (Demand { multiplications, operands, is_whole: true, programs: USUAL_PROGRAMS }, Vec::new());
        let outcome = self.run_if_faster(demand, |device| {
            job(device)?;
            // The host has nothing else to do while the device works.
            backups = overwritten.iter().copied().map(Backup::of).collect::<Result<_>>()?;
            Ok(())
        });
        if outcome.is_err() {
            backups.iter().for_each(Backup::restore);
            self.has_lost_input = false;
        }
        outcome.map(|()| backups)
    }
}

/// The multiplications of an LU factorisation.
fn elimination(a: HostMatrix) -> f64 {
    let (m, n) = a.view().shape();
    let (long, short) = (m.max(n) as f64, m.min(n) as f64);
    short * short * (long - short / 3.0) / 2.0
}

/// The multiplications of two triangular solves.
fn substitution(b: HostMatrix) -> f64 {
    (b.view().rows as f64).powi(2) * b.view().cols as f64
}

/// The result must not outlive `values`, which nothing else may touch while it is in use.
fn integers(values: &mut [i32]) -> HostVector {
    // SAFETY: each routine here uses the vector only while it has the slice.
    unsafe { HostVector::new(values.as_mut_ptr().cast(), size_of::<i32>(), values.len(), 1) }
}

/// The structure says which entries travel. The routines take a plain matrix.
fn stack(device: &mut DeviceCall, host: HostMatrix, access: Access) -> Result<Stack> {
    Ok(Stack { view: View { structure: Structure::General, ..device.copy_of(host, access)? }, stride: 0 })
}

fn arrays(device: &mut DeviceCall, host: HostVector, access: Access) -> Result<Arrays> {
    let View { buffer, offset, .. } = device.copy_of(host.memory, access)?;
    Ok(Arrays { buffer, offset, stride: 0 })
}
