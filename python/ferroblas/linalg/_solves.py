"""Square systems."""

from __future__ import annotations

from typing import Literal

import numpy as np
from pyopencl.array import Array

from ._elements import are_finite, as_batch, copy, download
from ._library import CONJUGATE_TRANSPOSE, LEFT, LOWER, NON_UNIT, PLAIN, TRANSPOSE, UNIT, UPPER, call, matrices, vectors
from ._operands import accept, common_stack, require_square
from ._routines import getrf, raise_for_failure, trsm
from ._view import Shape, View

_TRANSPOSES = {0: PLAIN, "N": PLAIN, 1: TRANSPOSE, "T": TRANSPOSE, 2: CONJUGATE_TRANSPOSE, "C": CONJUGATE_TRANSPOSE}


def _system(function: str, a: Array, b: Array) -> tuple[View, View, Shape]:
    """Returns the matrices, the right-hand sides over the common stack, and the solution's shape."""
    matrix, sides = accept(function, a=a, b=b)
    require_square(function, matrix)
    if b.ndim == 0 or sides.as_matrices().rows != matrix.rows:
        n = matrix.rows
        raise ValueError(f"{function}: b has shape {b.shape}; a of shape {a.shape} needs ({n},) or (..., {n}, K)")
    stack = common_stack(function, matrix, sides)
    return matrix, sides.as_matrices().broadcast(stack), stack + sides.shape[-2:]


def solve(a: Array, b: Array) -> Array:
    """Solves `a @ x = b`, as `numpy.linalg.solve` does. Only a 1-D `b` is taken for a vector.

    Raises LinAlgError if a matrix is singular or not square.
    """
    matrix, sides, shape = _system("solve", a, b)
    x = copy(sides)
    if x.count:
        factors, pivots = (as_batch(part, x.stack) for part in getrf("solve", matrix))
        operands = (*matrices(factors), *vectors(pivots), *matrices(x))
        call("Ferroblas?getrs", PLAIN, x.rows, x.columns, *operands, x.count, writes=[x])
    return x.to_array(shape)


def inv(a: Array) -> Array:
    """The inverse of each matrix, as `numpy.linalg.inv` gives it.

    Raises LinAlgError if a matrix is singular or not square.
    """
    (matrix,) = accept("inv", a=a)
    require_square("inv", matrix)
    factors, pivots = getrf("inv", matrix)
    inverse = View.allocate(matrix.queue, matrix.shape, matrix.dtype)
    operands = (*matrices(factors), *vectors(pivots), *matrices(inverse))
    call("Ferroblas?getri", matrix.rows, *operands, matrix.count, writes=[inverse])
    return inverse.to_array()


def solve_triangular(
    a: Array,
    b: Array,
    trans: Literal[0, 1, 2, "N", "T", "C"] = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
) -> Array:
    """Solves `op(a) @ x = b` from one triangle of `a`, as `scipy.linalg.solve_triangular` does.

    Stacks broadcast as in `solve`, and `b` stays as it is even with `overwrite_b`. Raises LinAlgError for a zero on the
    diagonal, and with `check_finite` ValueError for an infinity or a NaN.
    """
    matrix, sides, shape = _system("solve_triangular", a, b)
    if not isinstance(trans, (int, np.integer, str)) or trans not in _TRANSPOSES:
        raise ValueError(f"solve_triangular: trans is {trans!r}; it must be 0, 1, 2, 'N', 'T' or 'C'")
    if check_finite and not are_finite(matrix, sides):
        raise ValueError("solve_triangular: the arrays must not contain infs or NaNs")
    if sides.size and not unit_diagonal:
        is_zero = download(copy(matrix.diagonal()))[..., 0, :] == 0
        info = np.where(is_zero.any(axis=-1), is_zero.argmax(axis=-1) + 1, 0)
        raise_for_failure(info, "solve_triangular: Singular matrix: diagonal element {} is zero")
    x = copy(sides)
    diagonal = UNIT if unit_diagonal else NON_UNIT
    trsm(LEFT, LOWER if lower else UPPER, as_batch(matrix, x.stack), x, _TRANSPOSES[trans], diagonal)
    return x.to_array(shape)
