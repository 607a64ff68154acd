# shellcheck shell=bash
# Sourced by the client checks in this folder; not a check itself.
# Sets HERE, LIBDIR (absolute), CACHE (kept between runs) and RUN (this run's logs).
set -euo pipefail
# shellcheck disable=SC2034
HERE=$(cd "$(dirname "$0")" && pwd)
NAME=$(basename "$0" .sh)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/ferroblas-clients
finish() { trap - EXIT; echo "$NAME: $2"; exit "$1"; }
pass() { finish 0 "PASS $*"; }
fail() { finish 1 "FAIL $*"; }
broken() { finish 2 "ERROR $*"; }   # the check could not run; says nothing about the library
trap 'echo "$NAME: ERROR script stopped early"; exit 2' EXIT

[ -d "${1:-}" ] || broken "usage: $(basename "$0") LIBDIR"
LIBDIR=$(cd "$1" && pwd)
mkdir -p "$CACHE/logs"
RUN=$(mktemp -d "$CACHE/logs/$NAME.XXXXXX")
CONDA_RUN=()
LIMIT=${CLIENT_TIMEOUT:-1800}   # seconds for one client process

need_lib() { [ -e "$LIBDIR/$1" ] || fail "no $1 in $LIBDIR"; }

need_debs() {
  local p missing=()
  for p; do dpkg-query -W -f '${Status}' "$p" 2>/dev/null | grep -q 'ok installed' || missing+=("$p"); done
  [ ${#missing[@]} = 0 ] && return
  { apt-get update && DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -y "${missing[@]}"; } \
    >"$RUN/apt.log" 2>&1 || broken "cannot install ${missing[*]}; see $RUN/apt.log"
}

# install_once DIR FUNCTION: fill DIR by FUNCTION unless an earlier run finished doing so.
install_once() {
  local rc
  set +e
  ( set -e; flock 9
    [ -e "$1/.ready" ] || { rm -rf "$1"; "$2"; touch "$1/.ready"; }
  ) 9>"$1.lock" >"$RUN/install.log" 2>&1
  rc=$?
  set -e
  [ $rc = 0 ] || broken "install failed; see $RUN/install.log"
}

# traced TAG [VAR=value...] COMMAND...: run with the loader's symbol bindings recorded.
# Output goes to $RUN/TAG.out, and "from to symbol" lines to $RUN/TAG.bind.
traced() {
  local tag=$1 rc=0; shift
  (cd "$RUN" && ulimit -c 0 && timeout "$LIMIT" env LD_DEBUG=bindings LD_DEBUG_OUTPUT="$RUN/$tag.ld" "$@"; exit $?) \
    >"$RUN/$tag.out" 2>&1 || rc=$?
  cat "$RUN/$tag".ld.* | grep -i 'blas' |
    sed -nE "s/.*binding file (.*) \[[0-9]+\] to (.*) \[[0-9]+\]: normal symbol \`([^']*)'.*/\1\t\2\t\3/p" |
    sort -u >"$RUN/$tag.bind" || true
  rm -f "$RUN/$tag".ld.*
  return $rc
}

# served TAG FROM_REGEX SYMBOL_REGEX: succeeds when at least one such symbol was bound and all
# were bound to files of LIBDIR. Sets OURS (how many were) and STRAY (the names that were not).
served() {
  local to sym f
  local -A mine=()
  OURS=0 STRAY=
  while IFS=$'\t' read -r to sym; do
    if [ -z "${mine[$to]:-}" ]; then
      mine[$to]=no
      for f in "$LIBDIR"/*.so*; do if [ "$to" -ef "$f" ]; then mine[$to]=yes; fi; done
    fi
    if [ "${mine[$to]}" = yes ]; then OURS=$((OURS + 1)); else STRAY+=" $sym"; fi
  done < <(F=$2 S=$3 awk -F'\t' '$1 ~ ENVIRON["F"] && $3 ~ ENVIRON["S"] {print $2 "\t" $3}' "$RUN/$1.bind" | sort -u)
  [ "$OURS" -gt 0 ] && [ -z "$STRAY" ]
}

# loader_of PROGRAM: its dynamic loader, whose options (unlike LD_PRELOAD) child processes do not inherit.
loader_of() { LC_ALL=C readelf -l "$1" | sed -n 's/.*interpreter: \(.*\)]/\1/p'; }

# tests_passed FILE: how many tests one of LAPACK's testers reports as passed.
tests_passed() { sed -nE 's/.*passed the threshold *\( *([0-9]+) tests run.*/\1/p' "$1" | awk '{ sum += $1 } END { print sum + 0 }'; }

# offloaded COMMAND...: run under `ferroblas run --host`.
offloaded() { (cd "$RUN" && timeout "$LIMIT" "$LIBDIR/../bin/ferroblas" run --host --lib-dir "$LIBDIR" -- "$@"); }

# in_both_modes COMMAND...: run first with every call sent to the device, and then in the default mode, where small calls
# must stay on the host. Output goes to $RUN/MODE.out, and the log to $RUN/MODE.log.
in_both_modes() {
  local mode
  need_lib libclblast_netlib.so.1
  for mode in always auto; do
    FERROBLAS_OFFLOAD=$mode FERROBLAS_LOG=calls offloaded "$@" >"$RUN/$mode.out" 2>"$RUN/$mode.log" ||
      fail "see $RUN/$mode.out and $mode.log"
  done
  ! grep -q 'left to the next BLAS' "$RUN/always.log" || fail "the host's BLAS was used; see $RUN/always.log"
  ! grep -q ' back end' "$RUN/auto.log" || fail "small calls were offloaded; see $RUN/auto.log"
  grep -q 'left to the next BLAS' "$RUN/auto.log" || fail "the program's own BLAS was not found"
}

# require_offloaded ROUTINE...: `in_both_modes` must have sent these routines to the device.
require_offloaded() {
  local routine
  for routine; do
    grep -q "^ferroblas: $routine .* back end" "$RUN/always.log" || fail "$routine was not served; see $RUN/always.log"
  done
}

pass_if_offloaded() {
  require_offloaded "$@"
  pass "$(tail -n 1 "$RUN/always.out"); $(grep -c ': served in ' "$RUN/always.log") calls served; ${SECONDS}s"
}

# need_conda PACKAGE...: set CONDA_RUN, which starts a command in a conda-forge environment with these packages.
need_conda() {
  local packages=("$@") folder=$CACHE/conda-$1
  command -v micromamba >/dev/null || broken "please install micromamba"
  # shellcheck disable=SC2317
  create() { micromamba create --yes --prefix "$folder" --override-channels --channel conda-forge "${packages[@]}"; }
  install_once "$folder" create
  # shellcheck disable=SC2034
  CONDA_RUN=(micromamba run --prefix "$folder")
}
