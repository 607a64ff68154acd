"""The factorisations whose factors the caller gets."""

from __future__ import annotations

from typing import Literal, NamedTuple, overload

import numpy as np
from pyopencl.array import Array, to_device

from ._elements import copy, download
from ._library import LOWER, UPPER, call, matrices, vectors
from ._operands import accept, require_matrices, require_square
from ._routines import geqrf, raise_for_failure
from ._view import View


def cholesky(a: Array, /, *, upper: bool = False) -> Array:
    """The `L` of `a = L Lᴴ`, or the `U` of `a = Uᴴ U`, as `numpy.linalg.cholesky` gives it.

    Only that triangle of `a` is read. Raises LinAlgError if a matrix is not positive definite or not square.
    """
    (matrix,) = accept("cholesky", a=a)
    require_square("cholesky", matrix)
    factor = copy(matrix, triangle="upper" if upper else "lower")
    info = View.allocate(matrix.queue, matrix.stack, np.int32)
    triangle = UPPER if upper else LOWER
    call("Ferroblas?potrf", triangle, factor.rows, *matrices(factor), info, 0, factor.count, writes=[factor, info])
    if factor.size:
        raise_for_failure(download(info), "cholesky: Matrix is not positive definite: pivot {} is not positive")
    return factor.to_array()


class QRResult(NamedTuple):
    Q: Array
    R: Array


@overload
def qr(a: Array, mode: Literal["reduced", "complete"] = "reduced") -> QRResult: ...
@overload
def qr(a: Array, mode: Literal["r"]) -> Array: ...
def qr(a: Array, mode: str = "reduced") -> QRResult | Array:
    """Factors `a` as `Q @ R`, as `numpy.linalg.qr` does. It returns without waiting for the device.

    With `k = min(m, n)`, `Q` has `k` columns, or `m` in the mode "complete". The mode "r" gives `R` alone.
    """
    (matrix,) = accept("qr", a=a)
    require_matrices("qr", matrix)
    if mode not in ("reduced", "complete", "r"):
        raise ValueError(f"qr: mode is {mode!r}; it must be 'reduced', 'complete' or 'r'")
    m, n = matrix.shape[-2:]
    width = m if mode == "complete" else min(m, n)
    factors, tau = geqrf(matrix)
    r = copy(factors.corner(width, n), triangle="upper").to_array()
    if mode == "r":
        return r
    if n == 0:
        identities = np.tile(np.eye(m, width, dtype=matrix.dtype), (*matrix.stack, 1, 1))
        return QRResult(to_device(matrix.queue, identities), r)
    q = factors if width == n else copy(factors, columns=width)
    # The copy of R must end before Q overwrites it, on an out-of-order queue too.
    q.events.extend(r.events)
    call("Ferroblas?orgqr", m, width, tau.columns, *matrices(q), *vectors(tau), q.count, writes=[q])
    return QRResult(q.to_array(), r)
