#!/usr/bin/env bash
# What `ferroblas run` and the log say of a program's calls.
# Usage: summary.sh LIBDIR CALLS NEXT_BLAS SHIM USES_CLBLAST     CALLS is calls.c
set -euo pipefail
lib=$1 calls=("$2" "$3") shim=$4 uses_clblast=$5

run() { said=$("$lib/../bin/ferroblas" run "$@" 2>&1 >/dev/null | sed 's/^ferroblas: //'); }

# says PATTERN...: the lines are these and no others.
says() {
  local IFS=$'\n'
  [[ $said =~ ^$*$ ]] || { printf 'Wanted:\n%s\nGot:\n%s\n' "$*" "$said" && exit 1; }
}
line='[^'$'\n'']+'

run --host -- "${calls[@]}" 12 8 1 200
says 'no device was used' '13 calls left to the host:' '  12  too small to gain from a device' "   1  (too little work|the host is faster)$line"

run --host -- "${calls[@]}" 5000 2
says 'no device was used' 'at least 1001 calls left to the host:' '  1001  too small to gain from a device'

# The calls of a program's children count too.
# shellcheck disable=SC2016
FERROBLAS_OFFLOAD=always run --host -- sh -c '"$@" && "$@"' sh "${calls[@]}" 3 8
says "device: $line" '6 calls served there in [0-9.]+ s, with transfers and compiling'

OPENCL_DYLIB_PATH=$shim SHIM_NO_DOUBLES=1 FERROBLAS_OFFLOAD=always run --host -- "${calls[@]}" 1 8
says "(device: $line|no device was used)" '1 call left to the host:' '  1  the device lacks the precision'

POCL_DEVICES='basic pthread' FERROBLAS_DEVICE=portable OPENCL_DYLIB_PATH=$shim SHIM_FIRST_LACKS_DOUBLES=1 \
  FERROBLAS_OFFLOAD=always run --host -- "${calls[@]}" 1 8
says "device: $line" "1 call served there$line"

run -- "$uses_clblast"
says "device: $line" '1 call of CLBlast or clBLAS enqueued there'

run -- "${calls[@]}" 1 8
says 'warning: no call reached ferroblas.' "$line add --host$line"
run --host -- "${calls[@]}"
says 'warning: no call reached ferroblas.' "$line linked statically$line"

FERROBLAS_LOG=calls run --quiet --host -- "${calls[@]}" 1 3
says 'dgemm_ \(m = 3, n = 3, k = 3\): left to the next BLAS: too small to gain from a device'
FERROBLAS_LOG=calls FERROBLAS_OFFLOAD=always run --quiet --host -- "${calls[@]}" 1 8
says '.*' "dgemm_ \\(m = 8, n = 8, k = 8\\): served in $line: FERROBLAS_OFFLOAD is always"
echo "summary: ok"
