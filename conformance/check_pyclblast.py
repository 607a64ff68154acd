"""Runs pyclblast's routines beside NumPy."""

# `check` and `refused` call each lambda at once, before the loop moves on.
# ruff: noqa: B023
import os

import numpy as np
import pyclblast as B
import pyopencl as cl
from pyopencl.array import to_device

ctx = cl.create_some_context(interactive=False)
q = cl.CommandQueue(ctx)
rng = np.random.default_rng(1)
tally = [0, 0]


def rand(*shape):
    v = rng.uniform(-1, 1, shape)
    return (v + 1j * rng.uniform(-1, 1, shape) if T.kind == "c" else v).astype(T)


def dev(a):
    return to_device(q, np.ascontiguousarray(a))


def wide(a):
    return a.astype(np.complex128)


def record(name, ok, why=""):
    tally[not ok] += 1
    if not ok:
        print("BAD", name, T, why, flush=True)


def check(name, call, out, want):
    """Waits on the returned event only, then reads through another queue."""
    try:
        call().wait()
        got = out.get(queue=reader)
        err = np.abs(got - want).max() / max(np.abs(want).max(), 1e-30)
        record(name, bool(err <= 200 * np.finfo(T).eps), f"relative error {err:.3g}")
    except RuntimeError as e:
        record(name, False, e)


def refused(name, call, code):
    try:
        call()
        record(name, False, "accepted")
    except RuntimeError as e:
        record(name, code in str(e), e)


reader = cl.CommandQueue(ctx)

for T in map(np.dtype, os.environ.get("CLIENT_DTYPES", "float32 complex128").split()):
    cplx = T.kind == "c"
    al, be = (0.75 - 0.5j, 0.25 + 1j) if cplx else (0.75, 0.25)
    n = 1001
    x, y = rand(n), rand(n)
    d = dev(y)
    check("axpy", lambda: B.axpy(q, n, dev(x), d, alpha=al), d, al * wide(x) + y)
    want = wide(y)
    want[1:601:2] += al * x[2:902:3]
    d = dev(y)
    check("axpy strided", lambda: B.axpy(q, 300, dev(x), d, 3, 2, al, 2, 1), d, want)
    d = dev(rand(1, 1))
    check("dot", lambda: (B.dotc if cplx else B.dot)(q, n, dev(x), dev(y), d), d, np.vdot(wide(x), y))
    if not cplx:
        d = dev(rand(1, 1))
        check("nrm2", lambda: B.nrm2(q, n, dev(x), d), d, np.linalg.norm(wide(x)))
    m, n, k = 67, 45, 53
    a, b, c = rand(m, k), rand(k, n), rand(m, n)
    v, w = rand(k), rand(m)
    d = dev(w)
    check("gemv", lambda: B.gemv(q, m, k, dev(a), dev(v), d, k, alpha=al, beta=be), d, al * wide(a) @ v + be * w)
    want = al * wide(a) @ b + be * c
    for ta in (False, True):
        for tb in (False, True):
            A, Bm = dev(a.T if ta else a), dev(b.T if tb else b)
            d = dev(c)
            check(
                f"gemm {ta} {tb}",
                lambda: B.gemm(q, m, n, k, A, Bm, d, A.shape[1], Bm.shape[1], n, al, be, ta, tb),
                d,
                want,
            )
    d = dev(np.full_like(c, np.nan))
    check("gemm beta=0 over NaN", lambda: B.gemm(q, m, n, k, dev(a), dev(b), d, k, n, n), d, wide(a) @ b)
    a3, b3 = rand(3, m, k), rand(3, k, n)
    d = dev(rand(3 * m, n))
    check(
        "gemmStridedBatched",
        lambda: B.gemmStridedBatched(
            q, m, n, k, 3, dev(a3.reshape(-1, k)), dev(b3.reshape(-1, n)), d, k, n, n, m * k, k * n, m * n, al
        ),
        d,
        (al * wide(a3) @ b3).reshape(-1, n),
    )
    if not cplx:
        d = dev(rand(m, m))
        want = np.where(np.triu(np.ones((m, m))) > 0, wide(a) @ a.T, d.get())
        check("syrk", lambda: B.syrk(q, m, k, dev(a), d, k, m), d, want)
        t = (np.tril(rand(m, m)) / m + np.eye(m)).astype(T)
        d = dev(c)
        check("trsm", lambda: B.trsm(q, m, n, dev(t), d, m, n, lower_triangle=True), d, np.linalg.solve(wide(t), c))
    refused("short lda", lambda: B.gemm(q, m, n, k, dev(a), dev(b), dev(c), k - 1, n, n), "InvalidLeadDimA")
    refused("short buffer", lambda: B.gemm(q, m, n, k, dev(a), dev(b), dev(c[1:]), k, n, n), "InsufficientMemoryC")

# A tuning set saved for CLBlast must still be accepted, and results must stay right.
T = np.dtype("float32")
x, y = rand(4096), rand(4096)
d = dev(y)


def tuned():
    B.override_parameters(q.device, "Xaxpy", 32, {"VW": 2, "WGS": 64, "WPT": 2})
    return B.axpy(q, 4096, dev(x), d)


check("override_parameters", tuned, d, wide(x) + y)
print(f"RESULT {tally[0]} passed, {tally[1]} failed")
raise SystemExit(tally[1] != 0)
