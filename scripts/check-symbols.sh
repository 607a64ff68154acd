#!/usr/bin/env bash
# Each library exports its list in abi/ and nothing else. Of the main one's, the C++ header declares
# its share, and the C tests call the rest.
# Usage: check-symbols.sh TARGET_FOLDER
set -euo pipefail
export LC_ALL=C
target=$(realpath "$1")
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
names() { nm --format=just-symbols "$@" | sort -u; }

names --dynamic --defined-only "$target/release/libferroblas.so" | diff abi/symbols.txt -
names --dynamic --defined-only "$target/netlib/release/libferroblas.so" | diff abi/netlib-symbols.txt -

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
wc -l abi/*.txt
