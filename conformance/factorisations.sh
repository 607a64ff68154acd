#!/usr/bin/env bash
# Reference LAPACK's testers (Debian's liblapack-test) of LU, Cholesky and QR, with our routines serving them and their
# error exits. All else, the BLAS too, is Netlib's.
# Usage: factorisations.sh LIBDIR [precision...]     precision = s, d, c or z (default: all)
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
shift
need_lib libclblast_netlib.so.1
need_debs liblapack-test liblapack3 libblas3 pocl-opencl-icd
DIR=$(dirname "$(dpkg -L liblapack-test | grep '/xlintstd$')")
BLAS=$(dpkg -L libblas3 | grep '/libblas\.so\.3$')
[ $# -gt 0 ] || set -- s d c z

# The block sizes steer only Netlib's routines, so one of them is enough.
three_paths() {
  awk -v paths="^${1^}(GE|PO|QR) " '
    /Number of values of NB/ { print 1; next }
    /Values of N[BX]/ { print $2; next }
    /^[SDCZ][A-Z0-9][A-Z0-9]( |$)/ && $0 !~ paths { next }
    { print }' "$DIR/$1test.in"
}

total=0
for p; do
  [ -x "$DIR/xlintst$p" ] || broken "unknown precision $p"
  out=$RUN/$p.out log=$RUN/$p.log
  three_paths "$p" | FERROBLAS_OFFLOAD=always FERROBLAS_LOG=calls timeout "$LIMIT" "$(loader_of "$DIR/xlintst$p")" \
    --library-path "$DIR" --preload "$BLAS $LIBDIR/libclblast_netlib.so.1" "$DIR/xlintst$p" >"$out" 2>"$log" || fail "see $out"
  # They exit with 0 whatever they find. LU and Cholesky have drivers as well as routines.
  ! grep -qiE 'failed|illegal|\*\*\*|INFO *=|not recognized|not attempted' "$out" || fail "see $out"
  for verdict in 'passed the threshold' 'passed the tests of the error exits'; do
    [ "$(grep -c "$verdict" "$out")" = 5 ] || fail "verdicts are missing; see $out"
  done
  ! grep -q 'left to the next BLAS' "$log" || fail "Netlib's routine was used; see $log"
  for routine in get{rf,rs,ri} gesv pot{rf,rs} posv geqrf '(or|un)gqr'; do
    grep -qE "^ferroblas: $p${routine}_ .* back end" "$log" || fail "$p$routine was not served; see $log"
  done
  total=$((total + $(tests_passed "$out")))
done
pass "$total tests in $# precisions; ${SECONDS}s"
