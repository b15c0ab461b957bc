# Builds everything into $(BUILD). Sources and table generators are found by wildcard.

BUILD ?= build
CFLAGS ?= -O2
BISON ?= bison
FLEX ?= flex
PYTHON ?= python3

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers
PROJECT_FLAGS := -std=c11 $(WARNINGS) -I. -Iinclude -I$(BUILD)/generated

FOLDERS := support runtime-limits ir lexer semantic grammar backend driver
SOURCES := $(sort $(shell find $(wildcard $(FOLDERS)) -name '*.c'))
GENERATOR_MODULES := $(wildcard scripts/tables/common*.py)
GENERATORS := $(filter-out $(GENERATOR_MODULES),$(wildcard scripts/tables/*.py))
TABLES := $(GENERATORS:scripts/tables/%.py=$(BUILD)/generated/%.inc)
PARSERS := $(patsubst grammar/%.y,$(BUILD)/generated/%.c,$(wildcard grammar/*.y))
SCANNERS := $(patsubst lexer/%.l,$(BUILD)/generated/%.c,$(wildcard lexer/*.l))
OBJECTS := $(SOURCES:%.c=$(BUILD)/objects/%.o) \
           $(patsubst $(BUILD)/%.c,$(BUILD)/objects/%.o,$(PARSERS) $(SCANNERS))

.PHONY: all clean
.DELETE_ON_ERROR:

all: $(BUILD)/sheen

$(BUILD)/sheen: $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

$(BUILD)/objects/%.o: %.c | $(TABLES) $(PARSERS) $(SCANNERS)
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/objects/generated/%.o: $(BUILD)/generated/%.c | $(TABLES) $(PARSERS) $(SCANNERS)
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/generated/%.inc: scripts/tables/%.py $(GENERATOR_MODULES)
	@mkdir -p $(@D)
	$(PYTHON) -B $< $@

$(BUILD)/generated/%.c $(BUILD)/generated/%.h: grammar/%.y
	@mkdir -p $(@D)
	$(BISON) -Wall -Werror --header=$(@D)/$*.h -o $(@D)/$*.c $<

$(BUILD)/generated/%.c: lexer/%.l
	@mkdir -p $(@D)
	$(FLEX) -o $@ $<

clean:
	rm -rf $(BUILD)

-include $(OBJECTS:.o=.d) $(TABLES:%=%.d)
