"""Times NumPy's and SciPy's calls from ordinary memory, under `ferroblas run --host` and on their own BLAS.

Usage: host_numpy.py FERROBLAS SIZE...

Each side is a process of its own, and the two take turns. A turn is some bursts of about 10 ms or one call, of which the
first only warm up. A figure is a median: of the turns, or of their ratios. Both sides first idle, since `auto` spares a
short program the device.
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
WARM_BURSTS, TIMED_BURSTS = 4, 3
# On small matrices two processes of the same OpenBLAS can differ twofold, so several pairs take part.
PAIRS, LARGEST_SMALL_SIZE = 7, 1024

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


def burst(work: str, a: Matrix, b: Matrix, spare: Matrix) -> tuple[float, Matrix]:
    """Returns the seconds per call, and the last result."""
    seconds, calls = 0.0, 0
    while seconds < 0.01:
        if work in OVERWRITE_A:
            spare[...] = a
        before = time.perf_counter()
        result = WORK[work][0](spare if work in OVERWRITE_A else a, b)
        seconds, calls = seconds + time.perf_counter() - before, calls + 1
    return seconds / calls, result


def serve() -> None:
    """Answers each line of work, size and warming bursts with the seconds per call, and checks the last result."""
    a = b = spare = np.empty((0, 0))
    for line in sys.stdin:
        work, (n, warming) = line.split()[0], map(int, line.split()[1:])
        if len(a) != n:
            b = np.random.default_rng(n).uniform(-1, 1, (n, n)).T
            # This is symmetric without a slow transposition.
            a = np.add.outer(b[:, 0], b[:, 0]).T
            a[np.diag_indices(n)] += 2 * n
            spare = np.empty_like(a)
        times = []
        for _ in range(warming + TIMED_BURSTS):
            seconds, result = burst(work, a, b, spare)
            times.append(seconds)
        got, wanted = WORK[work][1](a, b, result)
        if not np.abs(got - wanted).max() <= 30 * n * np.finfo(float).eps * np.abs(wanted).max():
            sys.exit(f"{line.strip()}: a result is wrong")
        settle()
        print(statistics.median(times[warming:]), flush=True)


def turn(side: subprocess.Popen[str], work: str, n: int, warming: int) -> float:
    assert side.stdin and side.stdout
    print(work, n, warming, file=side.stdin, flush=True)
    return float(side.stdout.readline() or sys.exit(1))


def start(launcher: list[str]) -> subprocess.Popen[str]:
    worker = [*launcher, sys.executable, __file__, "--serve"]
    return subprocess.Popen(worker, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def compare(command: str, sizes: list[int]) -> None:
    pairs = [(start([]), start([command, "run", "--host", "--"])) for _ in range(PAIRS)]
    time.sleep(IDLE_SECONDS)
    print("         size       alone us   ferroblas us   ratio")
    for n in sizes:
        for work in WORK:
            # The host needs no warming for long calls.
            used, warming = (pairs, WARM_BURSTS) if n <= LARGEST_SMALL_SIZE else (pairs[:1], 0)
            turns = [(turn(own, work, n, warming), turn(served, work, n, WARM_BURSTS)) for own, served in used]
            alone, ours = (1e6 * statistics.median(seconds) for seconds in zip(*turns))
            ratio = statistics.median(first / second for first, second in turns)
            print(f"{work:6} {n:6} {alone:14.3f} {ours:14.3f} {ratio:7.3f}", flush=True)
    for pair in pairs:
        for side in pair:
            side.communicate()


if sys.argv[1:] == ["--serve"]:
    serve()
elif len(sys.argv) > 2 and all(size.isdecimal() and int(size) > 0 for size in sys.argv[2:]):
    compare(sys.argv[1], [int(size) for size in sys.argv[2:]])
else:
    sys.exit(__doc__)
