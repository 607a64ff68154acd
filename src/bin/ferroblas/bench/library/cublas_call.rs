//! A case as a call of cuBLAS.

use anyhow::{Result, ensure};
use ferroblas::{Complex64, Precision};

use super::call::{Call, scalar_precision};
use crate::bench::case::{self, Case, Order, Transpose};
use crate::bench::operand::{Operand, Structure};
use crate::bench::routine::Kind;
use crate::bench::routine::Parameter::*;

const REAL_16F: usize = 2;
const COMPUTE_32F: usize = 68;
const DEFAULT_ALGORITHM: usize = usize::MAX;

/// An operand and its address on the device.
type Placed = (Operand, usize);

/// cuBLAS is column-major, so a row-major case runs as its transpose.
fn column_major(case: &Case, operands: &mut [Placed]) -> Result<Case> {
    let (mut flipped, routine) = (*case, case.routine());
    if case.variant.order == Order::Column {
        return Ok(flipped);
    }
    let Case { variant, size, .. } = &mut flipped;
    variant.side = if variant.side == case::Side::Left { case::Side::Right } else { case::Side::Left };
    variant.uplo = if variant.uplo == case::Uplo::Upper { case::Uplo::Lower } else { case::Uplo::Upper };
    if routine.takes(M) {
        std::mem::swap(&mut size.m, &mut size.n);
    }
    let hermitian = operands.iter().any(|(operand, _)| operand.structure == Structure::Hermitian);
    let conjugates = hermitian || routine.stem == "gerc" || variant.transa == Transpose::Conj;
    ensure!(!conjugates || !routine.takes(Vector), "it has no row-major form of {}", case.variant);
    match routine.kind {
        Kind::Gemm => {
            std::mem::swap(&mut variant.transa, &mut variant.transb);
            operands.swap(0, 1);
        }
        Kind::RankUpdate if routine.takes(M) => operands.swap(0, 1),
        Kind::MatVec | Kind::TriangleVector | Kind::RankK => {
            let transposed = if hermitian { Transpose::Conj } else { Transpose::Plain };
            variant.transa = if variant.transa == Transpose::None { transposed } else { Transpose::None };
        }
        _ => (),
    }
    Ok(flipped)
}

/// The function's name and its arguments.
pub fn arguments(case: &Case, handle: usize, buffers: &[u64]) -> Result<(String, Call)> {
    let routine = case.routine();
    let place =
        |(operand, buffer): (Operand, &u64)| (operand, *buffer as usize + operand.offset * routine.precision.bytes());
    let mut operands: Vec<Placed> = case.operands().into_iter().zip(buffers).map(place).collect();
    let case = &column_major(case, &mut operands)?;
    let mut call = Call::default();
    call.pointer(handle);
    let spelling = routine.to_string();
    let name = format!("cublas{}{}", spelling[..1].to_uppercase(), &spelling[1..]);
    if routine.kind == Kind::Omatcopy {
        geam(case, &operands, &mut call);
        return Ok((format!("{}geam", &name[..7]), call));
    }

    // Unlike cublasHgemm, the Ex functions sum in single precision, as we do.
    let extended = routine.kind == Kind::Gemm && routine.precision == Precision::Half;
    let strided = routine.kind == Kind::Gemm && routine.takes(Count);
    let mut inputs = operands[usize::from(routine.takes(Answer))..].iter();
    for &parameter in routine.parameters {
        match (parameter, scalar_precision(parameter, routine.precision)) {
            (_, Some(precision)) => {
                call.scalars(if extended { Precision::Single } else { precision }, case.scalar(parameter), 1)
            }
            (Layout | Answer, _) => (),
            (TransA | TransB, _) => call.int(case.number(parameter) - Transpose::None as usize),
            (Side, _) => call.int((case.variant.side == case::Side::Right).into()),
            (Uplo, _) => call.int((case.variant.uplo == case::Uplo::Upper).into()),
            (Diag, _) => call.int((case.variant.diag == case::Diag::Unit).into()),
            (Matrix | Vector | Array, _) => {
                let &(operand, address) = inputs.next().expect("each operand has a buffer");
                call.pointer(address);
                if extended {
                    call.int(REAL_16F);
                }
                if parameter != Array {
                    call.int(if parameter == Matrix { operand.ld } else { 1 });
                }
                if strided {
                    call.size(operand.stride());
                }
            }
            _ => call.int(case.number(parameter)),
        }
    }
    if routine.takes(Answer) {
        call.pointer(operands[0].1);
    }
    if routine.stem == "trmm" {
        // Given B as its output too, it works in place.
        call.pointer(operands[1].1);
        call.int(operands[1].0.ld);
    }
    if extended {
        call.int(COMPUTE_32F);
        call.int(DEFAULT_ALGORITHM);
    }
    let name = match (routine.kind, extended, strided) {
        (_, true, true) => "cublasGemmStridedBatchedEx".into(),
        (_, true, false) => "cublasGemmEx".into(),
        (_, _, true) => format!("{}gemmStridedBatched", &name[..7]),
        (Kind::Gemm, ..) => format!("{}gemm_v2", &name[..7]),
        _ => format!("{name}_v2"),
    };
    Ok((name, call))
}

/// `B = op(A) + 0 B`.
fn geam(case: &Case, operands: &[Placed], call: &mut Call) {
    let (precision, b) = (case.routine().precision, operands[1]);
    [case.variant.transa as usize - Transpose::None as usize, 0, b.0.length, b.0.lines]
        .into_iter()
        .for_each(|value| call.int(value));
    for (scalar, (operand, address)) in [(Some(Complex64::ONE), operands[0]), (Some(Complex64::ZERO), b), (None, b)] {
        scalar.into_iter().for_each(|scalar| call.scalars(precision, scalar, 1));
        call.pointer(address);
        call.int(operand.ld);
    }
}
