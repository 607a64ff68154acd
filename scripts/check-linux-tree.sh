#!/usr/bin/env bash
# Fails unless an unpacked tarball would load on the oldest Linux that it is meant for, and away from the build's tools.
# Usage: check-linux-tree.sh ROOT
set -euo pipefail
files=("$1/bin/ferroblas" "$1"/lib/*.so.*)

# Those of Debian 10 and Red Hat Enterprise Linux 8.
for limit in GLIBC_2.28 GLIBCXX_3.4.25 CXXABI_1.3.11; do
  newest=$(readelf --version-info "${files[@]}" | grep -oE "${limit%_*}_[0-9.]+" | sort -V | tail -n 1)
  echo "The newest version needed is $newest, and $limit is allowed"
  printf '%s\n' "$newest" "$limit" | sort --version-sort --check=quiet
done
if readelf --dynamic "${files[@]}" | grep -E 'RPATH|RUNPATH' | grep -vF "[\$ORIGIN]"; then exit 1; fi
