#!/usr/bin/env bash
# CLBlast's own correctness tests (Debian clblast-tests) run on LIBDIR/libclblast.so.1.
# Usage: clblast-tests.sh LIBDIR [all | test...]     test = xaxpy, xgemm, ... (default: a quick few)
# Device: CLBLAST_PLATFORM, CLBLAST_DEVICE
#
# Besides the C++ API the tests import private helpers of the original (argument parsing, random
# data, printing). These come from a copy of Debian's library that has another SONAME and every
# other symbol hidden, so no routine can fall back to it. The loader's --preload option brings it
# in; LD_PRELOAD would also reach the linker that PoCL starts for each kernel. The CPU BLAS is
# preloaded too, or a library that exports cblas_ symbols would become its own reference.
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
shift
need_lib libclblast.so.1
need_debs clblast-tests libclblast1 pocl-opencl-icd binutils python3
BIN=/usr/bin/clblast_test_
API='NS_10StatusCodeE|^_ZN7clblast18OverrideParameters'

# The tests count a call refused with an argument error or "not implemented" as skipped and still
# exit 0. So: how many cases the original accepts in each precision (real,complex where they differ).
# shellcheck disable=SC2054
declare -A CASES=(
  [xamax]=12 [xasum]=12 [xaxpy]=36 [xaxpybatched]=72 [xcol2im]=4096 [xconvgemm]=16384 [xcopy]=36
  [xdot]=36 [xdotc]=36 [xdotu]=36 [xgbmv]=1152,1728 [xgemm]=234,516 [xgemmbatched]=468,1032
  [xgemmstridedbatched]=468,1032 [xgemv]=216,324 [xger]=108 [xgerc]=108 [xgeru]=108 [xhad]=18
  [xhbmv]=288 [xhemm]=114 [xhemv]=108 [xher]=36 [xher2]=108 [xher2k]=132 [xherk]=76 [xhpmv]=72
  [xhpr]=24 [xhpr2]=72 [xim2col]=4096 [xnrm2]=12 [xomatcopy]=26,40 [xsbmv]=288 [xscal]=12 [xspmv]=72
  [xspr]=24 [xspr2]=72 [xswap]=36 [xsymm]=114 [xsymv]=108 [xsyr]=36 [xsyr2]=108 [xsyr2k]=132
  [xsyrk]=76 [xtbmv]=384,576 [xtpmv]=96,144 [xtrmm]=304,456 [xtrmv]=144,216 [xtrsm]=304,456
  [xtrsv]=144,216
)
case ${1:-} in
  '')  set -- xaxpy xdot xgemv xger xomatcopy ;;
  all) set -- "${!CASES[@]}" ;;
esac
for t; do [[ -n ${CASES[$t]:-} && -x $BIN$t ]] || broken "unknown test $t"; done

HELPERS=$RUN/libclblast-helpers.so
nm -Du "$BIN"x* | awk '/clblast/ && $1 == "U" {print $2}' | grep -vE "$API" | sort -u >"$RUN/helpers.txt"
python3 "$HERE/hide_routines.py" "$(dpkg -L libclblast1 | grep '/libclblast\.so\.1$')" "$RUN/helpers.txt" "$HELPERS"

bad=() total=0 symbols=0
for t; do
  rc=0 start=$SECONDS why=
  traced "$t" "$(loader_of "$BIN$t")" --library-path "$LIBDIR${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" \
    --preload "$HELPERS libblas.so.3" "$BIN$t" || rc=$?
  read -r passed failed blocks short < <(sed 's/\x1b\[[0-9;]*m//g' "$RUN/$t.out" | awk -v cases="${CASES[$t]}" '
    BEGIN { if (split(cases, want, ",") == 1) want[2] = want[1] }
    /Starting tests for the/ { split($0, q, "\047"); name = q[2] }
    /test\(s\) passed/ { p = $1 }
    /test\(s\) failed/ { passed += p; failed += $1; blocks++
                         if (p + $1 < want[name ~ /^(i?[CZ]|Sc|Dz)/ ? 2 : 1]) short = short " " name }
    END { print passed + 0, failed + 0, blocks + 0, short }')
  [ $rc = 0 ] || why+=" exit status $rc;"
  [ "$passed" -gt 0 ] || why+=" nothing passed;"
  [ "$failed" = 0 ] || why+=" wrong results;"
  [ -z "$short" ] || why+=" valid cases refused in $short;"
  served "$t" "clblast_test_$t\$" '^cblas_' || true
  [ "$OURS" = 0 ] || why+=" the reference BLAS came from LIBDIR;"
  served "$t" "clblast_test_$t\$" "$API" || why+=" $(wc -w <<<"$STRAY") routines not served by LIBDIR;"
  grep -am1 'undefined symbol' "$RUN/$t.out" | c++filt | cut -c1-200 || true
  echo "$t: $passed passed, $failed failed in $blocks precisions, $((SECONDS - start))s${why:+ BAD:$why}"
  total=$((total + passed)) symbols=$((symbols + OURS))
  [ -z "$why" ] || bad+=("$t")
done
rm -f "$HELPERS"
[ ${#bad[@]} = 0 ] || fail "${#bad[@]} of $# tests (${bad[*]}); see $RUN"
pass "$# tests, $total cases; $symbols C++ symbols bound to LIBDIR; ${SECONDS}s"
