#!/usr/bin/env bash
# Builds and packs ferroblas for a system, in TARGET_FOLDER/dist. Linux gets a relocatable tarball and, for this
# machine's processor and where dpkg is at hand, a Debian package. Windows gets a zip file. Each gets a wheel.
# Usage: dist.sh SYSTEM PROFILE TARGET_FOLDER CLBLAS
set -euo pipefail
system=$1 profile=$2 cargo_folder=$3/cross output=$3/dist with_clblas=$4
cd "$(dirname "$0")/.."
case $system in
  # Its linker also links the build scripts, so it would make Cargo rebuild those of the other systems.
  linux) platform=$(uname -m)-linux cargo_folder=$3/old-glibc ;;
  aarch64) platform=aarch64-linux ;;
  windows) platform=x86_64-windows ;;
  *) echo "TARGET_SYSTEM is $system; it must be linux, aarch64 or windows" >&2; exit 2 ;;
esac
target=${platform/-linux/-unknown-linux}
target=${target/-windows/-pc-windows}-gnu
built=$cargo_folder/$target/${profile/dev/debug} host_built=$cargo_folder/netlib/$target/${profile/dev/debug}
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
name=ferroblas-$version-$platform
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
mkdir -p "$output"

build() { scripts/cargo-for.sh "$target" build --profile "$profile" "$@"; }

# lay_out ROOT LIB_FOLDER
lay_out() {
  scripts/install.sh "$built" "$host_built" "$1" "$2" "$with_clblas"
  [ "$system" != windows ] || return 0
  # conda-forge's compilers point each file at their own libraries.
  patchelf --remove-rpath "$1/bin/ferroblas" "$1/$2"/libclblast{,_netlib}.so.1
  [ "$with_clblas" = 0 ] || patchelf --set-rpath \$ORIGIN "$1/$2/libclBLAS.so.2"
}

debian_package() {
  local root=$work/debian architecture provided replaced glibc
  architecture=$(dpkg --print-architecture)
  lay_out "$root/usr" "lib/$("${CC:-cc}" -print-multiarch)"
  install -D -m 644 LICENSE "$root/usr/share/doc/ferroblas/copyright"
  provided="libclblast1 (= 1.7.0), libclblast-dev (= 1.7.0)"
  [ "$with_clblas" = 0 ] || provided+=", libclblas2 (= 2.12.0), libclblas-dev (= 2.12.0)"
  replaced=$(tr -d '()=' <<<"$provided" | sed -E 's/ +[0-9.]+(,|$)/\1/g')
  glibc=$(objdump -p "$built/ferroblas" {"$built","$host_built"}/libferroblas.so | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
  mkdir "$root/DEBIAN"
  sed "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@GLIBC@/$glibc/; s/@PROVIDED@/$provided/; s/@REPLACED@/$replaced/" \
    packaging/control.in >"$root/DEBIAN/control"
  echo "activate-noawait ldconfig" >"$root/DEBIAN/triggers"
  echo "libclblast 1 libclblast1" >"$root/DEBIAN/shlibs"
  rm -f "$output"/ferroblas_*.deb
  # Older releases of Debian cannot unpack zstd, which is Ubuntu's default.
  dpkg-deb --root-owner-group -Zgzip --build "$root" "$output/ferroblas_${version}_$architecture.deb" >/dev/null
  echo "Wrote $output/ferroblas_${version}_$architecture.deb"
}

wheel() {
  local tag=win_amd64 family=win_amd64 hatchling
  hatchling=$(scripts/tool.sh hatchling)/bin/hatchling
  scripts/wheel-files.sh "$work/$name" "$work/wheel"
  if [ "$system" != windows ]; then
    patchelf --set-rpath \$ORIGIN "$work"/wheel/lib/*.so
    family="linux*_${platform%-linux}" tag=linux_${platform%-linux}
    # A build for this machine's own glibc must not claim to run on an older one.
    if scripts/check-linux-tree.sh "$work/wheel" >/dev/null; then tag=manylinux_2_28_${platform%-linux}; fi
  fi
  find "$output" -name "ferroblas-*$family.whl" -delete
  # hatchling prints the wheel's path.
  FERROBLAS_WHEEL_FILES=$work/wheel FERROBLAS_WHEEL_PLATFORM=$tag "$hatchling" build --target wheel --directory "$output"
}

if [ "$with_clblas" = 0 ]; then features=(--no-default-features --features 'cli,cxx'); else features=(); fi
build --target-dir "$cargo_folder" "${features[@]}"
if [ "$system" != windows ]; then
  scripts/setup.sh dist
  build --target-dir "$cargo_folder/netlib" --lib --no-default-features --features netlib
fi
if [ "$system" = aarch64 ]; then
  CC=$(scripts/tool.sh gcc-aarch64)/bin/aarch64-conda-linux-gnu-gcc
  export CC
fi

lay_out "$work/$name" lib
cp -r LICENSE README.md docs examples "$work/$name"
rm -f "$output"/ferroblas-*-"$platform".*
if [ "$system" = windows ]; then
  (cd "$work" && zip -qr "$output/$name.zip" "$name")
else
  tar -C "$work" --owner=0 --group=0 -czf "$output/$name.tar.gz" "$name"
fi
echo "Wrote" "$output/$name".*
wheel
if [ "$system" = linux ] && command -v dpkg-deb >/dev/null; then debian_package; fi
