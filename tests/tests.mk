# The tests and the checks of style. Included by the Makefile.

CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy
FUZZ_SECONDS ?= 60
FUZZ_TARGETS ?= preprocess compile editor limits

# One build serves both the sanitized tests and the fuzzers.
SANITIZED := BUILD=$(BUILD)/sanitized CC=clang CPPFLAGS=-DSHEEN_CHECKED \
    CFLAGS='-O1 -gline-tables-only -Werror -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'

IS_CHECKED := $(findstring SHEEN_CHECKED,$(CPPFLAGS))
CHECKED := $(if $(IS_CHECKED),,$(BUILD)/checked/sheen)
LIBRARY_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/library/*.c))
PYTHON_TESTS := $(filter-out tests/harness.py,$(wildcard tests/*.py))
HAS_VULKAN = $(shell pkg-config --exists vulkan 2>/dev/null && echo yes)

.PHONY: check check-sanitized bless vulkan-host check-compatible fuzz lint lint-format lint-layers lint-scripts lint-tidy lint-web
.SECONDARY: $(call objects_of,$(wildcard tests/library/*.c tests/fuzz/*.c))

check: all $(CHECKED) $(LIBRARY_TESTS) vulkan-host
	@$(PYTHON) scripts/tally 'scripts/regress --program $(PROGRAM)' \
	    $(CHECKED:%='scripts/regress --program %') $(LIBRARY_TESTS) \
	    $(foreach test,$(PYTHON_TESTS),'$(PYTHON) -B $(test) $(BUILD)')

check-sanitized:
	$(MAKE) $(SANITIZED) check

bless: $(PROGRAM)
	$(PYTHON) scripts/regress --program $(PROGRAM) --bless

# The program, but with its assertions on, and it verifies the module after each pass of the optimizer.
$(BUILD)/checked/sheen: always
	@$(MAKE) --no-print-directory -s BUILD=$(@D) CPPFLAGS='$(CPPFLAGS) -DSHEEN_CHECKED' CFLAGS=-Og $@

$(BUILD)/tests/library/memory: WRAP := -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
$(BUILD)/tests/library/%: $(BUILD)/objects/tests/library/%.o $(STATIC_LIBRARY)
	@mkdir -p $(@D)
	$(LINK) $(WRAP) -o $@ $^ $(THREADS) -lm

# The host is not under test, and sanitizers would only report on the driver that it loads.
vulkan-host: all
	@$(if $(HAS_VULKAN),$(MAKE) --no-print-directory -s $(BUILD)/tests/host $(if $(IS_CHECKED),,$(BUILD)/tests/layout))

$(BUILD)/tests/layout: $(STATIC_LIBRARY)
$(BUILD)/tests/host $(BUILD)/tests/layout: $(BUILD)/tests/%: tests/execution/%.c tests/execution/device.c
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) -o $@ $^ $$(pkg-config --cflags --libs vulkan) -lm

# REFERENCE is the prefix where glslang and shaderc are installed, with their headers.
check-compatible:
	$(MAKE) --no-print-directory all GLSLANG_HEADERS='$(REFERENCE)/include'
	CC='$(CC)' CXX='$(CXX)' tests/compatible/compare $(BUILD) '$(REFERENCE)'

fuzz:
	$(MAKE) $(SANITIZED) $(FUZZ_TARGETS:%=$(BUILD)/sanitized/tests/fuzz/%)
	scripts/fuzz $(BUILD)/sanitized $(FUZZ_SECONDS) $(FUZZ_TARGETS)

$(BUILD)/tests/fuzz/%: $(BUILD)/objects/tests/fuzz/%.o $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer -o $@ $^ -lm

# Style.

OWN_FOLDERS := $(filter-out driver/library,$(LIBRARY_FOLDERS)) driver include tests scripts examples
scripts_for = $(shell grep -rlE '^.!.*\b$(1)$$' scripts tests packaging .ci web/tests)
PYTHON_SCRIPTS = $(sort $(shell find scripts -name '*.py') $(call scripts_for,python3))
# Clients of the other compilers' headers can be checked only where those are installed.
NEED_REFERENCE := %.cpp tests/compatible/% scripts/bench/warm_glslang.c scripts/bench/warm_shaderc.c
TIDY_SOURCES = $(filter-out $(if $(REFERENCE),,$(NEED_REFERENCE)),$(sort $(shell find $(OWN_FOLDERS) -name '*.c' -o -name '*.cpp')))

lint: lint-format lint-layers lint-scripts lint-web lint-tidy

lint-layers:
	@$(PYTHON) -B scripts/check_layers.py

lint-format:
	@$(CLANG_FORMAT) --dry-run --Werror $(shell find $(OWN_FOLDERS) -name '*.[ch]' -o -name '*.[ch]pp')

lint-scripts:
	ruff check --quiet $(PYTHON_SCRIPTS) tests
	ruff format --check --quiet $(PYTHON_SCRIPTS) tests
	mypy $(PYTHON_SCRIPTS)
	shellcheck $(call scripts_for,sh) packaging/completion.bash

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --ignore-scripts

lint-web: node_modules/.package-lock.json
	npx prettier --check --log-level warn "{web,editors}/**/*.{ts,js,css,html}" eslint.config.mjs
	npx eslint .
	for project in $(shell find editors web -name tsconfig.json -not -path '*/node_modules/*'); do npx tsc -p $$project || exit; done

lint-tidy: $(GENERATED)
	@$(MAKE) --no-print-directory $(TIDY_SOURCES:%=tidy/%)

tidy/%windows.c tidy/%windows_helper.c: PROJECT_FLAGS += --target=x86_64-w64-mingw32
tidy/%: | $(GENERATED)
	@$(CLANG_TIDY) --quiet $* -- $(if $(filter %.cpp,$*),-std=c++17 -I. -Iinclude,$(PROJECT_FLAGS)) \
	    -fno-caret-diagnostics $(REFERENCE:%=-isystem %/include)
