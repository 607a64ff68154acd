#!/usr/bin/env bash
# NumPy and SciPy from PyPI, which bundle their BLAS, under `ferroblas run --host`: a short script, and then their own
# tests of linear algebra with every call sent to the device.
# Usage: pypi.sh LIBDIR [VENV]     with an environment that has both, only the script runs, in one real precision
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
need_debs pocl-opencl-icd

if [ $# = 2 ]; then
  in_both_modes "$2/bin/python" "$HERE/check_numpy.py" float64
  pass_if_offloaded scipy_cblas_d{gemm,gemv}64_ scipy_d{gesv,potrf,geqrf,orgqr}_64_ scipy_d{getrf,getrs}_
fi

need_debs python3-venv
VENV=$CACHE/pypi
# shellcheck disable=SC2317
create() { python3 -m venv "$VENV" && "$VENV/bin/pip" install numpy scipy pytest hypothesis; }
install_once "$VENV" create
in_both_modes "$VENV/bin/python" "$HERE/check_numpy.py"
require_offloaded scipy_cblas_{s,d,c,z}{gemm,gemv}64_ scipy_{d,z}{gesv,potrf,geqrf}_64_ scipy_{dorgqr,zungqr}_64_ \
  scipy_{s,d,c,z}{getrf,getrs}_

# The bound of TestEig's test_singular is a matter of luck: 4% of its pencil's permutations miss it, with OpenBLAS or with us.
for suite in numpy.linalg scipy.linalg; do
  FERROBLAS_OFFLOAD=always offloaded "$VENV/bin/python" -m pytest --quiet -p no:cacheprovider -m 'not slow' --pyargs $suite \
    --deselect tests/test_decomp.py::TestEig::test_singular >"$RUN/$suite.out" 2>"$RUN/$suite.log" || fail "see $RUN/$suite.out"
  grep -q 'calls served there' "$RUN/$suite.log" || fail "the device served no test; see $RUN/$suite.log"
  ! grep -q 'the device failed' "$RUN/$suite.log" || fail "the device failed; see $RUN/$suite.log"
  echo "$suite: $(tail -n 1 "$RUN/$suite.out")"
done
pass "${SECONDS}s"
