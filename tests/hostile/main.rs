//! Every C function, with one to three arguments made extreme. It must refuse and change nothing,
//! or give the very result of the ordinary call, which the other tests hold to a reference.
//!
//! `FERROBLAS_TEST_SEED` draws other cases, and `FERROBLAS_TEST_ROUNDS` more of them.

mod arguments;
#[path = "../common/mod.rs"]
mod common;
mod prototypes;
mod world;

use ferroblas::Precision;
use ferroblas::opencl3::memory::release_mem_object;
use prototypes::Prototype;
use world::World;

const UNEXPECTED_ERROR: u64 = -2039i32 as u32 as u64;
const INVALID_OPERATION: u64 = -59i32 as u32 as u64;

/// The status. A function that makes a buffer has succeeded if it gives one.
fn call(world: &World, function: &Prototype, values: &[u128]) -> u64 {
    // SAFETY: handles are alive or null, and the host's memory holds whatever a call can describe of it.
    let result = unsafe { function.call(values) };
    world.rig.queue.finish().unwrap();
    if function.result == "cl_mem" {
        // SAFETY: the buffer is ours.
        return if result == 0 { 1 } else { unsafe { release_mem_object(result as _) }.map(|()| 0).unwrap() };
    }
    assert!(![UNEXPECTED_ERROR, INVALID_OPERATION].contains(&result), "{} panicked on {values:x?}", function.name);
    result
}

/// Whether an accepted extreme has a meaning of its own, so that the result may differ.
fn changes_the_question(function: &str, name: &str, value: u128) -> bool {
    let is_window = ["stride_", "dilation_", "pad_", "kernel_h", "kernel_w"].iter().any(|part| name.starts_with(part));
    // clBLAS takes a lone vector for empty if its increment is negative.
    let is_ignored = name == "incx"
        && (value as i32) < 0
        && ["scal", "asum", "nrm2", "amax"].iter().any(|end| function.ends_with(end));
    // CLBlast lets the lines of a listed batch's inputs overlap.
    let overlaps = function.ends_with("gemmBatched") && name.ends_with("_ld") && value == 0;
    is_window || is_ignored || overlaps
}

#[test]
fn extreme_arguments_give_a_status_or_the_ordinary_result() {
    let (mut world, functions) = (World::new(), prototypes::all());
    assert_eq!(functions.len(), 235 + 177 + 40);
    let (seed, rounds) = (common::setting("FERROBLAS_TEST_SEED", 0), common::setting("FERROBLAS_TEST_ROUNDS", 30));
    let (untouched, mut random) = (world.take_contents(), fastrand::Rng::with_seed(seed));
    let set_up = functions.iter().find(|function| function.name == "clblasSetup").unwrap();
    let (mut refused, mut accepted) = (0, 0);
    for function in &functions {
        assert_eq!(call(&world, set_up, &[]), 0);
        for size in [1, 2] {
            let mut slots = 0..;
            let mut slot = |kind: &str| if kind == "cl_mem" { slots.next().unwrap() } else { 0 };
            let mut ordinary: Vec<u128> = function
                .parameters
                .iter()
                .map(|parameter| arguments::ordinary(&world, parameter, size, slot(&parameter.kind)))
                .collect();
            let mut status = 0;
            match function.name.as_str() {
                // Its ordinary call takes a minute, and another test makes it.
                "CLBlastFillCache" => ordinary[0] = 0,
                "CLBlastOverrideParameters" => {
                    ordinary[1..].copy_from_slice(&[c"Xdot".as_ptr() as u128, 32, 0, 0, 0]);
                }
                _ => status = call(&world, function, &ordinary),
            }
            let wanted = world.take_contents();
            assert!(
                status == 0 || !world.rig.device.supports(Precision::Double),
                "{} gave {}",
                function.name,
                status as i32
            );

            for _ in 0..if ordinary.is_empty() { 0 } else { rounds } {
                let (mut values, mut may_differ) = (ordinary.clone(), false);
                for _ in 0..random.usize(1..=3) {
                    let index = random.usize(..values.len());
                    let parameter = &function.parameters[index];
                    values[index] =
                        arguments::extreme(&world, &function.name, parameter, &mut random).unwrap_or(values[index]);
                    may_differ |= changes_the_question(&function.name, &parameter.name, values[index]);
                }
                let is_refused = call(&world, function, &values) != 0;
                let (contents, names) =
                    (world.take_contents(), function.parameters.iter().map(|parameter| &parameter.name));
                let changed: Vec<_> =
                    names.zip(values.iter().zip(&ordinary)).filter(|(_, (new, old))| new != old).collect();
                let is_right = if is_refused { contents == untouched } else { may_differ || contents == wanted };
                assert!(is_right, "{} of size {size}, refused: {is_refused}, with {changed:x?}", function.name);
                *if is_refused { &mut refused } else { &mut accepted } += usize::from(!changed.is_empty());
            }
        }
    }
    println!("{refused} calls were refused and {accepted} accepted");
    assert!(refused > accepted && accepted > 0);
}
