"""Times NumPy's and SciPy's calls from ordinary memory, under `ferroblas run --host` and on their own BLAS.

Usage: host_numpy.py FERROBLAS SIZE...

Each side is a process of its own, and the two take turns at bursts of about 10 ms or one call. A figure is a median: of
the bursts, or of the ratios of neighbouring bursts. Both first idle, since `auto` spares a short program the device.
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import blas, lapack

Matrix = NDArray[np.float64]

IDLE_SECONDS = 12
WARM_BURSTS = 4
LEAST_TURNS, MOST_TURNS, ENOUGH_SECONDS = 3, 51, 2

# Each work is a call on a definite A and a B, and a pair of vectors that its result makes equal.
WORK: dict[str, tuple[Callable[..., Matrix], Callable[..., tuple[Matrix, Matrix]]]] = {
    "A@B": (np.matmul, lambda a, b, c: (a @ b[:, 0], c[:, 0])),
    "dgesv": (lambda a, b: lapack.dgesv(a, b[:, :1], 1, 0)[2], lambda a, b, x: (a @ x[:, 0], b[:, 0])),
    "dpotrf": (lambda a, _: lapack.dpotrf(a, 0, 0, 1)[0], lambda a, _, u: (blas.dtrmv(u, u[:, -1], trans=1), a[:, -1])),
    "solve": (lambda a, b: np.linalg.solve(a, b[:, 0]), lambda a, b, x: (a @ x, b[:, 0])),
    "inv": (lambda a, _: np.linalg.inv(a), lambda a, b, x: (a @ (x @ b[:, 0]), b[:, 0])),
}
OVERWRITE_A = ("dgesv", "dpotrf")


def settle() -> None:
    """Waits up to a second for OpenBLAS's threads to stop spinning, since they would slow the other side."""
    for _ in range(100):
        before = time.process_time()
        time.sleep(0.01)
        if time.process_time() - before < 0.002:
            return


def serve() -> None:
    """Answers each line of work and size with the seconds per call of one burst, whose last result it checks."""
    a = b = spare = np.empty((0, 0))
    for line in sys.stdin:
        work, n = line.split()[0], int(line.split()[1])
        call, sides = WORK[work]
        if len(a) != n:
            b = np.random.default_rng(n).uniform(-1, 1, (n, n)).T
            # This is symmetric without a slow transposition.
            a = np.add.outer(b[:, 0], b[:, 0]).T
            a[np.diag_indices(n)] += 2 * n
            spare = np.empty_like(a)
        seconds, calls = 0.0, 0
        while seconds < 0.01:
            if work in OVERWRITE_A:
                spare[...] = a
            start = time.perf_counter()
            result = call(spare if work in OVERWRITE_A else a, b)
            seconds, calls = seconds + time.perf_counter() - start, calls + 1
        got, wanted = sides(a, b, result)
        if not np.abs(got - wanted).max() <= 30 * n * np.finfo(float).eps * np.abs(wanted).max():
            sys.exit(f"{line.strip()}: a result is wrong")
        settle()
        print(seconds / calls, flush=True)


def burst(side: subprocess.Popen[str], work: str, n: int) -> float:
    assert side.stdin and side.stdout
    print(work, n, file=side.stdin, flush=True)
    return float(side.stdout.readline() or sys.exit(1))


def compare(command: str, sizes: list[int]) -> None:
    worker = [sys.executable, __file__, "--serve"]
    sides = [
        subprocess.Popen([*start, *worker], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        for start in ([], [command, "run", "--host", "--"])
    ]
    time.sleep(IDLE_SECONDS)
    print("         size       alone us   ferroblas us   ratio")
    for n in sizes:
        for work in WORK:
            for _ in range(WARM_BURSTS):
                burst(sides[1], work, n)
            turns: list[list[float]] = []
            end = time.monotonic() + ENOUGH_SECONDS
            while len(turns) < LEAST_TURNS or (len(turns) < MOST_TURNS and time.monotonic() < end):
                turns.append([burst(side, work, n) for side in sides])
            alone, ours = (1e6 * statistics.median(seconds) for seconds in zip(*turns))
            ratio = statistics.median(first / second for first, second in turns)
            print(f"{work:6} {n:6} {alone:14.3f} {ours:14.3f} {ratio:7.3f}", flush=True)
    for side in sides:
        side.communicate()


if sys.argv[1:] == ["--serve"]:
    serve()
elif len(sys.argv) > 2 and all(size.isdecimal() and int(size) > 0 for size in sys.argv[2:]):
    compare(sys.argv[1], [int(size) for size in sys.argv[2:]])
else:
    sys.exit(__doc__)
