#!/usr/bin/env bash
# Assembles PTX with NVIDIA's ptxas, which reads the inline instructions that clang only passes on.
# Each file lies in a subfolder that is named for its target, such as sm_86 or sm_90a.
# Usage: assemble-ptx.sh FOLDER
set -euo pipefail
PATH=$("$(dirname "$0")/tool.sh" ptxas)/bin:$PATH

assemble() {
  local target
  target=$(basename "$(dirname "$1")")
  # clang writes an older version of PTX than the newer targets need. It declares OpenCL's built-in functions
  # without saying that they are external.
  sed -zE 's/\n\.version [0-9.]+/\n.version 8.8/; s/\n\.func([^{;]*;)/\n.extern .func\1/g' "$1" >"$1.in"
  # Its remarks on speed are about calls that the driver's own compiler would inline, so only a failure is shown.
  ptxas --gpu-name "$target" --compile-only --opt-level 0 "$1.in" --output-file /dev/null >"$1.log" 2>&1 ||
    { cat "$1.log" >&2; return 1; }
}
export -f assemble

for target in sm_80 sm_86 sm_90 sm_90a sm_120; do
  programs=("$1/$target"/*.ptx)
  [ -e "${programs[0]}" ] || { echo "assemble-ptx: there is no program for $target in $1" >&2; exit 1; }
  # shellcheck disable=SC2016
  printf '%s\0' "${programs[@]}" | xargs -0 -n 1 -P "$(nproc)" bash -ec 'assemble "$1"' assemble
  echo "assemble-ptx: ${#programs[@]} programs assemble for $target"
done
