# Other platforms: their builds, their checks, and the archives of a release. Included by the Makefile.
# docs/platforms.md lists the tools that each needs.

RELEASED := linux-x86-64 linux-arm64 windows-x86-64
PLATFORMS := $(RELEASED) linux-musl

linux-x86-64_CC := x86_64-linux-gnu-gcc
linux-arm64_CC := aarch64-linux-gnu-gcc
windows-x86-64_CC := x86_64-w64-mingw32-gcc
linux-musl_CC := musl-gcc
linux-musl_SETTINGS := GUIDED=no

# A platform has the language server once the source of json-c is there to build for it. A release fetches that.
JSON_SOURCE ?= $(BUILD)/json-c
json_for = $(abspath $(BUILD))/$(1)/json-c
SERVED := $(if $(wildcard $(JSON_SOURCE)/CMakeLists.txt),$(RELEASED))

.PHONY: $(PLATFORMS) names release check-windows check-arm64 check-musl

$(JSON_SOURCE)/CMakeLists.txt:
	packaging/fetch-json-c $(@D)

$(call json_for,%)/lib/libjson-c.a:
	cmake -Wno-deprecated -S $(JSON_SOURCE) -B $(call json_for,$*)/objects -DCMAKE_C_COMPILER=$($*_CC) \
	    -DCMAKE_SYSTEM_NAME=$(if $(filter windows-%,$*),Windows,Linux) -DCMAKE_BUILD_TYPE=Release \
	    -DCMAKE_INSTALL_PREFIX=$(call json_for,$*) -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF \
	    -DBUILD_TESTING=OFF -DDISABLE_EXTRA_LIBS=ON -DDISABLE_WERROR=ON >/dev/null
	$(MAKE) -s -C $(call json_for,$*)/objects install >/dev/null

$(SERVED): %: $(call json_for,%)/lib/libjson-c.a

$(PLATFORMS):
	$(MAKE) --no-print-directory BUILD=$(BUILD)/$@ CC=$($@_CC) $($@_SETTINGS) names \
	    $(if $(filter windows-%,$@),all LDFLAGS=-s,programs LDFLAGS='-s -static') \
	    $(if $<,JSON_FLAGS='-isystem $(call json_for,$@)/include' JSON_LIBRARY=$<,HAS_JSON=)

names: $(PROGRAM)
	for name in $(COMPATIBLE_PROGRAMS); do ln -f $< $(BUILD)/$$name$(EXE); done

release: $(JSON_SOURCE)/CMakeLists.txt
	$(MAKE) --no-print-directory $(RELEASED)
	packaging/pack-release $(BUILD) $(VERSION) $(JSON_SOURCE) $(RELEASED)

# Usage: $(call checks_on,LAUNCHER,PROGRAM). These are commands for scripts/tally.
checks_on = 'scripts/regress --launcher $(1) --program $(2) --native $(PROGRAM)' \
    $(foreach test,folding capacities,'env SHEEN_FOREIGN="$(1) $(abspath $(2))" $(PYTHON) -B tests/$(test).py $(BUILD)')

check-musl: linux-musl $(PROGRAM)
	@$(PYTHON) scripts/tally $(call checks_on,env,$(BUILD)/$</sheen)

check-arm64: linux-arm64 $(PROGRAM)
	@$(PYTHON) scripts/tally $(call checks_on,qemu-aarch64,$(BUILD)/$</sheen)

check-windows: windows-x86-64 $(PROGRAM)
	$($<_CC) $(PROJECT_FLAGS) $(CPPFLAGS) -o $(BUILD)/$</helper.exe tests/platforms/windows_helper.c $(BUILD)/$</libsheen.dll.a
	@scripts/with-wine $(BUILD)/wine $(PYTHON) scripts/tally $(call checks_on,wine,$(BUILD)/$</sheen.exe) \
	    'env PYTHONPATH=tests:scripts $(PYTHON) -B tests/platforms/windows.py $(BUILD)'
