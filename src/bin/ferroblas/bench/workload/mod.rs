//! A case's random operands, and room for its results.

mod check;
mod host_matrix;

use std::ops::Range;
use std::sync::LazyLock;

use anyhow::{Result, anyhow, ensure};
use ferroblas::{Complex32, Complex64, Element, Precision, f16};
use rayon::prelude::*;

use super::case::Case;
use super::operand::{Access, Operand, Structure};
use super::routine::Kind;

pub trait Workload {
    /// Whether these operands serve `case` as well.
    fn suits(&self, case: &Case) -> bool;
    fn operand(&self, index: usize) -> &[u8];
    /// Room for an output to be read back into.
    fn result(&mut self, index: usize) -> &mut [u8];
    /// Whether the results are those of one call.
    fn is_right(&self, case: &Case) -> bool;
    /// Whether the call has left alone what lies before, between and beside the entries of its outputs.
    fn keeps_gaps(&self, case: &Case) -> bool;
}

/// Makes the operands. `runs_on_cpu` says that a library will keep its own copy of them in the host's memory too.
pub fn generate(case: &Case, runs_on_cpu: bool) -> Result<Box<dyn Workload>> {
    ensure_room(case, runs_on_cpu)?;
    Ok(match case.routine().precision {
        Precision::Half => Box::new(Operands::<f16>::new(case)),
        Precision::Single => Box::new(Operands::<f32>::new(case)),
        Precision::Double => Box::new(Operands::<f64>::new(case)),
        Precision::ComplexSingle => Box::new(Operands::<Complex32>::new(case)),
        Precision::ComplexDouble => Box::new(Operands::<Complex64>::new(case)),
    })
}

/// Starts the threads that make and check operands, which would otherwise panic if there is no room for them.
pub fn start_threads() -> Result<()> {
    static THREADS: LazyLock<Result<(), String>> =
        LazyLock::new(|| rayon::ThreadPoolBuilder::new().build_global().map_err(|error| error.to_string()));
    THREADS.clone().map_err(|error| anyhow!("cannot start the threads that check results: {error}"))
}

/// Asks for all the memory of a case at once, since any later allocation that fails aborts the process.
fn ensure_room(case: &Case, runs_on_cpu: bool) -> Result<()> {
    start_threads()?;
    let operands = case.operands();
    let copies = |operand: &Operand| 1 + u128::from(operand.access != Access::Read) + u128::from(runs_on_cpu);
    let for_operands: u128 = operands.iter().zip(case.bytes()).map(|(operand, bytes)| copies(operand) * bytes).sum();
    let longest = operands.iter().map(|operand| operand.lines.max(operand.length)).max().unwrap_or(0);
    let vectors = if matches!(case.routine().kind, Kind::Map | Kind::Reduction) { 0 } else { CHECK_VECTORS };
    let bytes = for_operands + vectors * longest as u128 * size_of::<Complex64>() as u128 + SPARE_BYTES;
    let mut probe = Vec::<u8>::new();
    let has_room = usize::try_from(bytes).is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
    // The compiler may drop an allocation that nothing sees, and take it to have succeeded.
    std::hint::black_box(&probe);
    ensure!(has_room, "{case} needs {} MiB of the host's memory, which is more than this process can get", bytes >> 20);
    Ok(())
}

struct Operands<T> {
    case: Case,
    values: Vec<Vec<T>>,
    /// Empty for an input.
    results: Vec<Vec<T>>,
}

/// The elements that one thread makes or checks at a time.
const CHUNK: usize = 1 << 16;
/// The most vectors that a check holds at once, each as long as an operand's longest side.
const CHECK_VECTORS: u128 = 6;
/// Room for a driver's compiler and a library's scratch.
const SPARE_BYTES: u128 = 64 << 20;
/// Far from any result, and within half precision.
const STALE: f64 = -60000.0;
/// ROTM's flag for a full matrix, then the rotation that ROT is timed with.
const ROTM_PARAMETERS: [f64; 5] = [-1.0, 0.6, -0.8, 0.8, 0.6];

impl<T: Element> Operands<T> {
    fn new(case: &Case) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let operands = case.operands();
        let mut values: Vec<Vec<T>> = operands.iter().map(|operand| fill(case, operand, &mut random)).collect();
        if case.routine().stem == "rotm" {
            values[2].splice(case.offset.., ROTM_PARAMETERS.map(|value| T::narrow(value.into())));
        }
        let room = |(operand, values): (&Operand, &Vec<T>)| {
            if operand.access == Access::Read {
                Vec::new()
            } else {
                values.par_iter().with_min_len(CHUNK).copied().collect()
            }
        };
        Self { case: *case, results: operands.iter().zip(&values).map(room).collect(), values }
    }
}

fn fill<T: Element>(case: &Case, operand: &Operand, random: &mut fastrand::Rng) -> Vec<T> {
    let filled =
        |value: T| -> Vec<T> { rayon::iter::repeat_n(value, operand.elements()).with_min_len(CHUNK).collect() };
    // Shows an element that was not written. NaN would rule out CLBlast, which multiplies it by a beta of 0.
    if operand.access == Access::Write && case.scalars()[1] == Complex64::ZERO {
        return filled(T::narrow(STALE.into()));
    }
    let (centre, scale) = match case.routine().kind {
        // Near the identity, so that a thousand calls in a row neither grow nor shrink the output much.
        _ if operand.structure == Structure::Triangular => (0.0, 1.0 / operand.width().max(4096) as f64),
        Kind::Rotation => (1.0, 0.5),
        // Half precision ends at 65504.
        Kind::Reduction if T::PRECISION == Precision::Half => (0.0, (1e4 / case.size.n as f64).min(1.0)),
        _ => (0.0, 1.0),
    };
    let (mut values, seed) = (filled(T::narrow(Complex64::ZERO)), random.u64(..));
    values.par_chunks_mut(CHUNK).enumerate().for_each(|(index, chunk)| {
        let mut random = fastrand::Rng::with_seed(seed.wrapping_add(index as u64));
        let mut uniform = || centre + (random.f64() * 2.0 - 1.0) * scale;
        chunk.fill_with(|| {
            T::narrow(Complex64::new(uniform(), if T::PRECISION.is_complex() { uniform() } else { 0.0 }))
        });
    });
    for line in (0..operand.lines).filter(|_| operand.structure != Structure::General) {
        let (positions, start) = operand.line(line);
        let diagonal = &mut values[operand.offset + start + line - positions.start];
        match operand.structure {
            Structure::Triangular => *diagonal = T::narrow(diagonal.widen() + 1.0),
            Structure::Hermitian => *diagonal = T::narrow(diagonal.widen().re.into()),
            _ => (),
        }
    }
    values
}

impl<T: Element> Workload for Operands<T> {
    fn suits(&self, case: &Case) -> bool {
        // A dense triangle is filled on both sides, so it serves as either.
        let outline = |case: &Case| -> Vec<_> {
            let dense = case.routine().kind == Kind::TriangleMatrix;
            case.operands()
                .iter()
                .map(|operand| (operand.elements(), operand.ld, (!dense).then_some(*operand)))
                .collect()
        };
        self.case.routine() == case.routine() && outline(&self.case) == outline(case)
    }

    fn operand(&self, index: usize) -> &[u8] {
        let values = self.values[index].as_slice();
        // SAFETY: every `Element` is plain floating-point data without padding.
        unsafe { std::slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) }
    }

    fn result(&mut self, index: usize) -> &mut [u8] {
        let values = self.results[index].as_mut_slice();
        // SAFETY: as above, and any bytes make a valid one.
        unsafe { std::slice::from_raw_parts_mut(values.as_mut_ptr().cast(), size_of_val(values)) }
    }

    fn is_right(&self, case: &Case) -> bool {
        let operands = &case.operands();
        (0..case.count).into_par_iter().all(|member| check::Check { case, operands, data: self, member }.passes())
    }

    fn keeps_gaps(&self, case: &Case) -> bool {
        let mut outputs = case.operands().into_iter().enumerate().filter(|(_, operand)| operand.access != Access::Read);
        outputs.all(|(index, operand)| {
            let (before, after) = (&self.values[index], &self.results[index]);
            let is_kept = |mut gap: Range<usize>| gap.all(|at| before[at].widen() == after[at].widen());
            let mut end = 0;
            for (member, line) in
                (0..operand.count).flat_map(|member| (0..operand.lines).map(move |line| (member, line)))
            {
                let (positions, start) = operand.line(line);
                let start = operand.offset + member * operand.stride() + start;
                if !is_kept(end..start) {
                    return false;
                }
                end = start + positions.len();
            }
            is_kept(end..before.len())
        })
    }
}
