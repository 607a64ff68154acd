#!/usr/bin/env bash
# A short script in Debian's R, under `ferroblas run --host`.
# Usage: r.sh LIBDIR
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
need_debs r-base-core liblapack3 pocl-opencl-icd

# Otherwise R puts the system's folder first on the library path, and with it OpenBLAS's LAPACK.
R_LD_LIBRARY_PATH=$(R RHOME)/lib
export R_LD_LIBRARY_PATH
in_both_modes Rscript --vanilla "$HERE/check_r.R"
pass_if_offloaded {d,z}{gemm,trsm}_ dgemv_ dsyrk_
