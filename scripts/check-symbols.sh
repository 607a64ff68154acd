#!/usr/bin/env bash
# The library exports abi/symbols.txt and nothing else, the C++ header declares its share of it,
# and the C tests call the rest.
# Usage: check-symbols.sh LIBRARY
set -euo pipefail
export LC_ALL=C
library=$(realpath "$1")
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
names() { nm --format=just-symbols "$@" | sort -u; }

names --dynamic --defined-only "$library" | diff abi/symbols.txt -

{
  echo '#include <clblast.h>'
  echo '#include <complex>'
  grep ^_Z abi/symbols.txt | c++filt |
    sed -E 's/^(clblast::StatusCode )?([^(]*)(\(.*)/clblast::StatusCode (*NAME)\3 = \&\2;/' | awk '{ sub("NAME", "function" NR); print }'
} | c++ -Iinclude -xc++ -c - -o "$work/cxx.o"
cc -Iinclude -c tests-c/every_function.c -o "$work/1.o"
cc -Iinclude -c tests-c/clblas.c -o "$work/2.o"
cc -Iinclude -c tests-c/clblas_memory.c -o "$work/3.o"
names --undefined-only "$work"/*.o | grep -iE '^(_ZN7)?clblas' | diff abi/symbols.txt -
echo "$(wc -l <abi/symbols.txt) symbols"
