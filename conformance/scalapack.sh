#!/usr/bin/env bash
# ScaLAPACK's LU and Cholesky testers (Debian's scalapack-mpi-test) on four ranks and two PoCL devices.
# Usage: scalapack.sh LIBDIR [tester...]     tester = xslu, xdllt, ... (default: all eight)
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
shift
need_lib libclblast_netlib.so.1
need_debs scalapack-mpi-test openmpi-bin pocl-opencl-icd
DIR=$(dirname "$(dpkg -L scalapack-mpi-test | grep 'openmpi-tests/xdlu$')")
[ $# -gt 0 ] || set -- x{s,d,c,z}{lu,llt}
cp "$DIR"/{LU,LLT}.dat "$RUN"
cc -Wall -Wextra -Werror -shared -fPIC "$(dirname "$0")/first_estimate.c" -o "$RUN/first_estimate.so" -ldl
cd "$RUN"

total=0
for tester; do
  FERROBLAS_OFFLOAD=always FERROBLAS_LOG=calls FERROBLAS_DEVICE=portable POCL_DEVICES="basic basic" \
    timeout "$LIMIT" mpirun.openmpi --allow-run-as-root --oversubscribe --mca btl self,vader --mca mpi_yield_when_idle 1 -n 4 \
    -x LD_PRELOAD="$RUN/first_estimate.so" "$LIBDIR/../bin/ferroblas" run --host --lib-dir "$LIBDIR" -- "$DIR/$tester" >"$tester.out" 2>"$tester.log" ||
    fail "$tester stopped; see $RUN"
  count() { awk "/tests $1/ { print \$1 }" "$tester.out"; }
  passed=$(count 'completed and passed')
  if [ "${passed:-0}" = 0 ] || [ "$(count 'completed and failed')" != 0 ]; then fail "see $RUN/$tester.out"; fi
  grep -q "^ferroblas: ${tester:1:1}gemm_ .* back end" "$tester.log" || fail "$tester: no product was served"
  ! grep -q 'left to the next BLAS' "$tester.log" || fail "$tester: the host's BLAS was used"
  [ "$(grep -o 'offloading to device [0-9]*' "$tester.log" | sort | uniq -c | awk '{ printf "%s", $1 }')" = 22 ] ||
    fail "$tester: the ranks did not share the devices evenly"
  echo "$tester: $passed passed, $(grep -c ' back end' "$tester.log") calls served"
  total=$((total + passed))
  rm "$tester.log"
done
pass "$# testers, $total cases; ${SECONDS}s"
