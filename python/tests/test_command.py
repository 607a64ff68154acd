"""The launcher must leave no trace of Python in the program that `ferroblas run` starts."""

import signal
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

import ferroblas

PACKAGE = Path(ferroblas.__file__).parent
LAUNCHERS = [[Path(sys.executable).with_name("ferroblas")], [sys.executable, "-m", "ferroblas"]]
pytestmark = pytest.mark.parametrize("launcher", LAUNCHERS, ids=["script", "module"])


def output(*command, env=None):
    return subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout


def test_the_version_is_the_packages(launcher):
    assert output(*launcher, "--version").decode().split() == ["ferroblas", metadata.version("ferroblas")]


@pytest.mark.parametrize("locale", [{}, {b"LC_CTYPE": b"C"}, {b"LANG": b"C.UTF-8"}])
def test_the_environment_and_the_signals_are_the_real_commands(launcher, locale):
    environment = {b"PATH": b"/usr/bin:/bin", b"ODD": b"\xff=\n", b"EMPTY": b"", **locale}
    # Without --quiet, one variable would hold the command's process id.
    for program in [["env", "-0"], ["grep", "^Sig[IB]", "/proc/self/status"], ["echo", b"\xff", "", "a  b"]]:
        expected = output(PACKAGE / "bin/ferroblas", "run", "--quiet", "--", *program, env=environment)
        assert output(*launcher, "run", "--quiet", "--", *program, env=environment) == expected


@pytest.mark.parametrize(("script", "status"), [("exit 7", 7), ("kill -PIPE $$", -signal.SIGPIPE)])
def test_the_status_is_the_programs(launcher, script, status):
    assert subprocess.run([*launcher, "run", "--", "sh", "-c", script], check=False).returncode == status


def test_a_program_can_open_each_library_by_either_name(launcher):
    program = """
import ctypes
for name, version, symbol in [("clblast", 1, "FerroblasSgetrf"), ("clBLAS", 2, "clblasSgemm"), ("clblast_netlib", 1, "dgemm_")]:
    for file in (f"lib{name}.so", f"lib{name}.so.{version}"):
        getattr(ctypes.CDLL(file), symbol)
print(open("/proc/self/maps").read())
"""
    maps = output(*launcher, "run", "--", sys.executable, "-c", program).decode()
    files = {Path(line.split(maxsplit=5)[5]) for line in maps.splitlines() if "/libclbla" in line.lower()}
    assert files == set((PACKAGE / "lib").resolve().iterdir())
