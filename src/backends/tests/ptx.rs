//! NVIDIA's programs, compiled without a card. `make check-ptx` then assembles them with NVIDIA's `ptxas`.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::*;
use crate::backends::nvidia::cards::declarable_local_bytes;
use crate::backends::nvidia::retarget::retargeted;
use crate::plan::{Program, samples};

/// The parameters that choose a tile's size and its instructions.
const TILE_DEFINES: [&str; 7] = ["ONE_BLOCK", "TILE_M", "TILE_N", "DEPTH", "EARLY_BLOCK", "WARP_GROUPS", "ALIGNED"];

fn compile_to_ptx(program: &Program) -> String {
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
    ptx
}

fn declared_local_bytes(ptx: &str) -> usize {
    let arrays = ptx.lines().filter(|line| line.trim_start().starts_with(".shared"));
    arrays.map(|line| line.split(['[', ']']).nth(1).map_or(8, |bytes| bytes.parse().unwrap())).sum()
}

/// Leaves PTX for `scripts/assemble-ptx.sh`, in a folder that is named for its target.
fn keep(ptx: &str, sm: usize, name: &str) {
    let Some(root) = std::env::var_os("FERROBLAS_TEST_PTX_DIR").map(PathBuf::from) else { return };
    let ptx = ptx.replace(".target sm_80", &format!(".target sm_{sm}"));
    let (target, ptx) = match retargeted(ptx.as_bytes()) {
        Ok(edited) => ("sm_90a".into(), edited),
        Err(_) => (format!("sm_{sm}"), ptx.into_bytes()),
    };
    fs::create_dir_all(root.join(&target)).unwrap();
    fs::write(root.join(target).join(name).with_extension("ptx"), ptx).unwrap();
}

/// Problems that between them reach every tile and every family of a precision.
fn each_problem(precision: Precision, visit: &mut dyn FnMut(&dyn Problem)) {
    for (turn, size) in [63, 256, 511, 1024, 1535, 2048, 8192].into_iter().enumerate() {
        let layout = [Layout::ColumnMajor, Layout::RowMajor][turn % 2];
        let side = [Side::Left, Side::Right][turn % 2];
        let triangle = [Triangle::Lower, Triangle::Upper][turn / 2 % 2];
        let diagonal = [Diagonal::NonUnit, Diagonal::NonUnit, Diagonal::Unit][turn % 3];
        visit(&product([size; 3], layout));
        if precision != Precision::Half {
            visit(&system(size, side, triangle, diagonal));
        }
    }
    let aligned = [4096, 3072, 1536, 64].map(|size| [size; 3]);
    let unaligned = [63, 701, 1401].map(|size| [size, size, 33]);
    for sizes in aligned.into_iter().chain(unaligned).chain([[64, 64, 65_536]]) {
        visit(&product(sizes, Layout::RowMajor));
    }
    for sizes in [[1024, 8, 4096], [4096, 128, 4096], [4096, 256, 4096]] {
        visit(&product_along_k(sizes));
    }
    if matches!(precision, Precision::Single | Precision::ComplexDouble) {
        samples::each_sample(precision, 300, &mut |problem| visit(problem));
        each_factorisation(precision, visit);
    }
}

#[test]
#[ignore = "needs clang; `make check-ptx` runs it"]
fn nvidia_programs_compile_to_ptx_and_fit_their_cards() {
    let (mut variants, mut families, mut count) = (HashSet::new(), HashSet::new(), 0);
    // The first card to use a tile has the least memory.
    for (sm, is_fallback) in [(90, true), (86, false), (120, false), (80, false), (90, false)] {
        let device = Device::nvidia(sm);
        let limit = if is_fallback { device.local_bytes } else { declarable_local_bytes(&device) };
        for precision in Precision::ALL {
            each_problem(precision, &mut |problem| {
                for launch in plan(problem, &device, precision, is_fallback).launches() {
                    let program = &launch.program;
                    if !program.source().contains("__asm__") {
                        continue;
                    }
                    // Each tile and each other variant is compiled once, and each family once more for every card.
                    let family = (std::ptr::from_ref(program.family), precision as i32);
                    let is_tile = |(name, _): &(&str, usize)| TILE_DEFINES.contains(name);
                    let has_tile = program.defines.iter().any(is_tile);
                    let variant: Vec<_> = program.defines.iter().copied().filter(|x| !has_tile || is_tile(x)).collect();
                    if variants.insert((family, variant)) | families.insert((family, sm)) {
                        let ptx = compile_to_ptx(program);
                        assert!(declared_local_bytes(&ptx) <= limit, "{}", program.options());
                        count += 1;
                        keep(&ptx, sm, &format!("{}-{count}", program.family.entry.to_string_lossy()));
                    }
                }
            });
        }
    }
    assert!(count >= 40, "only {count} programs");
}
