//! Building programs ahead of time. The tests have no cache on disk, so the binaries stay in memory.

mod common;

use common::{Gemm, Placement, Rig, Trsm};
use ferroblas::{Complex64, Precision};

#[test]
fn a_running_program_is_left_alone_and_the_others_serve_a_new_context() {
    let rig = Rig::new();
    let backend = rig.backends()[0];
    let product = Gemm { beta: Complex64::ZERO, ..Gemm::new([330, 310, 320], Placement::TIGHT) }.prepare::<f32>(&rig);
    let multiply = |count| {
        (0..count).for_each(|_| product.enqueue(&mut rig.stream(backend)));
        rig.queue.finish().unwrap();
    };
    multiply(1);
    let mut last_report = (0, 0);
    std::thread::scope(|scope| {
        let report = |done, all| last_report = (done, all);
        let filling = scope.spawn(|| ferroblas::fill_cache(&rig.device, &[Precision::Single], report).unwrap());
        while !filling.is_finished() {
            multiply(10);
        }
    });
    product.verify(&rig);
    assert!(last_report.0 > 10 && last_report.0 == last_report.1, "{last_report:?}");
    Trsm::new(64, 64, Placement::TIGHT).check::<f32>(&Rig::new(), backend);
}
