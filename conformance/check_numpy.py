"""Checks @, solve and cholesky against products in extended precision, which no BLAS computes."""

import numpy as np

N = 150
random = np.random.default_rng(1)


def wide(matrix):
    return matrix.astype(np.clongdouble)


def assert_product(a, b, product, what):
    error = np.abs(wide(a) @ wide(b) - product).max()
    bound = 8 * N * np.finfo(a.dtype).eps * (np.abs(wide(a)) @ np.abs(wide(b))).max()
    assert error <= bound, f"{what} in {a.dtype}: an error of {error}, over {bound}"


for dtype in (np.float32, np.float64, np.complex64, np.complex128):
    a, b = random.normal(size=(2, N, N)) + 1j * random.normal(size=(2, N, N))
    a, b = ((m if np.issubdtype(dtype, np.complexfloating) else m.real).astype(dtype) for m in (a, b))
    assert_product(a, b, a @ b, "@")
    assert_product(a.T, b[:, 3:40], a.T @ b[:, 3:40], "@ on views")
    assert_product(a, b[:, 5], a @ b[:, 5], "@ with a vector")
    assert_product(a, np.linalg.solve(a, b), b, "solve")
    definite = (wide(a) @ wide(a).conj().T + N * np.eye(N)).astype(dtype)
    factor = np.linalg.cholesky(definite)
    assert_product(factor, factor.conj().T, definite, "cholesky")
print("@, solve and cholesky are right in four precisions")
