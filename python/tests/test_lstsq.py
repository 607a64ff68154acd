import numpy as np
import pytest
from arrays import LAYOUTS, SWEPT_DTYPES, assert_close, normal, upload, well_conditioned, wide

import ferroblas


def check(queue, a, b, layout="C"):
    x, residuals, rank, values = ferroblas.lstsq(upload(queue, a, layout), upload(queue, b, layout))
    expected = np.linalg.lstsq(wide(a), wide(b), rcond=None)
    assert_close(x, expected[0], a.dtype, a.size)
    assert_close(residuals, expected[1], a.real.dtype, a.size + b.size)
    assert (rank, values) == (expected[2], None)


@pytest.mark.parametrize("dtype", SWEPT_DTYPES)
@pytest.mark.parametrize("shape", [(9, 5), (7, 7), (5, 9), (1, 1), (70, 40), (40, 70), (0, 3), (3, 0), (0, 0)])
@pytest.mark.parametrize("sides", [(), (3,), (0,)])
def test_results_are_numpys(queue, random, dtype, shape, sides):
    check(queue, well_conditioned(random, shape, dtype), normal(random, (shape[0], *sides), dtype))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("shape", [(9, 5), (5, 9)])
def test_layouts(queue, random, layout, shape):
    check(queue, well_conditioned(random, shape, np.float32), normal(random, (shape[0], 3), np.float32), layout)


@pytest.mark.parametrize("dtype", SWEPT_DTYPES)
@pytest.mark.parametrize("scale", [0, 1e-6, 1, 1e6])
@pytest.mark.parametrize("is_wide", [False, True])
def test_a_dependent_column_or_row_is_refused(queue, random, dtype, scale, is_wide):
    a = normal(random, (9, 5), dtype)
    a[:, 3] = scale * (a[:, 0] - a[:, 1])
    a = a.T if is_wide else a
    with pytest.raises(np.linalg.LinAlgError, match="rank deficient"):
        ferroblas.lstsq(upload(queue, a), upload(queue, normal(random, len(a), dtype)))


def test_a_tall_matrix_with_two_constant_columns_is_refused(queue, random):
    """Sums of equal terms round the same way each time, so here the error grows in step with the rows."""
    a = normal(random, (200_000, 4), np.float32)
    a[:, 0], a[:, 3] = 0.7, 0.91
    with pytest.raises(np.linalg.LinAlgError, match="element 3 "):
        ferroblas.lstsq(upload(queue, a), upload(queue, a[:, 1]))


def test_rcond_sets_what_is_negligible(queue):
    a, b = upload(queue, np.diag(np.float32([1, 2**-30]))), upload(queue, np.ones(2, np.float32))
    for rcond in [None, -1, 2**-29]:
        with pytest.raises(np.linalg.LinAlgError, match="element 1 "):
            ferroblas.lstsq(a, b, rcond)
    assert ferroblas.lstsq(a, b, rcond=2**-31).x.get().tolist() == [1, 2**30]


def test_a_nan_is_refused(queue, random):
    a = normal(random, (9, 5), np.float32)
    a[6, 2] = np.nan
    with pytest.raises(np.linalg.LinAlgError, match="infs or NaNs"):
        ferroblas.lstsq(upload(queue, a), upload(queue, normal(random, 9, np.float32)))
