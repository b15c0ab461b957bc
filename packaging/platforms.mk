# Other platforms: their builds, their checks, and the archives of a release. Included by the Makefile.
# docs/platforms.md lists the tools that each needs.

PLATFORMS := linux-x86-64 linux-arm64 windows-x86-64

linux-x86-64_CC := musl-gcc
linux-arm64_CC := aarch64-linux-gnu-gcc
windows-x86-64_CC := x86_64-w64-mingw32-gcc
linux-x86-64_LDFLAGS := -static -s
linux-arm64_LDFLAGS := -static -s
windows-x86-64_LDFLAGS := -s

# The source of json-c, to build for each platform. Without it, they have no language server.
JSON_SOURCE ?=
json_for = $(if $(JSON_SOURCE),$(abspath $(BUILD))/$(1)/json-c)

.PHONY: $(PLATFORMS) names release check-windows check-arm64 check-musl

names: $(PROGRAM)
	for name in $(COMPATIBLE_PROGRAMS); do ln -f $< $(BUILD)/$$name$(EXE); done

$(abspath $(BUILD))/%/json-c/lib/libjson-c.a:
	cmake -Wno-deprecated -S '$(JSON_SOURCE)' -B $(BUILD)/$*/json-c/objects -DCMAKE_C_COMPILER=$($*_CC) \
	    -DCMAKE_SYSTEM_NAME=$(if $(filter windows-%,$*),Windows,Linux) -DCMAKE_BUILD_TYPE=Release \
	    -DCMAKE_INSTALL_PREFIX=$(call json_for,$*) -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF \
	    -DBUILD_TESTING=OFF -DDISABLE_EXTRA_LIBS=ON -DDISABLE_WERROR=ON >/dev/null
	$(MAKE) -s -C $(BUILD)/$*/json-c/objects install >/dev/null

$(PLATFORMS): %: $(if $(JSON_SOURCE),$(call json_for,%)/lib/libjson-c.a)
	$(MAKE) --no-print-directory BUILD=$(BUILD)/$@ CC=$($@_CC) GUIDED=no LDFLAGS='$($@_LDFLAGS)' \
	    $(if $(JSON_SOURCE),JSON_FLAGS='-isystem $(call json_for,$@)/include' JSON_LIBRARY=$<,HAS_JSON=) \
	    $(if $(filter windows-%,$@),all,programs) names

# Usage: $(call checks_on,LAUNCHER,PROGRAM). These are commands for scripts/tally.
checks_on = 'scripts/regress --launcher $(1) --program $(2) --native $(PROGRAM)' \
    $(foreach test,folding capacities,'env SHEEN_FOREIGN="$(1) $(abspath $(2))" $(PYTHON) -B tests/$(test).py $(BUILD)')

check-musl: linux-x86-64 $(PROGRAM)
	@$(PYTHON) scripts/tally $(call checks_on,env,$(BUILD)/$</sheen)

check-arm64: linux-arm64 $(PROGRAM)
	@$(PYTHON) scripts/tally $(call checks_on,qemu-aarch64,$(BUILD)/$</sheen)

check-windows: windows-x86-64 $(PROGRAM)
	$($<_CC) $(PROJECT_FLAGS) $(CPPFLAGS) -o $(BUILD)/$</helper.exe tests/platforms/windows_helper.c $(BUILD)/$</libsheen.dll.a
	@scripts/with-wine $(BUILD)/wine $(PYTHON) scripts/tally $(call checks_on,wine,$(BUILD)/$</sheen.exe) \
	    'env PYTHONPATH=tests:scripts $(PYTHON) -B tests/platforms/windows.py $(BUILD)'

release: $(PLATFORMS) $(BUILD)/sheen.1
	@$(if $(JSON_SOURCE),,$(error a release holds the language server: give JSON_SOURCE=DIR))
	packaging/pack-release $(BUILD) $(VERSION) '$(JSON_SOURCE)' $(PLATFORMS)
