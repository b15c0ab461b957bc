/* The public functions on options. A change that fails marks the options instead of returning an
 * error, so that a user need check only the result of compiling. */
#include "driver/library/options.h"

#include "backend/spirv/spirv.h"
#include "runtime-limits/configuration.h"

#include <stdlib.h>

enum { GLSLC_GENERATOR = 0x000d000b };

/* Stands in for options that could not be allocated. Nothing writes to it: see can_change(). */
static const sheen_options unallocated = {.status = SHEEN_OUT_OF_MEMORY,
                                          .settings[SHEEN_VULKAN_VERSION] = 10};

void options_begin(sheen_options *options, sheen_dialect dialect)
{
    bool is_glslc = dialect == SHEEN_DIALECT_GLSLC;
    *options = (sheen_options){
        .status = is_glslc || dialect == SHEEN_DIALECT_GLSLANG ? SHEEN_OK : SHEEN_INVALID_ARGUMENT,
        .dialect = dialect,
        .limits = is_glslc ? glslc_default_limits : default_limits,
        .settings = {[SHEEN_GOAL] = SHEEN_GOAL_SPIRV,
                     [SHEEN_CLIENT] = SHEEN_CLIENT_VULKAN,
                     [SHEEN_VULKAN_VERSION] = 10,
                     [SHEEN_GENERATOR] = is_glslc ? GLSLC_GENERATOR : DEFAULT_GENERATOR,
                     [SHEEN_DEFAULT_VERSION] = is_glslc ? 110 : 100,
                     [SHEEN_ALL_ERRORS] = is_glslc,
                     [SHEEN_DEFAULT_BLOCK_SET] = UNSET,
                     [SHEEN_DEFAULT_BLOCK_BINDING] = UNSET,
                     [SHEEN_COUNTER_BLOCK_SET] = UNSET,
                     [SHEEN_VULKAN_SEMANTICS] = UNSET,
                     [SHEEN_OPENGL_SEMANTICS] = UNSET},
    };
}

sheen_options *sheen_options_create(sheen_dialect dialect)
{
    sheen_options *options = malloc(sizeof *options);
    if (!options)
        return (sheen_options *)&unallocated;
    options_begin(options, dialect);
    return options;
}

void sheen_options_destroy(sheen_options *options)
{
    if (!options || options == &unallocated)
        return;
    for (Entry *entry = options->first_entry, *next; entry; entry = next) {
        next = entry->next;
        free(entry);
    }
    for (size_t i = 0; i < TEXT_SETTING_COUNT; i++)
        free(options->texts[i]);
    free(options->limits_complaints);
    free(options);
}

static bool can_change(sheen_options *options, bool is_valid)
{
    if (options->status == SHEEN_OK && !is_valid)
        options->status = SHEEN_INVALID_ARGUMENT;
    return options->status == SHEEN_OK;
}

static void *allocate(sheen_options *options, size_t size)
{
    void *memory = malloc(size);
    if (!memory)
        options->status = SHEEN_OUT_OF_MEMORY;
    return memory;
}

static void replace_text(sheen_options *options, char **slot, const char *text)
{
    size_t size = text ? strlen(text) + 1 : 0;
    char *copy = text ? allocate(options, size) : NULL;
    if (copy)
        memcpy(copy, text, size);
    free(*slot);
    *slot = copy;
}

static void add_entry(sheen_options *options, EntryFacts facts, const char *text)
{
    bool has_stage = facts.stage == SHEEN_STAGE_NONE || sheen_stage_suffix(facts.stage);
    if (!can_change(options, text && has_stage) || !text)
        return;
    size_t size = strlen(text) + 1;
    Entry *entry = allocate(options, sizeof(Entry) + size);
    if (!entry)
        return;
    entry->next = NULL;
    entry->facts = facts;
    memcpy(entry->text, text, size);
    *(options->last_entry ? &options->last_entry->next : &options->first_entry) = entry;
    options->last_entry = entry;
}

sheen_options *sheen_options_clone(const sheen_options *options)
{
    sheen_options *clone = sheen_options_create(options->dialect);
    if (clone == &unallocated)
        return clone;
    *clone = *options;
    memset(clone->texts, 0, sizeof clone->texts);
    clone->first_entry = clone->last_entry = NULL;
    clone->limits_complaints = NULL;
    for (size_t i = 0; i < TEXT_SETTING_COUNT; i++)
        replace_text(clone, &clone->texts[i], options->texts[i]);
    for (const Entry *entry = options->first_entry; entry; entry = entry->next)
        add_entry(clone, entry->facts, entry->text);
    return clone;
}

/* Settings. */

static bool is_in_range(sheen_setting setting, int value)
{
    switch (setting) {
    case SHEEN_GOAL: return value >= SHEEN_GOAL_PREPROCESS && value <= SHEEN_GOAL_SPIRV;
    case SHEEN_CLIENT: return value >= SHEEN_CLIENT_NONE && value <= SHEEN_CLIENT_OPENGL;
    case SHEEN_VULKAN_VERSION: return value >= 10 && value <= 14;
    case SHEEN_SPIRV_VERSION: return value == 0 || (value >= 10 && value <= 16);
    case SHEEN_DEFAULT_PROFILE: return value >= SHEEN_PROFILE_NONE && value <= SHEEN_PROFILE_ES;
    case SHEEN_MESSAGE_FORMAT: return value >= SHEEN_MESSAGES_DIALECT && value <= SHEEN_MESSAGES_RICH;
    case SHEEN_TREE_FORMAT: return value >= SHEEN_TREE_TEXT && value <= SHEEN_TREE_DOT;
    case SHEEN_OPTIMIZATION: return value >= SHEEN_OPTIMIZE_NOTHING && value <= SHEEN_OPTIMIZE_SPEED;
    case SHEEN_MAX_ID_BOUND: return value >= 0;
    case SHEEN_VULKAN_SEMANTICS:
    case SHEEN_OPENGL_SEMANTICS: return value >= UNSET;
    default: return (unsigned)setting < SETTING_COUNT;
    }
}

void sheen_set(sheen_options *options, sheen_setting setting, int value)
{
    if (can_change(options, is_in_range(setting, value)))
        options->settings[setting] = value;
}

int sheen_get(const sheen_options *options, sheen_setting setting)
{
    return (unsigned)setting < SETTING_COUNT ? options->settings[setting] : 0;
}

void sheen_set_text(sheen_options *options, sheen_text_setting setting, const char *text)
{
    if (can_change(options, (unsigned)setting < TEXT_SETTING_COUNT))
        replace_text(options, &options->texts[setting], text);
}

const char *sheen_get_text(const sheen_options *options, sheen_text_setting setting)
{
    return (unsigned)setting < TEXT_SETTING_COUNT ? options->texts[setting] : NULL;
}

void sheen_set_include_callback(sheen_options *options, sheen_include_callback *callback, void *user)
{
    if (can_change(options, true)) {
        options->include_callback = callback;
        options->include_user = user;
    }
}

/* Options that add up. */

void sheen_define(sheen_options *options, const char *definition)
{
    add_entry(options, (EntryFacts){ENTRY_DEFINE, SHEEN_STAGE_NONE}, definition);
}

void sheen_undefine(sheen_options *options, const char *name)
{
    add_entry(options, (EntryFacts){ENTRY_UNDEFINE, SHEEN_STAGE_NONE}, name);
}

void sheen_add_preamble(sheen_options *options, const char *text)
{
    add_entry(options, (EntryFacts){ENTRY_PREAMBLE, SHEEN_STAGE_NONE}, text);
}

void sheen_include_first(sheen_options *options, const char *name)
{
    if (can_change(options, name && !strpbrk(name, "\"\r\n")))
        add_entry(options, (EntryFacts){ENTRY_FIRST_INCLUDE, SHEEN_STAGE_NONE}, name);
}

void sheen_describe_file(sheen_options *options, const char *name, const char *text)
{
    add_entry(options, (EntryFacts){ENTRY_FILE_NAME, SHEEN_STAGE_NONE}, name);
    add_entry(options, (EntryFacts){ENTRY_FILE_TEXT, SHEEN_STAGE_NONE}, text);
}

void sheen_specialize(sheen_options *options, int constant_id, int value)
{
    if (can_change(options, constant_id >= 0))
        add_entry(options, (EntryFacts){ENTRY_CONSTANT, SHEEN_STAGE_NONE, constant_id, .value = value}, "");
}

void sheen_split_source(sheen_options *options, size_t offset, const char *name)
{
    EntryFacts facts = {ENTRY_SPLIT, SHEEN_STAGE_NONE, .key = name != NULL, .value = (int)offset};
    if (can_change(options, offset <= INT32_MAX))
        add_entry(options, facts, name ? name : "");
}

void sheen_disable_warning(sheen_options *options, const char *name)
{
    add_entry(options, (EntryFacts){ENTRY_DISABLED_WARNING, SHEEN_STAGE_NONE}, name);
}

void sheen_shift_bindings(sheen_options *options, sheen_stage stage, sheen_resource resource, int set,
                          int base)
{
    if (can_change(options, (unsigned)resource < RESOURCE_COUNT && set >= UNSET))
        add_entry(options, (EntryFacts){ENTRY_SHIFT, stage, (int)resource, set, base}, "");
}

void sheen_place_resource(sheen_options *options, sheen_stage stage, const char *name, int set, int binding)
{
    add_entry(options, (EntryFacts){ENTRY_RESOURCE, stage, .set = set, .value = binding}, name ? name : "");
}

void sheen_place_uniform(sheen_options *options, const char *name, int location)
{
    add_entry(options, (EntryFacts){ENTRY_UNIFORM, SHEEN_STAGE_NONE, .value = location}, name);
}

void sheen_set_block_storage(sheen_options *options, const char *name, sheen_storage storage)
{
    if (can_change(options, (unsigned)storage <= SHEEN_STORAGE_PUSH_CONSTANT))
        add_entry(options, (EntryFacts){ENTRY_BLOCK_STORAGE, SHEEN_STAGE_NONE, .value = (int)storage}, name);
}

/* Limits. */

const char *sheen_limit_name(size_t index)
{
    return index < LIMIT_COUNT ? limit_name((Limit)index) : NULL;
}

bool sheen_set_limit(sheen_options *options, const char *name, int value)
{
    Limit limit = limit_named(name, strlen(name));
    if (limit != LIMIT_COUNT && can_change(options, true))
        options->limits.value[limit] = value;
    return limit != LIMIT_COUNT;
}

bool sheen_get_limit(const sheen_options *options, const char *name, int *value)
{
    Limit limit = limit_named(name, strlen(name));
    if (limit != LIMIT_COUNT)
        *value = options->limits.value[limit];
    return limit != LIMIT_COUNT;
}

static void read_limits(sheen_options *options, Arena *arena, const char *path, const char *text,
                        size_t length)
{
    Log log = {.arena = arena};
    Buffer complaints = {.arena = arena};
    if (limits_read(&options->limits, text, length, path, &log)) {
        FOR_EACH (Diagnostic, diagnostic, log.diagnostics)
            buffer_format(&complaints, "Warning: %s\n", diagnostic->text);
    } else {
        buffer_format(&complaints, "Error: %s\n", VECTOR_LAST(log.diagnostics).text);
        options->status = SHEEN_INVALID_ARGUMENT;
    }
    replace_text(options, &options->limits_complaints, buffer_text(&complaints));
}

static bool try_to_read_limits(sheen_options *options, Arena *arena, const char *path, const char *text,
                               size_t length)
{
    if (setjmp(*arena->out_of_memory))
        return false;
    read_limits(options, arena, path, text, length);
    return true;
}

const char *sheen_read_limits(sheen_options *options, const char *path, const char *text, size_t length)
{
    if (!can_change(options, path && (text || length == 0)))
        return "";
    jmp_buf out_of_memory;
    Arena arena = {.out_of_memory = &out_of_memory};
    if (!try_to_read_limits(options, &arena, path, text ? text : "", length))
        options->status = SHEEN_OUT_OF_MEMORY;
    arena_release(&arena);
    return options->limits_complaints ? options->limits_complaints : "";
}
