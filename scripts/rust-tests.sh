#!/usr/bin/env bash
# Runs the Rust tests, two suites at a time, since a driver compiles one program at a time in a process.
# Most of their time goes to that compiler, so the quick tier has the main suites, and those in one precision.
# Usage: rust-tests.sh quick|long|all     the first two together are the third
set -euo pipefail
tier=$1
cd "$(dirname "$0")/.."

main_suites=(--test={level2,level3,factor,trsm,level1,gemm,fallback})
other_suites=()
for path in tests/*/main.rs tests/*.rs; do
  name=${path#tests/} && name=${name%/main.rs} && name=${name%.rs}
  # `huge` has only tests that are run by hand.
  [[ " --test=huge ${main_suites[*]} " == *" --test=$name "* ]] || other_suites+=("--test=$name")
done
case $tier in
  quick) suites=("${main_suites[@]}") ;;
  long | all) suites=("${other_suites[@]}" "${main_suites[@]}" --lib --bins) ;;
  *) echo "rust-tests.sh: no tier is named $tier" >&2 && exit 2 ;;
esac

run() {
  local filter=()
  if [ "$tier" != all ] && [[ " $main " == *" $1 "* ]]; then
    mapfile -t filter < <(cargo test --locked --quiet "$1" -- --list | sed -n 's/\(::[hdcz]\): test$/\1/p')
    if [ "$tier" = quick ]; then filter=("${filter[@]/#/--skip=}"); elif [ ${#filter[@]} = 0 ]; then return; fi
  fi
  cargo test --locked --quiet "$1" -- ${filter:+--exact} "${filter[@]}"
}
export -f run
export tier main=${main_suites[*]}

cargo test --locked --no-run "${suites[@]}"
[ "$tier" = long ] || suites+=(--doc)
# shellcheck disable=SC2016
printf '%s\n' "${suites[@]}" | xargs -P 2 -n 1 bash -c 'run "$1"' bash
[ "$tier" = quick ] || cargo test --locked --quiet --lib --no-default-features --features netlib offload
