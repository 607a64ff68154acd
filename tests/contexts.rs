//! The library lets go of contexts. One test, since it counts references that any other would disturb.

mod common;

use common::{Gemm, Placement, Rig, Trsm};

fn references(rig: &Rig) -> u32 {
    rig.context.reference_count().unwrap()
}

/// A context that has been used, and its count of references before that.
fn used_context(builds: bool) -> (Rig, u32) {
    let rig = Rig::new();
    let before = references(&rig);
    let x = rig.vector::<f32>(&[1.0]);
    // Building in so many contexts would take long, so most have a call with nothing to do.
    if builds {
        Gemm::new([5, 5, 5], Placement::ODD).check::<f32>(&rig, rig.backends()[0]);
        Trsm::new(5, 5, Placement::ODD).check::<f32>(&rig, rig.backends()[0]);
    }
    ferroblas::axpy(&mut rig.stream(rig.backends()[0]), 0.0, x.vector(), x.vector()).unwrap();
    drop(x);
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
fn at_most_64_are_kept_and_clearing_releases_them() {
    let rigs: Vec<(Rig, u32)> = (0..67).map(|index| used_context(index % 32 == 0)).collect();
    let (evicted, kept) = rigs.split_at(3);
    assert!(evicted.iter().all(|(rig, before)| comes_back_to(rig, *before)));
    assert!(kept.iter().all(|(rig, before)| references(rig) > *before));
    ferroblas::clear_cache();
    assert!(rigs.iter().all(|(rig, before)| comes_back_to(rig, *before)));
}
