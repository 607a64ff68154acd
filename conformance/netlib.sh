#!/usr/bin/env bash
# Netlib's CBLAS and Fortran testers (Debian's libblas-test), with every call sent to the device.
# Usage: netlib.sh LIBDIR [tester...]     tester = xscblat1 ... xzcblat3, xblat1s ... xblat3z (default: all)
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
shift
need_lib libclblast_netlib.so.1
need_debs libblas-test libblas3 pocl-opencl-icd binutils
DIR=$(dirname "$(dpkg -L libblas-test | grep '/xscblat1$')")
[ $# -gt 0 ] || set -- x{s,d,c,z}cblat{1,2,3} xblat{1,2,3}{s,d,c,z}

bad=()
declare -A verdicts=([CBLAS]=0 [Fortran]=0)
for tester; do
  [ -x "$DIR/$tester" ] || broken "unknown tester $tester"
  level=${tester//[^123]/} input=/dev/null why=
  # A routine gets a verdict for its error exits, and one for each layout.
  case $tester in
    x?cblat1) kind=CBLAS want=10 ;;
    x?cblat?) kind=CBLAS input=$DIR/${tester:1:1}in$level want=$((3 * $(grep -c '^cblas_[a-z0-9]* *T' "$input"))) ;;
    xblat1?) kind=Fortran want=$("$DIR/$tester" | grep -c 'Test of subprogram') ;;
    *) kind=Fortran input=$DIR/${tester: -1}blat$level.in want=$((2 * $(grep -cE '^[SDCZ][A-Z0-9]+ +T ' "$input"))) ;;
  esac
  traced "$tester" FERROBLAS_OFFLOAD=always FERROBLAS_LOG=1 GFORTRAN_UNBUFFERED_ALL=1 "$(loader_of "$DIR/$tester")" \
    --library-path "$DIR" --preload "$LIBDIR/libclblast_netlib.so.1" "$DIR/$tester" <"$input" || why+=" exit status $?;"
  # The testers exit with 0 whatever they find, and the Fortran ones write to a file of their own.
  summary=$RUN/${tester: -1}blat$level.out
  [ ! -e "$summary" ] || cat "$summary" >>"$RUN/$tester.out"
  got=$(grep -acE -e '----- PASS -----| PASSED THE ' "$RUN/$tester.out" || true)
  [ "$got" = "$want" ] || why+=" verdicts missing;"
  ! grep -aqE 'FAIL|FATAL|SUSPECT|NOT DETECTED|XERBLA WAS' "$RUN/$tester.out" || why+=" failures reported;"
  served "$tester" "$tester\$" '^(cblas_|[sdczi][a-z0-9]+_$)' || why+=" not served by LIBDIR:$STRAY;"
  ! grep -aq 'failed on the device' "$RUN/$tester.out" || why+=" the host's BLAS was used;"
  echo "$tester: $got of $want verdicts${why:+ BAD:$why}"
  verdicts[$kind]=$((verdicts[$kind] + got))
  [ -z "$why" ] || bad+=("$tester")
done
[ ${#bad[@]} = 0 ] || fail "${#bad[@]} of $# testers (${bad[*]}); see $RUN"
pass "$# testers, ${verdicts[CBLAS]} CBLAS and ${verdicts[Fortran]} Fortran verdicts; ${SECONDS}s"
