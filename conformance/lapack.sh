#!/usr/bin/env bash
# Reference LAPACK's testers (Debian's liblapack-test) on small matrices, with our library as the only BLAS.
# Usage: lapack.sh LIBDIR [precision...]     precision = s, d, c or z (default: all)
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
shift
need_lib libclblast_netlib.so.1
need_debs liblapack-test liblapack3 pocl-opencl-icd
DIR=$(dirname "$(dpkg -L liblapack-test | grep '/xlintstd$')")
[ $# -gt 0 ] || set -- s d c z
cd "$RUN"
ln -s "$LIBDIR/libclblast_netlib.so.1" libblas.so.3
export LD_LIBRARY_PATH=$RUN:$DIR

ldd -r "$DIR"/x{lin,eig}tst? "$DIR/liblapack.so.3" >libraries.txt 2>&1
! grep -q 'undefined symbol' libraries.txt || fail "LAPACK needs symbols that are missing; see $RUN/libraries.txt"
! grep 'blas.* => ' libraries.txt | grep -qv "=> $RUN/" || broken "another BLAS is loaded; see $RUN/libraries.txt"

# Every BLAS call goes to the device and back, so these inputs have only the sizes 0 and 5, and the second
# of each list of parameters, which has blocks of 3.
cut_down() {
  awk '/Number of values of [MN] *(\(|$)/ { print 2; next }
       /Number of (parameter )?values/ { print 1; next }
       /Values of M *(\(|$)/ { print "5 0"; next }
       /Values of N *(\(|$)/ { print "5 0"; next }
       /Values of/ { print $2; next }
       { print }' "$DIR/$1.in"
}

total=0 bad=()
for p; do
  [ -x "$DIR/xlintst$p" ] || broken "unknown precision $p"
  for pair in "xlintst$p:${p}test" "xlintstrf$p:${p}test_rfp" "xeigtst$p:"{nep,sep,svd}; do
    tester=${pair%:*} input=${pair#*:} why=
    out=$tester-$input.out
    # The testers of eigenvalues keep large arrays on the stack.
    (ulimit -s "$(ulimit -H -s)" && cut_down "$input" | FERROBLAS_LOG=1 timeout "$LIMIT" "$DIR/$tester") >"$out" 2>&1 ||
      why+=" exit status $?;"
    # They exit with 0 whatever they find.
    tests=$(tests_passed "$out")
    if [ "$tests" = 0 ] || ! grep -q 'End of tests' "$out"; then why+=" it did not finish;"; fi
    ! grep -qiE 'failed|illegal|\*\*\*|INFO *=|not recognized|not attempted|^ferroblas' "$out" || why+=" failures reported;"
    echo "$tester < $input.in: $tests tests passed${why:+ BAD:$why}"
    total=$((total + tests))
    [ -z "$why" ] || bad+=("$out")
  done
done
[ ${#bad[@]} = 0 ] || fail "see ${bad[*]} in $RUN"
pass "$total tests in $# precisions; ${SECONDS}s"
