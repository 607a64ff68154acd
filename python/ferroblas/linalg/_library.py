"""Calls the C interface of the library in this package, in row-major layout."""

from __future__ import annotations

import ctypes
import functools
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Union

import numpy as np
import pyopencl as cl
from numpy.typing import NDArray

from ._view import View

ROW_MAJOR = ctypes.c_int(101)
PLAIN, TRANSPOSE, CONJUGATE_TRANSPOSE = map(ctypes.c_int, (111, 112, 113))
UPPER, LOWER = map(ctypes.c_int, (121, 122))
NON_UNIT, UNIT = map(ctypes.c_int, (131, 132))
LEFT, RIGHT = map(ctypes.c_int, (141, 142))

_LETTERS = {"float16": "H", "float32": "S", "float64": "D", "complex64": "C", "complex128": "Z"}
_NO_PRECISION = (-2044, -2045)
_NO_MEMORY = (-4, -6)


class _Float2(ctypes.Structure):
    _fields_ = (("real", ctypes.c_float), ("imaginary", ctypes.c_float))


class _Double2(ctypes.Structure):
    _fields_ = (("real", ctypes.c_double), ("imaginary", ctypes.c_double))


Scalar = Union[ctypes.c_uint16, ctypes.c_float, ctypes.c_double, _Float2, _Double2]
# An int is a size_t, a view is its buffer, and a host array is its address.
Argument = Union[int, View, NDArray[Any], ctypes.c_int, Scalar]

_SCALARS: dict[str, type[Scalar]] = {
    "H": ctypes.c_uint16,
    "S": ctypes.c_float,
    "D": ctypes.c_double,
    "C": _Float2,
    "Z": _Double2,
}


def scalar(value: float, dtype: np.dtype[Any]) -> Scalar:
    return _SCALARS[_LETTERS[dtype.name]].from_buffer_copy(np.array(value, dtype).tobytes())


def matrices(view: View) -> tuple[Argument, ...]:
    """The arguments of a strided batch of matrices."""
    leading_dimension, stride = view.leading_dimension, view.member_stride
    assert leading_dimension is not None and stride is not None
    return view, view.offset, leading_dimension, stride


def vectors(view: View) -> tuple[Argument, ...]:
    """The arguments of a strided batch of pivots or of tau, which are held as matrices of one row."""
    buffer, offset, _, stride = matrices(view)
    return buffer, offset, stride


@functools.cache
def _library() -> ctypes.CDLL:
    name = "bin/clblast.dll" if sys.platform == "win32" else "lib/libclblast.so.1"
    return ctypes.CDLL(str(Path(__file__).parents[1] / name))


def _to_c(argument: Argument) -> object:
    if isinstance(argument, int):
        return ctypes.c_size_t(argument)
    if isinstance(argument, View):
        return ctypes.c_void_p(argument.buffer.int_ptr if argument.buffer else None)
    if isinstance(argument, np.ndarray):
        return ctypes.c_void_p(argument.ctypes.data)
    return argument


def call(routine: str, *arguments: Argument, writes: Sequence[View]) -> None:
    """Enqueues a routine after its operands' events, unless one of them is empty.

    The first of `writes` gives the queue, and the precision that replaces the `?` in the routine's name.
    """
    operands = [argument for argument in arguments if isinstance(argument, View)]
    if any(operand.size == 0 for operand in operands):
        return
    queue, dtype = writes[0].queue, writes[0].dtype
    # The C interface takes no list of events.
    awaited = [event for operand in operands for event in operand.events]
    if awaited:
        cl.enqueue_barrier(queue, wait_for=awaited)

    name = routine.replace("?", _LETTERS[dtype.name])
    queue_handle, event_handle = ctypes.c_void_p(queue.int_ptr), ctypes.c_void_p()
    function = getattr(_library(), name)
    status = function(ROW_MAJOR, *map(_to_c, arguments), ctypes.byref(queue_handle), ctypes.byref(event_handle))
    if status in _NO_PRECISION:
        raise TypeError(f"the device {queue.device.name} cannot compute in {dtype}")
    if status in _NO_MEMORY:
        raise MemoryError(f"{name} ran out of memory")
    if status or not event_handle.value:
        raise RuntimeError(f"{name} failed with status {status}; FERROBLAS_LOG=1 prints the reason")
    done = cl.Event.from_int_ptr(event_handle.value, retain=False)
    for output in writes:
        output.events[:] = [done]
