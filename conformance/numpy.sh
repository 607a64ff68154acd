#!/usr/bin/env bash
# Debian's NumPy on Netlib's LAPACK, under `ferroblas run --host`.
# Usage: numpy.sh LIBDIR
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
need_lib libclblast_netlib.so.1
need_debs python3-numpy liblapack3 pocl-opencl-icd
LAPACK=$(dirname "$(dpkg -L liblapack3 | grep '/liblapack\.so\.3$')")

for mode in always auto; do
  FERROBLAS_OFFLOAD=$mode FERROBLAS_LOG=calls LD_LIBRARY_PATH=$LAPACK timeout "$LIMIT" \
    "$LIBDIR/../bin/ferroblas" run --host --lib-dir "$LIBDIR" -- /usr/bin/python3 "$HERE/check_numpy.py" \
    >"$RUN/$mode.out" 2>"$RUN/$mode.log" || fail "see $RUN/$mode.log"
done
for routine in cblas_{s,d,c,z}gemm {d,z}{gemm,trsm}_ dsyrk_ zherk_; do
  grep -q "^ferroblas: $routine .* back end" "$RUN/always.log" || fail "$routine was not served; see $RUN/always.log"
done
! grep -q 'left to the next BLAS' "$RUN/always.log" || fail "the host's BLAS was used; see $RUN/always.log"
! grep -q ' back end' "$RUN/auto.log" || fail "small calls were offloaded; see $RUN/auto.log"
grep -q 'cblas_dgemm: left to the next BLAS' "$RUN/auto.log" || fail "NumPy's own BLAS was not found"
pass "$(cat "$RUN/always.out"); $(grep -c ' back end' "$RUN/always.log") calls served; ${SECONDS}s"
