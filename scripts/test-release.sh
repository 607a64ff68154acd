#!/usr/bin/env bash
# Holds the working tree to what a release promised. That commit's symbols, Cargo features and make targets
# must all be there, and its tests and examples, taken unchanged from git, must pass.
# Usage: test-release.sh COMMIT PREFIX WORK_FOLDER PART...     PREFIX holds the present libraries
set -euo pipefail
export LC_ALL=C
commit=$1 prefix=$(realpath "$2") work=$(realpath -m "$3")
shift 3
cd "$(dirname "$0")/.."
project=$PWD
# Programs that were written for a release run as they did then, with fallbacks.
export FERROBLAS_STRICT=0 FERROBLAS_TUNING_FILE=off FERROBLAS_CACHE_DIR=off
export CARGO_TARGET_DIR=$work/target

# A package of the present sources and the release's tests.
package=$work/package
rm -rf "$package"
mkdir -p "$package"
git archive "$commit" tests tests-c examples | tar -x -C "$package"
ln -s "$project"/{src,kernels,include,database,docs,build.rs,README.md} "$package"
cp Cargo.lock "$package"
tables() { awk -v wanted="$1" '/^\[/ { is_test = /^\[\[(test|example)\]\]/ } is_test == wanted'; }
{ tables 0 <Cargo.toml; git show "$commit:Cargo.toml" | tables 1; echo '[workspace]'; } >"$package/Cargo.toml"

# still_there WHAT OLD_LIST NEW_LIST
still_there() {
  local old lost
  old=$(sort -u "$2")
  lost=$(comm -23 - <(sort -u "$3") <<<"$old")
  if [ -z "$old" ] || [ -n "$lost" ]; then
    echo "test-release: $1 of $commit are missing: $lost" >&2
    exit 1
  fi
  echo "test-release: all $(wc -l <<<"$old") $1 are there"
}
released() { git show "$commit:$(git ls-tree -r --name-only "$commit" | grep -E "(^|/)$1$" | head -n 1)"; }
exported() { nm --format=just-symbols --dynamic --defined-only "$prefix/lib/$1"; }
features() { sed -n '/^\[features\]/,/^\[[^f]/s/^\([a-z0-9_-]*\) = .*/\1/p'; }
targets() { sed -n 's/^\.PHONY: //p' | tr ' ' '\n'; }

names() {
  still_there symbols <(released abi/symbols.txt) <(exported libclblast.so.1)
  still_there "host symbols" <(released abi/netlib-symbols.txt) <(exported libclblast_netlib.so.1)
  still_there "make targets" <(released Makefile | targets) <(targets <Makefile)
  still_there features <(released Cargo.toml | features) <(features <Cargo.toml)
}

each_feature() {
  for feature in $(released Cargo.toml | features); do
    (cd "$package" && cargo check --locked --quiet --no-default-features --features "$feature")
  done
}

c_tests() {
  cmake -S "$package/tests-c" -B "$work/tests-c" -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
  cmake --build "$work/tests-c" --parallel 2 >/dev/null
  (cd "$work/tests-c" && ctest --output-on-failure --parallel 2 --no-tests=error --tests-regex "${ONLY:-.}")
  "$package/tests-c/swap.sh" "$prefix"
}

# Two tests assert faults: the message "there are 0: " on a machine with a device, and the eviction of live contexts.
rust_tests() {
  (cd "$package" && cargo test --locked --no-fail-fast --test "${ONLY:-*}" -- \
    --skip bad_input_is_named_and_leaves_files_alone --skip at_most_eight_are_kept)
}

examples() {
  cmake -S "$package/examples" -B "$work/examples" -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
  cmake --build "$work/examples" >/dev/null
  for example in solve solve_cpp solve_clblas; do "$work/examples/$example" | grep -x 'x = 1 2'; done
  (cd "$package" && cargo run --locked --quiet --example solve) | grep -x 'x = 1 2'
}

for part; do
  case $part in
    names) names ;;
    features) each_feature ;;
    examples) examples ;;
    c) c_tests ;;
    rust) rust_tests ;;
    *) echo "test-release.sh: no part is named $part" >&2; exit 2 ;;
  esac
  echo "test-release: $part: ok"
done
