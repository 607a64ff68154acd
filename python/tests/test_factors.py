import numpy as np
import pytest
from arrays import LAYOUTS, SWEPT_DTYPES, adjoint, assert_close, definite, upload, well_conditioned, wide

import ferroblas


@pytest.mark.parametrize("dtype", SWEPT_DTYPES)
@pytest.mark.parametrize("upper", [False, True])
@pytest.mark.parametrize("shape", [(1, 1), (7, 7), (2, 3, 7, 7), (70, 70), (0, 0), (0, 7, 7)])
def test_cholesky_reads_and_fills_one_triangle(queue, random, dtype, upper, shape):
    a = definite(random, shape, dtype)
    expected, is_read = np.linalg.cholesky(wide(a)), np.tri(shape[-1], dtype=bool)
    if upper:
        expected, is_read = adjoint(expected), is_read.T
    a[..., ~is_read] = np.nan
    factor = ferroblas.cholesky(upload(queue, a), upper=upper)
    assert_close(factor, expected, dtype, shape[-1])
    assert not factor.get()[..., ~is_read].any()


def test_an_indefinite_member_is_named(queue, random):
    a = definite(random, (3, 7, 7), np.float32)
    a[1, 5, 5] = -1
    with pytest.raises(np.linalg.LinAlgError, match=r"not positive definite: pivot 5 .* member \(1,\)"):
        ferroblas.cholesky(upload(queue, a))


@pytest.mark.parametrize("dtype", SWEPT_DTYPES)
@pytest.mark.parametrize(
    "shape", [(1, 1), (7, 7), (9, 5), (5, 9), (2, 3, 9, 5), (2, 5, 9), (70, 40), (0, 3), (2, 3, 0), (0, 9, 5)]
)
def test_qr_gives_numpys_factors_in_each_mode(queue, random, dtype, shape):
    a = well_conditioned(random, shape, dtype)
    terms = shape[-1] * shape[-2]
    for mode in ["reduced", "complete"]:
        result, (q, r) = ferroblas.qr(upload(queue, a), mode), np.linalg.qr(wide(a), mode)
        assert_close(result.Q, q, dtype, terms)
        assert_close(result.R, r, dtype, terms)
        assert not np.tril(result.R.get(), -1).any()
    assert_close(ferroblas.qr(upload(queue, a), mode="r"), np.linalg.qr(wide(a), "r"), dtype, terms)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(queue, random, layout):
    a = definite(random, (2, 3, 7, 7), np.float32)
    assert_close(ferroblas.cholesky(upload(queue, a, layout)), np.linalg.cholesky(wide(a)), np.float32, 7)
    for found, expected in zip(ferroblas.qr(upload(queue, a[..., :5], layout)), np.linalg.qr(wide(a[..., :5]))):
        assert_close(found, expected, np.float32, 35)
