#!/usr/bin/env bash
# pyclblas (PyPI), built against the headers beside LIBDIR and run on its libraries.
# Usage: pyclblas.sh LIBDIR        Device: PYOPENCL_CTX (default: first device)
# shellcheck source=conformance/common.sh
. "$(dirname "$0")/common.sh"
need_lib libclBLAS.so.2
need_debs ocl-icd-opencl-dev pocl-opencl-icd g++ swig
VENV=$CACHE/pyclblas
# shellcheck disable=SC2317
setup() {
  python3 -m venv "$VENV"
  "$VENV/bin/pip" install numpy pyopencl setuptools wheel
}
install_once "$VENV" setup

# Without the linker flag its own function `shutdown` binds to libc's, and it crashes at exit.
CPATH=$LIBDIR/../include LIBRARY_PATH=$LIBDIR CFLAGS=-O0 CXXFLAGS=-O0 LDFLAGS=-Wl,-Bsymbolic-functions \
  "$VENV/bin/pip" install --no-cache-dir --no-deps --no-build-isolation --force-reinstall pyclblas >"$RUN/build.log" 2>&1 ||
  fail "it does not build; see $RUN/build.log"
traced py LD_LIBRARY_PATH="$LIBDIR" "$VENV/bin/python" "$HERE/check_pyclblas.py" || fail "see $RUN/py.out"
served py . '^clblas[^_]*$' || fail "calls not served by $LIBDIR:$STRAY"
pass "$(tail -n 1 "$RUN/py.out"); $OURS symbols bound to LIBDIR; ${SECONDS}s"
