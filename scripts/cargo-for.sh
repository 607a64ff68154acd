#!/usr/bin/env bash
# Runs Cargo for a target, after installing the tools that this needs. Linux targets are linked with an old glibc.
# Usage: cargo-for.sh TARGET SUBCOMMAND ARGUMENT...
set -euo pipefail
target=$1 subcommand=$2
shift 2
scripts=$(dirname "$0")
options=(--locked --target "$target")

has_target() { [ -d "$(rustc --print target-libdir --target "$target")" ]; }
if ! has_target && ! timeout 300 rustup target add "$target" >/dev/null 2>&1; then
  rust=$("$scripts/tool.sh" rust)
  PATH=$rust/bin:$PATH
  if [ "$target" = x86_64-pc-windows-gnu ]; then
    export RUSTC_BOOTSTRAP=1
    options+=(-Zbuild-std)
  fi
fi

link_with_old_glibc() {
  local gcc name=${target//-/_} processor=${target%%-*}
  gcc=$("$scripts/tool.sh" "gcc-$processor")/bin/$processor-conda-linux-gnu
  export "CARGO_TARGET_${name^^}_LINKER=$gcc-gcc" "CC_$name=$gcc-gcc" "CXX_$name=$gcc-g++" "AR_$name=$gcc-ar"
  # conda-forge has no old GCC for aarch64. Optimised, the newer one calls a single function that an old
  # libstdc++ lacks, and only for a map of impossible size.
  export CXXFLAGS_aarch64_unknown_linux_gnu="-O2 -D__throw_bad_array_new_length=__throw_bad_alloc"
}

case $subcommand:$target in
  check:*)
    # Nothing is linked, so the C and C++ parts need no compiler for the target.
    options+=(--features libffi/check_only)
    export CXX=c++ CRATE_CC_NO_DEFAULTS=1 AR=ar
    ;;
  *-windows-gnu) "$scripts/setup.sh" mingw ;;
  *-linux-gnu)
    if command -v micromamba mamba conda >/dev/null || [ "$target" != "$(rustc --print host-tuple)" ]; then
      link_with_old_glibc
    else
      echo "Without micromamba, mamba or conda, the build needs a glibc as new as this system's" >&2
    fi
    ;;
esac
exec cargo "$subcommand" "${options[@]}" "$@"
