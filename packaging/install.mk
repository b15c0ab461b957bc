# Installing, and making the source archive. Included by the Makefile.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
INSTALL ?= install

bin := $(DESTDIR)$(PREFIX)/bin
lib := $(DESTDIR)$(LIBDIR)
share := $(DESTDIR)$(PREFIX)/share
header := $(DESTDIR)$(PREFIX)/include/sheen.h

# Whatever bears another tool's name goes in lib/sheen, where it cannot overwrite that tool.
COMPATIBLE_PROGRAMS := glslang glslangValidator glslc
SHADERC_NAMES := libshaderc.so libshaderc.so.1 libshaderc_shared.so libshaderc_shared.so.1
GLSLANG_NAMES := $(foreach name,glslang SPIRV glslang-default-resource-limits,lib$(name).so lib$(name).so.16)

REFERENCE_VERSION = $(shell awk '/^.define REFERENCE_(MAJOR|MINOR|PATCH)/ { printf "%s%s", dot, $$3; dot = "." }' driver/targets.h)

CONFIGURE = sed $(foreach name,PREFIX LIBDIR VERSION ABI LIBRARY_FOLDERS DRIVER_SOURCES,-e 's|@$(name)@|$($(name))|g')

.PHONY: install uninstall dist

$(BUILD)/sheen.1: scripts/document.py $(wildcard driver/program/*.def) packaging/sheen.1.in
	@mkdir -p $(@D)
	$(PYTHON) -B $< --man-page | $(CONFIGURE) >$@

install: all $(BUILD)/sheen.1
	$(INSTALL) -d '$(bin)' '$(DESTDIR)$(PREFIX)/include' '$(lib)/pkgconfig' '$(lib)/cmake/sheen' \
	    '$(lib)/sheen/bin' '$(share)/man/man1' '$(share)/bash-completion/completions' '$(share)/sheen'
	$(INSTALL) -m 755 $(PROGRAM) $(SERVER) '$(bin)'
	$(INSTALL) -m 644 include/sheen.h '$(header)'
	$(INSTALL) -m 644 $(STATIC_LIBRARY) '$(lib)'
	$(INSTALL) -m 755 $(SHARED_LIBRARY) '$(lib)/libsheen.so.$(VERSION)'
	ln -sf libsheen.so.$(VERSION) '$(lib)/libsheen.so.$(ABI)'
	ln -sf libsheen.so.$(ABI) '$(lib)/libsheen.so'
	for name in $(COMPATIBLE_PROGRAMS); do ln -sf '$(PREFIX)/bin/sheen' '$(lib)/sheen/bin/'$$name; done
	for name in shaderc glslang; do \
	    $(INSTALL) -m 755 $(BUILD)/libsheen-$$name.so '$(lib)/sheen/'libsheen-$$name.so.$(ABI); done
	for name in $(SHADERC_NAMES); do ln -sf libsheen-shaderc.so.$(ABI) '$(lib)/sheen/'$$name; done
	for name in $(GLSLANG_NAMES); do ln -sf libsheen-glslang.so.$(ABI) '$(lib)/sheen/'$$name; done
	$(CONFIGURE) packaging/sheen.pc.in >'$(lib)/pkgconfig/sheen.pc'
	$(CONFIGURE) packaging/cmake/sheen-config.cmake.in >'$(lib)/cmake/sheen/sheen-config.cmake'
	$(CONFIGURE) packaging/cmake/version.cmake.in >'$(lib)/cmake/sheen/sheen-config-version.cmake'
	$(INSTALL) -m 644 packaging/cmake/sheen-shaders.cmake '$(lib)/cmake/sheen'
ifeq ($(HAS_CLASSES),yes)
	$(INSTALL) -d '$(lib)/sheen/cmake' '$(lib)/sheen/include'
	cp -R '$(GLSLANG_HEADERS)/glslang' '$(lib)/sheen/include'
	$(CONFIGURE) packaging/cmake/glslang-config.cmake.in >'$(lib)/sheen/cmake/glslang-config.cmake'
	sed 's|@VERSION@|$(REFERENCE_VERSION)|' packaging/cmake/version.cmake.in >'$(lib)/sheen/cmake/glslang-config-version.cmake'
endif
	$(INSTALL) -m 644 $(BUILD)/sheen.1 '$(share)/man/man1'
	$(INSTALL) -m 644 packaging/completion.bash '$(share)/bash-completion/completions/sheen'
	$(INSTALL) -m 644 runtime-limits/samples/*.conf '$(share)/sheen'

uninstall:
	rm -f '$(bin)/sheen' '$(bin)/sheen-lsp' '$(header)' '$(lib)/libsheen.a' '$(lib)/pkgconfig/sheen.pc' \
	    '$(lib)/libsheen.so' '$(lib)/libsheen.so.$(ABI)' '$(lib)/libsheen.so.$(VERSION)' \
	    '$(share)/man/man1/sheen.1' '$(share)/bash-completion/completions/sheen'
	rm -rf '$(lib)/sheen' '$(lib)/cmake/sheen' '$(share)/sheen'

DISTRIBUTED := $(OWN_FOLDERS) packaging docs editors web test-shaders expected .ci \
               Makefile README.md CHANGELOG.md LICENSE pyproject.toml package.json package-lock.json eslint.config.mjs \
               .clang-format .clang-tidy

NAMED_OBJECTS = $(LIBRARY_OBJECTS) $(HOST_OBJECTS) $(filter-out %_class.o,$(GLSLANG_OBJECTS)) \
    $(call objects_of,driver/compatible/bridge.c)

# For a static library that CMake builds, which cannot hide them as $(STATIC_LIBRARY) does.
$(BUILD)/generated/private_names.h: $(NAMED_OBJECTS)
	nm -P -g --defined-only $^ | awk 'NF > 1 && $$1 !~ /^(sheen|glslang)_/ { print "#define " $$1 " sheen_private_" $$1 }' \
	    | LC_ALL=C sort >$@

# The archive also has the generated sources, and a CMakeLists.txt that needs no other.
STAGED := $(BUILD)/dist/sheen-$(VERSION)
dist:
	$(MAKE) --no-print-directory BUILD=$(BUILD)/dist CFLAGS=-O0 $(BUILD)/dist/generated/private_names.h
	rm -rf $(STAGED)
	mkdir -p $(STAGED)/generated
	cp -R $(filter-out driver/%,$(DISTRIBUTED)) $(STAGED)
	cp $(addprefix $(BUILD)/dist/generated/,*.inc *.h $(notdir $(PARSERS) $(SCANNERS))) $(STAGED)/generated
	$(CONFIGURE) packaging/cmake/archive.cmake >$(STAGED)/CMakeLists.txt
	tar --create --gzip --file=$(BUILD)/sheen-$(VERSION).tar.gz --exclude=__pycache__ --exclude=web/dist --sort=name \
	    --owner=0 --group=0 --directory=$(BUILD)/dist sheen-$(VERSION)
