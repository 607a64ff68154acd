#!/usr/bin/env bash
# Prints C++ that takes the address of each function of clblast.h, leaving out those whose prototype matches a pattern.
# Usage: cxx-functions.sh [PATTERN]
set -euo pipefail
printf '#include <clblast.h>\n#include <complex>\n'
grep ^_Z "$(dirname "$0")/../packaging/abi/symbols.txt" | c++filt | grep -vE "${1:-^$}" |
  sed -E 's/^(clblast::StatusCode )?([^(]*).*/\2/' | awk '{ print "auto function" NR " = &" $0 ";" }'
