#!/usr/bin/env bash
# Runs the device tests on other OpenCL drivers, which it installs, and on PoCL with lesser limits.
# A setting may also be a GPU of tests-c/shim/gpus.h, which the device then pretends to be.
# Usage: test-drivers.sh TARGET_FOLDER SETTING...
set -euo pipefail
target=$1
shift
cd "$(dirname "$0")/.."
shim=$target/tests-c/libshim.so
TESTS=${TESTS:-accuracy division factor gemm hostile level1 level2 level3 runtime scratch substitution trsm}

failed=()
for setting; do
  case $setting in
    intel)
      intel=$(scripts/tool.sh intel-opencl)
      # It needs a newer libstdc++ than the system may have.
      variables=(OCL_ICD_VENDORS="$intel/lib/intel-ocl-cpu/libintelocl.so" LD_LIBRARY_PATH="$intel/lib")
      ;;
    rusticl)
      scripts/setup.sh rusticl
      variables=(OCL_ICD_VENDORS=/etc/OpenCL/vendors/rusticl.icd RUSTICL_ENABLE=llvmpipe LP_CL=1)
      ;;
    groups-of-64) variables=(OPENCL_DYLIB_PATH="$shim" SHIM_GPU=1 SHIM_GROUP_ITEMS=64 SHIM_LOCAL_BYTES=16384) ;;
    groups-of-1) variables=(OPENCL_DYLIB_PATH="$shim" SHIM_GROUP_ITEMS=1 SHIM_LOCAL_BYTES=16384) ;;
    no-doubles) variables=(OPENCL_DYLIB_PATH="$shim" SHIM_NO_DOUBLES=1) ;;
    *)
      grep -qF "{\"$setting\"," tests-c/shim/gpus.h || { echo "test-drivers.sh: no setting is named $setting" >&2; exit 2; }
      variables=(OPENCL_DYLIB_PATH="$shim" SHIM_DEVICE="$setting")
      ;;
  esac
  echo "== $setting"
  # shellcheck disable=SC2046,SC2086
  cargo test --locked --no-fail-fast --config "target.'cfg(all())'.runner = ['env'$(printf ", '%s'" "${variables[@]}")]" \
    $(printf -- '--test %s ' $TESTS) || failed+=("$setting")
done
[ ${#failed[@]} = 0 ] || { echo "Failed: ${failed[*]}" >&2; exit 1; }
