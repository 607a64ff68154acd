#!/usr/bin/env bash
# A short script in Debian's Octave, under `ferroblas run --host`.
# Usage: octave.sh LIBDIR
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
need_debs octave liblapack3 pocl-opencl-icd

in_both_modes octave-cli --norc --no-history "$HERE/check_octave.m"
pass_if_offloaded {s,d,c,z}{gemm,gemv,trsm}_ dsyrk_ zherk_
