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

install_tool() {
  case $name in
    cbindgen)
      "$scripts/setup.sh" build
      cargo install --quiet --debug --locked cbindgen --version "$version" --root "$folder"
      ;;
    ruff) from_pypi "ruff==$version" ;;
    miss_hit) from_pypi "miss_hit==$version" ;;
    ptxas)
      from_pypi "nvidia-cuda-nvcc-cu12==$version"
      ln -s "$folder"/lib/python*/site-packages/nvidia/cuda_nvcc/bin/ptxas "$folder/bin"
      ;;
    intel-opencl) from_conda_forge intel-opencl-rt ;;
  esac
}

name=$1
case $name in
  cbindgen) version=0.29.4 ;;
  ruff) version=0.17.8 ;;
  miss_hit) version=0.9.44 ;;
  ptxas) version=12.9.86 ;;
  intel-opencl) version=any ;;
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
