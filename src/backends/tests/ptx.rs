//! NVIDIA's programs, compiled without a card.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use super::*;
use crate::backends::nvidia::cards::declarable_local_bytes;
use crate::plan::{Program, samples};

/// The local memory that `program` declares, once clang has turned it into PTX.
fn compile_to_ptx(program: &Program) -> usize {
    let mut clang = Command::new("clang")
        .args("-x cl -cl-std=CL1.2 -O1 -S -o - -target nvptx64-nvidia-nvcl -march=sm_80".split(' '))
        .args("-Xclang -finclude-default-header -Wall -Werror -Wno-unused-function -Wno-pass-failed".split(' '))
        .arg("-Wno-constant-logical-operand")
        .args(program.options().split(' '))
        .arg("-")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("clang is installed");
    // Older clangs declare these only with cl_khr_fp16, though they are core OpenCL.
    let halves = "__attribute__((overloadable)) float vload_half(size_t, const __global half*);
        __attribute__((overloadable)) void vstore_half_rte(float, size_t, __global half*);\n";
    clang.stdin.take().unwrap().write_all((halves.to_owned() + &program.source()).as_bytes()).unwrap();
    let output = clang.wait_with_output().unwrap();
    let ptx = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && ptx.contains(".entry"), "{:?} {}", program.family.entry, program.options());
    let arrays = ptx.lines().filter(|line| line.trim_start().starts_with(".shared"));
    arrays.map(|line| line.split(['[', ']']).nth(1).map_or(8, |bytes| bytes.parse().unwrap())).sum()
}

#[test]
#[ignore = "needs clang; `make check-ptx` runs it"]
fn nvidia_programs_compile_to_ptx_and_fit_their_cards() {
    let mut compiled = HashSet::new();
    let identity = |program: &Program| (std::ptr::from_ref(program.family), program.options());
    for (sm, is_fallback) in [(90, true), (86, false), (80, false), (90, false)] {
        let device = Device::nvidia(sm);
        let limit = if is_fallback { device.local_bytes } else { declarable_local_bytes(&device) };
        for precision in &Precision::ALL[1..] {
            for (turn, size) in [63, 256, 511, 1024, 1535, 2048, 8192].into_iter().enumerate() {
                let layout = [Layout::ColumnMajor, Layout::RowMajor][turn % 2];
                let side = [Side::Left, Side::Right][turn % 2];
                let triangle = [Triangle::Lower, Triangle::Upper][turn / 2 % 2];
                let diagonal = [Diagonal::NonUnit, Diagonal::NonUnit, Diagonal::Unit][turn % 3];
                for problem in [&product([size; 3], layout) as &dyn Problem, &system(size, side, triangle, diagonal)] {
                    for launch in plan(problem, &device, *precision, is_fallback).launches() {
                        // One program for each tile is enough; the first card to use it has the least memory.
                        let is_tile = |(name, _): &&(&str, usize)| ["TILE_M", "TILE_N", "EARLY_BLOCK"].contains(name);
                        let tile = launch.program.defines.iter().filter(is_tile).copied().collect();
                        if compiled.insert(identity(&Program { defines: tile, ..launch.program.clone() })) {
                            assert!(compile_to_ptx(&launch.program) <= limit, "{}", launch.program.options());
                        }
                    }
                }
            }
        }
    }
    let device = Device::nvidia(90);
    let halves = [4096, 3072, 1536, 64].map(|size| ([size; 3], Precision::Half));
    let unaligned = [63, 701, 1401].map(|size| ([size, size, 33], Precision::Half));
    let shared = [Precision::Half, Precision::ComplexDouble].map(|precision| ([64, 64, 65_536], precision));
    for (sizes, precision) in halves.into_iter().chain(unaligned).chain(shared) {
        for launch in plan(&product(sizes, Layout::RowMajor), &device, precision, false).launches() {
            assert!(compile_to_ptx(&launch.program) <= declarable_local_bytes(&device));
        }
    }
    for precision in [Precision::Single, Precision::ComplexDouble] {
        samples::each_sample(precision, 300, &mut |problem| {
            for launch in plan(problem, &device, precision, false).launches() {
                if launch.program.source().contains("__asm__") && compiled.insert(identity(&launch.program)) {
                    assert!(compile_to_ptx(&launch.program) <= declarable_local_bytes(&device));
                }
            }
        });
    }
    assert!(compiled.len() >= 20, "only {} programs", compiled.len());
}
