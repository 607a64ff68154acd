#!/usr/bin/env bash
# A short script in Debian's R, under `ferroblas run --host`.
# Usage: r.sh LIBDIR
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
need_debs r-base-core liblapack3 pocl-opencl-icd

# R loads the BLAS first, and OpenBLAS's own LAPACK would then hide Netlib's.
LD_PRELOAD=$(dpkg -L liblapack3 | grep '/liblapack\.so\.3$') \
  in_both_modes Rscript --vanilla "$HERE/check_r.R"
pass_if_offloaded {d,z}{gemm,trsm}_ dgemv_ dsyrk_
