#!/usr/bin/env bash
# Builds a program against Debian's CLBlast, and runs that one binary on ours in each way of swapping.
# The loader's record of its bindings shows who served the calls.
# Usage: swap.sh PREFIX
set -euo pipefail
prefix=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

c++ -Wall -Wextra -Werror "$(dirname "$0")/../examples/cpp/solve.cpp" -o "$work/solve" -lclblast -lOpenCL
theirs=$(ldd "$work/solve" | awk '/libclblast/ { print $3 }')
if grep -q ferroblas "$theirs"; then echo "swap: $theirs is not CLBlast" >&2; exit 1; fi

check() {
  rm -f "$work"/bindings.*
  LD_DEBUG=bindings LD_DEBUG_OUTPUT="$work/bindings" FERROBLAS_LOG=calls "${@:2}" "$work/solve" >"$work/out" 2>"$work/log"
  local servers
  servers=$(cat "$work"/bindings.* | sed -n "s|.*binding file $work/solve .* to \(.*\) \[.*symbol ._ZN7clblast.*|\1|p" | sort -u)
  grep -qx 'x = 1 2' "$work/out"
  grep -q 'CLBlastStrsm (A is 2 x 2, B is 2 x 1): .* back end' "$work/log"
  cmp "$servers" "$prefix/lib/libclblast.so.1"
  echo "swap: $1: served by $servers"
}

mkdir "$work/lib"
cp "$prefix/lib/libclblast.so.1" "$work/lib"
check "replacing the file" env LD_LIBRARY_PATH="$work/lib"
check "preloading" env LD_PRELOAD="$prefix/lib/libclblast.so.1"
check "ferroblas run" "$prefix/bin/ferroblas" run --
