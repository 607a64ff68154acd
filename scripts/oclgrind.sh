#!/usr/bin/env bash
# Runs a program on the Oclgrind simulator, and fails if that reports a race, a stray access or the
# use of an uninitialised value.
# Usage: oclgrind.sh PROGRAM [ARGUMENT]...
set -euo pipefail

log=$(mktemp)
trap 'rm -f "$log"' EXIT
# Oclgrind preloads its runtime, but ferroblas opens OpenCL by name, so it is given that name.
# shellcheck disable=SC2016
FERROBLAS_DEVICE=oclgrind oclgrind --data-races --uninitialized --uniform-writes --check-api --log "$log" \
  sh -c 'OPENCL_DYLIB_PATH=${LD_PRELOAD%%:*} exec "$@"' sh "$@"
if [ -s "$log" ]; then
  head -n 60 "$log" >&2
  exit 1
fi
echo "Oclgrind reported nothing"
