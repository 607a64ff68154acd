#!/usr/bin/env bash
# Packs a release build as a relocatable tarball and, where dpkg is at hand, a Debian package.
# Usage: dist.sh TARGET_FOLDER OUTPUT_FOLDER CLBLAS
set -euo pipefail
target=$1 output=$2 with_clblas=$3
project=$(dirname "$0")/..
version=$("$target/release/ferroblas" --version | cut -d' ' -f2)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
mkdir -p "$output"

name=ferroblas-$version-$(uname -m)-linux
"$project/scripts/install.sh" "$target"/{.,netlib}/release "$work/$name" lib "$with_clblas"
cp -r "$project"/{LICENSE,README.md,docs,examples} "$work/$name"
tar -C "$work" --owner=0 --group=0 -czf "$output/$name.tar.gz" "$name"
echo "Wrote $output/$name.tar.gz"
command -v dpkg-deb >/dev/null || exit 0

root=$work/debian
architecture=$(dpkg --print-architecture)
"$project/scripts/install.sh" "$target"/{.,netlib}/release "$root/usr" "lib/$("${CC:-cc}" -print-multiarch)" "$with_clblas"
install -D -m 644 "$project/LICENSE" "$root/usr/share/doc/ferroblas/copyright"
provided="libclblast1 (= 1.7.0), libclblast-dev (= 1.7.0)"
[ "$with_clblas" = 0 ] || provided+=", libclblas2 (= 2.12.0), libclblas-dev (= 2.12.0)"
replaced=$(tr -d '()=' <<<"$provided" | sed -E 's/ +[0-9.]+(,|$)/\1/g')
glibc=$(objdump -p "$target"/release/ferroblas "$target"/{.,netlib}/release/libferroblas.so | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
mkdir "$root/DEBIAN"
sed "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@GLIBC@/$glibc/; s/@PROVIDED@/$provided/; s/@REPLACED@/$replaced/" \
  "$project/packaging/control.in" >"$root/DEBIAN/control"
echo "activate-noawait ldconfig" >"$root/DEBIAN/triggers"
echo "libclblast 1 libclblast1" >"$root/DEBIAN/shlibs"
dpkg-deb --root-owner-group --build "$root" "$output/ferroblas_${version}_$architecture.deb" >/dev/null
echo "Wrote $output/ferroblas_${version}_$architecture.deb"
