#!/usr/bin/env bash
# Installs ferroblas with pip in a new environment outside the checkout, and uses it: first alone, then with PyOpenCL.
# Usage: test-wheel.sh REQUIREMENT     the full path of a wheel, or a git URL
set -euo pipefail
requirement=$1 project=$(realpath "$(dirname "$0")/..")
work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
cd "$work"
export PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1
python3 -m venv venv
bin=$work/venv/bin

without_compiler() { PATH=$bin "$@"; }
case $requirement in
  *.whl) without_compiler pip install --no-index "$requirement" ;;
  *) "$bin/pip" install "$requirement" ;;
esac
# A conda environment has its own CLBlast here.
if compgen -G 'venv/lib/lib*'; then exit 1; fi
without_compiler ferroblas devices

# PoCL starts a linker for each kernel, so from here on the system's programs are on PATH again.
FERROBLAS_OFFLOAD=always FERROBLAS_LOG=calls "$bin/ferroblas" run --host -- "$bin/python" - >out 2>log <<'PYTHON' || cat log
from ctypes import CDLL, c_float

a, c, one = (c_float * 4)(1, 2, 3, 4), (c_float * 4)(), c_float(1)
CDLL(None).cblas_sgemm(101, 111, 111, 2, 2, 2, one, a, 2, a, 2, one, c, 2)
print(*c)
PYTHON
grep -qx '7.0 10.0 15.0 22.0' out
grep -q '^ferroblas: cblas_sgemm .* back end' log
if "$bin/python" -c 'from ferroblas import matmul' 2>log; then exit 1; fi
grep -q 'ferroblas.matmul needs PyOpenCL' log
echo "test-wheel: the command works alone"

"$bin/pip" install --no-compile 'ferroblas[pyopencl]' scipy pytest
cc -shared -fPIC "$project/tests-c/shim/shim.c" -o libshim.so -Wl,--no-as-needed -lOpenCL
cp -r "$project/python/tests" .
FERROBLAS_TEST_SHIM=$work/libshim.so "$bin/pytest" --quiet tests

awk '/^```/ { inside = /python$/; next } inside' "$project/docs/python.md" >example.py
"$bin/python" example.py >out
sed -n 's/^ *print(.*)  # //p' example.py | diff - out
grep -q . out
echo "test-wheel: the example of docs/python.md prints what it says"

"$project/conformance/pypi.sh" "$(echo venv/lib/python*/site-packages/ferroblas/lib)" "$work/venv"
