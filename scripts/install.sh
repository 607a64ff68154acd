#!/usr/bin/env bash
# Lays out what Cargo built: the main library and the command in one folder, the host BLAS in another.
# Usage: install.sh BUILT HOST_BUILT ROOT LIB_FOLDER CLBLAS     LIB_FOLDER is under ROOT; CLBLAS is 0 or 1
set -euo pipefail
built=$1 host_built=$2 root=$3 lib=$3/$4 with_clblas=$5
project=$(dirname "$0")/..
umask 022
mkdir -p "$lib/pkgconfig" "$root/include" "$root/bin"

# package NAME PKG_CONFIG_NAME VERSION LINKER_FLAGS
package() {
  local fill=(sed -e "s|@NAME@|$1|; s|@VERSION@|$3|; s|@LIBS@|$4|"
    -e "s|@TO_INCLUDE@|$(realpath --relative-to="$lib" "$root/include")|")
  mkdir -p "$lib/cmake/$1"
  "${fill[@]}" "$project/packaging/library.pc.in" >"$lib/pkgconfig/$2.pc"
  "${fill[@]}" "$project/packaging/$1Config.cmake.in" >"$lib/cmake/$1/$1Config.cmake"
  "${fill[@]}" "$project/packaging/ConfigVersion.cmake.in" >"$lib/cmake/$1/$1ConfigVersion.cmake"
}

install -m 755 "$built/ferroblas" "$root/bin"
install -m 644 "$built/libferroblas.so" "$lib/libclblast.so.1"
ln -sf libclblast.so.1 "$lib/libclblast.so"
install -m 644 "$host_built/libferroblas.so" "$lib/libclblast_netlib.so.1"
ln -sf libclblast_netlib.so.1 "$lib/libclblast_netlib.so"
install -m 644 "$project"/include/{clblast*,ferroblas}.h "$root/include"
package CLBlast clblast 1.7.0 -lclblast
[ "$with_clblas" = 1 ] || exit 0

# An empty library that brings the real one in; ldconfig would pass over a link.
rm -f "$lib/libclBLAS.so.2" "$lib/libclBLAS.so"
"${CC:-cc}" -shared -nostdlib -xc /dev/null -o "$lib/libclBLAS.so.2" \
  -Wl,-soname,libclBLAS.so.2,--no-as-needed,-rpath,\$ORIGIN -L"$lib" -lclblast
chmod 644 "$lib/libclBLAS.so.2"
# A linker does not look for symbols in a library's dependencies, so -lclBLAS must find the real one.
ln -s libclblast.so.1 "$lib/libclBLAS.so"
install -m 644 "$project"/include/{clBLAS,clAmdBlas}*.h "$root/include"
package clBLAS clBLAS 2.12.0 -lclBLAS
