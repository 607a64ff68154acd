"""The LAPACK routines on views. A view that one of them overwrites must be the module's own copy."""

from __future__ import annotations

import ctypes

import numpy as np
from numpy.linalg import LinAlgError
from numpy.typing import NDArray

from ._elements import copy, download
from ._library import NON_UNIT, PLAIN, call, matrices, scalar, vectors
from ._view import View


def raise_for_failure(info: NDArray[np.integer], message: str) -> None:
    """`info` has LAPACK's value for each matrix of a stack, and the `{}` in the message gets its index from 0."""
    if info.any():
        member = tuple(map(int, np.unravel_index(np.flatnonzero(info)[0], info.shape)))
        place = f", in member {member} of the stack" if member else ""
        raise LinAlgError(message.format(info[member] - 1) + place)


def getrf(function: str, a: View) -> tuple[View, View]:
    """Returns the LU factors and the pivots, once the device has shown that no matrix is singular."""
    n, factors = a.rows, copy(a)
    pivots = View.allocate(a.queue, (*a.stack, 1, n), np.int32)
    info = View.allocate(a.queue, a.stack, np.int32)
    call(
        "Ferroblas?getrf", n, n, *matrices(factors), *vectors(pivots), info, 0, a.count, writes=[factors, pivots, info]
    )
    if a.size:
        raise_for_failure(download(info), f"{function}: Singular matrix: pivot {{}} is zero")
    return factors, pivots


def geqrf(a: View) -> tuple[View, View]:
    """Returns R over the reflectors, and tau."""
    factors = copy(a)
    tau = View.allocate(a.queue, (*a.stack, 1, min(a.rows, a.columns)), a.dtype)
    call("Ferroblas?geqrf", a.rows, a.columns, *matrices(factors), *vectors(tau), a.count, writes=[factors, tau])
    return factors, tau


def ormqr(side: ctypes.c_int, transpose: ctypes.c_int, factors: View, tau: View, b: View) -> None:
    operands = (*matrices(factors), *vectors(tau), *matrices(b))
    call("Ferroblas?ormqr", side, transpose, b.rows, b.columns, tau.columns, *operands, b.count, writes=[b])


def trsm(
    side: ctypes.c_int,
    triangle: ctypes.c_int,
    a: View,
    b: View,
    transpose: ctypes.c_int = PLAIN,
    diagonal: ctypes.c_int = NON_UNIT,
) -> None:
    options = (side, triangle, transpose, diagonal)
    operands = (scalar(1, b.dtype), *matrices(a), *matrices(b))
    call("Ferroblas?trsm", *options, b.rows, b.columns, *operands, b.count, writes=[b])
