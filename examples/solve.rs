//! Solves a triangular system: `cargo run --example solve`.

use ferroblas::opencl3::command_queue::CommandQueue;
use ferroblas::opencl3::context::Context;
use ferroblas::opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR};
use ferroblas::{Device, Diagonal, Matrix, Side, Stream, Triangle};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let context = Context::from_device(&Device::select(None)?.id().into())?;
    let queue = CommandQueue::create_default(&context, 0)?;
    let upload = |values: &mut [f32]| {
        // SAFETY: OpenCL copies `values.len()` elements before it returns.
        unsafe { Buffer::<f32>::create(&context, CL_MEM_COPY_HOST_PTR, values.len(), values.as_mut_ptr().cast()) }
    };
    let a = upload(&mut [2.0, 0.0, 1.0, 4.0])?;
    let b = upload(&mut [2.0, 9.0])?;

    let mut stream = Stream::new(&queue)?;
    let lower = Matrix::row_major(&a, 2, 2).triangle(Triangle::Lower, Diagonal::NonUnit);
    ferroblas::trsm(&mut stream, Side::Left, 1.0, lower, Matrix::row_major(&b, 2, 1))?;

    let mut x = [0.0; 2];
    // SAFETY: the read blocks, so `x` outlives it.
    unsafe { queue.enqueue_read_buffer(&b, 1, 0, &mut x, &[])? };
    println!("x = {} {}", x[0], x[1]);
    Ok(())
}
