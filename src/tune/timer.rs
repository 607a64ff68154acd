//! Times calls of some shapes with whatever values are in force.

use std::time::Instant;

use half::f16;
use xxhash_rust::xxh3::xxh3_64;

use super::{Job, Shape, Work};
use crate::backends::Backend;
use crate::blas::Call;
use crate::cl::{Buffer, DeviceKind};
use crate::runtime::Stream;
use crate::types::{Diagonal, Error, Layout, Precision, Result, Rules, Scalar, Structure, Triangle, VectorView, View};

const BURSTS: usize = 5;
const BURST_SECONDS: f64 = 0.004;
const MOST_CALLS: f64 = 1000.0;
/// A CPU's threads often share a core just after they wake, which halves a short burst's speed.
const WARM_UP_SECONDS: f64 = 0.15;
/// The operations below which no kernel uses a second thread.
const LEAST_THREADED_FLOPS: f64 = 1e5;
/// How many different numbers the operands repeat. It is prime, so that no two columns are alike.
const PERIOD: u64 = 4093;
/// Entries this small keep a triangle near the identity, so that solves in a row neither overflow nor vanish.
const LARGEST_ENTRY: f64 = 1.0 / 8192.0;

/// The operands of a job's shapes, on a device.
pub struct Timer {
    precision: Precision,
    backend: Backend,
    calls: Vec<(Shape, Vec<Buffer>)>,
}

impl Timer {
    /// Makes them in the context of `stream`.
    pub fn new(stream: &Stream, job: Job, shapes: &[Shape]) -> Result<Self> {
        let state = stream.state();
        let backend = job.backend(&state.device).ok_or_else(|| Error::UnknownKernel(format!("{:?}", job.kernel)))?;
        let numbers = random_numbers(job.precision);
        let operand = |(rows, cols): (usize, usize)| {
            let (bytes, mut contents) = (rows.saturating_mul(cols).saturating_mul(job.precision.bytes()), Vec::new());
            if bytes as u64 > state.device.max_buffer_bytes {
                return Err(Error::InvalidDimension(format!("{rows} x {cols} does not fit in a buffer")));
            }
            contents.try_reserve_exact(bytes).map_err(|_| Error::OutOfHostMemory)?;
            while contents.len() < bytes {
                contents.extend_from_slice(&numbers[..numbers.len().min(bytes - contents.len())]);
            }
            state.context.buffer_holding(&contents)
        };
        let call = |&shape: &Shape| Ok((shape, shape.operands().into_iter().map(operand).collect::<Result<_>>()?));
        Ok(Self { precision: job.precision, backend, calls: shapes.iter().map(call).collect::<Result<_>>()? })
    }

    /// The geometric mean of the shapes' GFLOP/s, each from the median of some bursts of calls.
    ///
    /// It points `stream` at the back end that the job steers and makes it strict, so that values that
    /// do not fit, build or launch give an error, and are never credited with a fallback's time.
    pub fn rate(&self, stream: &mut Stream) -> Result<f64> {
        stream.start_from(self.backend);
        stream.strict = true;
        let (mut product, is_cpu) = (1.0, stream.device().kind == DeviceKind::Cpu);
        for (shape, buffers) in &self.calls {
            let mut burst = |calls: usize| self.seconds_per_call(stream, *shape, buffers, calls);
            // The first call may compile, and the second finds how many make a burst.
            burst(1)?;
            let (calls, start) = ((BURST_SECONDS / burst(1)?).clamp(1.0, MOST_CALLS) as usize, Instant::now());
            while is_cpu && shape.flops() > LEAST_THREADED_FLOPS && start.elapsed().as_secs_f64() < WARM_UP_SECONDS {
                burst(calls)?;
            }
            let mut seconds = (0..BURSTS).map(|_| burst(calls)).collect::<Result<Vec<f64>>>()?;
            seconds.sort_by(f64::total_cmp);
            product *= shape.flops() * self.precision.parts().pow(2) as f64 / seconds[BURSTS / 2] / 1e9;
        }
        Ok(product.powf(1.0 / self.calls.len() as f64))
    }

    fn seconds_per_call(&self, stream: &mut Stream, shape: Shape, buffers: &[Buffer], calls: usize) -> Result<f64> {
        // SAFETY: `self` holds the buffers for longer than these views live.
        let view = |(buffer, sizes): (&Buffer, _)| View::tight(unsafe { buffer.mem() }, 0, Layout::ColumnMajor, sizes);
        let views: Vec<View> = buffers.iter().zip(shape.operands()).map(view).collect();
        let vector = |index: usize| VectorView::adjacent(views[index].buffer, 0, views[index].rows);
        let applied = |view: View| if shape.is_transposed { view.transposed() } else { view };
        let triangle = || applied(views[0].with_structure(Structure::Triangular(Triangle::Lower, Diagonal::Unit)));
        let (start, one, zero) = (Instant::now(), Scalar::ONE, Scalar::ZERO);
        for _ in 0..calls {
            let mut call = Call::new(stream, "a tuner's call", self.precision, Rules::Clblast);
            match shape.work {
                Work::Axpy => call.axpy(one, vector(0), vector(1)),
                Work::Dot => call.dot(vector(0), vector(1), vector(2)),
                Work::Gemv => call.matvec(one, applied(views[0]), vector(1), zero, vector(2)),
                Work::Ger => call.rank_update(one, vector(0), Some(vector(1)), views[2]),
                Work::Transpose => call.omatcopy(one, applied(views[0]), views[1]),
                Work::Trsv => call.trsv(triangle(), vector(1)),
                Work::Trsm => call.trsm(shape.side, one, triangle(), views[1]),
                Work::Gemm | Work::MediumGemm | Work::SmallGemm => {
                    call.gemm(one, applied(views[0]), views[1], zero, views[2])
                }
            }?;
        }
        stream.completion()?.wait()?;
        Ok(start.elapsed().as_secs_f64() / calls as f64)
    }
}

/// The bytes of small real numbers. Constant data would draw less power, and so run faster than a user's.
fn random_numbers(precision: Precision) -> Vec<u8> {
    let bytes = |index: u64| {
        let uniform = xxh3_64(&index.to_ne_bytes()) as i64 as f64 / i64::MAX as f64;
        let number = (uniform + uniform.signum()) / 2.0 * LARGEST_ENTRY;
        match precision.real() {
            Precision::Half => f16::from_f64(number).to_ne_bytes().to_vec(),
            Precision::Single => (number as f32).to_ne_bytes().to_vec(),
            _ => number.to_ne_bytes().to_vec(),
        }
    };
    (0..PERIOD).flat_map(bytes).collect()
}

#[cfg(test)]
mod tests {
    use opencl3::command_queue::CommandQueue;
    use opencl3::context::Context;

    use super::*;
    use crate::cl::Device;

    /// Not every kind of work has a kernel to tune on the test device, so the shapes are given directly.
    #[test]
    fn every_shape_makes_a_valid_call() {
        let device = Device::select(None).unwrap();
        let context = Context::from_device(&device.id().into()).unwrap();
        let queue = CommandQueue::create_default(&context, 0).unwrap();
        let (mut stream, job) = (Stream::new(&queue).unwrap(), Job::all(&device, &[Precision::Single])[0]);
        for work in [Work::Axpy, Work::Dot, Work::Gemv, Work::Ger, Work::Transpose, Work::Trsv, Work::Trsm, Work::Gemm]
        {
            let small = |shape: Shape| Shape { sizes: shape.sizes.map(|size| size.ilog2() as usize), ..shape };
            let shapes: Vec<Shape> = Shape::usual(work, &device).into_iter().map(small).collect();
            let rate = Timer::new(&stream, job, &shapes).unwrap().rate(&mut stream).unwrap();
            assert!(rate.is_finite() && rate > 0.0, "{work:?}");
        }
    }
}
