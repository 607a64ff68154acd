//! A back end that fails to build falls back on the next, unless it is strict. One test, since it sets a variable.

mod common;

use common::{Gemm, Placement, Rig, Trsm, entries};
use ferroblas::tune::{Job, Shape, Timer, Work};
use ferroblas::{Backend, Error, Precision, Side};

fn set_build_options(options: &str) {
    // SAFETY: this is the program's only test, and the device is idle.
    unsafe { std::env::set_var("CLBLAST_BUILD_OPTIONS", options) };
    ferroblas::clear_cache();
}

#[test]
fn a_failed_build_hands_over_before_any_output_changes() {
    let rig = Rig::new();
    let preferred = rig.backends()[0];
    let product = Gemm::new([40, 30, 20], Placement::ODD).prepare::<f32>(&rig);
    let system = Trsm::new(210, 9, Placement::ODD).prepare::<f32>(&rig, entries::well_conditioned(210));

    // A macro that turns a function's name into a number breaks every program that has the function.
    set_build_options("-Dis_zero=1");
    let (a, b, c) = (product.a.matrix(), product.b.matrix(), product.c.matrix());
    let outcome = ferroblas::gemm(&mut rig.stream(preferred).with_strict(false), 1.0, a, b, 0.0, c);
    assert!(matches!(outcome, Err(Error::Build(_))));
    assert!(product.c.is_unchanged(&rig));

    // On a CPU the solve's first kernel still builds, and must not have run.
    set_build_options("-Dcpu_gemm=1 -Daccumulate=1");
    assert!(ferroblas::is_strict(), "the tests run in strict mode");
    if preferred != Backend::Portable {
        assert!(matches!(ferroblas::gemm(&mut rig.stream(preferred), 1.0, a, b, 0.0, c), Err(Error::Build(_))));
        assert!(product.c.is_unchanged(&rig));
    }
    if Backend::preferred(rig.stream(preferred).device()) != Backend::Portable {
        // A tuner must not time the fallback, even on a stream that allows one.
        let mut lenient = rig.stream(preferred).with_strict(false);
        let job = Job::all(lenient.device(), &[Precision::Single])[0];
        let shape = Shape { work: Work::Gemm, is_transposed: false, side: Side::Left, sizes: [40, 30, 20] };
        assert!(matches!(Timer::new(&lenient, job, &[shape]).unwrap().rate(&mut lenient), Err(Error::Build(_))));
    }
    let mut stream = rig.stream(preferred).with_strict(false);
    system.enqueue(&mut stream);
    assert_eq!(stream.last_backend(), Some(Backend::Portable));
    product.enqueue(&mut stream);
    assert_eq!(stream.last_backend(), Some(Backend::Portable));
    system.verify(&rig);
    product.verify(&rig);
}
