//! The library lets go of contexts. One test, since it counts references that any other would disturb.

mod common;

use common::{Gemm, Placement, Rig, Trsm};

fn references(rig: &Rig) -> u32 {
    rig.context.reference_count().unwrap()
}

/// A context that has been used, and its count of references before that.
fn used_context() -> (Rig, u32) {
    let rig = Rig::new();
    let before = references(&rig);
    Gemm::new([5, 5, 5], Placement::ODD).check::<f32>(&rig, rig.backends()[0]);
    Trsm::new(5, 5, Placement::ODD).check::<f32>(&rig, rig.backends()[0]);
    rig.queue.finish().unwrap();
    (rig, before)
}

/// A driver may release a finished command's references a little later.
fn comes_back_to(rig: &Rig, count: u32) -> bool {
    (0..200).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        references(rig) == count
    })
}

#[test]
fn at_most_eight_are_kept_and_clearing_releases_them() {
    let rigs: Vec<(Rig, u32)> = (0..11).map(|_| used_context()).collect();
    let (evicted, kept) = rigs.split_at(3);
    assert!(evicted.iter().all(|(rig, before)| comes_back_to(rig, *before)));
    assert!(kept.iter().all(|(rig, before)| references(rig) > *before));
    ferroblas::clear_cache();
    assert!(rigs.iter().all(|(rig, before)| comes_back_to(rig, *before)));
}
