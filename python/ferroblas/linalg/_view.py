"""Shapes and strides over a device buffer. Nothing here touches the elements."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyopencl as cl
from numpy.typing import DTypeLike, NDArray
from pyopencl.array import Array

Shape = tuple[int, ...]


@dataclass(frozen=True)
class View:
    """An array whose offset and strides count elements. The last two axes are a matrix, and the rest its stack."""

    queue: cl.CommandQueue
    buffer: cl.Buffer | None
    dtype: np.dtype[Any]
    shape: Shape
    strides: Shape
    offset: int
    # The work that the elements wait for. Views of one buffer share the list.
    events: list[cl.Event]

    @staticmethod
    def allocate(queue: cl.CommandQueue, shape: Shape, dtype: DTypeLike) -> View:
        """New memory in C order. It comes from no pool, since a pool could hand it on while the device still uses it."""
        element = np.dtype(dtype)
        size = math.prod(shape) * element.itemsize
        buffer = cl.Buffer(queue.context, cl.mem_flags.READ_WRITE, size) if size else None
        strides = tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))
        return View(queue, buffer, element, shape, strides, 0, [])

    def to_array(self, shape: Shape | None = None) -> Array:
        """Hands a whole new buffer to PyOpenCL, under another shape of the same size if one is given."""
        shape = self.shape if shape is None else shape
        return Array(self.queue, shape, self.dtype, data=self.buffer, events=self.events)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def stack(self) -> Shape:
        return self.shape[:-2]

    @property
    def count(self) -> int:
        return math.prod(self.stack)

    @property
    def rows(self) -> int:
        return self.shape[-2]

    @property
    def columns(self) -> int:
        return self.shape[-1]

    def _with_matrix(self, shape: Shape, strides: Shape) -> View:
        return replace(self, shape=self.stack + shape, strides=self.strides[:-2] + strides)

    def transposed(self) -> View:
        return self._with_matrix((self.columns, self.rows), (self.strides[-1], self.strides[-2]))

    def corner(self, rows: int, columns: int) -> View:
        return self._with_matrix((rows, columns), self.strides[-2:])

    def diagonal(self) -> View:
        """Each matrix's diagonal, as a row."""
        return self._with_matrix((1, min(self.shape[-2:])), (0, sum(self.strides[-2:])))

    def as_matrices(self) -> View:
        """Takes a vector for one column."""
        return replace(self, shape=(*self.shape, 1), strides=(*self.strides, 1)) if len(self.shape) == 1 else self

    def as_reals(self) -> View:
        """Adds a last axis, which runs over the one or two real numbers of an element."""
        real = np.finfo(self.dtype).dtype
        parts = self.dtype.itemsize // real.itemsize
        strides = (*(stride * parts for stride in self.strides), 1)
        return replace(self, dtype=real, shape=(*self.shape, parts), strides=strides, offset=self.offset * parts)

    def broadcast(self, stack: Shape) -> View:
        own = tuple(stride if length > 1 else 0 for length, stride in zip(self.stack, self.strides))
        strides = (0,) * (len(stack) - len(own)) + own + self.strides[-2:]
        return replace(self, shape=stack + self.shape[-2:], strides=strides)

    @property
    def leading_dimension(self) -> int | None:
        """That of a row-major matrix, or None if the elements do not lie like one."""
        if self.size == 0:
            return self.columns
        between_rows = self.strides[-2] if self.rows > 1 else self.columns
        is_row_major = (self.columns <= 1 or self.strides[-1] == 1) and between_rows >= self.columns
        return between_rows if is_row_major else None

    @property
    def member_stride(self) -> int | None:
        """The step from each matrix of the stack to the next, or None if a strided batch cannot walk the stack."""
        if self.size == 0:
            return 0
        axes = [(length, stride) for length, stride in zip(self.stack, self.strides) if length > 1]
        # GEMM refuses an output's stride of 0, even in a batch of 1.
        step = axes[-1][1] if axes else self.size
        is_even = all(outer == length * inner for (_, outer), (length, inner) in zip(axes, axes[1:]))
        return step if is_even and step >= 0 else None

    def member_offsets(self) -> NDArray[np.uintp]:
        offsets = np.full(self.stack, self.offset, np.int64)
        for index, stride in zip(np.indices(self.stack, sparse=True), self.strides):
            offsets += index * stride
        return offsets.astype(np.uintp).ravel()
