//! Tunes one kernel inside the caller's process, on the caller's queue and sizes.

use std::sync::Arc;
use std::time::Instant;

use crate::backends::Backend;
use crate::blas::Call;
use crate::cl::Buffer;
use crate::params::{Judge, ParameterSet, Tunable, choose, climb, trying};
use crate::runtime::Stream;
use crate::types::{Error, Layout, Mem, Precision, Result, Rules, Scalar, VectorView, View};

/// What a fraction of 1 stands for.
const MOST_CANDIDATES: f64 = 40.0;
const BURSTS: usize = 3;
const CALLS_PER_BURST: usize = 3;
/// As every byte of a number, it makes an ordinary one in each precision.
const FILLER: u8 = 0x3c;

struct Timer<'stream, 'queue> {
    stream: &'stream mut Stream<'queue>,
    precision: Precision,
    backend: Backend,
    /// Each operand's shape and memory.
    operands: Vec<((usize, usize), Buffer)>,
    candidates_left: usize,
}

/// The shapes of the operands of the routine that `kernel` is timed on.
fn shapes(kernel: Tunable, sizes: &[usize]) -> Vec<(usize, usize)> {
    match (kernel, sizes) {
        (Tunable::Xaxpy | Tunable::Xdot, &[n]) => vec![(n, 1), (n, 1), (1, 1)],
        (Tunable::Xgemv | Tunable::Xger, &[m, n]) => vec![(m, n), (n, 1), (m, 1)],
        (Tunable::Padtranspose, &[m, n]) => vec![(m, n), (n, m), (1, 1)],
        (Tunable::Xgemm | Tunable::XgemmDirect, &[m, n, k]) => vec![(m, k), (k, n), (m, n)],
        _ => Vec::new(),
    }
}

impl Timer<'_, '_> {
    fn seconds(&mut self, kernel: Tunable, calls: usize) -> Result<f64> {
        let [a, b, c] = [0, 1, 2].map(|index| {
            let (shape, buffer) = &self.operands[index];
            // SAFETY: `self` holds the buffer for longer than this call.
            View::tight(unsafe { Mem::borrow(buffer.raw()) }, 0, Layout::ColumnMajor, *shape)
        });
        let [x, y, z] = [a, b, c].map(|view| VectorView::adjacent(view.buffer, 0, view.rows));
        let (start, one, zero) = (Instant::now(), Scalar::ONE, Scalar::ZERO);
        for _ in 0..calls {
            let mut call = Call::new(self.stream, "a tuner's call", self.precision, Rules::Clblast);
            match kernel {
                Tunable::Xaxpy => call.axpy(one, x, y),
                Tunable::Xdot => call.dot(x, y, z),
                Tunable::Xgemv => call.matvec(one, a, y, zero, z),
                Tunable::Xger => call.rank_update(one, z, Some(y), a),
                Tunable::Padtranspose => call.omatcopy(one, a.transposed(), b),
                _ => call.gemm(one, a, b, zero, c),
            }?;
        }
        self.stream.completion()?.wait()?;
        Ok(start.elapsed().as_secs_f64())
    }
}

impl Judge for Timer<'_, '_> {
    type Error = Error;

    fn time(&mut self, set: &ParameterSet) -> Result<f64> {
        self.candidates_left = self.candidates_left.saturating_sub(1);
        self.stream.trial = Some(Arc::new(trying(self.stream.device(), self.precision, set.clone())));
        self.seconds(set.kernel, 1)?;
        let rate = (0..BURSTS)
            .try_fold(0.0, |best, _| Ok(f64::max(best, 1.0 / self.seconds(set.kernel, CALLS_PER_BURST)?)))?;
        Ok(if self.stream.last_backend() == Some(self.backend) { rate } else { 0.0 })
    }

    fn goes_on(&self) -> bool {
        self.candidates_left > 0
    }
}

/// The best values that a search finds, without applying them. A `fraction` between 0 and 1 shortens it.
/// A kernel that steers nothing keeps its values.
pub fn tune(
    stream: &mut Stream,
    kernel: Tunable,
    precision: Precision,
    sizes: &[usize],
    fraction: f64,
) -> Result<ParameterSet> {
    if sizes.contains(&0) {
        return Err(Error::InvalidDimension("a size is 0".into()));
    }
    let (state, shapes) = (stream.state(), shapes(kernel, sizes));
    let device = &state.device;
    let current = choose(kernel, device, precision).ok_or_else(|| Error::UnknownKernel(format!("{kernel:?}")))?.set;
    if shapes.is_empty() {
        return Ok(current);
    }
    let allocate = |(rows, cols): (usize, usize)| match rows.saturating_mul(cols).saturating_mul(precision.bytes()) {
        bytes if bytes as u64 > device.max_buffer_bytes => {
            Err(Error::InvalidDimension(format!("{rows} x {cols} does not fit in a buffer")))
        }
        bytes => Ok(((rows, cols), state.context.buffer_holding(&vec![FILLER; bytes])?)),
    };
    let operands = shapes.into_iter().map(allocate).collect::<Result<_>>()?;
    let backend =
        Some(Backend::preferred(device)).filter(|&backend| kernel.steers(backend, precision)).unwrap_or(Backend::LAST);
    stream.start_from(backend);
    let share = if fraction > 0.0 && fraction < 1.0 { fraction } else { 1.0 };
    let mut timer =
        Timer { stream, precision, backend, operands, candidates_left: 1 + (share * MOST_CANDIDATES).ceil() as usize };
    let finding = climb(&current, |set| set.neighbours(device, precision), &mut timer)?;
    Ok(finding.winner.map_or(current, |(set, _)| set))
}
