/* Turns the public options into those of the passes. */
#include "driver/library/plan.h"

#include "driver/library/glslc_dialect.h"
#include "driver/library/processes.h"
#include "driver/targets.h"

static int semantics(int version, bool is_client)
{
    enum { USUAL_VERSION = 100 };
    return version != UNSET ? version : is_client ? USUAL_VERSION : 0;
}

/* For a text that the front end keeps, and the caller may replace before the next step. */
static const char *kept_text(Arena *arena, const sheen_options *options, sheen_text_setting setting)
{
    const char *text = options->texts[setting];
    return text ? arena_copy_text(arena, text, strlen(text)) : NULL;
}

Target plan_target(const sheen_options *options)
{
    const int *set = options->settings;
    if (set[SHEEN_CLIENT] == SHEEN_CLIENT_NONE)
        return (Target){0};
    int spirv = set[SHEEN_SPIRV_VERSION];
    if (!spirv)
        spirv = highest_spirv_of_vulkan(set[SHEEN_VULKAN_VERSION]);
    bool is_vulkan = set[SHEEN_CLIENT] == SHEEN_CLIENT_VULKAN;
    return (Target){
        .spirv = (SpirvVersion)(SPIRV_1_0 + (spirv - 10) * (SPIRV_1_1 - SPIRV_1_0)),
        .vulkan = is_vulkan ? set[SHEEN_VULKAN_VERSION] : 0,
        .vulkan_glsl = semantics(set[SHEEN_VULKAN_SEMANTICS], is_vulkan),
        .opengl = semantics(set[SHEEN_OPENGL_SEMANTICS], !is_vulkan),
        .vulkan_relaxed = is_vulkan && set[SHEEN_RELAXED_VULKAN],
    };
}

static DebugLevel debug_level(const int *set)
{
    if (set[SHEEN_DEBUG_INFORMATION])
        return set[SHEEN_DEBUG_SOURCE] ? DEBUG_NONSEMANTIC_SOURCE : DEBUG_NONSEMANTIC;
    return set[SHEEN_DEBUG_LINES] ? DEBUG_LINES : DEBUG_NONE;
}

static Setting optional(int value)
{
    return (Setting){.is_set = value != UNSET, .value = value == UNSET ? 0 : value};
}

static RelaxedBlocks relaxed_blocks(Arena *arena, const sheen_options *options)
{
    static const BlockBacking backings[] = {[SHEEN_STORAGE_UNIFORM] = BACKING_UNIFORM,
                                            [SHEEN_STORAGE_BUFFER] = BACKING_BUFFER,
                                            [SHEEN_STORAGE_PUSH_CONSTANT] = BACKING_PUSH_CONSTANT};
    RelaxedBlocks blocks = {
        .uniform_name = kept_text(arena, options, SHEEN_DEFAULT_BLOCK_NAME),
        .uniform_set = optional(options->settings[SHEEN_DEFAULT_BLOCK_SET]),
        .uniform_binding = optional(options->settings[SHEEN_DEFAULT_BLOCK_BINDING]),
        .counter_name = kept_text(arena, options, SHEEN_COUNTER_BLOCK_NAME),
        .counter_set = optional(options->settings[SHEEN_COUNTER_BLOCK_SET]),
    };
    for (const Entry *entry = options->first_entry; entry; entry = entry->next) {
        if (entry->facts.kind == ENTRY_BLOCK_STORAGE)
            VECTOR_PUSH(arena, blocks.overrides, (BlockOverride){entry->text, backings[entry->facts.value]});
    }
    return blocks;
}

const Options *plan_front_end(Arena *arena, const sheen_options *options)
{
    static const Profile profiles[] = {[SHEEN_PROFILE_CORE] = PROFILE_CORE,
                                       [SHEEN_PROFILE_COMPATIBILITY] = PROFILE_COMPATIBILITY,
                                       [SHEEN_PROFILE_ES] = PROFILE_ES};
    const int *set = options->settings;
    Options front = {
        .target = plan_target(options),
        .debug = debug_level(set),
        .default_version = set[SHEEN_DEFAULT_VERSION],
        .default_profile = profiles[set[SHEEN_DEFAULT_PROFILE]],
        .force_default_version = set[SHEEN_FORCE_VERSION],
        .forced_version = set[SHEEN_OVERRIDE_VERSION],
        .cascading_errors = set[SHEEN_ALL_ERRORS] || explains_errors(options),
        .explain_errors = explains_errors(options),
        .relaxed_errors = set[SHEEN_RELAXED_ERRORS],
        .suppress_warnings = set[SHEEN_SUPPRESS_WARNINGS],
        .enhanced_messages = set[SHEEN_ENHANCED_MESSAGES] && !explains_errors(options),
        .forward_compatible = set[SHEEN_FORWARD_COMPATIBLE],
        .strict = set[SHEEN_STRICT],
        .refuses_compatibility = options->dialect == SHEEN_DIALECT_GLSLC,
        .compile_only = set[SHEEN_NO_LINK],
        .auto_map_bindings = set[SHEEN_AUTO_BINDINGS],
        .auto_map_locations = set[SHEEN_AUTO_LOCATIONS],
        .auto_sampled_textures = set[SHEEN_AUTO_SAMPLED_TEXTURES],
        .discard_is_terminate = set[SHEEN_DISCARD_IS_TERMINATE],
        .all_warnings = set[SHEEN_ALL_WARNINGS],
        .invert_y = set[SHEEN_INVERT_Y],
        .hlsl_offsets = set[SHEEN_HLSL_OFFSETS],
        .relax_set_binding_limits = set[SHEEN_RELAX_BINDING_LIMITS],
        .makes_index = set[SHEEN_INDEX],
        .cursor = options->probe ? options->probe->cursor : NULL,
        .relaxed_blocks = relaxed_blocks(arena, options),
    };
    for (const Entry *entry = options->first_entry; entry; entry = entry->next) {
        front.moves_bindings |= entry->facts.kind == ENTRY_SHIFT || entry->facts.kind == ENTRY_RESOURCE;
        if (entry->facts.kind == ENTRY_CONSTANT)
            VECTOR_PUSH(arena, front.given_constants, (GivenConstant){entry->facts.key, entry->facts.value});
    }
    for (const char *names = options->texts[SHEEN_ENTRY_POINTS]; names;) {
        size_t length = strcspn(names, ",");
        VECTOR_PUSH(arena, front.entry_points, arena_copy_text(arena, names, length));
        names = names[length] ? names + length + 1 : NULL;
    }
    /* Imitates ENTRY_POINT_NAMES. */
    if (options->texts[SHEEN_SOURCE_ENTRY_POINT] && !front.entry_points.count) {
        const char *name = kept_text(arena, options, SHEEN_ENTRY_POINT);
        front.entry_point = name ? name : "";
        front.source_entry_point = name ? kept_text(arena, options, SHEEN_SOURCE_ENTRY_POINT) : NULL;
    }
    return COPY(arena, Options, &front);
}

/* The preamble. */

static Name *defined_name(Context *context, const Entry *entry)
{
    return intern_bytes(context, entry->text, strcspn(entry->text, "="));
}

static void add_definition(Buffer *preamble, const char *definition)
{
    size_t length = strlen(definition), name_length = strcspn(definition, "=\n");
    buffer_add(preamble, "#define ");
    buffer_add_bytes(preamble, definition, length);
    if (definition[name_length] == '=')
        preamble->bytes[preamble->length - length + name_length] = ' ';
    buffer_add_character(preamble, '\n');
}

const char *plan_preamble(Context *context, const sheen_options *options)
{
    bool is_glslc = options->dialect == SHEEN_DIALECT_GLSLC;
    Buffer preamble = {.arena = &context->arena};
    Map last_definitions = {0}; /* for glslc, a later definition replaces an earlier */
    for (Entry *entry = options->first_entry; entry && is_glslc; entry = entry->next) {
        if (entry->facts.kind == ENTRY_DEFINE)
            *map_slot(&context->arena, &last_definitions, defined_name(context, entry)) = entry;
    }
    for (const Entry *entry = options->first_entry; entry; entry = entry->next) {
        if (entry->facts.kind == ENTRY_UNDEFINE)
            buffer_format(&preamble, "#undef %.*s\n", (int)strcspn(entry->text, "\n"), entry->text);
        else if (entry->facts.kind == ENTRY_PREAMBLE)
            buffer_format(&preamble, "%s\n", entry->text);
        else if (entry->facts.kind == ENTRY_DEFINE &&
                 (!is_glslc || map_find(&last_definitions, defined_name(context, entry)) == entry))
            add_definition(&preamble, entry->text);
    }
    if (is_glslc)
        buffer_add(&preamble, GLSLC_INCLUDE_DIRECTIVE);
    for (const Entry *entry = options->first_entry; entry; entry = entry->next) {
        if (entry->facts.kind == ENTRY_FIRST_INCLUDE)
            buffer_format(&preamble, "%s#include \"%s\"\n", is_glslc ? "" : GLSLC_INCLUDE_DIRECTIVE,
                          entry->text);
    }
    return preamble.length ? buffer_text(&preamble) : NULL;
}

SourceParts plan_parts(Arena *arena, const sheen_options *options)
{
    SourceParts parts = {0};
    uint32_t offset = 0;
    for (const Entry *entry = options->first_entry; entry; entry = entry->next) {
        if (entry->facts.kind != ENTRY_SPLIT)
            continue;
        offset = MAXIMUM(offset, (uint32_t)entry->facts.value);
        const char *name = entry->facts.key ? arena_copy_text(arena, entry->text, strlen(entry->text)) : NULL;
        VECTOR_PUSH(arena, parts, (SourcePart){offset, name});
    }
    return parts;
}

/* The later passes. */

LinkOptions plan_linking(const sheen_options *options)
{
    const int *set = options->settings;
    return (LinkOptions){
        .keep_uncalled = set[SHEEN_KEEP_UNCALLED],
        .validate_io = set[SHEEN_VALIDATE_IO],
        .optimize = set[SHEEN_LINK_TIME_OPTIMIZATION],
        .announce_stages = set[SHEEN_PRINT_TREES] && set[SHEEN_TREE_FORMAT] == SHEEN_TREE_TEXT,
    };
}

_Static_assert((int)SHEEN_RESOURCE_UNIFORM_BUFFER == RESOURCE_UNIFORM_BLOCK &&
                   (int)SHEEN_RESOURCE_ACCELERATION_STRUCTURE == RESOURCE_ACCELERATION_STRUCTURE,
               "the public kinds of resource are the linker's");

void plan_mapping(Arena *arena, const sheen_options *options, Stage stage, MapOptions *map)
{
    const int *set = options->settings;
    map->locations |= set[SHEEN_AUTO_LOCATIONS] != 0;
    map->bindings |= set[SHEEN_AUTO_BINDINGS] != 0;
    map->bindings_per_resource_kind |= set[SHEEN_BINDINGS_PER_RESOURCE_TYPE] != 0;
    map->uniform_base = set[SHEEN_UNIFORM_LOCATION_BASE];
    for (const Entry *entry = options->first_entry; entry; entry = entry->next) {
        const EntryFacts *facts = &entry->facts;
        if (entry_applies(entry, ENTRY_SHIFT, (sheen_stage)stage) && facts->key < RESOURCE_KIND_COUNT) {
            BindingShift shift = {1U << stage, (ResourceKind)facts->key, facts->set, facts->value};
            VECTOR_PUSH(arena, map->shifts, shift);
        } else if (entry_applies(entry, ENTRY_RESOURCE, (sheen_stage)stage) && !entry->text[0]) {
            map->default_set[stage] = optional(facts->set);
        } else if (facts->kind == ENTRY_UNIFORM) {
            VECTOR_PUSH(arena, map->uniform_locations, (UniformLocation){entry->text, facts->value});
        }
    }
}

ReflectOptions plan_reflection(const sheen_options *options)
{
    const int *set = options->settings;
    return (ReflectOptions){
        .strict_array_suffix = set[SHEEN_REFLECT_STRICT_ARRAY_SUFFIX],
        .basic_array_suffix = set[SHEEN_REFLECT_BASIC_ARRAY_SUFFIX],
        .intermediate_io = set[SHEEN_REFLECT_INTERMEDIATE_IO],
        .separate_buffers = set[SHEEN_REFLECT_SEPARATE_BUFFERS],
        .all_block_variables = set[SHEEN_REFLECT_ALL_BLOCK_VARIABLES],
        .unwrap_io_blocks = set[SHEEN_REFLECT_UNWRAP_IO_BLOCKS],
        .all_io_variables = set[SHEEN_REFLECT_ALL_IO_VARIABLES],
        .shared_std140_uniform_blocks = set[SHEEN_REFLECT_SHARED_STD140_UBO],
        .shared_std140_buffer_blocks = set[SHEEN_REFLECT_SHARED_STD140_SSBO],
    };
}

SpirvOptions plan_generation(Arena *arena, const sheen_options *options, Stage stage)
{
    const int *set = options->settings;
    const char *compiler = options->texts[SHEEN_COMPILER_NAME];
    Processes processes = {0};
    if (debug_level(set) != DEBUG_NONE)
        processes = list_processes(arena, options, (sheen_stage)stage);
    DebugFiles files = {0};
    for (const Entry *entry = options->first_entry; entry; entry = entry->next) {
        if (entry->facts.kind == ENTRY_FILE_NAME)
            VECTOR_PUSH(arena, files, (DebugFile){entry->text, entry->next->text, strlen(entry->next->text)});
    }
    bool is_release =
        options->dialect == SHEEN_DIALECT_GLSLC && set[SHEEN_OPTIMIZATION] && debug_level(set) == DEBUG_NONE;
    return (SpirvOptions){
        .generator = (uint32_t)set[SHEEN_GENERATOR],
        .strip_debug = set[SHEEN_STRIP_DEBUG] || is_release,
        .nan_clamp = set[SHEEN_NAN_CLAMP],
        .no_storage_format = set[SHEEN_NO_STORAGE_FORMAT],
        .debug = debug_level(set),
        .file = options->texts[SHEEN_DEBUG_FILE],
        .text = options->texts[SHEEN_DEBUG_TEXT],
        .files = files,
        .processes = processes.items,
        .process_count = processes.count,
        .compiler = compiler ? compiler : "sheen",
        .arguments = options->texts[SHEEN_COMMAND_LINE],
        .directory = options->texts[SHEEN_WORKING_DIRECTORY],
    };
}
