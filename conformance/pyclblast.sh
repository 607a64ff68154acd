#!/usr/bin/env bash
# pyclblast (PyPI), built once against Debian's CLBlast, then run on LIBDIR/libclblast.so.1.
# Usage: pyclblast.sh LIBDIR        Device: PYOPENCL_CTX (default: first device)
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
need_lib libclblast.so.1
need_debs libclblast-dev ocl-icd-opencl-dev pocl-opencl-icd cmake g++
VENV=$CACHE/pyclblast-1.4.0
# shellcheck disable=SC2317
setup() {
  python3 -m venv "$VENV"
  CMAKE_BUILD_PARALLEL_LEVEL=1 SKBUILD_CMAKE_BUILD_TYPE=None CXXFLAGS=-O0 \
    nice "$VENV/bin/pip" install pyclblast==1.4.0
}
install_once "$VENV" setup

rc=0
traced py LD_LIBRARY_PATH="$LIBDIR" "$VENV/bin/python" "$HERE/check_pyclblast.py" || rc=$?
grep '^BAD' "$RUN/py.out" || true
result=$(sed -n 's/^RESULT //p' "$RUN/py.out")
[[ $rc = 0 && -n $result ]] || fail "${result:-client died}, exit status $rc; see $RUN/py.out"
served py . '^CLBlast' || fail "calls not served by $LIBDIR:$STRAY"
pass "$result; $OURS C symbols bound to LIBDIR; ${SECONDS}s"
