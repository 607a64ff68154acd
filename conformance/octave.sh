#!/usr/bin/env bash
# A short script in Debian's Octave, or conda-forge's, under `ferroblas run --host`.
# Usage: octave.sh LIBDIR [debian|conda]
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
need_debs pocl-opencl-icd
if [ "${2:-}" = conda ]; then need_conda octave; else need_debs octave; fi

in_both_modes "${CONDA_RUN[@]}" octave-cli --norc --no-history "$HERE/check_octave.m"
pass_if_offloaded {s,d,c,z}{gemm,gemv,getrf,getrs,getri,potrf,potrs,geqrf}_ {s,d}orgqr_ {c,z}ungqr_ dsyrk_ zherk_
