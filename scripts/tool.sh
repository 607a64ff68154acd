#!/usr/bin/env bash
# Prints the folder of a tool that Debian lacks, after installing it there if need be. The tools lie
# outside the checkout, in FERROBLAS_TOOLS or else the user's cache, so that every checkout shares them.
# Usage: tool.sh NAME
set -euo pipefail
scripts=$(dirname "$0")
tools=${FERROBLAS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ferroblas-tools}

from_pypi() {
  "$scripts/setup.sh" python
  python3 -m venv "$folder"
  "$folder/bin/pip" install --quiet --disable-pip-version-check "$@"
}

from_conda_forge() {
  local conda
  conda=$(command -v micromamba mamba conda | head -n 1) || true
  if [ -z "$conda" ]; then
    echo "$1 comes from conda-forge; please install micromamba, mamba or conda" >&2
    exit 1
  fi
  "$conda" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
}

# conda-forge has no standard library for MinGW, so Cargo builds that from source. It cannot build these two objects.
add_mingw_startup() {
  local libraries=$folder/lib/rustlib target=x86_64-pc-windows-gnu
  mkdir -p "$libraries/$target/lib"
  for object in rsbegin rsend; do
    RUSTC_BOOTSTRAP=1 "$folder/bin/rustc" --target $target --emit=obj --cap-lints allow \
      -o "$libraries/$target/lib/$object.o" "$libraries/src/rust/library/rtstartup/$object.rs"
  done
}

# from_debian ARCHITECTURE PACKAGE...: unpacks packages from the system's own sources, and installs nothing.
from_debian() {
  mkdir -p "$folder"/apt/{lists,archives}/partial
  touch "$folder/apt/status"
  local apt=(apt-get -qq -o "APT::Architecture=$1" -o "APT::Architectures=$1" -o "Dir::Cache=$folder/apt"
    -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::State::status=$folder/apt/status" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" install --yes --download-only --no-install-recommends "${@:2}"
  for package in "$folder"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$folder"; done
  rm -r "$folder/apt"
}

install_tool() {
  case $name in
    cbindgen)
      "$scripts/setup.sh" build
      cargo install --quiet --debug --locked cbindgen --version "$version" --root "$folder"
      ;;
    ruff) from_pypi "ruff==$version" ;;
    # It reads the types of what the package imports.
    mypy) from_pypi "mypy==$version" numpy==2.4.6 pyopencl==2026.1.5 ;;
    scipy) from_pypi "scipy==$version" ;;
    hatchling) from_pypi "hatchling==$version" ;;
    miss_hit) from_pypi "miss_hit==$version" ;;
    ptxas)
      from_pypi "nvidia-cuda-nvcc-cu12==$version"
      ln -s "$folder"/lib/python*/site-packages/nvidia/cuda_nvcc/bin/ptxas "$folder/bin"
      ;;
    intel-opencl) from_conda_forge intel-opencl-rt ;;
    rust)
      from_conda_forge {rust,rust-src,rust-std-x86_64-pc-windows-msvc}="$version" \
        rust-std-aarch64-{unknown-linux-gnu,apple-darwin,linux-android}="$version"
      add_mingw_startup
      ;;
    gcc-x86_64) from_conda_forge "gxx_linux-64=$version" sysroot_linux-64=2.17 ;;
    gcc-aarch64) from_conda_forge "gxx_linux-aarch64=$version" sysroot_linux-aarch64=2.17 ;;
    pocl-aarch64) from_debian arm64 pocl-opencl-icd ocl-icd-opencl-dev libstdc++6 ;;
  esac
}

name=$1
case $name in
  cbindgen) version=0.29.4 ;;
  ruff) version=0.17.8 ;;
  mypy) version=2.5.0 ;;
  scipy) version=1.17.1 ;;
  hatchling) version=1.33.0 ;;
  miss_hit) version=0.9.44 ;;
  ptxas) version=12.9.86 ;;
  # The newest for which conda-forge has every target.
  rust) version=1.93.1 ;;
  gcc-x86_64) version=10 ;;
  gcc-aarch64) version=14 ;;
  intel-opencl | pocl-aarch64) version=any ;;
  *) echo "tool.sh: no tool is named $name" >&2; exit 2 ;;
esac

folder=$tools/$name-$version
mkdir -p "$tools"
exec 9>"$folder.lock"
flock 9
if [ ! -e "$folder/.ready" ]; then
  echo "Installing $name in $folder" >&2
  rm -rf "$folder"
  install_tool >&2
  touch "$folder/.ready"
fi
echo "$folder"
