//! Typical problems of every routine, for building their programs ahead of time.

use super::*;
use crate::cl::{Context, Device};
use crate::params::Tuning;
use crate::runtime::{Backend, Program, precompile};
use crate::types::{Diagonal, Layout, Mem, Precision, Result, Scalar, Structure, Triangle, VectorView, View};

/// Calls `visit` with each routine's problems on dense operands of one size. They must never run.
pub fn each_sample(precision: Precision, size: usize, visit: &mut dyn FnMut(&dyn Problem)) {
    let (alpha, beta) = (Scalar::ONE, Scalar::ONE);
    let x = VectorView::adjacent(Mem::SCRATCH, 0, size);
    for operation in [MapOperation::Scal, MapOperation::Copy, MapOperation::Swap, MapOperation::Axpy] {
        visit(&Map::new(operation, alpha, &[x, x]));
    }
    for reduction in [Reduction::Dot, Reduction::Asum, Reduction::Nrm2, Reduction::Amax] {
        visit(&Reduce { reduction, x, y: x, result: x, index_base: 0 });
    }

    let c = View::tight(Mem::SCRATCH, 0, Layout::ColumnMajor, (size, size));
    let symmetric = c.with_structure(Structure::Hermitian(Triangle::Lower));
    visit(&RankUpdate { alpha, u: x, v: x, twice: false, a: c });
    visit(&MatVec { alpha, a: symmetric, x, beta, y: x });
    visit(&SymmetricProduct { alpha, s: symmetric, b: c, beta, c });
    for a in [c, c.transposed()] {
        let t = a.with_structure(Structure::Triangular(Triangle::Lower, Diagonal::NonUnit));
        visit(&MatVec { alpha, a, x, beta, y: x });
        visit(&MatrixCopy { alpha, a, corner: (0, 0), b: c });
        visit(&Product::new(alpha, a, c, beta, c));
        visit(&Product::new(alpha, a, c.transposed(), beta, c));
        visit(&RankK { alpha, a, b: None, beta, c: symmetric });
        visit(&TriangularProduct { alpha, t, x: c });
        if precision != Precision::Half {
            visit(&VectorSystem { a: t, x });
            visit(&System { alpha, t, x: c });
        }
    }
}

/// The programs that the samples need on `device`.
fn usual_programs(device: &Device, precision: Precision) -> Vec<Program> {
    let (tuning, mut programs) = (Tuning::look_up(device, precision), Vec::new());
    for size in [64, 2048] {
        each_sample(precision, size, &mut |problem| {
            let preferred = dispatch::preferred_plan(device, Backend::first(), precision, &tuning, problem);
            for launch in preferred.into_iter().flat_map(|plan| plan.launches) {
                if !programs.contains(&launch.program) {
                    programs.push(launch.program);
                }
            }
        });
    }
    programs
}

/// Compiles the programs of the common routines for `device`, so that their first calls start sooner.
///
/// `progress` is told how many programs are done, out of how many. Precisions that the device
/// lacks are left out, and so is a program that does not build, since another will serve.
///
/// # Errors
/// If no context can be made on the device.
pub fn fill_cache(device: &Device, precisions: &[Precision], mut progress: impl FnMut(usize, usize)) -> Result<()> {
    let context = Context::create(device.id)?;
    let supported = precisions.iter().filter(|&&precision| device.supports(precision));
    let programs: Vec<Program> = supported.flat_map(|&precision| usual_programs(device, precision)).collect();
    for (index, program) in programs.iter().enumerate() {
        let _ = precompile(&context, device, program);
        progress(index + 1, programs.len());
    }
    Ok(())
}
