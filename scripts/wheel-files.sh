#!/usr/bin/env bash
# Copies the command and the shared libraries from a tree that install.sh laid out, in the form that a wheel can hold.
# Usage: wheel-files.sh ROOT OUTPUT     for another processor, CC names its compiler
set -euo pipefail
root=$1 output=$2
mkdir -p "$output"
cp -r "$root/bin" "$output"
# Windows has its libraries beside the command.
[ ! -e "$root/bin/ferroblas.exe" ] || exit 0

mkdir "$output/lib"
cp "$root"/lib/*.so.* "$output/lib"
# A wheel holds no links, so `dlopen("libclblast.so")` gets an empty library that brings the real one in.
for link in "$root"/lib/*.so; do
  "${CC:-cc}" -shared -nostdlib -Wl,--no-as-needed,-rpath,\$ORIGIN "$link" -o "$output/lib/${link##*/}"
done
