#!/usr/bin/env bash
# Unpacks the aarch64 tarball outside the checkout, and uses it under QEMU, on PoCL for aarch64.
# A program takes ten seconds to compile there, so each kernel runs in one precision.
# Usage: test-arm.sh DIST_FOLDER
set -euo pipefail
dist=$(realpath "$1") project=$(realpath "$(dirname "$0")/..")
system=$("$project/scripts/tool.sh" pocl-aarch64)
libraries=$system/usr/lib/aarch64-linux-gnu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir root bin
tar -xzf "$dist"/ferroblas-*-aarch64-linux.tar.gz -C root --strip-components=1
"$project/scripts/check-linux-tree.sh" root

# PoCL links each kernel by starting `ld`, which runs outside the emulator.
folder_of() { dirname "$(aarch64-linux-gnu-gcc -print-file-name="$1")"; }
printf '#!/bin/sh\nexec aarch64-linux-gnu-ld "$@" -L%s -L%s\n' "$(folder_of libgcc.a)" "$(folder_of libm.so)" >bin/ld
chmod +x bin/ld
emulate() {
  PATH=$work/bin:$PATH qemu-aarch64 -cpu cortex-a72 -L "$system" -E OCL_ICD_VENDORS="$system/etc/OpenCL/vendors" \
    -E LD_LIBRARY_PATH="$work:$work/root/lib:$libraries:$system/lib/aarch64-linux-gnu" "$@"
}

# compile gcc|g++ ARGUMENT...
compile() {
  "aarch64-linux-gnu-$1" -Wall -Wextra -Werror -Iroot/include -isystem "$system/usr/include" "${@:2}" \
    -L. -Lroot/lib -Wl,-rpath-link,"$libraries" "$libraries/libOpenCL.so.1" -lm
}

# example gcc|g++ SOURCE LIBRARY...
example() {
  compile "$1" "root/examples/$2" "${@:3}" -o example
  emulate ./example | grep -qx 'x = 1 2'
  echo "test-arm: $2 solves with $3"
}
example gcc c/solve.c -lclblast
example gcc c/solve_clblas.c -lclBLAS
example g++ cpp/solve.cpp root/lib/libclblast.a

compile gcc -shared -fPIC "$project/tests-c/shim/shim.c" -Wl,--no-as-needed -o libshim.so
compile gcc "$project/tests-c/arm/host.c" -lclblast_netlib -o host
emulate ./host

# record BACK_END PROGRAM...: the program checks each result, and the log names each kernel.
record() {
  FERROBLAS_BACKEND=$1 FERROBLAS_LOG=calls emulate "${@:2}" 2>log || { grep -v 'back end$' log; return 1; }
  sed -n 's/.*compiled "\([a-z0-9_]*\)".*/\1/p' log >>ran
}
sample() { record "$1" root/bin/ferroblas bench --first-call --side left --uplo lower "${@:2}"; }
factor() { record "$1" root/bin/ferroblas bench --first-call --factorisations "$2"; }
compile gcc "$project/tests-c/arm/rare_kernels.c" -lclblast -o rare_kernels
record cpu ./rare_kernels
sample portable saxpy isamax srotg srotmg sgemv ssymv sger strsv hgemm strmm strsm somatcopy --sizes 40
sample portable sim2col scol2im --sizes 9
sample portable sgemm --sizes 300
sample cpu ddot sgemv ssymv sger strsv zgemm dtrsm strmm somatcopy --sizes 96
factor cpu spotrf:40,sgetrf:40,sgeqrf:40,strsm:8:4
# Only a GPU gets the other kernels, so one is pretended.
export OPENCL_DYLIB_PATH=$work/libshim.so SHIM_DEVICE=gfx1100
sample portable sgemm --sizes 32x32x9000
factor portable sgetrf:8:4

grep -rh -A4 __kernel "$project/kernels" --exclude-dir=nvidia | sed -n 's/.*void \([a-z0-9_]*\)(.*/\1/p' | sort -u >kernels
if sort -u ran | comm -13 - kernels | grep .; then
  echo "test-arm: the sample misses the kernels above" >&2
  exit 1
fi
echo "test-arm: all $(wc -l <kernels) kernels ran"
