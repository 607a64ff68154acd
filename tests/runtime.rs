//! Queues, events, threads and 64-bit offsets.

mod common;

use std::sync::{Once, mpsc};
use std::time::Duration;

use common::{Gemm, Placement, Rig, Trsm, entries};
use ferroblas::opencl3::command_queue::{CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, CommandQueue};
use ferroblas::opencl3::event::{CL_COMPLETE, Event, create_user_event, set_user_event_status};
use ferroblas::opencl3::memory::{Buffer, CL_MEM_READ_WRITE};
use ferroblas::opencl3::types::CL_BLOCKING;
use ferroblas::{Diagonal, Matrix, Side, Stream, Triangle};

/// Large enough for the portable back end to use scratch memory on any device so far.
const LARGE: [usize; 3] = [330, 310, 320];

/// PoCL can abort when a program's widest launch so far overlaps others, so the widest ones go first, alone.
fn launch_the_widest_first() {
    static DONE: Once = Once::new();
    DONE.call_once(|| {
        let rig = Rig::shared();
        for backend in rig.backends() {
            Gemm::new([520, 400, 330], Placement::ODD).check::<f32>(rig, backend);
            Gemm::new([20_000, 64, 3], Placement::ODD).check::<f32>(rig, backend);
            Trsm::new(200, 300, Placement::ODD).check::<f32>(rig, backend);
        }
    });
}

/// A device need not have out-of-order queues.
fn queue(rig: &Rig, in_order: bool) -> CommandQueue {
    launch_the_widest_first();
    let supported = ferroblas::opencl3::device::Device::new(rig.device.id()).queue_on_host_properties().unwrap();
    let properties = if in_order { 0 } else { supported & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE };
    CommandQueue::create_default(&rig.context, properties).unwrap()
}

#[test]
fn calls_return_while_their_queue_is_held() {
    for in_order in [true, false] {
        // A new context, so that building and allocating happen behind the gate too.
        let rig = Rig::new();
        for backend in rig.backends() {
            let system = Trsm::new(300, 40, Placement::ODD).prepare::<f32>(&rig, entries::well_conditioned(300));
            let product = Gemm::new(LARGE, Placement::ODD).prepare::<f32>(&rig);
            let (queue, gate) = (queue(&rig, in_order), Event::new(create_user_event(rig.context.get()).unwrap()));
            let (sender, receiver) = mpsc::channel();
            let done = std::thread::scope(|scope| {
                scope.spawn(|| {
                    let mut stream = Stream::new(&queue).unwrap().with_backend(backend);
                    stream.wait_for(&gate).unwrap();
                    system.enqueue(&mut stream);
                    product.enqueue(&mut stream);
                    sender.send(stream.event().unwrap()).unwrap();
                });
                // The limit only turns a deadlock into a failure.
                let done = receiver.recv_timeout(Duration::from_secs(300));
                let was_held = done.as_ref().is_ok_and(|done| done.command_execution_status().unwrap().0 > CL_COMPLETE);
                set_user_event_status(gate.get(), CL_COMPLETE).unwrap();
                assert!(was_held, "{backend}: the calls waited, or ran ahead of their event");
                done.unwrap()
            });
            done.wait().unwrap();
            system.verify(&rig);
            product.verify(&rig);
        }
    }
}

#[test]
fn an_event_covers_all_work_on_an_out_of_order_queue() {
    let rig = Rig::shared();
    let queue = queue(rig, false);
    for backend in rig.backends() {
        // Separate streams may overlap, and must not share scratch memory while they do.
        let products: Vec<_> =
            (0..4).map(|i| Gemm::new(LARGE.map(|size| size - i), Placement::ODD).prepare::<f32>(rig)).collect();
        let systems: Vec<_> = (0..4)
            .map(|i| Trsm::new(500 - i, 30, Placement::ODD).prepare::<f32>(rig, entries::well_conditioned(500)))
            .collect();
        let enqueue = |index: usize| {
            let mut stream = Stream::new(&queue).unwrap().with_backend(backend);
            products[index].enqueue(&mut stream);
            systems[index].enqueue(&mut stream);
            stream.event().unwrap()
        };
        for (index, done) in (0..4).map(enqueue).collect::<Vec<_>>().into_iter().enumerate() {
            done.wait().unwrap();
            systems[index].verify(rig);
            products[index].verify(rig);
        }
    }
}

#[test]
fn threads_share_queues_and_contexts_while_the_cache_is_cleared() {
    let rig = Rig::new();
    let start = std::sync::Barrier::new(8);
    std::thread::scope(|scope| {
        for thread in 0..8 {
            let (rig, start) = (&rig, &start);
            scope.spawn(move || {
                let own = queue(rig, thread % 4 == 0);
                let queue = if thread % 2 == 0 { &own } else { &rig.queue };
                start.wait();
                for (round, backend) in rig.backends().into_iter().cycle().take(4).enumerate() {
                    let system =
                        Trsm::new(201 + thread, 9, Placement::ODD).prepare::<f32>(rig, entries::well_conditioned(200));
                    let product = Gemm::new([271, 263 + thread, 259], Placement::ODD).prepare::<f32>(rig);
                    let mut stream = Stream::new(queue).unwrap().with_backend(backend);
                    system.enqueue(&mut stream);
                    if (thread, round) == (3, 1) {
                        ferroblas::clear_cache();
                    }
                    product.enqueue(&mut stream);
                    stream.event().unwrap().wait().unwrap();
                    system.verify(rig);
                    product.verify(rig);
                }
            });
        }
    });
}

/// Three 2 x 2 matrices interleave in one buffer, with their columns as far apart as it allows.
/// A buffer of 8 GiB puts that past 2^31 elements; its untouched pages cost nothing.
#[test]
fn offsets_and_leading_dimensions_span_the_largest_buffer() {
    let rig = Rig::shared();
    let far = (rig.device.max_buffer_bytes as usize / size_of::<f32>() - 16).min((1 << 32) + 16);
    // SAFETY: no host pointer is passed.
    let mut buffer =
        unsafe { Buffer::<f32>::create(&rig.context, CL_MEM_READ_WRITE, far + 16, std::ptr::null_mut()) }.unwrap();
    for backend in rig.backends() {
        for (start, values) in [(0, [2.0, 1.0, 1.0, 2.0, 0.0, 0.0]), (far, [0.0, 4.0, 3.0, 4.0, 0.0, 0.0])] {
            // SAFETY: the write blocks, so `values` outlives it.
            unsafe { rig.queue.enqueue_write_buffer(&mut buffer, CL_BLOCKING, start * 4, &values, &[]) }.unwrap();
        }
        let [a, b, c] =
            [0, 2, 4].map(|offset| Matrix::column_major(&buffer, 2, 2).with_offset(offset).with_leading_dimension(far));
        let read_c = || [4, far + 4].map(|start| rig.download(&buffer, start, 2)).concat();
        let mut stream = rig.stream(backend);
        ferroblas::gemm(&mut stream, 1.0, a, b, 0.0, c).unwrap();
        assert_eq!(read_c(), [2.0, 9.0, 6.0, 19.0], "{backend}");
        let last_column = Matrix::column_major(&buffer, 2, 1).with_offset(far + 4);
        ferroblas::trsm(&mut stream, Side::Left, 1.0, a.triangle(Triangle::Lower, Diagonal::NonUnit), last_column)
            .unwrap();
        assert_eq!(read_c(), [2.0, 9.0, 3.0, 4.0], "{backend}");
    }
}
