"""Times whole scripts of a few seconds, alone and under `ferroblas run --host` with every cache empty.

Usage: short_scripts.py FERROBLAS ROUNDS

The ratio is that of the median times. Each run's summary shows whether it opened the device.
"""

import os
import statistics
import subprocess
import sys
import time

SCRIPTS = {
    "many calls": "a = random((1500, 1500))\nfor _ in range(20): np.linalg.solve(a @ a, a[0]), np.linalg.inv(a)",
    "two large calls": "a = random((8192, 8192))\nnp.linalg.solve(a @ a, a[0])",
}
PRELUDE = "import numpy as np\nrandom = np.random.default_rng(1).random\n"
NO_CACHES = {"FERROBLAS_CACHE_DIR": "off", "CUDA_CACHE_DISABLE": "1"}


def seconds(start: list[str], script: str) -> float:
    before = time.perf_counter()
    subprocess.run([*start, sys.executable, "-c", PRELUDE + script], env=os.environ | NO_CACHES, check=True)
    return time.perf_counter() - before


def compare(command: str, rounds: int) -> None:
    print("script              alone s  ferroblas s   ratio")
    for name, script in SCRIPTS.items():
        turns = [[seconds(start, script) for start in ([], [command, "run", "--host", "--"])] for _ in range(rounds)]
        alone, ours = (statistics.median(times) for times in zip(*turns))
        print(f"{name:16} {alone:10.2f} {ours:12.2f} {alone / ours:7.2f}", flush=True)


if len(sys.argv) == 3 and sys.argv[2].isdecimal() and int(sys.argv[2]) > 0:
    compare(sys.argv[1], int(sys.argv[2]))
else:
    sys.exit(__doc__)
