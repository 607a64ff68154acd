#!/usr/bin/env bash
# Runs a Rust test program on the Oclgrind simulator, and fails if that reports a race, a stray
# access or the use of an uninitialised value.
# Usage: oclgrind.sh TEST_PROGRAM [FILTER]     GROUP_ITEMS is the largest group; the time grows with it
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
log=$work/log
# Oclgrind preloads its runtime, but ferroblas opens OpenCL by name, so it is given a library that links the runtime.
# That library frees no buffer, since Oclgrind loses track of what is initialised when one takes another's place.
# shellcheck disable=SC2016
runtime=$(oclgrind sh -c 'echo "${LD_PRELOAD%%:*}"')
echo 'int clReleaseMemObject(void* buffer) { return buffer ? 0 : -38; }' |
  cc -Wall -Wextra -Werror -shared -fPIC -o "$work/opencl.so" -xc - -xnone -Wl,--no-as-needed "$runtime"
export OPENCL_DYLIB_PATH=$work/opencl.so
# Its check of initialisation stops at an instruction that only the optimiser makes, and without the
# optimiser it stops at a marker that inlining leaves.
export CLBLAST_BUILD_OPTIONS="-cl-opt-disable -Dalways_inline=noinline" FERROBLAS_DEVICE=oclgrind
# That check also crashes when a second thread launches, so each test is a process.
for test in $("$@" --list | sed -n 's/: test$//p'); do
  oclgrind --data-races --uninitialized --uniform-writes --check-api --max-wgsize "${GROUP_ITEMS:-32}" --log "$log" \
    "$1" --exact "$test" 2> >(grep -v ' generated\.$' >&2)
  if [ -s "$log" ]; then
    head -n 60 "$log" >&2
    exit 1
  fi
done
echo "Oclgrind reported nothing"
