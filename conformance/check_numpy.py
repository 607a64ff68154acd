"""Checks products, solves and factorisations against products in extended precision, which no BLAS computes.

Usage: check_numpy.py [DTYPE...]
"""

import sys

import numpy as np
import scipy.linalg

N = 70
random = np.random.default_rng(1)


def wide(matrix):
    return matrix.astype(np.clongdouble)


def assert_product(a, b, product, what):
    error = np.abs(wide(a) @ wide(b) - product).max()
    bound = 8 * N * np.finfo(a.dtype).eps * (np.abs(wide(a)) @ np.abs(wide(b))).max()
    assert error <= bound, f"{what} in {a.dtype}: an error of {error}, over {bound}"


dtypes = sys.argv[1:] or ["float32", "float64", "complex64", "complex128"]
for dtype in dtypes:
    a, b = random.normal(size=(2, N, N)) + 1j * random.normal(size=(2, N, N))
    a, b = ((m if np.issubdtype(dtype, np.complexfloating) else m.real).astype(dtype) for m in (a, b))
    assert_product(a, b, a @ b, "@")
    assert_product(a.T, b[:, 3:40], a.T @ b[:, 3:40], "@ on views")
    assert_product(a, b[:, 5], a @ b[:, 5], "@ with a vector")
    assert_product(a, np.linalg.solve(a, b), b, "solve")
    assert_product(a, np.linalg.inv(a), np.eye(N), "inv")
    assert_product(a, scipy.linalg.lu_solve(scipy.linalg.lu_factor(a), b), b, "lu_factor")
    q, r = np.linalg.qr(a[:, :50])
    assert_product(q, r, a[:, :50], "qr")
    assert_product(q.conj().T, q, np.eye(50), "Q of qr")
    definite = (wide(a) @ wide(a).conj().T + N * np.eye(N)).astype(dtype)
    factor = np.linalg.cholesky(definite)
    assert_product(factor, factor.conj().T, definite, "cholesky")
print("@, solve, inv, lu_factor, qr and cholesky are right in", ", ".join(dtypes))
