import itertools

import numpy as np
import pytest
from arrays import DTYPES, LAYOUTS, SWEPT_DTYPES, assert_close, normal, upload, wide

import ferroblas


def check(queue, random, dtype, a_shape, b_shape, a_layout="C", b_layout="C"):
    a, b = normal(random, a_shape, dtype), normal(random, b_shape, dtype)
    product = ferroblas.matmul(upload(queue, a, a_layout), upload(queue, b, b_layout))
    # Half precision is summed in single precision, and rounded once.
    assert_close(product, wide(a) @ wide(b), dtype, 0 if dtype == np.float16 else a_shape[-1])


@pytest.mark.parametrize("dtype", [np.float16, *DTYPES])
def test_each_precision(queue, random, dtype):
    check(queue, random, dtype, (13, 9), (9, 11))


@pytest.mark.parametrize(("a_layout", "b_layout"), list(itertools.product(LAYOUTS, LAYOUTS)))
@pytest.mark.parametrize("shapes", [((13, 9), (9, 11)), ((2, 3, 13, 9), (3, 9, 11)), ((9,), (9, 11)), ((13, 9), (9,))])
def test_layouts(queue, random, shapes, a_layout, b_layout):
    check(queue, random, np.float32, *shapes, a_layout, b_layout)


@pytest.mark.parametrize("dtype", SWEPT_DTYPES)
@pytest.mark.parametrize(
    "shapes",
    [
        ((9,), (9,)),
        ((9,), (2, 9, 11)),
        ((2, 13, 9), (9,)),
        ((1, 1), (1, 1)),
        ((4, 13, 9), (9, 11)),
        ((13, 9), (2, 2, 9, 11)),
        ((3, 1, 13, 9), (1, 2, 9, 11)),
        ((0, 9), (9, 11)),
        ((13, 0), (0, 11)),
        ((0,), (0,)),
        ((3, 0, 2, 13, 9), (9, 11)),
    ],
)
def test_shapes_are_numpys(queue, random, dtype, shapes):
    check(queue, random, dtype, *shapes)
