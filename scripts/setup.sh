#!/usr/bin/env bash
# Installs what the named jobs lack, on Debian or Ubuntu. Changes nothing if nothing is missing.
# Usage: setup.sh JOB...     the jobs are the cases below
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$HOME/.cargo/bin:$PATH

missing=()
has() { command -v "$1" >/dev/null; }
need_program() { has "$1" || missing+=("$2"); }
need_header() { echo "#include <$1>" | cc -DCL_TARGET_OPENCL_VERSION=120 -E - >/dev/null 2>&1 || missing+=("$2"); }
need_library() { PATH=$PATH:/sbin ldconfig -p | grep -F "$1 " >/dev/null || missing+=("$2"); }

rust_is_recent() {
  local wanted
  wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  has cargo && printf '%s\n' "$wanted" "$(rustc --version 2>/dev/null | cut -d' ' -f2)" | sort --version-sort --check=quiet
}

install_packages() {
  if ! has apt-get; then
    echo "Please install what Debian calls: $*" >&2
    exit 1
  fi
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  echo "Installing $*"
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

install_rust() {
  echo "Installing Rust with rustup"
  if has rustup; then
    rustup toolchain install stable --profile default
    rust_is_recent || rustup override set stable
  else
    has curl || install_packages curl ca-certificates
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | RUSTUP_INIT_SKIP_PATH_CHECK=yes sh -s -- -y --no-modify-path
  fi
}

# A driver's file can outlive its hardware, so ask for devices.
has_device() { clinfo --list 2>/dev/null | grep Device >/dev/null; }

for job; do
  case $job in
    build) need_program cc build-essential; need_program c++ build-essential ;;
    device) need_program clinfo clinfo ;;
    test)
      need_program cmake cmake
      need_program pkg-config pkg-config
      need_header CL/opencl.h ocl-icd-opencl-dev
      need_library libOpenCL.so ocl-icd-opencl-dev
      need_library libopenblas.so.0 libopenblas0
      compgen -G "/usr/lib/*/lapack/liblapack.so.3" >/dev/null || missing+=(liblapack3)
      ;;
    lint)
      need_program shellcheck shellcheck
      Rscript -e 'library(lintr)' >/dev/null 2>&1 || missing+=(r-cran-lintr)
      ;;
    python) python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv) ;;
    dist) need_program patchelf patchelf; need_program make make ;;
    mingw)
      need_program x86_64-w64-mingw32-g++ g++-mingw-w64-x86-64-posix
      need_program lld-link lld
      need_program zip zip
      ;;
    wine)
      has wine || missing+=(wine wine64)
      need_program unzip unzip
      need_program clang clang
      ;;
    qemu) need_program qemu-aarch64 qemu-user; need_program aarch64-linux-gnu-g++ g++-aarch64-linux-gnu ;;
    libc++) need_program clang++ clang; need_library libc++.so.1 libc++-dev; need_library libc++abi.so.1 libc++abi-dev ;;
    oclgrind) need_program oclgrind oclgrind ;;
    rusticl) [ -e /etc/OpenCL/vendors/rusticl.icd ] || missing+=(mesa-opencl-icd) ;;
    ptx) need_program clang clang ;;
    gpus) need_program clang-22 clang-22 ;;
    peer-header)
      need_header CL/opencl.h ocl-icd-opencl-dev
      need_header clblast_c.h libclblast-dev
      ;;
    *) echo "setup.sh: no job is named $job" >&2; exit 2 ;;
  esac
done
[ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"

for job; do
  case $job in
    build) rust_is_recent || install_rust ;;
    device) has_device || install_packages pocl-opencl-icd ;;
    gpus) scripts/gpus/install.sh ;;
  esac
done
