#!/usr/bin/env bash
# Lays out what Cargo built: the main library and the command in one folder, the host BLAS in another.
# Usage: install.sh BUILT HOST_BUILT ROOT LIB_FOLDER CLBLAS     LIB_FOLDER is under ROOT; CLBLAS is 0 or 1
# For another processor, CC names its compiler. A build for Windows has no host BLAS.
set -euo pipefail
built=$1 host_built=$2 root=$3 lib=$3/$4 with_clblas=$5
project=$(dirname "$0")/..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
mkdir -p "$lib/pkgconfig" "$root/include" "$root/bin"
# What a program must link beside libclblast.a.
static_needs=

# fill TEMPLATE NAME VERSION [LINKER_FLAGS]
fill() {
  sed -e "s|@NAME@|$2|; s|@VERSION@|$3|; s|@LIBS@|${4:-}|; s|@STATIC_NEEDS@|$static_needs|" \
    -e "s|@TO_INCLUDE@|$(realpath --relative-to="$lib" "$root/include")|" "$project/packaging/$1.in"
}

# package NAME LIBRARY VERSION
package() {
  mkdir -p "$lib/cmake/$1"
  fill library.pc "$1" "$3" "-l$2" >"$lib/pkgconfig/$2.pc"
  fill "$1Config.cmake" "$1" "$3" >"$lib/cmake/$1/$1Config.cmake"
  fill ConfigVersion.cmake "$1" "$3" >"$lib/cmake/$1/$1ConfigVersion.cmake"
}

binutil() { "$("${CC:-cc}" -print-prog-name="$1")" "${@:2}"; }

# One object that shows only the interface, so that it cannot clash with another Rust library in the program.
static_library() {
  binutil nm --dynamic --defined-only "$built/libferroblas.so" | cut -d' ' -f3 >"$work/symbols"
  sed 's/^/--undefined=/' "$work/symbols" >"$work/roots"
  binutil ld --relocatable --gc-sections --force-group-allocation --strip-debug "@$work/roots" \
    "$built/libferroblas.a" -o "$work/ferroblas.o"
  binutil objcopy --keep-global-symbols="$work/symbols" --remove-section='.llvm*' "$work/ferroblas.o"
  rm -f "$lib/libclblast.a"
  binutil ar rcsD "$lib/libclblast.a" "$work/ferroblas.o"
  static_needs="-lstdc++ -lm -ldl -lpthread -lrt -lutil"
  # shellcheck disable=SC2016
  fill library.pc CLBlast 1.7.0 '${libdir}/libclblast.a '"$static_needs" >"$lib/pkgconfig/clblast_static.pc"
}

for_linux() {
  install -m 755 "$built/ferroblas" "$root/bin"
  install -m 644 "$built/libferroblas.so" "$lib/libclblast.so.1"
  ln -sf libclblast.so.1 "$lib/libclblast.so"
  install -m 644 "$host_built/libferroblas.so" "$lib/libclblast_netlib.so.1"
  ln -sf libclblast_netlib.so.1 "$lib/libclblast_netlib.so"
  static_library
  [ "$with_clblas" = 1 ] || return 0

  # An empty library that brings the real one in; ldconfig would pass over a link.
  rm -f "$lib/libclBLAS.so.2" "$lib/libclBLAS.so"
  "${CC:-cc}" -shared -nostdlib -xc /dev/null -o "$lib/libclBLAS.so.2" \
    -Wl,-soname,libclBLAS.so.2,--no-as-needed,-rpath,\$ORIGIN -L"$lib" -lclblast
  chmod 644 "$lib/libclBLAS.so.2"
  # A linker does not look for symbols in a library's dependencies, so -lclBLAS must find the real one.
  ln -s libclblast.so.1 "$lib/libclBLAS.so"
}

# dll NAME EXPORT_PATTERN: a whole copy, so that either DLL can be swapped alone, and import libraries for MSVC and MinGW.
dll() {
  install -m 755 "$built/ferroblas.dll" "$root/bin/$1.dll"
  {
    printf 'LIBRARY %s.dll\nEXPORTS\n' "$1"
    x86_64-w64-mingw32-objdump -p "$built/ferroblas.dll" | sed -nE "/Name Pointer\] Table/,/^$/s/.*\] (($2).*)/\"\1\"/p"
  } >"$work/$1.def"
  lld-link /machine:x64 "/def:$work/$1.def" "/out:$lib/$1.lib"
  x86_64-w64-mingw32-dlltool --temp-prefix "$work/$1" --input-def "$work/$1.def" --output-lib "$lib/lib$1.dll.a"
}

for_windows() {
  install -m 755 "$built/ferroblas.exe" "$root/bin"
  rm "$root/include/clblast_netlib_c.h"
  dll clblast 'CLBlast|Ferroblas|ferroblas_|\?'
  [ "$with_clblas" = 0 ] || dll clBLAS clblas
}

install -m 644 "$project"/include/{clblast*,ferroblas}.h "$root/include"
if [ -e "$built/ferroblas.dll" ]; then for_windows; else for_linux; fi
package CLBlast clblast 1.7.0
if [ "$with_clblas" = 1 ]; then
  install -m 644 "$project"/include/{clBLAS,clAmdBlas}*.h "$root/include"
  package clBLAS clBLAS 2.12.0
fi
