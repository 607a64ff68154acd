#!/usr/bin/env bash
# A short script in Debian's R, or conda-forge's, under `ferroblas run --host`.
# Usage: r.sh LIBDIR [debian|conda]
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
need_debs pocl-opencl-icd
if [ "${2:-}" = conda ]; then need_conda r-base; else need_debs r-base-core; fi

in_both_modes "${CONDA_RUN[@]}" Rscript --vanilla "$HERE/check_r.R"
pass_if_offloaded {d,z}{gemm,gesv}_ dgemv_ dsyrk_ dgetrf_ dpotrf_
