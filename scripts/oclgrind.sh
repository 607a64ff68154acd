#!/usr/bin/env bash
# Runs a Rust test program on the Oclgrind simulator, and fails if that reports a race, a stray
# access or the use of an uninitialised value.
# Usage: oclgrind.sh TEST_PROGRAM [FILTER]     GROUP_ITEMS is the largest group; the time grows with it
set -euo pipefail

log=$(mktemp)
trap 'rm -f "$log"' EXIT
# Its check of initialisation stops at an instruction that only the optimiser makes, and without the
# optimiser it stops at a marker that inlining leaves.
export CLBLAST_BUILD_OPTIONS="-cl-opt-disable -Dalways_inline=noinline" FERROBLAS_DEVICE=oclgrind
# That check also crashes when a second thread launches, so each test is a process.
for test in $("$@" --list | sed -n 's/: test$//p'); do
  # Oclgrind preloads its runtime, but ferroblas opens OpenCL by name, so it is given that name.
  # shellcheck disable=SC2016
  oclgrind --data-races --uninitialized --uniform-writes --check-api --max-wgsize "${GROUP_ITEMS:-32}" --log "$log" \
    sh -c 'OPENCL_DYLIB_PATH=${LD_PRELOAD%%:*} exec "$@"' sh "$1" --exact "$test" 2> >(grep -v ' generated\.$' >&2)
  if [ -s "$log" ]; then
    head -n 60 "$log" >&2
    exit 1
  fi
done
echo "Oclgrind reported nothing"
