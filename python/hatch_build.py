"""Adds the command and the libraries to the wheel: those that `make dist` names, or else a new build by Cargo."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def build_from_source(project: Path, work: Path) -> Path:
    """Returns a folder with the wheel's `bin` and `lib`. It avoids `make`, which would install system packages."""
    if sys.platform != "linux":
        sys.exit("ferroblas builds its wheel on Linux only; `make dist TARGET_SYSTEM=windows` there makes Windows's")
    missing = [tool for tool in ("cargo", "cc", "c++", "make") if not shutil.which(tool)]
    if missing:
        sys.exit(f"building ferroblas from source needs {', '.join(missing)} on PATH; its wheel needs no compiler")

    def run(*command: str | Path) -> None:
        subprocess.run(command, cwd=project, check=True)

    main = project / os.environ.get("CARGO_TARGET_DIR", "target")
    host = main / "netlib"
    cargo = ("cargo", "build", "--release", "--locked", "--target-dir")
    run(*cargo, main)
    run(*cargo, host, "--lib", "--no-default-features", "--features", "netlib")
    run("scripts/install.sh", main / "release", host / "release", work / "tree", "lib", "1")
    run("scripts/wheel-files.sh", work / "tree", work / "files")
    return work / "files"


class Binaries(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            sys.exit("ferroblas cannot be installed as editable, since its binaries must lie inside the package")
        self.work = tempfile.TemporaryDirectory()
        if "FERROBLAS_WHEEL_FILES" in os.environ:
            files, platform = Path(os.environ["FERROBLAS_WHEEL_FILES"]), os.environ["FERROBLAS_WHEEL_PLATFORM"]
        else:
            files = build_from_source(Path(self.root), Path(self.work.name))
            platform = sysconfig.get_platform().replace("-", "_")
        # Inside the package they cannot overwrite a conda environment's own CLBlast.
        build_data["force_include"][str(files)] = "ferroblas"
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.work.cleanup()
