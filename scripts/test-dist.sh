#!/usr/bin/env bash
# Builds and runs the examples as users would: from the tarball, outside the checkout, and from git.
# The Cargo project gets the last commit, not the working tree.
# Usage: test-dist.sh DIST_FOLDER CARGO_TARGET_FOLDER
set -euo pipefail
dist=$(realpath "$1") project=$(realpath "$(dirname "$0")/..")
export CARGO_TARGET_DIR=$2
# Nothing here needs speed, and optimising takes most of the build.
export CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=0
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The log shows that it was ferroblas, and not a CLBlast of the system's, that served the call.
solves() {
  FERROBLAS_LOG=calls "${@:2}" >out 2>log || cat log
  grep -qx 'x = 1 2' out
  grep -qE '(trsm|getrs) \(A is 2 x 2' log
  echo "test-dist: $1 solves"
}

mkdir moved
tar -xzf "$dist"/ferroblas-*-"$(uname -m)"-linux.tar.gz -C moved --strip-components=1
"$project/scripts/check-linux-tree.sh" moved
cmake -S moved/examples -B cmake -DCMAKE_PREFIX_PATH="$work/moved" -DCMAKE_{C,CXX}_FLAGS="-Wall -Wextra -Werror" >/dev/null
cmake --build cmake >/dev/null
for example in solve solve_cpp solve_clblas solve_static factor; do solves "CMake's $example" "cmake/$example"; done

read -ra flags <<<"$(PKG_CONFIG_PATH=moved/lib/pkgconfig pkg-config --cflags --libs clblast_static)"
c++ moved/examples/cpp/solve.cpp -o example "${flags[@]}"
solves "pkg-config's clblast_static" ./example
if objdump -p example cmake/solve_static | grep 'NEEDED.*clblast'; then exit 1; fi
nm --format=just-symbols --extern-only --defined-only moved/lib/libclblast.a | LC_ALL=C sort |
  diff "$project/packaging/abi/symbols.txt" -

for pair in clblast:solve clBLAS:solve_clblas; do
  read -ra flags <<<"$(PKG_CONFIG_PATH=moved/lib/pkgconfig pkg-config --cflags --libs "${pair%:*}")"
  cc "moved/examples/c/${pair#*:}.c" -o example "${flags[@]}"
  solves "pkg-config's ${pair%:*}" moved/bin/ferroblas run -- ./example
done

# With libc++, clblast.h defines the C++ interface itself.
"$project/scripts/cxx-functions.sh" >functions.cpp
clang++ -stdlib=libc++ -Wall -Wextra -Werror -Imoved/include functions.cpp "$project/tests-c/cxx.cpp" -o example \
  -Lmoved/lib -lclblast -lOpenCL
moved/bin/ferroblas run -- ./example

# A program that was linked with clBLAS itself asks for libclBLAS.so.2 alone.
echo 'void clblasSetup(void) {} void clblasTeardown(void) {} void clblasStrsm(void) {}' |
  cc -shared -xc - -Wl,-soname,libclBLAS.so.2 -o stand-in.so
cc -Imoved/include moved/examples/c/solve_clblas.c stand-in.so -lOpenCL -o example
solves "a binary that needs libclBLAS.so.2" env LD_LIBRARY_PATH="$work/moved/lib" ./example

dpkg-deb --extract "$dist"/ferroblas_*.deb debian
dpkg-deb --field "$dist"/ferroblas_*.deb Provides | grep -q libclblast1
dpkg-deb --field "$dist"/ferroblas_*.deb Breaks | grep -qx clblast-tests
solves "the Debian package" debian/usr/bin/ferroblas run -- ./example

cargo new --quiet --vcs none user
cp moved/examples/solve.rs user/src/main.rs
echo "ferroblas = { git = \"file://$project\", default-features = false }" >>user/Cargo.toml
cp "$project/Cargo.lock" user
solves "Cargo" cargo run --quiet --manifest-path user/Cargo.toml

# A shared library that depends on the crate takes no name from it, with any features.
echo 'pub use ferroblas::Device;' >user/src/lib.rs
printf '[lib]\ncrate-type = ["cdylib"]\n' >>user/Cargo.toml
for features in "" ferroblas/cxx,ferroblas/clblas,ferroblas/netlib; do
  cargo build --quiet --lib --manifest-path user/Cargo.toml --features "$features"
  objdump -p "$CARGO_TARGET_DIR/debug/libuser.so" >headers
  if grep SONAME headers; then exit 1; fi
done
echo "test-dist: a dependent library keeps its own SONAME"

cargo install --quiet --debug --locked --git "file://$project" --root installed ferroblas
installed/bin/ferroblas bench strsm --sizes 8 --side left --uplo lower >/dev/null
echo "test-dist: cargo install gives a working command"
