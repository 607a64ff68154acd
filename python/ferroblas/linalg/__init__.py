"""Linear algebra on PyOpenCL arrays. Each function leaves its operands alone, and returns new arrays in C order."""

from numpy.linalg import LinAlgError

from ._factors import QRResult, cholesky, qr
from ._least_squares import LstsqResult, lstsq
from ._product import matmul
from ._solves import inv, solve, solve_triangular

__all__ = [
    "LinAlgError",
    "LstsqResult",
    "QRResult",
    "cholesky",
    "inv",
    "lstsq",
    "matmul",
    "qr",
    "solve",
    "solve_triangular",
]
