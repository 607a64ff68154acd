#!/usr/bin/env bash
# Unpacks the Windows zip file outside the checkout, and uses it under Wine, on this machine's OpenCL driver.
# Usage: test-windows.sh DIST_FOLDER PART...     a part is a function below, or a C test's name
set -Eeuo pipefail
trap 'echo "test-windows: line $LINENO failed" >&2' ERR
dist=$(realpath "$1") project=$(realpath "$(dirname "$0")/..")
shift
work=$(mktemp -d)
cd "$work"

# Wine names the home folder after the user, so every file of the user's has spaces and accents in its path.
export LC_ALL=C.UTF-8 USER="Zoë de la Peña" WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml="
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$work"' EXIT
home=$WINEPREFIX/drive_c/users/$USER
root="$work/Programmes installés"
export WINEPATH="Z:$root/bin;Z:$work"
unzip -q "$dist"/ferroblas-*-windows.zip
mv ferroblas-* "$root"

warnings=(-Wall -Wextra -Werror)
mingw() { "x86_64-w64-mingw32-$1" "${warnings[@]}" -static -isystem system -I"$root/include" "${@:2}"; }
wine() { LD_PRELOAD=$work/keep_sigquit.so command wine "$@"; }
ferroblas() { wine "$root/bin/ferroblas.exe" "$@"; }
# prints TEXT COMMAND...: the command succeeds, and the text is in its output.
prints() {
  if "${@:2}" >out 2>&1 && grep -qF -- "$1" out; then return; fi
  cat out
  echo "test-windows: ${*:2} failed, or did not print: $1" >&2
  return 1
}

# OpenCL's headers, and import libraries for it and for kernel32.
mkdir system
ln -s /usr/include/CL system
{ printf 'LIBRARY OpenCL.dll\nEXPORTS\n'; grep -oE '^cl[A-Za-z0-9]+' /usr/include/CL/cl.h | sort -u; } >OpenCL.def
printf 'LIBRARY kernel32.dll\nEXPORTS\nExitProcess\n' >kernel32.def
for name in OpenCL kernel32; do lld-link /machine:x64 /def:$name.def /out:$name.lib; done
x86_64-w64-mingw32-dlltool --input-def OpenCL.def --output-lib libOpenCL.a
mingw gcc -shared "$project/tests-c/windows/process_prng.c" -o bcryptprimitives.dll -ladvapi32
cc "${warnings[@]}" -shared -fPIC "$project/tests-c/windows/keep_sigquit.c" -o keep_sigquit.so
wineboot --init 2>/dev/null
# Otherwise each program would start Wine's services anew.
wineserver --wait
wineserver --persistent

imports() {
  local system='api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|combase|dbghelp|kernel32|msvcrt|ntdll|ole32|shell32|user32|userenv|ws2_32'
  x86_64-w64-mingw32-objdump -p "$root"/bin/* | sed -n 's/.*DLL Name: //p' | sort -fu >imported
  grep -qi kernel32 imported
  if grep -viE "^($system)\.dll$" imported; then return 1; fi
}

# MinGW has no CMPLX and no alarm.
c_test() {
  local libraries=("$root"/lib/lib{clblast,clBLAS}.dll.a libOpenCL.a)
  mingw gcc -std=c11 -DCLBLAST_DLL '-DCMPLX(a, b)=__builtin_complex((double)(a), (double)(b))' '-Dalarm(seconds)=' \
    "$project/tests-c/$1.c" "${libraries[@]}" -pthread -o "$1.exe"
  prints ": ok" wine "$1.exe"
}

examples() {
  cmake -S "$root/examples" -B cmake -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_PREFIX_PATH="$root" \
    -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++ \
    -DCMAKE_{C,CXX}_FLAGS="${warnings[*]} -static" -DOpenCL_INCLUDE_DIR="$work/system" \
    -D{OpenCL_LIBRARY,FERROBLAS_OPENCL_LIBRARY}="$work/libOpenCL.a" >/dev/null
  cmake --build cmake >/dev/null
  for example in solve solve_cpp solve_clblas; do prints 'x = 1 2' wine "cmake/$example.exe"; done
}

mingw_cxx() {
  "$project/scripts/cxx-functions.sh" >functions.cpp
  mingw g++ -std=c++11 functions.cpp "$project/tests-c/cxx.cpp" "$root"/lib/lib{clblast,clBLAS}.dll.a libOpenCL.a -o cxx.exe
  prints ": ok" wine cxx.exe
}

# Compiled against CLBlast's own header, the caller needs the names that a program built with MSVC needs.
msvc() {
  mkdir -p microsoft theirs
  for header in complex cstdlib string unordered_map vector; do ln -sf "$project/tests-c/windows/msvc_library.h" microsoft/$header; done
  ln -sf /usr/include/clblast.h theirs
  "$project/scripts/cxx-functions.sh" unordered_map >routines.cpp
  for headers in theirs "$root/include"; do
    # OpenCL's headers would take the types of SSE from Microsoft's.
    clang --target=x86_64-pc-windows-msvc -ffreestanding -fno-exceptions "${warnings[@]}" -U__{MMX,SSE,SSE2}__ -DCLBLAST_DLL \
      -DCL_TARGET_OPENCL_VERSION=120 -isystem microsoft -isystem system -isystem "$headers" \
      -c routines.cpp "$project/tests-c/windows/msvc_caller.cpp"
    lld-link /entry:start /subsystem:console /nodefaultlib /opt:noref {routines,msvc_caller}.o \
      "$root/lib/clblast.lib" OpenCL.lib kernel32.lib /out:msvc.exe
    x86_64-w64-mingw32-objdump -p msvc.exe | grep -c '@clblast@@' >count || true
    if [ "$headers" = theirs ]; then [ "$(cat count)" = 229 ]; else [ "$(cat count)" = 0 ]; fi
    wine msvc.exe || { echo "test-windows: msvc_caller.cpp failed at line $?" >&2; return 1; }
  done
}

unload() {
  mingw gcc "$project/tests-c/windows/unload.c" libOpenCL.a -o unload.exe
  WINEDEBUG=-all,+opencl prints :clEnqueueNDRangeKernel wine unload.exe
  [ "$(grep -c ^unloading out)" = 2 ]
  if sed -n '/^unloading/,/^unloaded/p' out | grep :opencl:; then return 1; fi
}

check() {
  prints "Passed: 3 of 3" ferroblas check --quick daxpy sgemm ztrsm
  if ferroblas run -- cmd 2>out; then return 1; fi
  grep -q 'copy clblast.dll' out
}

tune() {
  FERROBLAS_TUNING_FILE=tuned.tsv FERROBLAS_BACKEND=portable prints "Xdot s" ferroblas tune --kernel Xdot --precision s --budget 10
}

user_files() (
  unset FERROBLAS_CACHE_DIR FERROBLAS_TUNING_FILE
  export FERROBLAS_LOG=calls
  local programs=$home/AppData/Local/ferroblas/programs call=(ferroblas bench sgemv --sizes 96 --transa n --first-call)
  prints compiled "${call[@]}"
  prints sgemv "${call[@]}"
  if grep compiled out; then return 1; fi
  prints "$USER\\AppData\\Local\\ferroblas\\programs" ferroblas cache

  # Wine keeps access lists as Unix modes, and counts the user's group as the user.
  [[ $(stat --format=%A "$programs") = drwx???--- ]]
  chmod 777 "$programs"
  prints "another user" "${call[@]}"
  chmod 700 "$programs"

  # The second import replaces the file that the first made.
  for _ in 1 2; do prints tuning.tsv ferroblas db import "$project/tests/data/clblast_xgemv_32.json"; done
  # The row is for the CPU on which it was tuned, so it gets this device's type and vendor.
  scope=$(ferroblas db show --kernel Xgemv | sed -n 's/^Device: .* (\([A-Za-z]*\), vendor \(.*\), architecture .*/\1\t\2/p')
  sed -i "s/CPU\t.*\tWGS1=256/$scope\tdefault\tdefault\tWGS1=48/" "$home/AppData/Roaming/ferroblas/tuning.tsv"
  FERROBLAS_BACKEND=portable prints '=48' "${call[@]}"
  prints ": 0 programs" ferroblas cache clear
)

for part; do
  start=$SECONDS
  if [ -e "$project/tests-c/$part.c" ]; then c_test "$part"; else "$part"; fi
  echo "test-windows: $part: ok in $((SECONDS - start)) s"
done
