//! The functions that move and fill blocks. In either order, x counts rows and y columns.

use std::ffi::c_void;

use cl3::types::cl_mem;

use super::matrices::{Job, Place, finish};
use super::*;
use crate::cl::transfer::Route;

/// Exports a function that waits, and its twin that gives an event instead.
macro_rules! export_transfer {
    ($(#[$doc:meta])* [$waiting:ident, $twin:ident] ($($argument:ident: $type:ty),* $(,)?) $job:expr) => {
        export_transfer!($(#[$doc])* [$waiting] ($($argument: $type),*) $job);
        export_transfer!($(#[$doc])* [$twin event] ($($argument: $type),*) $job);
    };
    ($(#[$doc:meta])* [$name:ident $($event:ident)?] ($($argument:ident: $type:ty),* $(,)?) $job:expr) => {
        $(#[$doc])*
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(
            $($argument: $type,)* command_queue: cl_command_queue, numEventsInWaitList: cl_uint,
            eventWaitList: *const cl_event, $($event: *mut cl_event)?
        ) -> clblasStatus {
            let (waits, event) = ((numEventsInWaitList, eventWaitList), None $(.or(Some($event)))?);
            clblasStatus::of(stringify!($name), || {
                let job = $job?;
                // SAFETY: by this module's contract.
                unsafe { finish(job, command_queue, waits, event) }
            })
        }
    };
}

export_transfer! {
    /// Copies the nx x ny block at (xA, yA) of A to (xB, yB) of B, from the host to a buffer.
    [clblasWriteSubMatrix, clblasWriteSubMatrixAsync]
    (
        order: clblasOrder, element_size: usize, A: *const c_void, offA: usize, ldA: usize, nrA: usize, ncA: usize,
        xA: usize, yA: usize, B: cl_mem, offB: usize, ldB: usize, nrB: usize, ncB: usize, xB: usize, yB: usize,
        nx: usize, ny: usize,
    )
    Job::transfer(Route::Write(A, B), order, element_size, (nx, ny), [
        Place::within(offA, ldA, (nrA, ncA), (xA, yA)),
        Place::within(offB, ldB, (nrB, ncB), (xB, yB)),
    ])
}

export_transfer! {
    /// Copies the sx x sy matrix A to B, from the host to a buffer.
    [clblasWriteMatrix, clblasWriteMatrixAsync]
    (
        order: clblasOrder, sx: usize, sy: usize, element_size: usize, A: *const c_void, offA: usize, ldA: usize,
        B: cl_mem, offB: usize, ldB: usize,
    )
    Job::transfer(Route::Write(A, B), order, element_size, (sx, sy), [Place::at(offA, ldA), Place::at(offB, ldB)])
}

export_transfer! {
    /// Copies nb_elem elements of A to B, from the host to a buffer.
    [clblasWriteVector, clblasWriteVectorAsync]
    (nb_elem: usize, element_size: usize, A: *const c_void, offA: usize, B: cl_mem, offB: usize)
    Job::transfer(
        Route::Write(A, B), clblasOrder::COLUMN_MAJOR, element_size, (nb_elem, 1),
        [Place::at(offA, nb_elem), Place::at(offB, nb_elem)],
    )
}

export_transfer! {
    /// Copies the nx x ny block at (xA, yA) of A to (xB, yB) of B, from a buffer to the host.
    [clblasReadSubMatrix, clblasReadSubMatrixAsync]
    (
        order: clblasOrder, element_size: usize, A: cl_mem, offA: usize, ldA: usize, nrA: usize, ncA: usize, xA: usize,
        yA: usize, B: *mut c_void, offB: usize, ldB: usize, nrB: usize, ncB: usize, xB: usize, yB: usize, nx: usize,
        ny: usize,
    )
    Job::transfer(Route::Read(A, B), order, element_size, (nx, ny), [
        Place::within(offA, ldA, (nrA, ncA), (xA, yA)),
        Place::within(offB, ldB, (nrB, ncB), (xB, yB)),
    ])
}

export_transfer! {
    /// Copies the sx x sy matrix A to B, from a buffer to the host.
    [clblasReadMatrix, clblasReadMatrixAsync]
    (
        order: clblasOrder, sx: usize, sy: usize, element_size: usize, A: cl_mem, offA: usize, ldA: usize,
        B: *mut c_void, offB: usize, ldB: usize,
    )
    Job::transfer(Route::Read(A, B), order, element_size, (sx, sy), [Place::at(offA, ldA), Place::at(offB, ldB)])
}

export_transfer! {
    /// Copies nb_elem elements of A to B, from a buffer to the host.
    [clblasReadVector, clblasReadVectorAsync]
    (nb_elem: usize, element_size: usize, A: cl_mem, offA: usize, B: *mut c_void, offB: usize)
    Job::transfer(
        Route::Read(A, B), clblasOrder::COLUMN_MAJOR, element_size, (nb_elem, 1),
        [Place::at(offA, nb_elem), Place::at(offB, nb_elem)],
    )
}

export_transfer! {
    /// Copies the nx x ny block at (xA, yA) of A to (xB, yB) of B, from one buffer to another.
    [clblasCopySubMatrix, clblasCopySubMatrixAsync]
    (
        order: clblasOrder, element_size: usize, A: cl_mem, offA: usize, ldA: usize, nrA: usize, ncA: usize, xA: usize,
        yA: usize, B: cl_mem, offB: usize, ldB: usize, nrB: usize, ncB: usize, xB: usize, yB: usize, nx: usize,
        ny: usize,
    )
    Job::transfer(Route::Copy(A, B), order, element_size, (nx, ny), [
        Place::within(offA, ldA, (nrA, ncA), (xA, yA)),
        Place::within(offB, ldB, (nrB, ncB), (xB, yB)),
    ])
}

export_transfer! {
    /// Copies the sx x sy matrix A to B, from one buffer to another.
    [clblasCopyMatrix, clblasCopyMatrixAsync]
    (
        order: clblasOrder, sx: usize, sy: usize, element_size: usize, A: cl_mem, offA: usize, ldA: usize, B: cl_mem,
        offB: usize, ldB: usize,
    )
    Job::transfer(Route::Copy(A, B), order, element_size, (sx, sy), [Place::at(offA, ldA), Place::at(offB, ldB)])
}

export_transfer! {
    /// Copies nb_elem elements of A to B, from one buffer to another.
    [clblasCopyVector, clblasCopyVectorAsync]
    (nb_elem: usize, element_size: usize, A: cl_mem, offA: usize, B: cl_mem, offB: usize)
    Job::transfer(
        Route::Copy(A, B), clblasOrder::COLUMN_MAJOR, element_size, (nb_elem, 1),
        [Place::at(offA, nb_elem), Place::at(offB, nb_elem)],
    )
}

export_transfer! {
    /// Sets nb_elem elements of A to the one at host.
    [clblasFillVector, clblasFillVectorAsync]
    (nb_elem: usize, element_size: usize, A: cl_mem, offA: usize, host: *const c_void)
    Job::fill(A, host, clblasOrder::COLUMN_MAJOR, element_size, (nb_elem, 1), Place::at(offA, nb_elem))
}

export_transfer! {
    /// Sets the nrA x ncA matrix A to the element at pattern.
    [clblasFillMatrix, clblasFillMatrixAsync]
    (
        order: clblasOrder, element_size: usize, A: cl_mem, offA: usize, ldA: usize, nrA: usize, ncA: usize,
        pattern: *const c_void,
    )
    Job::fill(A, pattern, order, element_size, (nrA, ncA), Place::at(offA, ldA))
}

export_transfer! {
    /// Sets the nx x ny block at (xA, yA) of A to the element at pattern.
    [clblasFillSubMatrix]
    (
        order: clblasOrder, element_size: usize, A: cl_mem, offA: usize, ldA: usize, nrA: usize, ncA: usize,
        xA: usize, yA: usize, nx: usize, ny: usize, pattern: *const c_void,
    )
    Job::fill(A, pattern, order, element_size, (nx, ny), Place::within(offA, ldA, (nrA, ncA), (xA, yA)))
}

export_transfer! {
    /// Sets the nx x ny block at (xA, yA) of A to the element at pattern.
    [clblasFillSubMatrixAsync event]
    (
        order: clblasOrder, element_size: usize, A: cl_mem, offA: usize, ldA: usize, nrA: usize, ncA: usize,
        xA: c_int, yA: c_int, nx: usize, ny: usize, pattern: *const c_void,
    )
    Job::fill(A, pattern, order, element_size, (nx, ny), Place::within(offA, ldA, (nrA, ncA), (xA as usize, yA as usize)))
}
