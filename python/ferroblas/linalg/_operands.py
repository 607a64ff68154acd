"""Checks the caller's arrays before any work is enqueued."""

from __future__ import annotations

from typing import cast

import numpy as np
import pyopencl as cl
from numpy.linalg import LinAlgError
from pyopencl.array import Array

from ._view import Shape, View

FULL_PRECISIONS = ("float32", "float64", "complex64", "complex128")


def accept(function: str, dtypes: tuple[str, ...] = FULL_PRECISIONS, **arrays: Array) -> list[View]:
    """Returns a view of each array, all on the first queue that one of them has."""
    for name, array in arrays.items():
        if not isinstance(array, Array):
            kind = f"{type(array).__module__}.{type(array).__name__}"
            raise TypeError(
                f"{function}: {name} is a {kind}, not a pyopencl.array.Array; pyopencl.array.to_device makes one"
            )
        if array.dtype not in dtypes:
            raise TypeError(f"{function}: {name} has dtype {array.dtype}; it must be one of {', '.join(dtypes)}")
    if len({array.dtype for array in arrays.values()}) > 1:
        found = " and ".join(str(array.dtype) for array in arrays.values())
        raise TypeError(f"{function}: the arrays have dtypes {found}; convert one with astype")
    if len({array.context for array in arrays.values()}) > 1:
        raise ValueError(f"{function}: the arrays belong to different OpenCL contexts")
    queues = [array.queue for array in arrays.values() if array.queue is not None]
    if not queues:
        raise ValueError(f"{function}: no array has a queue; give one with with_queue")
    views = [_view_of(f"{function}: {name}", array, queues[0]) for name, array in arrays.items()]
    # OpenCL lets one queue wait for another's events only once those are flushed.
    for other in set(queues) - {queues[0]}:
        other.flush()
    return views


def _view_of(subject: str, array: Array, queue: cl.CommandQueue) -> View:
    item = array.dtype.itemsize
    if len(array.strides) != array.ndim or any(count % item for count in (array.offset, *array.strides)):
        raise ValueError(
            f"{subject} has strides {array.strides} and offset {array.offset}; "
            f"it needs one stride for each axis, and all must be multiples of its {item}-byte elements"
        )
    shape, offset = tuple(map(int, array.shape)), int(array.offset) // item
    strides = tuple(int(stride) // item for stride in array.strides)
    if array.size == 0:
        return View(queue, None, array.dtype, shape, strides, 0, [])

    buffer = array.base_data
    if not isinstance(buffer, cl.MemoryObjectHolder):
        raise TypeError(f"{subject} must lie in an OpenCL buffer, not in shared virtual memory")
    if buffer.context != queue.context:
        raise ValueError(f"{subject} has its buffer and its queue in different OpenCL contexts")
    reaches = [(length - 1) * stride for length, stride in zip(shape, strides)]
    first = offset + sum(reach for reach in reaches if reach < 0)
    last = offset + sum(reach for reach in reaches if reach > 0)
    if first < 0 or (last + 1) * item > buffer.size:
        raise ValueError(
            f"{subject} has shape {shape}, strides {array.strides} and offset {array.offset}, "
            f"which reach outside its buffer of {buffer.size} bytes"
        )
    # A block from a memory pool is no cl.Buffer, but serves as one.
    return View(queue, cast(cl.Buffer, buffer), array.dtype, shape, strides, offset, list(array.events))


def require_matrices(function: str, a: View) -> None:
    if len(a.shape) < 2:
        raise LinAlgError(f"{function}: a has shape {a.shape}; it needs at least two dimensions")


def require_square(function: str, a: View) -> None:
    require_matrices(function, a)
    if a.rows != a.columns:
        raise LinAlgError(f"{function}: a has shape {a.shape}; its last two dimensions must be square")


def common_stack(function: str, a: View, b: View) -> Shape:
    try:
        return np.broadcast_shapes(a.stack, b.stack)
    except ValueError:
        raise ValueError(f"{function}: the stacks of shapes {a.shape} and {b.shape} do not broadcast") from None
