# Builds everything into $(BUILD). Sources and table generators are found by wildcard.
#
#   all                       the program, the language server and the libraries
#   check, bless, lint, fuzz  see tests/tests.mk
#   install, uninstall, dist  see packaging/install.mk
#   release, check-windows    and the other platforms: see packaging/platforms.mk
#   web, playground           see web/web.mk
#   bench                     times sheen beside glslang
#   grammar-report            a page of diagrams, conflicts and untested rules
#
# GLSLANG_HEADERS=DIR adds glslang's C++ classes: see docs/engines.md.
# GUIDED=no, or any CFLAGS, builds once instead of twice: see docs/performance.md.

BUILD ?= build
BISON ?= bison
FLEX ?= flex
PYTHON ?= python3
ifeq ($(origin CXX),default)
CXX := $(or $(filter-out $(CC),$(patsubst %gcc,%g++,$(subst clang,clang++,$(CC)))),c++)
endif
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)

VERSION := $(shell sed -n 's/^.define SHEEN_VERSION "\(.*\)"/\1/p' include/sheen.h)
ABI := 0

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers
# A multiplication fused with an addition would fold constants differently on some processors.
PROJECT_FLAGS := -std=c11 -ffp-contract=off $(WARNINGS) -I. -Iinclude -I$(BUILD)/generated

ifneq (,$(findstring mingw,$(shell $(CC) -dumpmachine)))
CFLAGS ?= -O2
EXE := .exe
SHARED := dll
WINDRES ?= $(CC:%gcc=%windres)
MANIFEST = $(BUILD)/objects/manifest.o
NAME_SHARED = -static-libgcc -Wl,--out-implib,$@.a
else
ifndef CFLAGS
# Unwind tables would be a twentieth of the program, and C needs none; -g still gives backtraces.
# For jump tables, see docs/performance.md.
CFLAGS := -O2 -fno-asynchronous-unwind-tables -fno-jump-tables
# With gcc 11 or later, and for the machine that it runs on, the default build is guided by a profile.
IS_GCC := $(shell $(CC) -v 2>&1 | grep -E '^gcc version (1[1-9]|[2-9][0-9])')
GUIDED ?= $(if $(IS_GCC),$(if $(filter $(shell uname -m)-%,$(shell $(CC) -dumpmachine)),yes))
endif
SHARED := so
NAME_SHARED = -Wl,-soname,$(@F).$(ABI)
LINK_NAME = ln -sf $(@F) $@.$(ABI)
SEED = -frandom-seed=$*
CODE_FLAGS := -fPIC -fvisibility=hidden
THREADS := -pthread
endif

COMPILE = $(CC) $(PROJECT_FLAGS) $(CODE_FLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LINK_TIME_FLAGS) $(LDFLAGS)

OBJECTS := $(BUILD)/objects
PROGRAM := $(BUILD)/sheen$(EXE)

ifeq ($(GUIDED),yes)
PROFILE := $(BUILD)/profile
# Calls cost more than loops here: room in the cache goes to inlining, not to unrolling or padding.
TUNING := --param=max-inline-insns-auto=200 --param=max-inline-insns-single=200 --param=inline-unit-growth=100 \
    --param=hot-bb-count-ws-permille=995 \
    -fno-unroll-loops -fno-peel-loops -fno-tracer -fno-tree-vectorize -falign-jumps=1 -falign-loops=1
PROFILE_FLAGS := -fprofile-use -fno-profile-values -fno-vpt -fprofile-correction -Wno-missing-profile \
    -Wno-coverage-mismatch $(TUNING) -flto -ffat-lto-objects
# The program and the shared library are optimized as a whole only when the profile is new, so that an edit stays quick to build.
LINK_TIME_FLAGS = $(if $(filter $(PROFILE),$?),-flto=auto $(TUNING),-fno-lto)
else ifeq ($(GUIDED),training)
OBJECTS := $(BUILD)/training
PROGRAM := $(OBJECTS)/sheen
# The counts go beside the objects that will use them.
PROFILE_FLAGS = -fprofile-generate -fno-profile-values -dumpbase $(@:$(OBJECTS)/%.o=$(BUILD)/objects/%)
LINK += -fprofile-generate
endif

sources_in = $(sort $(shell find $(1) -name '*.c'))
objects_of = $(patsubst %.c,$(OBJECTS)/%.o,$(1:$(BUILD)/%=%))

GENERATOR_MODULES := $(wildcard scripts/tables/common*.py)
GENERATORS := $(filter-out $(GENERATOR_MODULES),$(wildcard scripts/tables/*.py))
TABLES := $(GENERATORS:scripts/tables/%.py=$(BUILD)/generated/%.inc)
PARSERS := $(patsubst grammar/%.y,$(BUILD)/generated/%.c,$(wildcard grammar/*.y))
SCANNERS := $(patsubst lexer/%.l,$(BUILD)/generated/%.c,$(wildcard lexer/*.l))
GENERATED := $(TABLES) $(PARSERS) $(SCANNERS) $(BUILD)/generated/parser_code.inc

LIBRARY_FOLDERS := support runtime-limits ir lexer semantic grammar backend driver/library
DRIVER_SOURCES := $(wildcard driver/*.c)
LIBRARY_OBJECTS := $(call objects_of,$(call sources_in,$(LIBRARY_FOLDERS)) $(DRIVER_SOURCES) $(PARSERS) $(SCANNERS))
HOST_OBJECTS := $(call objects_of,$(call sources_in,driver/host))
PROGRAM_OBJECTS := $(call objects_of,$(call sources_in,driver/program)) $(MANIFEST)
SERVER_OBJECTS := $(call objects_of,$(call sources_in,driver/server)) $(filter-out %/main.o,$(PROGRAM_OBJECTS))
# The compatible libraries see only what libsheen exports, so they have their own copy of these.
BRIDGE_OBJECTS := $(HOST_OBJECTS) \
    $(call objects_of,$(addprefix support/,arena.c buffer.c map.c name.c vector.c) $(DRIVER_SOURCES) driver/compatible/bridge.c)

# glslang's C++ classes are compiled against its own headers: GLSLANG_HEADERS is the folder that holds glslang/.
HAS_CLASSES := $(if $(GLSLANG_HEADERS),$(shell $(CXX) --version >/dev/null 2>&1 && echo yes))
CLASS_SOURCES := $(wildcard driver/compatible/glslang/*.cpp)
CLASS_FLAGS = -std=c++14 $(filter-out %-prototypes,$(WARNINGS)) -I. -Iinclude -isystem $(GLSLANG_HEADERS)
GLSLANG_OBJECTS := $(call objects_of,$(call sources_in,driver/compatible/glslang)) \
    $(if $(HAS_CLASSES),$(CLASS_SOURCES:%.cpp=$(OBJECTS)/%.o))

# The language server needs json-c, and is left out without it.
JSON_FLAGS ?=
JSON_LIBRARY ?= -ljson-c
HAS_JSON := $(shell $(CC) $(JSON_FLAGS) -E -include json-c/json.h -x c /dev/null >/dev/null 2>&1 && echo yes)
SERVER := $(if $(HAS_JSON),$(BUILD)/sheen-lsp$(EXE))

STATIC_LIBRARY := $(BUILD)/libsheen.a
SHARED_LIBRARY := $(BUILD)/libsheen.$(SHARED)
COMPATIBLE_LIBRARIES := $(BUILD)/libsheen-shaderc.$(SHARED) $(BUILD)/libsheen-glslang.$(SHARED)

.PHONY: all programs clean bench grammar-report always
.DELETE_ON_ERROR:

all: programs $(STATIC_LIBRARY) $(SHARED_LIBRARY) $(COMPATIBLE_LIBRARIES)

programs: $(PROGRAM) $(SERVER)
	@$(if $(SERVER),,echo 'Leaving out the language server: it needs json-c.')

$(PROGRAM): $(PROGRAM_OBJECTS) $(HOST_OBJECTS) $(LIBRARY_OBJECTS) $(PROFILE)
	$(LINK) -o $@ $(filter %.o,$^) $(THREADS) -lm

$(call objects_of,$(call sources_in,driver/server)): private COMPILE += $(JSON_FLAGS)
$(BUILD)/sheen-lsp$(EXE): $(SERVER_OBJECTS) $(HOST_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) -o $@ $^ $(JSON_LIBRARY) $(THREADS) -lm

# As one object, the archive can keep its inner names from clashing with a user's.
$(STATIC_LIBRARY): $(LIBRARY_OBJECTS)
	$(CC) -r -nostdlib $(LINK_TIME_FLAGS) -o $(BUILD)/objects/sheen.o $^
	$(OBJCOPY) --wildcard --keep-global-symbol='sheen_*' --keep-global-symbol='.refptr.*' \
	    --remove-section='.gnu.lto_*' $(BUILD)/objects/sheen.o
	rm -f $@
	$(AR) rcs $@ $(BUILD)/objects/sheen.o

LINK_SHARED = $(LINK) -shared $(NAME_SHARED) -Wl,--version-script=packaging/exports.map -o $@

$(SHARED_LIBRARY): $(LIBRARY_OBJECTS) $(PROFILE)
	$(LINK_SHARED) $(filter %.o,$^) -lm
	$(LINK_NAME)

$(BUILD)/libsheen-shaderc.$(SHARED): $(call objects_of,driver/compatible/shaderc.c)
$(BUILD)/libsheen-glslang.$(SHARED): $(GLSLANG_OBJECTS) $(BUILD)/classes
$(BUILD)/libsheen-glslang.$(SHARED): private CC := $(if $(HAS_CLASSES),$(CXX),$(CC))
$(COMPATIBLE_LIBRARIES): $(BRIDGE_OBJECTS) $(SHARED_LIBRARY)
	$(LINK_SHARED) $(filter %.o,$^) $(SHARED_LIBRARY) $(THREADS) -Wl,-rpath,'$$ORIGIN:$$ORIGIN/..'
	$(LINK_NAME)

# Changes only when the headers do.
$(BUILD)/classes: always
	@mkdir -p $(@D)
	@echo '$(HAS_CLASSES)$(GLSLANG_HEADERS)' | cmp -s - $@ || { echo '$(HAS_CLASSES)$(GLSLANG_HEADERS)' >$@; \
	    $(if $(HAS_CLASSES),,echo "Leaving out glslang's C++ classes: they need $(if $(GLSLANG_HEADERS),a C++ compiler,GLSLANG_HEADERS=DIR).";) }

$(OBJECTS)/%.o: %.cpp $(BUILD)/flags $(BUILD)/classes $(PROFILE)
	@mkdir -p $(@D)
	$(CXX) $(CLASS_FLAGS) $(CODE_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(OBJECTS)/%.o: %.c $(BUILD)/flags $(PROFILE) | $(GENERATED)
	@mkdir -p $(@D)
	$(COMPILE) $(PROFILE_FLAGS) $(SEED) -MMD -MP -c -o $@ $<

$(OBJECTS)/generated/%.o: $(BUILD)/generated/%.c $(BUILD)/flags $(PROFILE) | $(GENERATED)
	@mkdir -p $(@D)
	$(COMPILE) $(PROFILE_FLAGS) $(SEED) -MMD -MP -c -o $@ $<

$(BUILD)/objects/manifest.o: packaging/windows/program.rc packaging/windows/program.manifest
	@mkdir -p $(@D)
	$(WINDRES) $< $@

# The profile is made once, so that an edit stays quick to build: a function that has changed goes unguided.
$(BUILD)/profile: $(BUILD)/flags | $(GENERATED)
	rm -rf $(BUILD)/training $(BUILD)/objects
	$(MAKE) --no-print-directory GUIDED=training $(BUILD)/training/sheen
	$(PYTHON) -B scripts/training/train.py $(BUILD)/training/sheen
	touch $@

# What these count follows addresses and process ids, and two builds must give the same bytes.
$(call objects_of,support/map.c driver/host/system.c driver/host/posix.c driver/host/outputs.c): private PROFILE_FLAGS := $(filter -flto -ffat-%,$(PROFILE_FLAGS))

# Its automaton is one huge function, which -O2 takes three times as long to compile and makes no faster.
$(OBJECTS)/generated/grammar.o: private COMPILE := $(COMPILE:-O2=-O1)
$(BUILD)/objects/generated/grammar.o: private PROFILE_FLAGS := $(filter-out -flto,$(PROFILE_FLAGS))

# Changes only when the flags do, which then remakes every object.
FLAGS_USED = $(subst ','',$(COMPILE)) $(if $(filter yes training,$(GUIDED)),guided)
$(BUILD)/flags: always
	@mkdir -p $(@D)
	@echo '$(FLAGS_USED)' | cmp -s - $@ || echo '$(FLAGS_USED)' >$@

$(BUILD)/generated/%.inc: scripts/tables/%.py $(GENERATOR_MODULES)
	@mkdir -p $(@D)
	$(PYTHON) -B $< $@

$(BUILD)/generated/%.c $(BUILD)/generated/%.h: grammar/%.y
	@mkdir -p $(@D)
	$(BISON) -Wall -Werror --header=$(@D)/$*.h -o $(@D)/$*.c $<

$(BUILD)/generated/parser_code.inc: $(BUILD)/generated/grammar.c $(wildcard scripts/automata/*.py)
	$(PYTHON) -B scripts/automata/code_parser.py $< $@

$(BUILD)/generated/%.c: lexer/%.l $(wildcard scripts/automata/*.py)
	@mkdir -p $(@D)
	$(FLEX) -o $(@D)/$*_tables.c $<
	$(PYTHON) -B scripts/automata/code_scanner.py $(@D)/$*_tables.c $@

# REFERENCE is the prefix where glslang is installed, with its headers, if it is not on the PATH.
bench: all
	CC='$(CC)' $(PYTHON) -B scripts/bench/run.py --build $(BUILD) $(REFERENCE:%=--reference %) $(BENCH_FLAGS)

# A grammar with conflicts builds no program, and is just when the report is wanted.
grammar-report:
	@mkdir -p $(BUILD)
	@BISON='$(BISON)' $(PYTHON) -B scripts/grammar_report/report.py grammar/grammar.y $(BUILD)/grammar.html \
	    $$($(MAKE) -s $(PROGRAM) >&2 && echo --program $(PROGRAM))

clean:
	rm -rf $(BUILD) $(PACKAGE)

include tests/tests.mk
include packaging/install.mk
include packaging/platforms.mk
include web/web.mk

-include $(shell find $(BUILD)/objects $(BUILD)/generated -name '*.d' 2>/dev/null)
