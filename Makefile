# `make run` and `make test` also install what they need; docs/building.md lists every target.

PREFIX ?= /usr/local
DESTDIR ?=
# Under PREFIX.
LIBDIR ?= lib
# 0 leaves clBLAS out, since some programs prefer it whenever they find it.
CLBLAS ?= 1
# What `make dist` packs for: linux, aarch64 or windows.
TARGET_SYSTEM ?= linux
# Passed to `ferroblas bench` by `make run`.
BENCH ?= --against auto
# For `make test-drivers`.
DRIVERS ?= intel rusticl groups-of-64 groups-of-1 no-doubles
# For `make test-families`: GPUs of tests-c/shim/gpus.h.
FAMILIES ?= gfx1100 dg2 mali adreno apple gtx1080
# For `make bench-host` and `make bench-numpy`.
SIZES ?= 8 16 32 64 128 256 512 1024 2048 4096
# `dev` puts the tests' quick build in place of the release build.
PROFILE := release
# For `make test-rust` and `make test-c`: all, or `quick` or `long` for the part that `make test` or `make test-long` runs.
TIER := all
# For `make test-release`.
RELEASE := b1e4bbd
PARTS := names features examples c rust
# For `make test-windows`.
WINDOWS_PARTS ?= imports examples msvc unload user_files check tune mingw_cxx $(basename $(notdir $(wildcard tests-c/*.c)))

export PATH := $(HOME)/.cargo/bin:$(PATH)
TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
C_WARNINGS := -Wall -Wextra -Werror
FEATURES := $(if $(filter 0,$(CLBLAS)),--no-default-features --features cli --features cxx)
HOST_FEATURES := --no-default-features --features netlib
TEST_STAGE := $(TARGET)/stage-dev
ifeq ($(PROFILE),dev)
  OUTPUT := debug
  STAGE := $(TEST_STAGE)
  # The examples bring in the tests' dependencies, so Cargo builds the same library as for `cargo test`.
  BUILD := cargo build --locked $(FEATURES) --lib --bins --examples
else
  OUTPUT := release
  STAGE := $(TARGET)/stage
  BUILD := cargo build --release --locked $(FEATURES)
endif
# Both libraries are called libferroblas.so, so each needs a folder.
BUILD_HOST := cargo build --profile $(PROFILE) --locked --lib $(HOST_FEATURES) --target-dir "$(TARGET)/netlib"
BUILT := "$(TARGET)/$(OUTPUT)" "$(TARGET)/netlib/$(OUTPUT)"
# Tests must not depend on the developer's own tuning, fill their cache, or pass through a fallback.
ISOLATED := FERROBLAS_STRICT=1 FERROBLAS_TUNING_FILE=off FERROBLAS_CACHE_DIR=off
LABELS_quick := --label-exclude long
LABELS_long := --label-regex long
MAKEFLAGS += --no-print-directory

.PHONY: build install dist stage run test test-rust test-c test-dist test-oclgrind conformance conformance-quick
.PHONY: build-c-tests test-drivers test-families test-stress test-huge test-release test-windows test-arm
.PHONY: test-long test-wheel test-pip-git bench-numpy
.PHONY: bench-host bench-call lint headers check-headers check-symbols check-ptx check-gpus check-systems clean

build:
	@scripts/setup.sh build
	$(BUILD)
	$(BUILD_HOST)

# Builds only if nothing is built yet, so that `make && sudo make install` does not build as root.
install: $(if $(wildcard $(TARGET)/netlib/$(OUTPUT)/libferroblas.so),,build)
	@if command -v cargo >/dev/null; then $(BUILD) --quiet && $(BUILD_HOST) --quiet; fi
	scripts/install.sh $(BUILT) "$(DESTDIR)$(PREFIX)" "$(LIBDIR)" $(CLBLAS)

dist:
	@scripts/setup.sh build
	scripts/dist.sh $(TARGET_SYSTEM) $(PROFILE) "$(TARGET)" $(CLBLAS)

stage: build
	@scripts/install.sh $(BUILT) "$(STAGE)" lib 1

run:
	@scripts/setup.sh build device
	$(BUILD)
	@mkdir -p results
	"$(TARGET)/$(OUTPUT)/ferroblas" bench $(BENCH) --csv results/sweep.csv --chart results/sweep.svg

test test-long:
	@scripts/setup.sh build device test peer-header
	@$(MAKE) stage PROFILE=dev
	@$(MAKE) -j2 test-rust test-c TIER=$(if $(filter test,$@),quick,long)

test-rust:
	@scripts/setup.sh build device test
	scripts/rust-tests.sh $(TIER)

build-c-tests:
	@scripts/setup.sh build device test peer-header
	@$(MAKE) stage PROFILE=dev
	cmake -S tests-c -B "$(TARGET)/tests-c" -U CLBlast_DIR -U clBLAS_DIR -DCMAKE_PREFIX_PATH="$(TEST_STAGE)"
	+cmake --build "$(TARGET)/tests-c"

# One program is also linked without CMake.
test-c: build-c-tests
	cd "$(TARGET)/tests-c" && $(ISOLATED) ctest --output-on-failure --parallel 2 $(LABELS_$(TIER))
ifneq ($(TIER),long)
	$(CC) -std=c11 $(C_WARNINGS) -I"$(TEST_STAGE)/include" examples/c/solve.c -o "$(TARGET)/tests-c/solve" \
	  -L"$(TEST_STAGE)/lib" -Wl,-rpath,"$(TEST_STAGE)/lib" -lclblast -lOpenCL
	$(ISOLATED) "$(TARGET)/tests-c/solve" | grep -x 'x = 1 2'
	$(ISOLATED) tests-c/swap.sh "$(TEST_STAGE)"
endif

test-release: stage
	@scripts/setup.sh device test peer-header
	scripts/test-release.sh $(RELEASE) "$(STAGE)" "$(TARGET)/test-release" $(PARTS)

test-drivers: build-c-tests
	@GROUP_ITEMS=1024 $(MAKE) test-oclgrind
	scripts/test-drivers.sh "$(TARGET)" $(DRIVERS)

test-families: build-c-tests
	cargo test --locked --lib every_familys_tiles -- --ignored
	scripts/test-drivers.sh "$(TARGET)" $(FAMILIES)

test-stress: build-c-tests
	@set -e; for program in faults threads memory; do \
	  $(ISOLATED) OPENCL_DYLIB_PATH="$(TARGET)/tests-c/libshim.so" "$(TARGET)/tests-c/$$program" --full; \
	done
	$(ISOLATED) "$(TARGET)/tests-c/test_every_function" --fill-cache
	FERROBLAS_TEST_SOLVE_SIZE=2000 cargo test --locked --test accuracy
	FERROBLAS_TEST_ROUNDS=600 cargo test --locked --test hostile --test command -- extreme_arguments fuzz::

test-huge:
	@scripts/setup.sh build
	cargo test --locked --test huge -- --ignored --nocapture

test-dist: dist
	@scripts/setup.sh device test libc++
	$(ISOLATED) scripts/test-dist.sh "$(TARGET)/dist" "$(TARGET)/from-git"

test-wheel: dist
	@scripts/setup.sh device test python
	$(ISOLATED) scripts/test-wheel.sh "$(TARGET)"/dist/ferroblas-*-manylinux_*_$$(uname -m).whl

# pip gets the last commit, not the working tree. Nothing here needs speed, and optimising takes most of the build.
test-pip-git:
	@scripts/setup.sh build device test python
	CARGO_TARGET_DIR="$(TARGET)/pip-git" CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off \
	  $(ISOLATED) scripts/test-wheel.sh "git+file://$(CURDIR)@$$(git rev-parse HEAD)"

test-windows:
	@scripts/setup.sh device test peer-header mingw wine
	@$(MAKE) dist TARGET_SYSTEM=windows
	$(ISOLATED) scripts/test-windows.sh "$(TARGET)/dist" $(WINDOWS_PARTS)

test-arm:
	@scripts/setup.sh test qemu
	@$(MAKE) dist TARGET_SYSTEM=aarch64
	$(ISOLATED) scripts/test-arm.sh "$(TARGET)/dist"

$(TARGET)/host_blas: tests-c/benchmarks/host_blas.c
	@mkdir -p "$(TARGET)"
	$(CC) -O2 $(C_WARNINGS) $< -o "$@" -ldl -lm

bench-host: stage $(TARGET)/host_blas
	@scripts/setup.sh device test
	"$(TARGET)/host_blas" libopenblas.so.0 "$(STAGE)/lib/libclblast_netlib.so.1" $(SIZES)

bench-numpy: stage
	@scripts/setup.sh device
	"$$(scripts/tool.sh scipy)/bin/python" tests-c/benchmarks/host_numpy.py "$(STAGE)/bin/ferroblas" $(SIZES)
	"$$(scripts/tool.sh scipy)/bin/python" tests-c/benchmarks/short_scripts.py "$(STAGE)/bin/ferroblas" 3

bench-call: stage
	@scripts/setup.sh device test
	$(CC) -O2 $(C_WARNINGS) -Iinclude tests-c/benchmarks/call_cost.c -o "$(TARGET)/call_cost" -L"$(STAGE)/lib" -Wl,-rpath,"$(STAGE)/lib" -lclblast -lOpenCL
	"$(TARGET)/call_cost"

conformance: stage
	$(ISOLATED) conformance/clblast-tests.sh "$(STAGE)/lib" all
	$(ISOLATED) conformance/pyclblast.sh "$(STAGE)/lib"
	$(ISOLATED) conformance/pyclblas.sh "$(STAGE)/lib"
	$(ISOLATED) conformance/netlib.sh "$(STAGE)/lib"
	$(ISOLATED) conformance/lapack.sh "$(STAGE)/lib"
	$(ISOLATED) conformance/factorisations.sh "$(STAGE)/lib"
	$(ISOLATED) conformance/pypi.sh "$(STAGE)/lib"
	$(ISOLATED) conformance/scipy.sh "$(STAGE)/lib"
	set -e; for client in numpy octave r; do for source in debian conda; do \
	  $(ISOLATED) conformance/$$client.sh "$(STAGE)/lib" $$source; \
	done; done
	$(ISOLATED) conformance/scalapack.sh "$(STAGE)/lib"

conformance-quick: stage
	$(ISOLATED) conformance/clblast-tests.sh "$(STAGE)/lib"
	$(ISOLATED) conformance/netlib.sh "$(STAGE)/lib" xzcblat1 xdcblat3 xblat1d xblat2d
	$(ISOLATED) conformance/factorisations.sh "$(STAGE)/lib" d

test-oclgrind:
	@scripts/setup.sh build oclgrind
	cargo test --locked --test portable_kernels --config 'target."cfg(all())".runner = "scripts/oclgrind.sh"'
	cargo test --locked --lib --config 'target."cfg(all())".runner = "scripts/oclgrind.sh"' -- gemm::tests::on_the_device

lint:
	@scripts/setup.sh build lint
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --all-targets --all-features -- -D warnings
	cargo clippy --locked $(HOST_FEATURES) -- -D warnings
	cargo clippy --locked --no-default-features -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps
	shellcheck -x .ci/run scripts/*.sh scripts/gpus/*.sh tests-c/*.sh tests-c/host/*.sh conformance/*.sh
	"$$(scripts/tool.sh ruff)/bin/ruff" check --no-cache .
	"$$(scripts/tool.sh ruff)/bin/ruff" format --no-cache --check .
	"$$(scripts/tool.sh mypy)/bin/mypy" --strict --cache-dir "$(TARGET)/mypy" python/ferroblas
	"$$(scripts/tool.sh miss_hit)/bin/mh_lint" --octave latest conformance
	Rscript -e 'found <- lintr::lint_dir("conformance"); print(found); quit(status = length(found) > 0)'

# cbindgen needs the compiler to expand macros, which a stable one does only when told so.
GENERATE_HEADER = RUSTC_BOOTSTRAP=ferroblas CARGO_EXPAND_TARGET_DIR="$(TARGET)/expand" "$$(scripts/tool.sh cbindgen)/bin/cbindgen" --quiet
# It cannot leave a module out, so the other headers' declarations are dropped afterwards.
GENERATE_CLBLAST_HEADER = $(GENERATE_HEADER) | awk -v RS= '!/StatusCode Ferroblas/ { print gap $$0; gap = "\n" }'
GENERATE_OWN_HEADER = $(GENERATE_HEADER) --config packaging/abi/cbindgen-ferroblas.toml | awk -v RS= '!/StatusCode CLBlast/ { print gap $$0; gap = "\n" }'
GENERATE_CLBLAS_HEADER = $(GENERATE_HEADER) --config packaging/abi/cbindgen-clblas.toml | awk -v RS= '!/CLBlastStatusCode/ { print gap $$0; gap = "\n" }'
# Only the plain names of CBLAS have a header.
GENERATE_HOST_HEADER = $(GENERATE_HEADER) --config packaging/abi/cbindgen-netlib.toml | awk -v RS= '!/_\(|cblas_xerbla\(|scipy_/ { print gap $$0; gap = "\n" }'

headers:
	@scripts/tool.sh cbindgen >/dev/null
	$(GENERATE_HOST_HEADER) >include/clblast_netlib_c.h
	$(GENERATE_CLBLAST_HEADER) >include/clblast_c.h
	$(GENERATE_OWN_HEADER) >include/ferroblas.h
	$(GENERATE_CLBLAS_HEADER) >include/clBLAS.h

check-headers:
	@scripts/setup.sh build peer-header
	$(GENERATE_CLBLAST_HEADER) | diff -u include/clblast_c.h -
	$(GENERATE_OWN_HEADER) | diff -u include/ferroblas.h -
	$(GENERATE_CLBLAS_HEADER) | diff -u include/clBLAS.h -
	$(GENERATE_HOST_HEADER) | diff -u include/clblast_netlib_c.h -
	@set -e; for header in $(filter-out %_inline.h,$(wildcard include/*.h)); do \
	  check="$(C_WARNINGS) -DCL_TARGET_OPENCL_VERSION=120 -fsyntax-only -Iinclude -include $$header"; \
	  [ $$header = include/clblast.h ] || echo 'int main(void);' | $(CC) -std=c99 -pedantic $$check -xc -; \
	  $(CXX) -std=c++11 $$check -xc++ /dev/null; \
	done
	@echo "Redeclaring every prototype after CLBlast's own header"
	@{ echo '#include <clblast_c.h>'; sed -n 's/^CLBLAST_API *//; /^CLBlastStatusCode /,/;$$/p' include/clblast_c.h; } | \
	  $(CC) $(C_WARNINGS) -DCL_TARGET_OPENCL_VERSION=120 -fsyntax-only -xc -

check-symbols: build
	@scripts/setup.sh test
	scripts/check-symbols.sh $(BUILT)

check-ptx:
	@scripts/setup.sh build ptx
	@rm -rf "$(TARGET)/ptx"
	FERROBLAS_TEST_PTX_DIR="$(TARGET)/ptx" cargo test --locked --lib -- --ignored nvidia_programs_compile_to_ptx
	scripts/assemble-ptx.sh "$(TARGET)/ptx"

check-gpus: stage
	@scripts/setup.sh device test gpus
	scripts/gpus/check.sh "$(STAGE)/lib" "$(TARGET)/gpus" $(GPUS)

CHECK_FOR = scripts/cargo-for.sh $(1) check --target-dir "$(TARGET)/cross"
check-systems:
	@scripts/setup.sh build
	$(call CHECK_FOR,x86_64-pc-windows-msvc)
	$(call CHECK_FOR,aarch64-apple-darwin)
	$(call CHECK_FOR,aarch64-linux-android)
	$(call CHECK_FOR,aarch64-unknown-linux-gnu) --features netlib

clean:
	cargo clean
