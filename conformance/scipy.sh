#!/usr/bin/env bash
# The BLAS tests that come with Debian's SciPy, under `ferroblas run --host`.
# Usage: scipy.sh LIBDIR
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
need_debs python3-scipy python3-pytest pocl-opencl-icd

in_both_modes /usr/bin/python3 -m pytest --quiet --capture=no -p no:cacheprovider --pyargs scipy.linalg.tests.test_{blas,fblas,cython_blas}
pass_if_offloaded {s,d,c,z}{axpy,gemv,gemm,trsm,tbsv}_ {c,z}dotc_ snrm2_ izamax_
