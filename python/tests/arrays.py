"""Random operands, the ways in which they can lie in a buffer, and the comparison of results."""

import numpy as np
import pyopencl.array as cla

DTYPES = [np.float32, np.float64, np.complex64, np.complex128]
# Each precision compiles its own kernels, so the long sweeps take one that is real and one that is complex.
SWEPT_DTYPES = [np.float32, np.complex128]
LAYOUTS = ["C", "F", "transposed", "sliced", "stepped", "reversed"]


def normal(random, shape, dtype):
    values = random.normal(size=shape)
    if np.issubdtype(dtype, np.complexfloating):
        values = values + 1j * random.normal(size=shape)
    return np.asarray(values, dtype)


def wide(array):
    return array.astype(np.promote_types(array.dtype, np.float64))


def adjoint(array):
    return array.conj().swapaxes(-1, -2)


def well_conditioned(random, shape, dtype):
    """Its singular values lie between 1 and 2, and its LU still needs pivots."""
    u, values, v = np.linalg.svd(wide(normal(random, shape, dtype)), full_matrices=False)
    return (u * random.uniform(1, 2, values.shape)[..., None, :] @ v).astype(dtype)


def definite(random, shape, dtype):
    root = wide(well_conditioned(random, shape, dtype))
    return (root @ adjoint(root)).astype(dtype)


def upload(queue, host, layout="C"):
    """Puts the values on the device. What else the buffer holds is NaN."""
    if layout in ("C", "F") or host.size == 0:
        return cla.to_device(queue, host.copy(order="F" if layout == "F" else "C"))
    if layout == "transposed":
        axes = [*range(host.ndim - 2), *range(host.ndim)[-2:][::-1]]
        return cla.to_device(queue, host.transpose(axes).copy()).transpose(axes)
    part = {"sliced": slice(2, -1), "stepped": slice(1, None, 2), "reversed": slice(None, None, -1)}[layout]
    lengths = [{"sliced": length + 3, "stepped": 2 * length, "reversed": length}[layout] for length in host.shape]
    whole = np.full(lengths, np.nan, host.dtype)
    whole[(part,) * host.ndim] = host
    return cla.to_device(queue, whole)[(part,) * host.ndim]


def assert_close(found, expected, dtype, terms):
    """The bound is that of a sum of so many terms, relative to the largest element."""
    assert isinstance(found, cla.Array)
    assert (found.shape, found.dtype) == (np.shape(expected), dtype)
    assert found.flags.c_contiguous
    bound = 8 * np.sqrt(terms + 1) * np.finfo(dtype).eps * np.abs(expected).max(initial=1)
    assert np.abs(found.get() - expected).max(initial=0) <= bound
