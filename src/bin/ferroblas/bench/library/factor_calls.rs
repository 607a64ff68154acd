//! A factorisation's arguments for our own interface, for LAPACK, and for cuSOLVER and cuBLAS.

use std::ffi::c_void;

use ferroblas::Complex64;
use ferroblas::clblast::*;

use super::call::Call;
use crate::bench::factor::{Case, Kind};

/// Our function for `case`, and its arguments up to the queue. `buffers` are the operands' handles.
pub fn ours(case: &Case, buffers: &[usize]) -> (*const c_void, Call) {
    macro_rules! addresses {
        ($([$($function:ident),*]),*) => { [$([$($function as *const c_void),*]),*] };
    }
    let functions = addresses!(
        [FerroblasSpotrf, FerroblasDpotrf, FerroblasCpotrf, FerroblasZpotrf],
        [FerroblasSgetrf, FerroblasDgetrf, FerroblasCgetrf, FerroblasZgetrf],
        [FerroblasSgeqrf, FerroblasDgeqrf, FerroblasCgeqrf, FerroblasZgeqrf],
        [FerroblasStrsm, FerroblasDtrsm, FerroblasCtrsm, FerroblasZtrsm]
    );
    let (Case { kind, precision, m, n, .. }, mut call) = (*case, Call::default());
    let layout = if case.is_row_major { CLBlastLayout::ROW_MAJOR } else { CLBlastLayout::COL_MAJOR };
    let triangle = if case.is_upper { CLBlastTriangle::UPPER } else { CLBlastTriangle::LOWER };
    let (options, sizes): (&[i32], &[usize]) = match kind {
        Kind::Potrf => (&[layout.0, triangle.0], &[n]),
        Kind::Getrf | Kind::Geqrf => (&[layout.0], &[m, n]),
        Kind::Trsm => {
            (&[layout.0, CLBlastSide::LEFT.0, triangle.0, CLBlastTranspose::NO.0, CLBlastDiagonal::NON_UNIT.0], &[m, n])
        }
    };
    options.iter().for_each(|&option| call.int(option as usize));
    sizes.iter().for_each(|&size| call.size(size));
    if kind == Kind::Trsm {
        call.scalar(precision, Complex64::ONE);
    }
    let matrix = |(rows, cols)| [0, if case.is_row_major { cols } else { rows }, rows * cols];
    let (a, b, array) = (&matrix(case.shape())[..], &matrix((m, n))[..], &[0, m.min(n)][..]);
    let operands: &[(usize, &[usize])] = match kind {
        Kind::Potrf => &[(0, a), (2, &[0])],
        Kind::Getrf => &[(0, a), (1, array), (2, &[0])],
        Kind::Geqrf => &[(0, a), (1, array)],
        Kind::Trsm => &[(0, a), (1, b)],
    };
    for &(operand, place) in operands {
        call.pointer(buffers[operand]);
        place.iter().for_each(|&size| call.size(size));
    }
    call.size(case.count);
    (functions[kind as usize][usize::from(precision.is_double()) + 2 * usize::from(precision.is_complex())], call)
}

/// The arguments of LAPACK's routine for one column-major matrix, on operands at these addresses.
pub fn lapack(case: &Case, [a, second, info]: [usize; 3]) -> Call {
    let mut call = Call::default();
    let by_reference =
        |call: &mut Call, values: &[usize]| values.iter().for_each(|&value| call.array(&(value as i32).to_ne_bytes()));
    if case.kind == Kind::Potrf {
        call.array(if case.is_upper { b"U" } else { b"L" });
    }
    by_reference(&mut call, &[case.m, case.n][usize::from(case.kind == Kind::Potrf)..]);
    call.pointer(a);
    by_reference(&mut call, &[case.m]);
    if case.kind != Kind::Potrf {
        call.pointer(second);
    }
    if case.kind == Kind::Geqrf {
        // This is room for a larger block than any LAPACK chooses.
        let work = 256 * case.n;
        call.scalars(case.precision, Complex64::ZERO, work);
        by_reference(&mut call, &[work]);
    }
    call.pointer(info);
    // Fortran takes the length of each text at the end.
    call.size(1);
    call
}

/// The arguments that cuSOLVER's routine for one matrix shares with the query for its workspace.
pub fn cusolver_head(case: &Case, handle: usize, a: usize) -> Call {
    let mut call = Call::default();
    call.pointer(handle);
    call.int(if case.kind == Kind::Potrf { case.is_upper.into() } else { case.m });
    call.int(case.n);
    call.pointer(a);
    call.int(case.m);
    call
}

/// The whole list, with a workspace of `length` elements.
pub fn cusolver(case: &Case, handle: usize, [a, second, info, work]: [usize; 4], length: usize) -> Call {
    let mut call = cusolver_head(case, handle, a);
    if case.kind == Kind::Geqrf {
        call.pointer(second);
    }
    call.pointer(work);
    if case.kind == Kind::Getrf {
        call.pointer(second)
    } else {
        call.int(length)
    }
    call.pointer(info);
    call
}

/// The arguments of a batched routine, which takes arrays of the members' addresses.
pub fn cuda_batch(case: &Case, handle: usize, [second, info, a_list, b_list]: [usize; 4]) -> Call {
    let mut call = Call::default();
    call.pointer(handle);
    // cuBLAS numbers the left side, no transposition, the lower triangle and a stored diagonal all 0.
    let (triangle, m, n) = (case.is_upper.into(), case.m, case.n);
    let numbers: &[usize] = match case.kind {
        Kind::Potrf => &[triangle, n],
        Kind::Trsm => &[0, triangle, 0, 0, m, n],
        _ => &[n],
    };
    numbers.iter().for_each(|&number| call.int(number));
    if case.kind == Kind::Trsm {
        call.scalars(case.precision, Complex64::ONE, 1);
    }
    call.pointer(a_list);
    call.int(m);
    match case.kind {
        Kind::Potrf => call.pointer(info),
        Kind::Trsm => {
            call.pointer(b_list);
            call.int(m);
        }
        _ => [second, info].into_iter().for_each(|address| call.pointer(address)),
    }
    call.int(case.count);
    call
}
