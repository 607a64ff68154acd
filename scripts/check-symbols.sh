#!/usr/bin/env bash
# Each library has its SONAME, and exports its list in packaging/abi and nothing else. Of the main one's,
# the C++ header declares its share, and the C tests call the rest.
# Usage: check-symbols.sh BUILT HOST_BUILT
set -euo pipefail
export LC_ALL=C
built=$(realpath "$1") host_built=$(realpath "$2")
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
names() { nm --format=just-symbols "$@" | sort -u; }
soname() { objdump -p "$1" | awk '$1 == "SONAME" { print $2 }'; }

soname "$built/libferroblas.so" | diff <(echo libclblast.so.1) -
soname "$host_built/libferroblas.so" | diff <(echo libclblast_netlib.so.1) -
soname "$built/ferroblas" | diff <(echo ferroblas) -
names --dynamic --defined-only "$built/libferroblas.so" | diff packaging/abi/symbols.txt -
names --dynamic --defined-only "$host_built/libferroblas.so" | diff packaging/abi/netlib-symbols.txt -

{
  echo '#include <clblast.h>'
  echo '#include <complex>'
  grep ^_Z packaging/abi/symbols.txt | c++filt |
    sed -E 's/^(clblast::StatusCode )?([^(]*)(\(.*)/clblast::StatusCode (*NAME)\3 = \&\2;/' | awk '{ sub("NAME", "function" NR); print }'
} | c++ -Iinclude -xc++ -c - -o "$work/cxx.o"
scripts/cxx-functions.sh | c++ -DCLBLAST_INLINE -Iinclude -xc++ -c - -o "$work/inline.o"
cc -Iinclude -c tests-c/every_function.c -o "$work/1.o"
cc -Iinclude -c tests-c/clblas.c -o "$work/2.o"
cc -Iinclude -c tests-c/clblas_memory.c -o "$work/3.o"
cc -Iinclude -c tests-c/lapack/factor.c -o "$work/4.o"
names --undefined-only "$work"/*.o | grep -iE '^(_ZN7)?clblas|^ferroblas' | diff packaging/abi/symbols.txt -
wc -l packaging/abi/*.txt
