#!/usr/bin/env bash
# Debian's NumPy and SciPy, or conda-forge's, under `ferroblas run --host`.
# Usage: numpy.sh LIBDIR [debian|conda]
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
need_debs pocl-opencl-icd

if [ "${2:-}" = conda ]; then
  need_conda numpy scipy
  in_both_modes "${CONDA_RUN[@]}" python "$HERE/check_numpy.py"
else
  need_debs python3-numpy python3-scipy
  in_both_modes /usr/bin/python3 "$HERE/check_numpy.py"
fi
pass_if_offloaded cblas_{s,d,c,z}gemm {d,z}{gesv,potrf,geqrf}_ dorgqr_ zungqr_ {s,d,c,z}{getrf,getrs}_
