import itertools

import numpy as np
import pytest
import scipy.linalg
from arrays import DTYPES, LAYOUTS, SWEPT_DTYPES, assert_close, normal, upload, well_conditioned, wide

import ferroblas

SYSTEMS = [
    ((7, 7), (7,)),
    ((7, 7), (7, 3)),
    ((1, 1), (1,)),
    ((7, 7, 7), (7,)),
    ((7, 7, 7), (7, 7)),
    ((7, 7), (2, 4, 7, 3)),
    ((2, 1, 7, 7), (4, 7, 3)),
    ((70, 70), (70, 3)),
    ((0, 0), (0,)),
    ((7, 7), (7, 0)),
    ((3, 0, 2, 7, 7), (7, 3)),
]


def numpy_solve(a, b):
    """NumPy 2's rule for a 1-D b, in any release."""
    stack = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    sides = b[:, None] if b.ndim == 1 else b
    x = np.linalg.solve(wide(a), np.broadcast_to(wide(sides), stack + sides.shape[-2:]))
    return x[..., 0] if b.ndim == 1 else x


def triangular(random, shape, dtype):
    """Both triangles are well conditioned, with the diagonal or with ones."""
    return normal(random, shape, dtype) / max(2 * shape[-1], 4) + 2 * np.eye(shape[-1], dtype=dtype)


@pytest.mark.parametrize("dtype", SWEPT_DTYPES)
@pytest.mark.parametrize(("a_shape", "b_shape"), SYSTEMS)
def test_solve(queue, random, dtype, a_shape, b_shape):
    a, b = well_conditioned(random, a_shape, dtype), normal(random, b_shape, dtype)
    assert_close(ferroblas.solve(upload(queue, a), upload(queue, b)), numpy_solve(a, b), dtype, a_shape[-1] ** 2)


@pytest.mark.parametrize("dtype", SWEPT_DTYPES)
@pytest.mark.parametrize("shape", [(1, 1), (7, 7), (2, 3, 7, 7), (70, 70), (0, 0), (0, 7, 7), (2, 0, 0)])
def test_inv(queue, random, dtype, shape):
    a = well_conditioned(random, shape, dtype)
    assert_close(ferroblas.inv(upload(queue, a)), np.linalg.inv(wide(a)), dtype, shape[-1] ** 2)


@pytest.mark.parametrize("dtype", SWEPT_DTYPES)
@pytest.mark.parametrize(("a_shape", "b_shape"), SYSTEMS)
def test_triangular_shapes(queue, random, dtype, a_shape, b_shape):
    a, b = triangular(random, a_shape, dtype), normal(random, b_shape, dtype)
    x = ferroblas.solve_triangular(upload(queue, a), upload(queue, b))
    assert_close(x, numpy_solve(np.triu(a), b), dtype, a_shape[-1])


@pytest.mark.parametrize("dtype", DTYPES)
def test_triangular_in_each_precision(queue, random, dtype):
    a, b = triangular(random, (7, 7), dtype), normal(random, (7, 3), dtype)
    x = ferroblas.solve_triangular(upload(queue, a), upload(queue, b))
    assert_close(x, scipy.linalg.solve_triangular(wide(a), wide(b)), dtype, 7)


@pytest.mark.parametrize(
    ("trans", "lower", "unit"), list(itertools.product([0, 1, 2, "N", "T", "C"], [False, True], [False, True]))
)
def test_triangular_keywords_are_scipys(queue, random, trans, lower, unit):
    a, b = triangular(random, (7, 7), np.complex128), normal(random, (7, 3), np.complex128)
    is_read = np.tri(7, k=-unit, dtype=bool)
    a[~(is_read if lower else is_read.T)] = np.nan
    keywords = {"trans": trans, "lower": lower, "unit_diagonal": unit, "check_finite": False}
    x = ferroblas.solve_triangular(upload(queue, a), upload(queue, b), **keywords)
    assert_close(x, scipy.linalg.solve_triangular(a, b, **keywords), np.complex128, 7)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("a_shape", "b_shape"), [((7, 7), (7,)), ((2, 3, 7, 7), (3, 7, 3))])
def test_layouts(queue, random, layout, a_shape, b_shape):
    a, b = triangular(random, a_shape, np.float32), normal(random, b_shape, np.float32)
    operands = upload(queue, a, layout), upload(queue, b, layout)
    assert_close(ferroblas.solve(*operands), numpy_solve(a, b), np.float32, 7)
    assert_close(ferroblas.inv(operands[0]), np.linalg.inv(wide(a)), np.float32, 7)
    assert_close(ferroblas.solve_triangular(*operands), numpy_solve(np.triu(a), b), np.float32, 7)


def test_a_singular_member_is_named(queue, random):
    a = np.triu(triangular(random, (2, 3, 7, 7), np.float32))
    a[1, 2, 4, 4] = 0
    a, b = upload(queue, a), upload(queue, normal(random, (7, 3), np.float32))
    for function, operands in [(ferroblas.solve, (a, b)), (ferroblas.inv, (a,)), (ferroblas.solve_triangular, (a, b))]:
        with pytest.raises(np.linalg.LinAlgError, match=r"Singular matrix: .* 4 is zero, in member \(1, 2\)"):
            function(*operands)
    assert np.isfinite(ferroblas.solve_triangular(a, b, unit_diagonal=True).get()).all()


@pytest.mark.parametrize(
    ("dtype", "value"), [(np.float32, -np.inf), (np.float32, np.nan), (np.complex128, complex(0, np.inf))]
)
@pytest.mark.parametrize("operand", [0, 1])
def test_check_finite(queue, random, dtype, value, operand):
    hosts = [triangular(random, (7, 7), dtype), normal(random, (7, 3), dtype)]
    hosts[operand][0, -1] = value
    a, b = (upload(queue, host, "sliced") for host in hosts)
    with pytest.raises(ValueError, match="infs or NaNs"):
        ferroblas.solve_triangular(a, b)
    assert not np.isfinite(ferroblas.solve_triangular(a, b, check_finite=False).get()).all()
