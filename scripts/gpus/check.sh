#!/usr/bin/env bash
# Compiles the programs that AMD's and Intel's GPUs get for the calls of tests-c/gpus/calls.txt, with their vendors'
# compilers. Fails if one does not compile, if one spills, or if the large SGEMM's main loop does too much else.
# Usage: check.sh LIBRARY_FOLDER WORK_FOLDER [TARGET...]    where the first folder holds libclblast.so.1
# CALLS names another list of calls, and ONLY is a pattern that picks lines of the list.
set -euo pipefail
MOST_SPILLED_BYTES=128
LEAST_MADS_PERCENT=65

mkdir -p "$2"
library=$(realpath "$1") work=$(realpath "$2")
shift 2
[ $# != 0 ] || set -- tgllp dg2 bmg gfx906 gfx1030 gfx1100 gfx1201
project=$(realpath "$(dirname "$0")/../..")
calls=$(sed 's/ *#.*//; /^$/d' "${CALLS:-$project/tests-c/gpus/calls.txt}" | grep -E "${ONLY:-.}")

build=("${CC:-cc}" -O1 -Wall -Wextra -Werror)
"${build[@]}" -shared -fPIC "$project/tests-c/shim/shim.c" -o "$work/libshim.so" -Wl,--no-as-needed -lOpenCL -ldl -lpthread
"${build[@]}" -I"$project/include" "$project/tests-c/gpus/call.c" -o "$work/call" "$library/libclblast.so.1" -lOpenCL

# Leaves the programs in WORK/TARGET, named by their contents so that each is compiled once, and lists them by call.
gather() {
  local target=$1 routine form m n k count role file name
  rm -rf "${work:?}/$target"
  mkdir -p "$work/$target/new"
  while read -r routine form m n k count role; do
    env -u FERROBLAS_BACKEND LD_LIBRARY_PATH="$library" OPENCL_DYLIB_PATH="$work/libshim.so" SHIM_DEVICE="$target" \
      SHIM_DUMP="$work/$target/new" FERROBLAS_STRICT=1 FERROBLAS_TUNING_FILE=off FERROBLAS_CACHE_DIR=off \
      "$work/call" "$routine" "$form" "$m" "$n" "$k" "$count"
    # A device without double precision refuses those calls.
    [[ $routine == [dz]* && -z $(ls "$work/$target/new") ]] && continue
    for file in "$work/$target"/new/*.cl; do
      name=$(basename "${file%-*}")-$(sha1sum <"$file" | cut -c-8)
      mv "$file" "$work/$target/$name.cl"
      echo "$target $name ${role:-any} $routine $form ${m}x${n}x${k}x$count"
    done
  done <<<"$calls"
}
for target; do gather "$target"; done >"$work/programs"

# shellcheck disable=SC2016
cut -d' ' -f1,2 "$work/programs" | sort -u | xargs -P "$(nproc)" -L 1 bash -c \
  'KEEP=$1/$2 "$0" "$1/$2/$3.cl" "$2" >"$1/$2/$3.figures"' "$project/scripts/gpus/compile.sh" "$work"

faults=()
declare -A shown best_mads
while read -r target name role call; do
  read -r _ spill mads rest <"$work/$target/$name.figures"
  # Of a call's programs, the one that multiplies has the highest share.
  if [ "$role" = large ] && [ "${mads#*=}" -ge "${best_mads[$target $call]:-0}" ]; then best_mads[$target $call]=${mads#*=}; fi
  [ -z "${shown[$target $name]:-}" ] || continue
  shown[$target $name]=yes
  printf '%-8s %-26s %-28s %s\n' "$target" "$call" "$name" "$spill $mads $rest"
  [ "${spill#*=}" -le $MOST_SPILLED_BYTES ] || faults+=("$target $call: $name spills ${spill#*=} bytes")
done <"$work/programs"
for call in "${!best_mads[@]}"; do
  [ "${best_mads[$call]}" -ge $LEAST_MADS_PERCENT ] || faults+=("$call: the main loop is ${best_mads[$call]}% multiply-adds")
done

if [ ${#faults[@]} != 0 ]; then
  printf 'FAILED %s\n' "${faults[@]}" >&2
  echo "The programs and their assembly are in $work" >&2
  exit 1
fi
echo "check-gpus: ${#shown[@]} programs compile, and none spills over $MOST_SPILLED_BYTES bytes"
