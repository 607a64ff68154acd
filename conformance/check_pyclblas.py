"""Runs some of pyclblas's routines beside NumPy."""

import numpy as np
import pyclblas as blas
import pyopencl as cl
from pyopencl.array import to_device

queue = cl.CommandQueue(cl.create_some_context(interactive=False))
random = np.random.default_rng(1)
M, N, K = 67, 45, 53
checked = []


def check(name, out, wanted):
    queue.finish()
    error = np.abs(out.get() - wanted).max() / np.abs(wanted).max()
    assert error <= 200 * np.finfo(out.dtype).eps, (name, error)
    checked.append(name)


for letter, dtype in ("S", np.float32), ("D", np.float64):
    a, b, c, t = (random.uniform(-1, 1, shape).astype(dtype) for shape in [(M, K), (K, N), (M, N), (M, M)])
    t = (np.tril(t) / M + np.eye(M)).astype(dtype)
    da, db, dc, dx, dt, dy = (to_device(queue, values) for values in (a, b, c, c, t, c))
    rows, plain, last = blas.clblasRowMajor, blas.clblasNoTrans, (queue, None)

    getattr(blas, f"clblas{letter}gemm")(
        rows, plain, plain, M, N, K, 2.0, da.data, 0, K, db.data, 0, N, 3.0, dc.data, 0, N, *last
    )
    check("gemm", dc, 2 * a.astype(float) @ b + 3 * c)
    lower = (blas.clblasLeft, blas.clblasLower, plain, blas.clblasNonUnit)
    getattr(blas, f"clblas{letter}trsm")(rows, *lower, M, N, 1.0, dt.data, 0, M, dx.data, 0, N, *last)
    check("trsm", dx, np.linalg.solve(t.astype(float), c))
    getattr(blas, f"clblas{letter}axpy")(M * N, 0.5, da.data, 0, -1, dy.data, 0, 1, *last)
    check("axpy", dy, c + 0.5 * a.ravel()[M * N - 1 :: -1].reshape(M, N))

print(len(checked), "results are right")
