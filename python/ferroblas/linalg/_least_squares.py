"""Least squares by QR, for matrices of full rank."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.linalg import LinAlgError
from pyopencl.array import Array

from ._elements import copy, download
from ._library import CONJUGATE_TRANSPOSE, LEFT, PLAIN, RIGHT, UPPER
from ._operands import accept
from ._product import gemm
from ._routines import geqrf, ormqr, trsm
from ._view import View


class LstsqResult(NamedTuple):
    x: Array
    residuals: Array
    rank: int
    # QR finds no singular values, but the place lets callers unpack the result as they do NumPy's.
    s: None


def lstsq(a: Array, b: Array, rcond: float | None = None) -> LstsqResult:
    """The `x` that makes `a @ x - b` least, or for a wide `a` the shortest, in the shapes of `numpy.linalg.lstsq`.

    Raises LinAlgError if `a` lacks full rank: if an element of R's diagonal is at most `rcond` times R's longest
    column. The default is `max(m, n, 8)` times the dtype's epsilon, and a negative value means that epsilon.
    """
    matrix, sides = accept("lstsq", a=a, b=b)
    if a.ndim != 2 or b.ndim not in (1, 2):
        raise LinAlgError(f"lstsq: the shapes are {a.shape} and {b.shape}; a needs two dimensions, and b one or two")
    (m, n), sides = matrix.shape, sides.as_matrices()
    if sides.rows != m:
        raise LinAlgError(f"lstsq: Incompatible dimensions: a has {m} rows, and b has {sides.rows}")
    epsilon = float(np.finfo(matrix.dtype).eps)
    if rcond is None:
        # Rounding can leave a few epsilons on the diagonal, however small the matrix is.
        rcond = max(m, n, 8) * epsilon
    elif rcond < 0:
        rcond = epsilon

    rank = min(m, n)
    factors, tau = geqrf(matrix if m >= n else matrix.transposed())
    r = factors.corner(rank, rank)
    _require_full_rank(r, rcond)
    residuals = View.allocate(matrix.queue, (0,), np.finfo(matrix.dtype).dtype)
    if m >= n:
        rotated = copy(sides)
        ormqr(LEFT, CONJUGATE_TRANSPOSE, factors, tau, rotated)
        x = copy(rotated.corner(n, sides.columns))
        trsm(LEFT, UPPER, r, x)
        if m > n:
            residuals = _sums_of_squares(rotated, first_row=n)
    else:
        # With aᵀ = Q R, the shortest solution is xᵀ = [bᵀ R⁻¹, 0] Qᴴ.
        rows = copy(sides.transposed(), columns=n)
        trsm(RIGHT, UPPER, r, rows.corner(rows.rows, m))
        ormqr(RIGHT, CONJUGATE_TRANSPOSE, factors, tau, rows)
        x = copy(rows.transposed())
    return LstsqResult(x.to_array((n, *b.shape[1:])), residuals.to_array((residuals.size,)), rank, None)


def _require_full_rank(r: View, rcond: float) -> None:
    magnitudes = np.abs(download(copy(r, triangle="upper")))
    largest = magnitudes.max(initial=0)
    if not np.isfinite(largest):
        raise LinAlgError("lstsq: the factors of a hold infs or NaNs")
    # The scaling keeps the squares from overflowing.
    magnitudes /= largest or 1
    longest = np.linalg.norm(magnitudes, axis=0).max(initial=0)
    small = np.flatnonzero(magnitudes.diagonal() <= rcond * longest)
    if small.size:
        raise LinAlgError(
            f"lstsq: a is rank deficient: element {small[0]} of R's diagonal is negligible at rcond={rcond:.2g}"
        )


def _sums_of_squares(matrix: View, first_row: int) -> View:
    """Gives each column's sum from that row on, by a batch of products of the column with itself."""
    count, step = matrix.columns, matrix.strides[0]
    columns = replace(matrix, shape=(count, matrix.rows - first_row, 1), strides=(1, step, 1), offset=first_row * step)
    sums = View.allocate(matrix.queue, (count, 1, 1), matrix.dtype)
    gemm(CONJUGATE_TRANSPOSE, columns, PLAIN, columns, sums)
    return copy(sums.as_reals(), columns=1)
