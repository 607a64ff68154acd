"""Copies and inspects views with any strides, which neither BLAS nor PyOpenCL's own operations can do."""

from __future__ import annotations

import threading
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pyopencl as cl
from numpy.typing import NDArray
from pyopencl.tools import first_arg_dependent_memoize

from ._view import Shape, View

_OPTIONS_BY_SIZE = {
    2: "-DELEMENT=ushort",
    4: "-DELEMENT=uint -DEXPONENT_BITS=0x7f800000U",
    8: "-DELEMENT=ulong -DEXPONENT_BITS=0x7ff0000000000000UL",
    16: "-DELEMENT=ulong2",
}
# Some drivers compile a kernel again for each size of group, so it is fixed.
_GROUP_SIZE = 64
# Threads share the kernels, which hold their arguments until they are enqueued.
_launching = threading.Lock()


@first_arg_dependent_memoize
def _kernels(context: cl.Context, element_size: int) -> dict[str, cl.Kernel]:
    source = Path(__file__).with_name("elements.cl").read_text()
    program = cl.Program(context, source).build(_OPTIONS_BY_SIZE[element_size])
    return {kernel.function_name: kernel for kernel in program.all_kernels()}


def _launch(name: str, source: View, target: View, *numbers: int) -> None:
    """Runs a kernel with one item for each element of the source."""
    if source.size == 0:
        return
    queue = source.queue
    axes = np.array([*zip(source.shape, source.strides)][::-1], np.int64)
    table = cl.Buffer(queue.context, cl.mem_flags.READ_ONLY | cl.mem_flags.COPY_HOST_PTR, hostbuf=axes)
    walk = (np.int64(source.size), source.buffer, np.int64(source.offset), table, np.int32(len(axes)))
    group = min(_GROUP_SIZE, queue.device.max_work_group_size)
    items = -(-source.size // group) * group
    with _launching:
        kernel = _kernels(queue.context, source.dtype.itemsize)[name]
        kernel.set_args(*walk, target.buffer, *map(np.int64, numbers))
        done = cl.enqueue_nd_range_kernel(queue, kernel, (items,), (group,), wait_for=source.events + target.events)
    target.events[:] = [done]


def copy(source: View, *, triangle: Literal["lower", "upper"] | None = None, columns: int | None = None) -> View:
    """A copy in C order, with zeros outside the triangle, and cut or padded with zeros to the number of columns."""
    shaped = source if columns is None else source.corner(source.rows, columns)
    target = View.allocate(source.queue, shaped.shape, source.dtype)
    lowest = 0 if triangle == "upper" else -shaped.rows
    highest = 0 if triangle == "lower" else shaped.columns
    _launch("gather", shaped, target, source.columns, lowest, highest)
    return target


def as_batch(source: View, stack: Shape) -> View:
    """Broadcasts an input to a strided batch of row-major matrices, with a copy only if it does not lie like one."""
    spread = (source if source.leading_dimension is not None else copy(source)).broadcast(stack)
    return spread if spread.member_stride is not None else copy(spread)


def fill_with_zeros(target: View) -> None:
    if target.buffer is not None:
        size = target.size * target.dtype.itemsize
        target.events[:] = [cl.enqueue_fill_buffer(target.queue, target.buffer, np.zeros(1, target.dtype), 0, size)]


def download(whole: View) -> NDArray[Any]:
    """Waits for a whole buffer in C order, and reads it."""
    host = np.empty(whole.shape, whole.dtype)
    if whole.buffer is not None:
        cl.enqueue_copy(whole.queue, host, whole.buffer, wait_for=whole.events)
    return host


def are_finite(*sources: View) -> bool:
    found = View.allocate(sources[0].queue, (1,), np.int32)
    fill_with_zeros(found)
    for source in sources:
        _launch("find_non_finite", source.as_reals(), found)
    return not download(found).any()
