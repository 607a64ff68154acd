# `make run` and `make test` also install what they need; docs/building.md lists every target.

PREFIX ?= /usr/local
DESTDIR ?=
# Passed to `ferroblas bench` by `make run`.
BENCH ?= --against auto

export PATH := $(HOME)/.cargo/bin:$(PATH)
TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
STAGE := $(TARGET)/stage
CBINDGEN_VERSION := 0.29.4
CBINDGEN := $(TARGET)/tools/cbindgen-$(CBINDGEN_VERSION)/bin/cbindgen
C_WARNINGS := -Wall -Wextra -Werror

.PHONY: build install stage run test test-rust test-c test-oclgrind lint headers check-headers check-ptx clean
.NOTPARALLEL:

build:
	@scripts/setup.sh build
	cargo build --release --locked

# Builds only if nothing is built yet, so that `make && sudo make install` does not build as root.
install: $(if $(wildcard $(TARGET)/release/libferroblas.so),,build)
	@if command -v cargo >/dev/null; then cargo build --release --locked --quiet; fi
	install -d "$(DESTDIR)$(PREFIX)/lib" "$(DESTDIR)$(PREFIX)/include" "$(DESTDIR)$(PREFIX)/bin"
	install -m 644 "$(TARGET)/release/libferroblas.so" "$(DESTDIR)$(PREFIX)/lib/libclblast.so.1"
	ln -sf libclblast.so.1 "$(DESTDIR)$(PREFIX)/lib/libclblast.so"
	install -m 644 include/*.h "$(DESTDIR)$(PREFIX)/include"
	install -m 755 "$(TARGET)/release/ferroblas" "$(DESTDIR)$(PREFIX)/bin"

stage: build
	@$(MAKE) --no-print-directory --silent install PREFIX="$(STAGE)" DESTDIR=

run: build
	@scripts/setup.sh device
	@mkdir -p results
	"$(TARGET)/release/ferroblas" bench $(BENCH) --csv results/sweep.csv --chart results/sweep.svg

test: test-rust test-c

test-rust:
	@scripts/setup.sh build device test
	cargo test --locked

test-c: export FERROBLAS_TUNING_FILE = off
test-c: export FERROBLAS_CACHE_DIR = $(TARGET)/tests-c/cache
test-c: stage
	@scripts/setup.sh device test
	cmake -S tests-c -B "$(TARGET)/tests-c" -DCMAKE_PREFIX_PATH="$(STAGE)"
	cmake --build "$(TARGET)/tests-c"
	cd "$(TARGET)/tests-c" && ctest --output-on-failure
	@mkdir -p "$(TARGET)/tests-c/cc"
	@set -e; for source in tests-c/*.c; do \
	  program="$(TARGET)/tests-c/cc/$$(basename $$source .c)"; echo "$(CC) $$source"; \
	  $(CC) -std=c11 $(C_WARNINGS) -pthread -I"$(STAGE)/include" $$source -o "$$program" \
	    -L"$(STAGE)/lib" -Wl,-rpath,"$(STAGE)/lib" -lclblast -lOpenCL -lm; \
	  "$$program"; \
	done

test-oclgrind:
	@scripts/setup.sh build oclgrind
	cargo test --locked --test portable_kernels --config 'target."cfg(all())".runner = "scripts/oclgrind.sh"' -- --test-threads 1

lint:
	@scripts/setup.sh build lint
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --no-default-features -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps
	shellcheck .ci/run scripts/*.sh

$(CBINDGEN):
	@scripts/setup.sh build
	cargo install --quiet --debug --locked cbindgen --version $(CBINDGEN_VERSION) --root "$(dir $(@D))"

# cbindgen needs the compiler to expand macros, which a stable one does only when told so.
GENERATE_HEADER = RUSTC_BOOTSTRAP=ferroblas CARGO_EXPAND_TARGET_DIR="$(TARGET)/expand" "$(CBINDGEN)" --quiet

headers: $(CBINDGEN)
	$(GENERATE_HEADER) --output include/clblast_c.h

check-headers: $(CBINDGEN)
	@scripts/setup.sh peer-header
	$(GENERATE_HEADER) | diff -u include/clblast_c.h -
	@for header in include/*.h; do \
	  $(CC) -std=c99 -pedantic $(C_WARNINGS) -fsyntax-only -Iinclude -include $$header -xc /dev/null && \
	  $(CXX) $(C_WARNINGS) -fsyntax-only -Iinclude -include $$header -xc++ /dev/null || exit; \
	done
	@echo "Redeclaring every prototype after CLBlast's own header"
	@{ echo '#include <clblast_c.h>'; sed -n '/^CLBlastStatusCode /,/;$$/p' include/clblast_c.h; } | \
	  $(CC) $(C_WARNINGS) -DCL_TARGET_OPENCL_VERSION=120 -fsyntax-only -xc -

check-ptx:
	@scripts/setup.sh build ptx
	cargo test --locked --lib -- --ignored nvidia_programs_compile_to_ptx

clean:
	cargo clean
