#!/usr/bin/env bash
# Compiles an OpenCL program for AMD's and Intel's GPUs, and prints a line of figures for each.
# The file's first line is a comment that holds the build options. If KEEP names a folder, the assembly goes there.
# Usage: compile.sh FILE TARGET...    where a target is gfx1100 and the like, or one of ocloc's, such as dg2
set -euo pipefail
here=$(dirname "$0")
tools=${FERROBLAS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ferroblas-tools}/sid
file=$1
shift
read -ra options < <(sed -n '1s|^//||p' "$file") || true
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# It needs the C library that it came with.
ocloc() {
  local libraries=$tools/usr/lib/x86_64-linux-gnu
  "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries" "$tools"/usr/bin/ocloc-* "$@"
}

# Each writes the kernel's assembly, and then the compiler's notes on it.
for_amd() {
  local libraries=("$tools"/usr/lib/llvm-*/lib/clang/*/amdgcn/bitcode)
  # Without internalising, the kernel is compiled a second time, as a function.
  clang-22 -x cl -cl-std=CL1.2 --target=amdgcn-amd-amdhsa -mcpu="$1" -O3 -mllvm -amdgpu-internalize-symbols \
    --rocm-device-lib-path="${libraries[0]}" "${options[@]}" -S "$file" -o "$work/$1.s"
}

for_intel() {
  ocloc compile -file "$file" -device "$1" -options "${options[*]}" -out_dir "$work" -output "$1" -output_no_suffix &&
    ocloc disasm -file "$work/$1.bin" -device "$1" -dump "$work/$1" &&
    cat "$work/$1"/.text.*.asm "$work/$1/.ze_info" >"$work/$1.s"
}

for target; do
  case $target in
    gfx*) compiler=for_amd ;;
    *) compiler=for_intel ;;
  esac
  if ! $compiler "$target" >"$work/log" 2>&1; then
    echo "$file does not compile for $target:" | cat - "$work/log" >&2
    exit 1
  fi
  [ -z "${KEEP:-}" ] || cp "$work/$target.s" "$KEEP/$(basename "$file" .cl)-$target.s"
  figures=$(awk -f "$here/figures.awk" "$work/$target.s")
  echo "$target $figures"
done
