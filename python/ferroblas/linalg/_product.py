"""The matrix product."""

from __future__ import annotations

import ctypes

import numpy as np
from pyopencl.array import Array

from ._elements import copy, fill_with_zeros
from ._library import PLAIN, TRANSPOSE, Argument, call, matrices, scalar
from ._operands import FULL_PRECISIONS, accept, common_stack
from ._view import View


def matmul(a: Array, b: Array, /) -> Array:
    """The product `a @ b`, as `numpy.matmul` gives it. It returns without waiting for the device."""
    left, right = accept("matmul", ("float16", *FULL_PRECISIONS), a=a, b=b)
    if a.ndim == 0 or b.ndim == 0:
        raise ValueError(f"matmul: the shapes are {a.shape} and {b.shape}; each needs at least one dimension")
    stack = common_stack("matmul", left, right)
    shape = stack + left.shape[-2:-1] + (right.shape[-1:] if b.ndim > 1 else ())
    left, right = left.as_matrices().transposed() if a.ndim == 1 else left, right.as_matrices()
    if left.columns != right.rows:
        raise ValueError(f"matmul: shapes {a.shape} and {b.shape} do not fit: {left.columns} is not {right.rows}")

    product = View.allocate(left.queue, (*stack, left.rows, right.columns), left.dtype)
    if left.size and right.size:
        (left_option, left), (right_option, right) = _as_stored(left), _as_stored(right)
        gemm(left_option, left.broadcast(stack), right_option, right.broadcast(stack), product)
    else:
        fill_with_zeros(product)
    return product.to_array(shape)


def _as_stored(operand: View) -> tuple[ctypes.c_int, View]:
    """Row-major matrices, and the option that makes GEMM read them as the operand."""
    if operand.leading_dimension is not None:
        return PLAIN, operand
    if operand.transposed().leading_dimension is not None:
        return TRANSPOSE, operand.transposed()
    return PLAIN, copy(operand)


def gemm(a_option: ctypes.c_int, a: View, b_option: ctypes.c_int, b: View, c: View) -> None:
    """Writes `op(a) op(b)` to `c`. All three are row-major, with the same stack."""
    problem = (a_option, b_option, c.rows, c.columns, a.columns if a_option is PLAIN else a.rows)
    if a.member_stride is not None and b.member_stride is not None:
        operands = (scalar(1, c.dtype), *matrices(a), *matrices(b), scalar(0, c.dtype), *matrices(c))
        call("CLBlast?gemmStridedBatched", *problem, *operands, c.count, writes=[c])
    else:
        # A list of offsets spares a copy of the broadcast operand, which can be far larger than the product.
        operands = (np.ones(c.count, c.dtype), *_listed(a), *_listed(b), np.zeros(c.count, c.dtype), *_listed(c))
        call("CLBlast?gemmBatched", *problem, *operands, c.count, writes=[c])


def _listed(view: View) -> tuple[Argument, ...]:
    assert view.leading_dimension is not None
    return view, view.member_offsets(), view.leading_dimension
