#!/usr/bin/env bash
# Debian's NumPy on Netlib's LAPACK, under `ferroblas run --host`.
# Usage: numpy.sh LIBDIR
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
need_debs python3-numpy liblapack3 pocl-opencl-icd

in_both_modes /usr/bin/python3 "$HERE/check_numpy.py"
pass_if_offloaded cblas_{s,d,c,z}gemm {d,z}{gemm,trsm}_ dsyrk_ zherk_
