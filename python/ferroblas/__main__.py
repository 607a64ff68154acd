"""Starts the real `ferroblas` command, which lies in this package beside its libraries."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn


def first_environment() -> dict[bytes, bytes]:
    """The variables that this process was given. In the C locale, Python has since set LC_CTYPE."""
    entries = (entry.partition(b"=") for entry in Path("/proc/self/environ").read_bytes().split(b"\0"))
    return {name: value for name, _, value in entries if name}


def main() -> NoReturn:
    folder = Path(__file__).parent / "bin"
    if sys.platform == "win32":
        # Ctrl-C reaches the command too, which decides when to end.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([str(folder / "ferroblas.exe"), *sys.argv[1:]]))
    else:
        # Python ignores these, and the program of `ferroblas run` would inherit that.
        for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored, signal.SIG_DFL)
        command = str(folder / "ferroblas")
        os.execve(command, [command, *sys.argv[1:]], first_environment())


if __name__ == "__main__":
    main()
