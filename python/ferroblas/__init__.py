"""A BLAS for OpenCL devices. The functions here take and return PyOpenCL arrays, with NumPy's conventions."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["LinAlgError", "cholesky", "inv", "lstsq", "matmul", "qr", "solve", "solve_triangular"]

if TYPE_CHECKING:
    from .linalg import LinAlgError, cholesky, inv, lstsq, matmul, qr, solve, solve_triangular
else:
    # The command is part of this package, and must start without NumPy and PyOpenCL.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'ferroblas' has no attribute {name!r}")
        try:
            return getattr(import_module(".linalg", __name__), name)
        except ModuleNotFoundError as error:
            raise ModuleNotFoundError(f"ferroblas.{name} needs PyOpenCL: pip install pyopencl") from error

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
